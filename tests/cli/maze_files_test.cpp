#include "cli/program.hpp"

namespace leaper::test {
namespace {

using MazeFiles = Program;

constexpr const char* drawing = "+--+--+--+\n|S |   E |\n+  +  +--+\n|        |\n+--+--+--+\n";

TEST_F(MazeFiles, ThinWallsAreAnsweredInCells) {
  write("thin.txt", drawing);
  EXPECT_EQ(answer("leaper maze thin.txt --path --directions"), "4\n0,0 0,1 1,1 1,0 2,0\nDRUR\n");
  EXPECT_THAT(answer("leaper maze thin.txt --from 2,1 --json"), HasSubstr(R"("cost":3,"moves":3)"));
  EXPECT_EQ(answer("echo 0 0 2 1 | leaper maze thin.txt --queries - --path"),
            "3\n0,0 0,1 1,1 2,1\n");
  EXPECT_EQ(answer("leaper field thin.txt"), "0 3 4\n1 2 3\n");
  EXPECT_THAT(refusal("leaper maze thin.txt --to 3,0"), HasSubstr("X is the column, 0 to 2"));
  EXPECT_THAT(refusal("leaper maze thin.txt --moves king"), HasSubstr("orthogonal moves only"));
}

TEST_F(MazeFiles, ThinWallsAreVerifiedTracedAndDrawnInCells) {
  write("thin.txt", drawing);
  EXPECT_EQ(answer("leaper verify thin.txt --route DRUR"), "legal and cheapest: 4\n");
  EXPECT_EQ(run("leaper verify thin.txt --route '0,0 1,0 2,0'").out,
            "illegal: step 1, from 0,0 to 1,0, crosses a wall\n");
  EXPECT_EQ(run("leaper verify thin.txt --route DRRLUR").out,
            "legal but not cheapest: it costs 6, and the least is 4\n");

  run("leaper maze thin.txt --heuristic 'dx + dy' --trace t.json --draw t.svg");
  EXPECT_THAT(read("t.svg"), HasSubstr("3x2 cells: 4 moves"));
  EXPECT_THAT(read("t.json"), HasSubstr(R"("x": 2, "y": 0)"));
  EXPECT_THAT(read("t.json"), Not(HasSubstr(R"("x": 3)")));
}

TEST_F(MazeFiles, ASavedMapGivesItsMovesUnlessOptionsDo) {
  write("saved.txt", "leaper map 2\nmoves king\ncorner-cutting one\n2 2\nS#\n.E\n");
  EXPECT_EQ(answer("leaper maze saved.txt"), "1\n");
  EXPECT_EQ(answer("leaper maze saved.txt --moves octile"), "1.414214\n");
  EXPECT_EQ(answer("leaper maze saved.txt --corner-cutting none"), "2\n");
}

TEST_F(MazeFiles, RepeatedNumbersStayApart) {
  EXPECT_EQ(answer("leaper field --wall 1 --wall 2 --from 0,0", "0,12,1,2\n"), "0 1 -1 -1\n");
}

TEST_F(MazeFiles, ACostThatHasLostDigitsIsNoted) {
  write("long.txt", 'S' + std::string(20, 'a') + "bE\n");
  const std::string route = " --route " + std::string(22, 'R');
  for (const std::string& command : {std::string("maze"), std::string("field"), "verify" + route}) {
    const std::string line = "leaper " + command + " long.txt --cost a=1e9 --cost b=";
    EXPECT_THAT(run(line + "0.000001").err, HasSubstr("only the first 15 digits")) << command;
    EXPECT_THAT(answer(line + "7"), HasSubstr("20000000008")) << command;
  }
}

TEST_F(MazeFiles, AScenarioTakesTheReadingOptionsAndMayPublishNoRoute) {
  write("a.map", "type octile\nheight 1\nwidth 4\nmap\n.x@.\n");
  write("a.scen", "version 1\n0 a.map 4 1 0 0 1 0 3\n0 a.map 4 1 0 0 3 0 0\n");
  EXPECT_THAT(refusal("leaper scenario a.scen"), HasSubstr("--cost"));
  const Outcome outcome = run("leaper scenario a.scen --cost x=3 --heuristic zero");
  EXPECT_THAT(outcome.err, HasSubstr("2 of 2 queries passed"));
  EXPECT_THAT(outcome.out, HasSubstr("\tastar\t3\t3\t"));
  EXPECT_THAT(run("leaper scenario a.scen --cost x=3 --open @").err, HasSubstr("1 of 2"));
}

struct Slip {
  std::string file;
  /// What the user typed.
  std::string options;
  /// One way out, as the message words it.
  std::string advice;
  std::string cost;
};

TEST_F(MazeFiles, AdviceWorks) {
  const std::string ends = " --from 0,0 --to 2,0";
  for (const auto& [file, options, advice, cost] : std::vector<Slip>{
           {"xxxxx\nxS.Ex\nxxxxx\n", "", "--wall 'x'", "2"},
           {"S E\n#.#\n", "", "--open ' '", "2"},
           {"S,,E\n#,#,#\n", "", "--open ' '", "2"},
           {"...\n", "", "--from X,Y and --to X,Y", "2"},
           {"S..\n", "", "--to X,Y", "2"},
           {"0,1,0\n0,0,0\n", ends, "--wall 1", "4"},
           {"1,0,1\n1,1,1\n", ends, "--wall 0", "4"},
           {"1,0,1\n1,1,1\n", "--weights" + ends, "--zero wall", "4"},
           {"1,0,1\n1,1,1\n", "--weights" + ends, "--zero free", "1"},
           {"1,2.5,0.5\n", "--wall 0" + ends, "--weights", "3"},
           {"1,nan,1\n1,1,1\n", "--wall 0" + ends, "--weights", "4"},
           {"0,1,2\n1,7,1\n1,1,1\n", "--weights" + ends, "--labels row", "4"},
           {"1,2,3\n,,\n1,1,1\n", "--weights" + ends, "--no-data ''", "5"},
           {"9 9 9 9 9\n1 2 3\n4 5 6\n", "--weights" + ends, "--skip 1", "5"},
           {"1,-1,1\n1,1,1\n-2,1,1\n", "--weights" + ends, "--wall=-1,-2", "4"},
           {"1,-9999,1\n1,1,1\n", "--weights" + ends, "--no-data -9999", "4"},
           {"1,2e10,1\n1,1,1\n", "--weights" + ends, "--no-data 20000000000", "4"},
           {"1,9,1\n1,1,1\n", "--no-data 9" + ends, "--weights", "4"},
           {"2 2\n1 3\n1 1\n", "--weights --from 0,0 --to 1,0", "--size-line yes", "3"},
           {"2 2\n1 3\n1 1\n", "--weights --from 0,0 --to 1,0", "--size-line no", "2"},
           {"start: 0,0\n..E\n", "", "--from X,Y", "2"},
           {"goal: 2,0\nS..\n", "", "--to X,Y", "2"},
           {"+---+\n|S.E|\n+---+\n", "", "--wall '+-|' --open ' '", "2"},
           {"o-o-o\n|S E|\no-o-o\n", "--radius 0.5", "--wall '-o|' --open ' '", "2"},
           {"+-+-+-+\n|     |\n+-+-+-+\n", "", "--from X,Y and --to X,Y", "2"},
           {"P1 3 3 000 010 000", "", "--from X,Y and --to X,Y", "2"},
           {"P1 3 3 010 101 010", "--from 2,0", "--to X,Y", "0"},
           {"type octile\nheight 1\nwidth 3\nmap\n...\n", "", "--from X,Y and --to X,Y", "2"},
       }) {
    const std::string message = refusal("leaper maze " + options, file);
    EXPECT_THAT(message, HasSubstr(advice));
    std::string followed = advice;
    for (const auto& [form, filled] : {std::pair<std::string, std::string>{"from X,Y", "from 0,0"},
                                       {"to X,Y", "to 2,0"},
                                       {" and ", " "}}) {
      if (const auto at = followed.find(form); at != std::string::npos) {
        followed.replace(at, form.size(), filled);
      }
    }
    const Outcome outcome = run(("leaper maze " + options).append(" ").append(followed), file);
    EXPECT_EQ(outcome.out, cost + '\n') << message << outcome.err;
  }
}

}  // namespace
}  // namespace leaper::test
