#include <nlohmann/json.hpp>
#include <string>

#include "cli/program.hpp"

namespace leaper::test {
namespace {

/// The straight way through the marsh costs 9 + 1, and the way round 4.
class ChosenMethod : public Program {
 protected:
  Outcome cross_marsh(const std::string& options) const {
    return run("leaper maze --cost m=9 " + options, rows("SmE/..."));
  }
};

TEST_F(ChosenMethod, ADearerRouteSaysSoOnStandardErrorAndInItsCaption) {
  for (const std::string options :
       {"--algorithm greedy", "--weight 9", "--heuristic '9 * manhattan'"}) {
    const Outcome outcome = cross_marsh(options + " --draw -");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out,
                testing::AllOf(StartsWith("10\n"), HasSubstr("cost 10 (the least cost is 4)")));
    EXPECT_THAT(split(outcome.err), ElementsAre(EndsWith("10 is not the least; the least is 4")));
  }
  EXPECT_THAT(cross_marsh("--weight 9 --draw -").out, HasSubstr("Weighted A*, W = 9: 2 expanded"));
  EXPECT_THAT(cross_marsh("--algorithm greedy --include-start").err, HasSubstr("the least is 5"));
  EXPECT_THAT(cross_marsh("--weight 1.5").err, HasSubstr("confirms that 4 is the least"));
  for (const std::string options :
       {"--algorithm idastar", "--algorithm bidirectional", "--heuristic euclidean"})
    EXPECT_EQ(answer("leaper maze --cost m=9 " + options, rows("SmE/...")), "4\n");
}

TEST_F(ChosenMethod, JsonAndStatsGiveTheCounts) {
  const auto hasty = nlohmann::json::parse(cross_marsh("--algorithm greedy --json").out);
  EXPECT_EQ(hasty.at("cheapest"), false);
  EXPECT_EQ(hasty.at("least_cost"), 4);
  EXPECT_EQ(hasty.at("peak_frontier"), 3);
  // It generates 5 nodes, and 1 + b + b^2 = 5.
  EXPECT_NEAR(hasty.at("branching").get<double>(), 1.5615528128, 1e-8);
  EXPECT_THAT(cross_marsh("--algorithm greedy --stats").err,
              HasSubstr("peak_frontier 3, branching 1.562"));
  EXPECT_THAT(cross_marsh("--weight 1.5 --json").out,
              HasSubstr(R"("cheapest":true,"least_cost":4)"));
  EXPECT_THAT(cross_marsh("--algorithm idastar --json").out, Not(HasSubstr("cheapest")));
  EXPECT_THAT(cross_marsh("--json").out, Not(HasSubstr("peak_frontier")));
}

TEST_F(ChosenMethod, DepthFirstSearchOfAnEndlessBoardEndsByItsBudget) {
  const Outcome outcome = run("leaper knight 3 3 --algorithm dfs --max-expanded 500");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, HasSubstr("expanding 500 nodes"));
}

TEST_F(ChosenMethod, ExperimentsRunInMazesAndOnMaps) {
  const std::string command = "PATH=$PROGRAMS leaper experiment --instances 2 ";
  const Outcome mazes = run(command + "--maze braid --size 9x9");
  EXPECT_EQ(mazes.status, 0);
  EXPECT_THAT(mazes.out, testing::AllOf(HasSubstr("bidirectional"), HasSubstr("greedy exact")));
  EXPECT_THAT(split(read("plots/results.csv")), SizeIs(1 + 2 * 5));
  EXPECT_THAT(run(command + "hills.asc --weight 2").out, HasSubstr("2 * exact"));
  EXPECT_THAT(refusal(command + "--size 9x9"), HasSubstr("--maze"));
  EXPECT_THAT(refusal(command + "--wall x"), HasSubstr("--wall"));
  EXPECT_THAT(refusal(command + "--maze braid --range 5"), HasSubstr("--range"));
  EXPECT_THAT(refusal(command + "--algorithm bfs --heuristic exact"), HasSubstr("--heuristic"));
}

}  // namespace
}  // namespace leaper::test
