#include "cli/program.hpp"

namespace leaper::test {
namespace {

using MazeRules = Program;

TEST_F(MazeRules, GiveTheSmallAnswers) {
  const std::vector<std::array<std::string, 3>> cases{
      {"S..E/..../...!", "--spread", "-1"},
      {"S..E/..../...*", "--spread --magma '*'", "-1"},
      {"#.###/#S..!/#####", "--spread --to border", "1"},
      {"###/#S#/###", "--to border --break 1", "-1"},
      {"S.#E", "--wrap --directions", "1\nL"},
      {"S.<E/....", "--one-way", "5"},
      {"S.1#1.E", "--portal 1", "5"},
      {"S.é#é.E", "--portal é", "5"},
      {"a.S.AE", "--keys a", "7"},
      {"x.S...x", "--visit x", "8"},
      {"x.S.E.x", "--visit x", "10"},
      {"1 2/SE/0 0", "", "1"},
      {"1 1 2/SE//0 0 0", "", "1"},
      {"2 2/0./.1", "--start 0 --goal 1", "2"},
      {"1 3/1.0", "--start 0 --goal 1", "2"},
      {"S#.#E", "--break 1", "-1"},
      {"S#.#E", "--break 2", "4"},
      {"S#.#E", "--break 1000000000000", "4"},
      {"S!E", "--break 1", "-1"},
      {"S../.../..E", "--turn-cost 10", "14"},
      {"S../.../..E", "--turn-cost 10 --facing L --directions", "24\nDDRR"},
      {"S.E./....", "--slide", "-1"},
      {"S.../#.../...E", "--slide --path --directions", "5\n0,0 3,0 3,2\nRD"},
      {"S#E/.#./...", "--moves rook", "3"},
      {"S../.../E..", "--moves hex", "2"},
      {"S../.../..E", "--moves hex", "3"},
      {"E.S", "--steps '-1,0'", "2"},
      {"S p#/####/p  E", "--portal p --open ' '", "6"},
      {"1,S,7/1,1,1/7,0,E", "--wall 1 --portal 7", "4"},
      {"2 2 2/S#/##//.#/.E/0 0 0", "--path", "3\n0,0,0 0,0,1 0,1,1 1,1,1"},
      {"2 1 2/S#/.E/1 1 3/S#E/0 0 0", "", "2\n-1"},
      {"3 1 3/S.1/###/1.E", "--portal 13", "5"},
      {"2 1 2/S#/.E", "--from 1,0,1 --to 0,0,1", "1"}};
  for (const auto& [maze, options, expected] : cases)
    EXPECT_EQ(answer("leaper maze " + options, rows(maze)), expected + '\n')
        << maze << ' ' << options;
  EXPECT_EQ(answer("leaper knight 3 3 --steps '1,0 -1,0 0,1 0,-1 1,-1 -1,1'"), "6\n");
  EXPECT_EQ(answer("leaper knight -1 0 --steps '1,0 0,1'"), "-1\n");
  EXPECT_EQ(answer("leaper knight a1 h8 --moves rook --count"), "2\n2\n");
}

TEST_F(MazeRules, ReachEveryCommand) {
  write("keys.txt", rows("a.S.AE"));
  write("levels.txt", rows("2 1 2/S#/.E"));
  EXPECT_EQ(
      answer("leaper maze keys.txt --keys a --path | leaper verify keys.txt --keys a --route @-"),
      "legal and cheapest: 7\n");
  EXPECT_EQ(run("leaper verify keys.txt --keys a --route RRR").out,
            "illegal: step 2, from 3,0 to 4,0, meets a door without its key\n");
  EXPECT_EQ(answer("leaper verify levels.txt --route '0,0,0 0,0,1 1,0,1'"),
            "legal and cheapest: 2\n");
  EXPECT_THAT(answer("leaper maze levels.txt --json --path"),
              HasSubstr("[[0,0,0],[0,0,1],[1,0,1]]"));
  EXPECT_EQ(answer("leaper matrix keys.txt --keys a --points -", "2,0\n5,0\n"), "0 7\n-1 0\n");
  EXPECT_EQ(answer("leaper maze levels.txt --queries -", "1 0 1 0 0 0\n"), "2\n");
  EXPECT_EQ(answer("leaper field --board 4x1 --wrap"), "0 1 2 1\n");
  EXPECT_THAT(answer("leaper maze keys.txt --keys a --draw -"), StartsWith("7\na*S*AE\n"));
  EXPECT_THAT(answer("leaper maze --spread --draw -", rows("SE..!")), StartsWith("1\nSE.%!\n"));
  EXPECT_THAT(answer("leaper maze --break 1 --draw -", "S#.E"), StartsWith("3\nSX*E\n"));
  EXPECT_THAT(answer("leaper maze levels.txt --draw -"),
              StartsWith("2\nlevel 0\nS#\nlevel 1\n*E\n"));
  answer("leaper maze --moves hex --portal '<&' --draw hex.svg", rows("S<#/#&#/<.E"));
  EXPECT_THAT(read("hex.svg"),
              testing::AllOf(HasSubstr("</svg>"), Not(HasSubstr("&")), Not(HasSubstr("><<"))));
}

TEST_F(MazeRules, AreRefusedByNameOrNoted) {
  const std::vector<std::array<std::string, 3>> cases{
      {"S.E", "--keys A", "small letters"},
      {"S<E", "", "--one-way"},
      {"SbE", "--portal a-z", "list each letter"},
      {"S..", "--visit x", "no square to --visit"},
      {"S.E", "--break -1", "--break"},
      {"S.E", "--turn-cost -1", "--turn-cost"},
      {"S.E", "--facing U", "--turn-cost"},
      {"S.E", "--slide --break 1", "--break and --slide do not go together"},
      {"S.E", "--to border --wrap", "--wrap and --to border"},
      {"S.E", "--turn-cost 1 --moves knight", "knight moves"},
      {"S.E", "--wrap --heuristic dx", "--heuristic"},
      {"S.E", "--wrap --fewest-turns", "--fewest-turns"},
      {"S.E", "--moves bishop --corner-cutting none", "no corner rule"},
      {"SpE", "--portal p --wall p", "both --wall and --portal"},
      {"SeE", "--keys e", "--keys gives E another meaning"},
      {"2 1 2/S#/.E", "--directions", "levels"},
      {"2 1 2/S#/.E", "--to 1,0", "X,Y,Z"},
      {"2 1 2/S#/.E", "--to 1,1,0", "off the map"},
      {"2 3 1/S../..E", "", "three numbers"}};
  for (const auto& [maze, options, expected] : cases)
    EXPECT_THAT(refusal("leaper maze " + options, rows(maze)), HasSubstr(expected)) << options;
  EXPECT_THAT(refusal("leaper verify --route '0,0 1,0'", rows("2 1 2/S#/.E")), HasSubstr("threes"));
  EXPECT_THAT(refusal("leaper heuristic dx --moves rook"), HasSubstr("for leapers"));
  EXPECT_THAT(run("leaper maze --portal p", "S.E").err, HasSubstr("--portal changes nothing"));
  for (const char* rule : {"--wrap", "--spread", "--visit x", "--turn-cost 1"})
    EXPECT_EQ(run(std::string("leaper maze --max-expanded 2 --open x ") + rule, "S...x..E.........")
                  .status,
              3)
        << rule;
}

}  // namespace
}  // namespace leaper::test
