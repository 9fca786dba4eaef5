// field, verify, generate, heuristic, experiment and scenario.

#include "cli/program.hpp"

namespace leaper::test {
namespace {

using Tools = Program;

TEST_F(Tools, Field) {
  EXPECT_EQ(answer("leaper field", rows("S.#./#.#S")), "0 1 -1 1\n-1 2 -1 0\n");
  EXPECT_EQ(answer("leaper field --board 3x3 --moves knight"), "0 3 2\n3 -1 1\n2 1 4\n");
  EXPECT_EQ(answer("leaper field --board 2x2 --moves octile --from b2"), "1.414214 1\n1 0\n");
  EXPECT_EQ(answer("leaper field --board 2x1 --draw heat.png"), "0 1\n");
  EXPECT_THAT(read("heat.png"), StartsWith("\x89PNG"));
  EXPECT_THAT(run("leaper field magma.txt --from 0,0").err, HasSubstr("in a wall"));
  EXPECT_THAT(refusal("leaper field --board 40000x40000"), HasSubstr("40000"));
}

TEST_F(Tools, VerifyAcceptsACheapestRouteInEveryForm) {
  const std::string verdict = answer("leaper verify magma.txt --route RRDD");
  EXPECT_THAT(verdict, HasSubstr("cheapest"));
  EXPECT_EQ(answer("leaper verify magma.txt --route '1,1 2,1 3,1 3,2 3,3'"), verdict);
  EXPECT_EQ(answer("leaper maze magma.txt --path > r; leaper verify --route @r < magma.txt"),
            verdict);
  EXPECT_EQ(answer("leaper maze magma.txt --directions | leaper verify magma.txt --route @-"),
            verdict);
  EXPECT_THAT(answer("leaper verify --route LL", "S...E.S"), HasSubstr("cheapest"));
}

TEST_F(Tools, VerifyFindsFaults) {
  for (const auto& [route, named] : {std::pair("RD", "step 2"), std::pair("RLRRDD", "6"),
                                     std::pair("RR", "3,1"), std::pair("'1,1 3,1'", "step 1")}) {
    const Outcome outcome = run("leaper verify magma.txt --route " + std::string(route));
    EXPECT_EQ(outcome.status, 1) << route;
    EXPECT_THAT(outcome.out, HasSubstr(named));
  }
  EXPECT_THAT(refusal("leaper verify magma.txt --route RRXD"), HasSubstr("X"));
}

TEST_F(Tools, GenerateMakesTheSameSolvableMazeFromTheSameSeed) {
  for (const std::string kind : {"perfect", "braid", "rooms", "random --density 0.1"}) {
    const std::string command = "leaper generate " + kind + " --size 41x21 --seed ";
    const std::string maze = answer(command + "7");
    EXPECT_THAT(maze, StartsWith("21 41\n"));
    EXPECT_EQ(maze, answer(command + "7"));
    EXPECT_NE(maze, answer(command + "8"));
    EXPECT_GT(std::stoi(answer("leaper maze", maze)), 40);
  }
}

TEST_F(Tools, OnlyOverestimatingFailsAHeuristic) {
  EXPECT_THAT(run("leaper heuristic 'max(dx, dy) / 2'").out, HasSubstr("not a proof"));
  EXPECT_EQ(run("leaper heuristic 'dx + dy'").status, 1);
  EXPECT_EQ(run("leaper heuristic 'dx + dy' --moves orthogonal").status, 0);

  const Outcome inconsistent = run("leaper heuristic 'dx == 8 ? 4 : 0' --json");
  EXPECT_EQ(inconsistent.status, 0);
  EXPECT_THAT(inconsistent.out, HasSubstr(R"("admissible":true,"consistent":false)"));
  EXPECT_THAT(refusal("leaper heuristic 'dz'"), HasSubstr("dz"));
}

TEST_F(Tools, ExperimentWritesItsTableAndPlots) {
  const Outcome outcome = run("leaper experiment --instances 3 --range 9 --out 'my `plots`/a'");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("manhattan3"));
  const auto table = split(read("my `plots`/a/results.csv"));
  ASSERT_THAT(table, SizeIs(1 + 3 * 4));
  EXPECT_EQ(
      table[0],
      "x,y,heuristic,length,expanded,generated,seconds,algorithm,cost,peak_frontier,branching");
  if (run("command -v gnuplot").status != 0) GTEST_SKIP() << "the plots need gnuplot";
  for (const std::string name : {"expanded.svg", "expanded.png", "time.svg", "time.png"}) {
    EXPECT_TRUE(exists("my `plots`/a/" + name)) << name;
  }
}

TEST_F(Tools, ExperimentWithoutGnuplotSaysWhatToInstall) {
  const std::string command = "PATH=$PROGRAMS leaper experiment --instances 2 --range 9 ";
  const Outcome outcome = run(command + "--heuristic exact --heuristic dx+dy");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("gnuplot-nox"));
  EXPECT_THAT(outcome.out, HasSubstr("dx+dy: "));
  EXPECT_THAT(split(read("plots/results.csv")), SizeIs(1 + 2 * 2));

  EXPECT_EQ(run(command + "--max-expanded 0").status, 3);
  EXPECT_THAT(refusal(command + "--out magma.txt"), HasSubstr("--out"));
}

TEST_F(Tools, ScenarioChecksEachCost) {
  write("a.map", rows("type octile/height 2/width 3/map/.../..@"));
  const std::string good = "version 1\n0\ta.map\t3\t2\t0\t0\t1\t1\t1.41421356\n";
  write("a.scen", good);
  const Outcome passed = run("leaper scenario a.scen --algorithm astar");
  EXPECT_EQ(passed.status, 0);
  EXPECT_THAT(split(passed.out),
              ElementsAre("map\tid\talgorithm\tcost\texpected\texpanded\tgenerated\tnanoseconds",
                          StartsWith("a.map\t0\tastar\t1.414214\t1.41421356\t1\t")));
  EXPECT_THAT(passed.err, testing::AllOf(HasSubstr("set-up"), Not(HasSubstr("\r"))));

  const Outcome orthogonal = run("leaper scenario a.scen --moves orthogonal");
  EXPECT_EQ(orthogonal.status, 0);
  EXPECT_THAT(orthogonal.out, HasSubstr("\t2\t-\t"));

  write("a.scen", good + "0\ta.map\t3\t2\t0\t0\t2\t0\t3\n");
  const Outcome failed = run("leaper scenario .");
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.err, HasSubstr("1 of 2 queries passed"));

  write("a.scen", "version 1\n0\tlost.map\t3\t2\t0\t0\t1\t0\t1\n");
  EXPECT_THAT(refusal("leaper scenario a.scen"), HasSubstr("lost.map"));
  write("a.scen", "version 1\n0\ta.map\t9\t2\t0\t0\t1\t0\t1\n");
  EXPECT_THAT(refusal("leaper scenario a.scen"), HasSubstr("9x2"));
}

}  // namespace
}  // namespace leaper::test
