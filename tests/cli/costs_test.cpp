// Ranges, nearest starts, matrices and mean costs.

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "../../cli/digits.hpp"
#include "board/random.hpp"
#include "cli/program.hpp"

namespace leaper::test {
namespace {

using Costs = Program;

constexpr const char* hill = "1,2,4\n1,nan,8\n";

TEST_F(Costs, AStepMayCostTheMeanOfItsSquares) {
  write("hill.csv", hill);
  const std::string map = " hill.csv --weights --from 0,0 --step-cost ";
  EXPECT_EQ(answer("leaper field" + map + "enter"), "0 2 6\n1 -1 14\n");
  EXPECT_EQ(answer("leaper field" + map + "mean"), "0 1.500000 4.500000\n1 -1 10.500000\n");
  EXPECT_EQ(answer("leaper maze --to 2,1 --directions" + map + "mean"), "10.500000\nRRD\n");
  EXPECT_EQ(answer("leaper verify --to 2,1 --route RRD" + map + "mean"),
            "legal and cheapest: 10.500000\n");
  EXPECT_THAT(refusal("leaper field" + map + "average"), HasSubstr("enter"));
}

TEST_F(Costs, ALargeSearchGivesTheSameWithAnyNumberOfThreads) {
  Random random(1);
  std::string table;
  for (int square = 1; square <= 300 * 200; ++square)
    table += fmt::format("{}{}", random.between(1, 9), square % 300 == 0 ? '\n' : ',');
  write("land.csv", table);
  const std::string map = " land.csv --weights --moves octile --from 0,0";
  for (const std::string& command : {"leaper field" + map, "leaper maze --to 299,199 --path" + map})
    EXPECT_TRUE(answer(command) == answer(command + " --threads 1")) << command;
  EXPECT_THAT(refusal("leaper field --threads -1" + map), HasSubstr("--threads"));
}

TEST_F(Costs, ARangeHoldsTheSquaresThatCostNoMore) {
  EXPECT_EQ(answer("leaper field --weights --from 0,0 --max-cost 6", hill), "0 2 6\n1 -1 -1\n");
  EXPECT_EQ(answer("leaper field --weights --from 0,0 --max-cost 0.3", "1,.1,.1,.1,.1\n"),
            "0 0.100000 0.200000 0.300000 -1\n");
  EXPECT_EQ(answer("leaper field --board 3x1 --max-cost 0"), "0 -1 -1\n");
  for (const std::string limit : {"-1", "nan", "far"}) {
    EXPECT_THAT(refusal("leaper field --board 3x1 --max-cost=" + limit),
                testing::AllOf(HasSubstr("--max-cost"), HasSubstr(limit)));
  }
}

TEST_F(Costs, OnARobotsMapRangesAndMatricesAreInMetres) {
  write("hall.pgm", "P2 5 1 255 254 254 254 254 254\n");
  write("hall.yaml",
        "image: hall.pgm\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\n"
        "occupied_thresh: 0.65\nfree_thresh: 0.2\n");
  EXPECT_EQ(answer("leaper field hall.yaml --from 0.01,0.01 --max-cost 0.15"),
            "0 0.05 0.100000 0.150000 -1\n");
  EXPECT_EQ(answer("leaper matrix hall.yaml --points -", "0.01 0.01\n0.21 0.01\n"),
            "0 0.200000\n0.200000 0\n");
}

TEST_F(Costs, TheNearestStartIsNumberedAsGivenAndTheLowestWinsATie) {
  EXPECT_EQ(answer("leaper field --board 5x1 --from 4,0 --from 0,0 --nearest"), "1 1 0 0 0\n");
  EXPECT_EQ(answer("leaper field --nearest", rows("S.S#./...##")), "0 0 1 -1 -1\n0 0 1 -1 -1\n");
  EXPECT_EQ(run("leaper field --nearest --from 1,0 --from 0,0 --from 0,0 --from 2,0", ".#.\n").out,
            "1 -1 3\n");
  const auto json = nlohmann::json::parse(
      answer("leaper field --board 4x1 --from 0,0 --from 3,0 --nearest --max-cost 0 --json"));
  EXPECT_EQ(json["nearest"].dump(), "[[0,-1,-1,1]]");
}

TEST_F(Costs, AMatrixHasARowFromEachPoint) {
  write("hill.csv", hill);
  write("points.csv", "x,y\n0,0\n2,1\n1,0\n");
  const std::string command = "leaper matrix hill.csv --weights --points ";
  EXPECT_EQ(answer(command + "points.csv"), "0 14 2\n7 0 6\n1 12 0\n");
  EXPECT_EQ(answer(command + "points.csv --json --threads 1"),
            "{\"points\":3,\"costs\":[[0,14,2],[7,0,6],[1,12,0]]}\n");
  const Outcome walled = run(command + "-", "0,0\n1,1\n");
  EXPECT_EQ(walled.out, "0 -1\n-1 -1\n");
  EXPECT_THAT(walled.err, HasSubstr("the point 1,1 is"));
  EXPECT_THAT(refusal(command + "-", "0,0\n3,0\n"),
              testing::AllOf(HasSubstr("line 2"), HasSubstr("3,0")));
  EXPECT_THAT(refusal(command + "-", "0 0 1 1\n"), HasSubstr("X,Y"));
  EXPECT_THAT(refusal(command + "-", ""), HasSubstr("no points"));
  EXPECT_THAT(refusal("leaper matrix magma.txt"), HasSubstr("--points"));
}

TEST_F(Costs, ThinWallsAreMeasuredInCells) {
  write("cells.txt", "+--+--+--+\n|S    | E|\n+--+  +  +\n|        |\n+--+--+--+\n");
  EXPECT_EQ(answer("leaper field cells.txt --max-cost 2"), "0 1 -1\n-1 2 -1\n");
  EXPECT_EQ(answer("leaper field cells.txt --nearest --from 2,0 --from 0,0"), "1 1 0\n0 0 0\n");
  EXPECT_EQ(answer("leaper matrix cells.txt --points -", "0,0\n2,0\n"), "0 4\n4 0\n");
}

// Odd multiples of 2^-7 lie exactly between two millionths.
TEST(Digits, AreThoseOfAFormattingLibrary) {
  Random random(1);
  std::vector<double> costs{-1,        0,           32767, 32768,  1e-9,  0.9999995,
                            0.9999999, 9'999'999.5, 1e7,   0x1p53, 1.5e18};
  for (int i = 0; i < 20'000; ++i) {
    const auto number = static_cast<double>(random.below(std::int64_t{1} << random.between(1, 40)));
    costs.insert(costs.end(), {number, number / 128, number / 1e7, number / 3});
  }
  const cli::SmallCosts small_costs(cli::Digits::as_format_cost, ',');
  for (const double cost : costs) {
    std::array<char, cli::longest_cost> text{};
    const bool whole = cost == std::floor(cost);
    const std::string expected = !whole && cost < 0.1
                                     ? fmt::format("{:.6g},", cost)
                                     : fmt::format("{:.{}f},", cost, whole ? 0 : 6);
    ASSERT_EQ(std::string(text.data(), small_costs.write(text.data(), cost)), expected);
    const std::string all(text.data(), cli::write_cost(text.data(), cost, cli::Digits::all, ','));
    ASSERT_EQ(std::stod(all), cost);
    ASSERT_EQ(all.find_first_of(".e") == std::string::npos, whole) << all;
  }
}

}  // namespace
}  // namespace leaper::test
