#include "cli/program.hpp"

namespace leaper::test {
namespace {

class IndexCommand : public Program {
 protected:
  void SetUp() override {
    write("m.txt", rows("S..#./.#.#./...#./.#..E"));
    const Outcome built = run("leaper index m.txt --out m.index");
    ASSERT_EQ(built.status, 0) << built.err;
    ASSERT_THAT(built.err, StartsWith("wrote m.index for orthogonal moves: "));
  }
};

TEST_F(IndexCommand, AnswersMazesQueriesAndMatrices) {
  EXPECT_EQ(answer("leaper maze m.txt --index m.index"), "7\n");
  EXPECT_THAT(answer("leaper maze m.txt --index m.index --json"),
              HasSubstr(R"("cost":7,"moves":7,"algorithm":"index")"));
  EXPECT_EQ(answer("leaper maze m.txt --index m.index --from 1,1 --from 0,0 --from 4,0 --to 0,3 "
                   "--to 4,2 --path --directions"),
            "2\n4,0 4,1 4,2\nDD\n");
  EXPECT_EQ(answer("leaper maze m.txt --index m.index --queries -", "0 0 4 0\n2 2 2 2\n"),
            "10\n0\n");
  EXPECT_EQ(answer("leaper matrix m.txt --index m.index --points -", "0,0\n4,0\n"), "0 10\n10 0\n");
  EXPECT_THAT(run("leaper maze m.txt --index m.index --from 1,1").err, HasSubstr("in a wall"));
}

TEST_F(IndexCommand, AnswersInTheCellsOfADrawing) {
  write("d.txt", "+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+\n");
  EXPECT_EQ(run("leaper index d.txt --out d.index && leaper maze d.txt --index d.index --path").out,
            "3\n0,0 0,1 1,1 1,0\n");
}

TEST_F(IndexCommand, RefusesWhatTheIndexDoesNotKnow) {
  for (const auto& [options, cause] : {std::pair{"--moves king", "made for --moves orthogonal"},
                                       {"--open '#'", "another map"},
                                       {"--wrap", "--wrap"},
                                       {"--to border", "--to border"},
                                       {"--count", "--count"},
                                       {"--algorithm bfs", "--algorithm"}}) {
    EXPECT_THAT(refusal(std::string("leaper maze m.txt --index m.index ") + options),
                HasSubstr(cause));
  }
  EXPECT_THAT(refusal("leaper maze m.txt --index m.txt"), HasSubstr("not an index"));
  EXPECT_THAT(refusal("leaper maze m.index"), HasSubstr("give its map, and this to --index"));
  EXPECT_THAT(refusal("leaper scenario a.scen --prepare --algorithm jps"), HasSubstr("no search"));
  EXPECT_THAT(refusal("leaper index --out x", "2 1 2\nS.\n\n.E\n"), HasSubstr("levels"));
}

TEST_F(IndexCommand, LosesNothingWhenItFails) {
  const std::string before = read("m.index");
  const Outcome stopped = run("leaper index m.txt --out m.index --moves king --max-memory 1.5k");
  EXPECT_EQ(stopped.status, 3);
  EXPECT_THAT(stopped.err, HasSubstr("more than 1.5 KiB"));
  EXPECT_EQ(read("m.index"), before);
  EXPECT_THAT(refusal("leaper index m.txt --out x --max-memory 500"), HasSubstr("as in 500M"));
  refusal("leaper index m.txt --out m.txt");
  refusal("leaper index --out m.txt < m.txt");
  refusal("leaper index m.txt --out nowhere/m.index");
  EXPECT_THAT(read("m.txt"), StartsWith("S.."));
}

}  // namespace
}  // namespace leaper::test
