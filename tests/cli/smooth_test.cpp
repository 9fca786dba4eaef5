#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/program.hpp"

namespace leaper::test {
namespace {

using Smooth = Program;

TEST_F(Smooth, PrintsWaypointsAndHeadings) {
  const std::string floor = rows("S..../...../...../....E");
  EXPECT_EQ(answer("leaper maze --smooth --path", floor), "5\n0,0 4,3\n");
  EXPECT_EQ(answer("leaper maze --smooth", floor), "5\n");
  const auto printed = nlohmann::json::parse(answer("leaper maze --smooth --path --json", floor));
  EXPECT_EQ(printed["moves"], 1);
  EXPECT_TRUE(printed.at("cheapest").is_null());
  EXPECT_THAT(
      printed["headings"].get<std::vector<double>>(),
      ElementsAre(testing::DoubleEq(std::atan2(3, 4)), testing::DoubleEq(std::atan2(3, 4))));
  EXPECT_EQ(answer("leaper maze --board 13x6 --smooth --queries -", "0 0 4 3\n0 0 12 5\n"),
            "5\n13\n");
  EXPECT_EQ(run("leaper maze --smooth --algorithm dfs", floor).err,
            "note: depth-first search may miss the cheapest route\n");
}

TEST_F(Smooth, WarnsOfAHeuristicThatOverestimates) {
  const std::string floor = rows("S.~../....E");
  for (const std::string cost : {"1", "3"}) {
    const std::string command = "leaper maze --smooth --cost '~=" + cost + "' --heuristic ";
    EXPECT_EQ(run(command + "'5 * manhattan'", floor).err,
              "note: this heuristic may miss the cheapest route\n");
    EXPECT_THAT(answer(command + "manhattan --json", floor), HasSubstr(R"("cheapest":null)"));
  }
}

TEST_F(Smooth, RefusesWhatNeedsEverySquare) {
  for (const std::string option : {"--directions", "--count", "--include-start", "--index none"}) {
    EXPECT_THAT(refusal("leaper maze magma.txt --smooth " + option),
                testing::AllOf(HasSubstr("--smooth"), HasSubstr(split(option, ' ')[0])));
  }
}

}  // namespace
}  // namespace leaper::test
