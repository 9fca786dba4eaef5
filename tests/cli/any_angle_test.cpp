#include "cli/program.hpp"

namespace leaper::test {
namespace {

class AnyAngleCommands : public Program {
 protected:
  void SetUp() override {
    // The wall reaches from 1.5 to 2.5 across, and down to 1.5.
    write("pier.txt", rows("S.#.E/..#../....."));
    write("pier.pgm", "P2 5 3 255  254 254 0 254 254  254 254 0 254 254  254 254 254 254 254\n");
  }

  void write_robot_map(const std::string& resolution, const std::string& origin) const {
    write("pier.yaml", "image: pier.pgm\nresolution: " + resolution + "\norigin: [" + origin +
                           "]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n");
  }
};

TEST_F(AnyAngleCommands, PrintsTheWaypoints) {
  EXPECT_EQ(answer("leaper maze pier.txt --moves any --path"),
            "5.242641\n0,0 1.5,1.5 2.5,1.5 4,0\n");
  const std::string between_points = "leaper maze pier.txt --moves any --path --from 0.75,0.5 ";
  EXPECT_EQ(answer(between_points + "--to 2.5,0.25 --corner-cutting none"),
            "3.500000\n0.75,0.5 1.5,1.5 2.5,1.5 2.5,0.25\n");
  EXPECT_THAT(
      answer(between_points + "--to top-right --to 2,0 --to 0.75,2.5 --json"),
      testing::AllOf(HasSubstr(R"("cost":2)"), HasSubstr(R"("moves":1,)"),
                     HasSubstr(R"("path":[[0.75,0.5],[0.75,2.5]],"headings":[1.57079632)")));
  EXPECT_EQ(answer(between_points + "--to 0.75,0.5"), "0\n0.75,0.5\n");
  EXPECT_EQ(answer("leaper maze --moves any --path", rows("S#/#E")), "-1\n");
  EXPECT_EQ(answer("leaper maze --board 8x8 --moves any --to d5"), "5\n");
}

TEST_F(AnyAngleCommands, DoesNotGuessTheSignOfANumberInBrackets) {
  const std::string map = " pier.txt --moves any ";
  const auto is_refused = HasSubstr("write -0.25 or 0.25");
  for (const char* list : {"(0.25),2\n3,2\n", "x;y\n3;2\n1;(0.25)\n", "\"(0.25)\",\"2\"\n"})
    EXPECT_THAT(refusal("leaper matrix" + map + "--points -", list), is_refused) << list;
  EXPECT_THAT(refusal("leaper maze" + map + "--queries -", "0 0 1 (0.25)"), is_refused);
  EXPECT_THAT(refusal("leaper maze" + map + "--from '(0.25),2'"), is_refused);
  EXPECT_THAT(refusal("leaper verify" + map + "--route '0,0 (0.25),2'"), is_refused);
  EXPECT_THAT(refusal("leaper maze --from 0,0 --to 1,0",
                      "ncols 2\nnrows 1\nxllcorner (0.25)\nyllcorner 0\ncellsize 1\n1 1\n"),
              is_refused);

  for (const char* list : {"Stops (2)\n(0.25, 2)\n(3.25,2)\n", "name,x,y\nDock (1),0,2\nB,3,2\n"})
    EXPECT_EQ(answer("leaper matrix" + map + "--points -", list), "0 3\n3 0\n") << list;
  EXPECT_THAT(answer("leaper verify" + map + "--route '(0,0) (1.5,1.5) (2.5,1.5) (4,0)'"),
              StartsWith("legal and cheapest"));
}

TEST_F(AnyAngleCommands, DoesNotTakeASpoiltFirstPointForATitle) {
  const std::string command = "leaper matrix pier.txt --moves any --points -";
  for (const std::string first : {"NaN,NaN", "#N/A,#N/A", "~0.5 ~1", "０．５,１"})
    EXPECT_THAT(refusal(command, first + "\n0,2\n3,2\n"), HasSubstr("line 1")) << first;
  for (const std::string title : {"----- -----", "第１章", "Точки маршрута"})
    EXPECT_EQ(answer(command, title + "\n0,2\n3,2\n"), "0 3\n3 0\n") << title;
  EXPECT_THAT(refusal("leaper verify pier.txt --moves any --route 'NaN,0 4,0'"),
              HasSubstr("'NaN' is not a number"));
}

TEST_F(AnyAngleCommands, SaysWhyAnEndIsBlocked) {
  const Outcome outcome = run("leaper maze pier.txt --moves any --from 2.25,0.5");
  EXPECT_EQ(outcome.out, "-1\n");
  EXPECT_THAT(outcome.err, HasSubstr("the start 2.25,0.5 is in a wall"));
  EXPECT_THAT(run("leaper maze pier.txt --moves any --radius 1 --to 1.25,0").err,
              HasSubstr("the goal 1.25,0 is too near a wall"));
  EXPECT_THAT(refusal("leaper maze pier.txt --moves any --to 4.6,0"), HasSubstr("-0.5 to 4.5"));
}

TEST_F(AnyAngleCommands, AnswersQueriesAndMatrices) {
  EXPECT_EQ(answer("leaper maze pier.txt --moves any --queries - --path",
                   "0.75 0.5 1.5 1.5\n-0.5 2.5 4.5 2.5\n"),
            "1.250000\n0.75,0.5 1.5,1.5\n5\n-0.5,2.5 4.5,2.5\n");
  EXPECT_THAT(refusal("leaper maze pier.txt --moves any --queries -", "0 0 1 1\n0 0 0 2.6\n"),
              HasSubstr("line 2"));
  // The second point is on the wall's edge, and the third is inside it.
  const Outcome matrix =
      run("leaper matrix pier.txt --moves any --points -", "0.75,0.5\n1.5,1.5\n2,0.5\n");
  EXPECT_EQ(matrix.out, "0 1.250000 -1\n1.250000 0 -1\n-1 -1 -1\n");
  EXPECT_THAT(split(matrix.err), ElementsAre(HasSubstr("the point 2,0.5 is in a wall")));
}

TEST_F(AnyAngleCommands, AnswersFromAnIndex) {
  EXPECT_THAT(run("leaper index pier.txt --moves any --out p.index").err, HasSubstr("any angle"));
  const std::string indexed = " pier.txt --moves any --index p.index ";
  EXPECT_EQ(answer("leaper maze" + indexed + "--from 0.75,0.5 --to 2.5,0.25 --path"),
            "3.500000\n0.75,0.5 1.5,1.5 2.5,1.5 2.5,0.25\n");
  EXPECT_THAT(answer("leaper maze" + indexed + "--queries - --json", "0.75 0.5 2.5 0.25\n"),
              HasSubstr(R"("cost":3.5,"moves":3,"algorithm":"index")"));
  EXPECT_EQ(answer("leaper matrix" + indexed + "--points -", "0.75,0.5\n2.5,0.25\n"),
            "0 3.500000\n3.500000 0\n");
  EXPECT_THAT(refusal("leaper maze pier.txt --index p.index"), HasSubstr("--moves any"));
}

// The point X,Y of the squares lies at 10 + (X + 0.5) / 2, 20 + (2.5 - Y) / 2.
TEST_F(AnyAngleCommands, KeepsAPointInMetres) {
  write_robot_map("0.5", "10, 20, 0");
  EXPECT_EQ(answer("leaper maze pier.yaml --moves any --from 10.625,21 --to 11.5,21.125 --path "
                   "--geojson route.json"),
            "1.750000\n10.625,21 11,20.5 11.5,20.5 11.5,21.125\n");
  EXPECT_THAT(read("route.json"),
              HasSubstr("[[10.625,21.0],[11.0,20.5],[11.5,20.5],[11.5,21.125]]"));

  // Here 1/10,000 of a square is a tenth of a micrometre.
  write_robot_map("0.001", "0, 0, 0");
  EXPECT_THAT(answer("leaper maze pier.yaml --moves any --from 0.0001234,0 --to 0.004,0 --path"),
              EndsWith("\n0.0001234,0 0.004,0\n"));
}

TEST_F(AnyAngleCommands, IgnoresARastersOwnCornerRule) {
  write("r.asc",
        "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 10\nNODATA_value -1\n"
        "3 -1\n-1 3\n");
  EXPECT_EQ(answer("leaper maze r.asc --moves any --from 0,0 --to 1,1"), "-1\n");
  EXPECT_EQ(answer("leaper maze r.asc --moves any --from -0.25,0 --to 0.25,0"), "15\n");
}

TEST_F(AnyAngleCommands, DrawsTheLine) {
  EXPECT_THAT(
      answer("leaper maze pier.txt --moves any --algorithm astar --draw -"),
      StartsWith("5.242641\nS.#.E\n.*#*.\n..*..\n5x3 map: 3 straight legs, cost 5.242641\n"));
  for (const std::string kind : {"svg", "pdf", "png"}) {
    // These two routes have the same cost and pass the same squares.
    const std::string command = "leaper maze pier.txt --moves any --from 0,0.25 --draw a." + kind;
    answer(command + " --to 0.25,0.25");
    const std::string first = read("a." + kind);
    answer(command + " --to -0.25,0.25");
    EXPECT_NE(read("a." + kind), first) << kind;
  }
  answer("leaper maze pier.txt --moves any --draw a.gif");
  EXPECT_THAT(read("a.gif"), StartsWith("GIF89a"));
}

TEST_F(AnyAngleCommands, RefusesByName) {
  for (const std::string option :
       {"--count", "--closest", "--fewest-turns", "--include-start", "--directions", "--wrap",
        "--to border", "--ties oldest", "--weight 2", "--heuristic zero", "--algorithm jps",
        "--corner-cutting both", "--corner-cutting one", "--trace t.json"}) {
    EXPECT_THAT(refusal("leaper maze pier.txt --moves any " + option),
                testing::AllOf(HasSubstr(split(option, ' ')[0]), HasSubstr(" any")));
  }
  EXPECT_FALSE(exists("t.json"));
  EXPECT_THAT(refusal("leaper maze --moves any --cost r=2", "SrE\n"), HasSubstr("--smooth"));
  EXPECT_THAT(refusal("leaper maze pier.txt --moves any --queries - --count", "0 0 1 1\n"),
              HasSubstr("--count"));
  for (const std::string command : {"field pier.txt", "knight 1 2", "experiment pier.txt"})
    EXPECT_THAT(refusal("leaper " + command + " --moves any"), HasSubstr("--moves any"));
}

TEST_F(AnyAngleCommands, RunsAScenarioBetweenCorners) {
  write("a.map", "type octile\nheight 5\nwidth 6\nmap\n....@.\n....@.\n....@.\n....@.\n....@.\n");
  const std::string row = "0 a.map 6 5 0 0 ";
  write("a.scen", "version 1\n" + row + "3 4 5.24264069\n" + row + "5 0 0\n");
  Outcome outcome = run("leaper scenario a.scen --moves any");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("\t5\t<=5.24264069\t"));
  EXPECT_THAT(answer("leaper scenario a.scen --moves any --prepare 2>&1"), HasSubstr("index\t5\t"));

  write("a.scen", "version 1\n" + row + "3 4 4.9\n" + row + "5 0 5\n");
  outcome = run("leaper scenario a.scen --moves any");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("query 0: the cost is above"));
  EXPECT_THAT(outcome.err, HasSubstr("query 1: no route"));
}

}  // namespace
}  // namespace leaper::test
