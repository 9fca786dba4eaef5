#include "cli/program.hpp"

namespace leaper::test {
namespace {

using MazeCommand = Program;

TEST_F(MazeCommand, IsADropInAnswerToTheJudge) {
  for (const char* command : {"leaper maze magma.txt", "leaper maze < magma.txt",
                              "cat magma.txt | leaper maze -", "leaper maze <(cat magma.txt)"}) {
    EXPECT_EQ(answer(command), "4\n");
  }
  for (const std::string algorithm : {"auto", "bfs", "dijkstra", "astar"}) {
    EXPECT_EQ(answer("leaper maze magma.txt --path --directions --algorithm " + algorithm),
              "4\n1,1 2,1 3,1 3,2 3,3\nRRDD\n");
  }
  EXPECT_EQ(answer("leaper maze magma.txt --from 3,3 --to 1,1 --directions"), "4\nUULL\n");
}

TEST_F(MazeCommand, KnownAnswers) {
  struct Case {
    std::string maze, options, output;
  };
  const std::vector<Case> cases{
      {"S!E", "", "-1"},
      {"S!E", "--path --directions", "-1"},
      {"S../..E", "--to 2,1", "3"},
      {"S2.E/....", "--cost 2=2", "4"},
      {"S...E/rrrrr", "--cost r=0.1", "1.500000"},
      {"S..#./.#.../...../....E", "--moves octile", "5.828427"},
      {"S#/#E", "--moves octile --corner-cutting none", "-1"},
      {"S#/#E", "--moves octile --corner-cutting one", "-1"},
      {"S#/#E", "--moves octile --corner-cutting both", "1.414214"},
      {"S#/.E", "--moves octile", "2"},
      {"S#/.E", "--moves octile --corner-cutting one", "1.414214"},
      {"S#/.E", "--moves octile --corner-cutting both", "1.414214"},
      {"E..S.E", "", "2"},
      {"S....E", "--from 0,0 --from 2,0 --to 5,0 --to 4,0", "2"},
      {"S.E", "--to 0,0 --path", "0\n0,0"},
      {"S##/##E", "--moves knight", "1"},
      {"A.#/..B", "--start A --goal B", "3"},
      {"█████/█S E█/█████", "--wall █ --open ' '", "2"},
      {"S[E/...", "--wall '[]'", "4"},
      {"0,1,0/0,0,0", "--wall 1 --from 0,0 --to 2,0", "4"},
      {"[[1, 9, 1], [1, 1, 1]]", "--weights --from 0,0 --to 2,0", "4"},
      {"type octile/height 1/width 4/map/.GS.", "--from 0,0 --to 3,0", "3"},
  };
  for (const auto& [maze, options, output] : cases) {
    EXPECT_EQ(answer("leaper maze " + options, rows(maze)), output + '\n')
        << maze << ' ' << options;
  }
}

TEST_F(MazeCommand, FewestTurns) {
  EXPECT_THAT(answer("leaper maze --fewest-turns --directions", rows("S../.../..E")),
              testing::AnyOf("4\nRRDD\n", "4\nDDRR\n"));
}

TEST_F(MazeCommand, APartialRouteAndABlockedEndGetANote) {
  const Outcome partial = run("leaper maze --closest --path", "S.#E\n");
  EXPECT_EQ(partial.status, 0);
  EXPECT_EQ(partial.out, "1\n0,0 1,0\n");
  EXPECT_THAT(partial.err, HasSubstr("partial route ends at 1,0"));

  const Outcome blocked = run("leaper maze magma.txt --from 0,0");
  EXPECT_EQ(blocked.status, 0);
  EXPECT_EQ(blocked.out, "-1\n");
  EXPECT_THAT(blocked.err, HasSubstr("the start 0,0 is in a wall"));
}

TEST_F(MazeCommand, AMalformedMazeGetsItsPlace) {
  EXPECT_THAT(refusal("leaper maze", rows("2 3/S../.E")), HasSubstr("line 3"));
  EXPECT_THAT(refusal("leaper maze", rows("2 3/S../.?E")), HasSubstr("line 3, column 2"));
  EXPECT_THAT(refusal("leaper maze", rows("1 3/..E")), HasSubstr("--from"));
  EXPECT_THAT(refusal("leaper maze", rows("1 3/S..")), HasSubstr("--to"));
  EXPECT_THAT(refusal("leaper maze", ""), HasSubstr("standard input"));
  EXPECT_THAT(refusal("leaper maze --to 1,2", rows("S../..E")), HasSubstr("1,2"));
  EXPECT_THAT(refusal("leaper maze --from 0,0 --to 2,0", rows("0,1,0/0,0,0")), HasSubstr("--wall"));
  EXPECT_THAT(refusal("leaper maze", std::string("\xFF\xFES\0E\0", 6)), HasSubstr("UTF-8"));
}

TEST_F(MazeCommand, SeveralMazesGetALineEach) {
  const std::string mazes = rows("1 3/S.E/1 3/S#E/2 2/S./.E");
  EXPECT_EQ(answer("leaper maze", mazes), "2\n-1\n2\n");
  EXPECT_EQ(answer("leaper maze", "3\n" + mazes), "2\n-1\n2\n");
  EXPECT_THAT(refusal("leaper maze --draw all.svg", mazes), HasSubstr("several"));

  const Outcome outcome = run("leaper maze", rows("1 3/S.E/1 3/S?E"));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "2\n");
}

TEST_F(MazeCommand, QueriesComeBackInOrderOnAnyNumberOfThreads) {
  std::string queries;
  std::string distances;
  for (int i = 0; i < 5000; ++i) {
    queries += "0 0 " + std::to_string(i % 7) + ' ' + std::to_string(i % 3) + '\n';
    distances += std::to_string(i % 7 + i % 3) + '\n';
  }
  write("open.txt", rows("......./......./......."));
  const std::string command = "leaper maze open.txt --queries - ";
  EXPECT_TRUE(answer(command + "--threads 3", queries) == distances);
  EXPECT_TRUE(answer(command + "--path --threads 1", queries) ==
              answer(command + "--path --threads 2", queries));
  EXPECT_THAT(refusal(command, "0 0 1 1\n0 0 7 0\n"), HasSubstr("line 2"));
  EXPECT_THAT(run("leaper maze magma.txt --queries -", "1 1 3 3\n1 1 0 0\n").err,
              HasSubstr("query 2: the goal 0,0"));
}

TEST_F(MazeCommand, ProgressShowsOnATerminalAndIsErased) {
  if (run("script --version").status != 0) GTEST_SKIP() << "needs util-linux's script";
  write("queries", "1 1 3 3\n");
  EXPECT_EQ(answer("script -qec 'leaper maze magma.txt --queries queries' /dev/null"),
            "\r0 of 1 queries (0%)\r\033[K4\r\n");
}

TEST_F(MazeCommand, AFormulasAnswerIsChecked) {
  const Outcome outcome =
      run("leaper maze --heuristic 'dx == 1 && dy == 0 ? 99 : 0'", rows("S.E/..."));
  EXPECT_EQ(outcome.out, "4\n");
  EXPECT_THAT(outcome.err, HasSubstr("may miss the cheapest route"));
  EXPECT_THAT(outcome.err, HasSubstr("the least is 2"));
}

TEST_F(MazeCommand, ASpentBudgetIsNeverMinusOne) {
  const Outcome outcome = run("leaper maze magma.txt --algorithm bfs --max-expanded 1");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(outcome.out, "");
}

TEST_F(MazeCommand, Draws) {
  EXPECT_EQ(answer("leaper maze magma.txt --draw plain.svg"), "4\n");
  EXPECT_EQ(answer("leaper maze magma.txt --draw bfs.PNG --algorithm bfs"), "4\n");
  EXPECT_THAT(read("plain.svg"), HasSubstr("</svg>"));
  EXPECT_THAT(read("bfs.PNG"), StartsWith("\x89PNG"));
  const std::string text = answer("leaper maze magma.txt --draw -");
  EXPECT_THAT(text, testing::AllOf(StartsWith("4\n"), HasSubstr("!"), Not(HasSubstr("\033"))));
  EXPECT_NE(answer("leaper maze magma.txt --draw - --algorithm bfs"), text);
}

/// Half a metre a square. The top row is free, unknown, free, wall; the others are free.
class RobotMap : public Program {
 protected:
  RobotMap() {
    write("room.pgm", "P2 4 3 255  254 205 254 0  254 254 254 254  254 254 254 254\n");
    write("room.yaml",
          "image: room.pgm\nresolution: 0.5\norigin: [-1, 0, 0]\nnegate: 0\n"
          "occupied_thresh: 0.65\nfree_thresh: 0.196\n");
  }
};

TEST_F(RobotMap, EndsCostsAndWaypointsAreInMetres) {
  EXPECT_EQ(answer("leaper maze room.yaml --from -0.9,0.1 --to 0.6,0.1 --path"),
            "1.500000\n-0.75,0.25 -0.25,0.25 0.25,0.25 0.75,0.25\n");
  EXPECT_EQ(answer("leaper maze room.yaml --queries -", "-0.75 1.25 0.25 1.25\n"), "2\n");
  EXPECT_EQ(answer("leaper maze room.yaml --queries - --unknown open", "-0.75 1.25 0.25 1.25\n"),
            "1\n");
  EXPECT_THAT(answer("leaper field room.yaml --from -0.75,0.25"),
              EndsWith("\n0 0.500000 1 1.500000\n"));
  EXPECT_THAT(answer("leaper maze room.yaml --from -0.9,0.1 --to 0.6,0.1 --path |"
                     "leaper verify room.yaml --from -0.9,0.1 --to 0.6,0.1 --route @-"),
              HasSubstr("1.500000"));
}

TEST_F(RobotMap, ARefusedStartSaysWhy) {
  const std::string command = "leaper maze room.yaml --to -0.75,0.25 --from ";
  EXPECT_THAT(run(command + "0.75,1.25").err, HasSubstr("in a wall"));
  EXPECT_THAT(run(command + "-0.25,1.25").err, HasSubstr("in unknown space"));
  EXPECT_THAT(run(command + "0.75,0.75 --radius 0.6").err, HasSubstr("too near a wall"));
}

}  // namespace
}  // namespace leaper::test
