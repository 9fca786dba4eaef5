// Output loses nothing, and harms neither the terminal nor the user's files.

#include <nlohmann/json.hpp>

#include "cli/program.hpp"

namespace leaper::test {
namespace {

using Output = Program;

TEST_F(Output, SmallCostsKeepSixSignificantDigits) {
  write("costs.csv", "1,0.000000002,0.012345676\n");
  write("points.txt", "0,0\n1,0\n");
  const std::string map = " costs.csv --weights ";
  EXPECT_EQ(answer("leaper maze" + map + "--from 0,0 --to 1,0"), "2e-09\n");
  EXPECT_EQ(answer("leaper field" + map + "--from 0,0"), "0 2e-09 0.0123457\n");
  EXPECT_EQ(answer("leaper matrix" + map + "--points points.txt"), "0 2e-09\n1 0\n");
  EXPECT_THAT(answer("leaper verify" + map + "--from 0,0 --to 1,0 --route R"), HasSubstr("2e-09"));
}

TEST_F(Output, JsonHasEveryDigit) {
  write("costs.csv", "7,1.000000001\n");
  write("points.txt", "0,0\n1,0\n");
  const std::string map = " costs.csv --weights --json ";
  EXPECT_THAT(answer("leaper maze" + map + "--from 0,0 --to 1,0"), HasSubstr(":1.000000001,"));
  EXPECT_THAT(answer("leaper field" + map + "--from 0,0"), HasSubstr("[[0,1.000000001]]"));
  EXPECT_THAT(answer("leaper matrix" + map + "--points points.txt"),
              HasSubstr("[[0,1.000000001],[7,0]]"));
}

TEST_F(Output, ARouteAndItsDirectionsAreOneJsonObject) {
  const auto route = nlohmann::json::parse(answer("leaper maze --path --directions --json", "S.E"));
  EXPECT_EQ(route.at("path").dump(), "[[0,0],[1,0],[2,0]]");
  EXPECT_EQ(route.at("directions").dump(), R"("RR")");
}

TEST_F(Output, ControlCharactersAreShownAsText) {
  write("a\033[2J.map", rows("type octile/height 1/width 2/map/.."));
  write("a.scen", "version 1\n0\ta\033[2J.map\t2\t1\t0\t0\t1\t0\t1\n");
  for (const std::string words :
       {R"(maze $'\e[2J')", R"(maze --$'\e[2J')", R"($'\e[2J')", R"(maze magma.txt $'\e[2J')",
        R"(knight 1 1 --heuristic $'dx\e[2J')", "scenario a.scen",
        R"(index magma.txt --out $'\e[2J')"}) {
    const std::string shown = run("leaper " + words + " 2>&1").out;
    EXPECT_THAT(shown, HasSubstr("\\u001B")) << words;
    EXPECT_THAT(shown, Not(HasSubstr("\033"))) << words;
  }
  // The one-byte form of the same command, as a character and as a bare byte.
  EXPECT_THAT(refusal(R"(leaper maze $'\xc2\x9b \x9b \r \xc3\xa9')"),
              HasSubstr("\\u009B \\x9B \\u000D \xc3\xa9"));
}

TEST_F(Output, AnExperimentReplacesOnlyItsOwnFiles) {
  const std::string command = "leaper experiment --instances 1 --range 3 --heuristic exact --out ";
  for (const std::string name : {"results.csv", "time.png", "expanded.svg"}) {
    write(name, "my own work\n");
    EXPECT_THAT(refusal(command + '.'), HasSubstr(name));
    EXPECT_EQ(read(name), "my own work\n");
    std::filesystem::remove(folder() / name);
    EXPECT_FALSE(exists("results.csv"));
  }
  EXPECT_EQ(run(command + "plots").status, 0);
  // Some programs start their children with SIGCHLD ignored.
  EXPECT_EQ(run("trap '' CHLD; exec " + command + "plots").status, 0);
  write("plots/time.png", "my own work\n");
  EXPECT_THAT(refusal(command + "plots"), HasSubstr("time.png"));
}

TEST_F(Output, RunningOutOfMemoryWhileCountingIsStatus3) {
#ifdef LEAPER_SANITIZED
  GTEST_SKIP() << "a sanitizer needs more address space than the limit allows";
#endif
  // Just below the least memory that is enough, what fails is the growth of the numbers in GMP.
  std::string open_map;
  for (int row = 0; row < 300; ++row) open_map += std::string(300, '.') + '\n';
  write("open.txt", open_map);
  const auto status_within = [&](int kilobytes) {
    return run("ulimit -v " + std::to_string(kilobytes) +
               "; MALLOC_TOP_PAD_=0 leaper maze open.txt --from 0,0 --to 299,299 --count")
        .status;
  };
  int enough = 1 << 18;
  for (int step = enough / 2; step >= 4; step /= 2) {
    if (status_within(enough - step) == 0) enough -= step;
  }
  EXPECT_EQ(status_within(enough - 16), 3);
}

}  // namespace
}  // namespace leaper::test
