#include "cli/program.hpp"

namespace leaper::test {
namespace {

using DrawOption = Program;

TEST_F(DrawOption, WritesPdfAndGif) {
  write("row.txt", "S..E\n");
  for (const std::string command : {"maze row.txt", "knight a1 b3 --board 3x3"}) {
    answer("leaper " + command + " --draw a.pdf");
    answer("leaper " + command + " --draw a.gif");
    EXPECT_THAT(read("a.pdf"), StartsWith("%PDF"));
    EXPECT_THAT(read("a.gif"), StartsWith("GIF89a"));
  }
}

TEST_F(DrawOption, AnimatesAStarUnlessAnotherSearchIsChosen) {
  write("row.txt", "S..E\n");
  EXPECT_THAT(answer("leaper maze row.txt --json --draw a.gif"), HasSubstr(R"("astar")"));
  EXPECT_THAT(answer("leaper maze row.txt --json --draw a.png"), Not(HasSubstr(R"("astar")")));
  EXPECT_THAT(answer("leaper maze row.txt --json --draw a.gif --algorithm bfs"),
              HasSubstr(R"("bfs")"));
  EXPECT_THAT(refusal("leaper maze row.txt --index row.index --draw a.gif"),
              HasSubstr("leave out --index"));
}

TEST_F(DrawOption, NeedsNoFont) {
  write("no-fonts.conf", "<fontconfig/>\n");
  answer("FONTCONFIG_FILE=$PWD/no-fonts.conf leaper knight a1 b3 --draw plain.svg");
  answer("leaper knight a1 b3 --draw usual.svg");
  // Each letter is a use of a glyph, and the caption alone has 23.
  EXPECT_GT(std::stoi(answer("grep -c '<use' plain.svg")), 23);
  EXPECT_NE(read("plain.svg"), read("usual.svg"));
}

}  // namespace
}  // namespace leaper::test
