#include "cli/program.hpp"
#include "leaper/version.hpp"

namespace leaper::test {
namespace {

using Usage = Program;

TEST_F(Usage, Version) {
  EXPECT_EQ(answer("leaper --version"), "leaper " + std::string(version) + '\n');
}

TEST_F(Usage, EveryCommandHasHelpWithAnExampleAndTheManualNamesItsOptions) {
  const std::string overview = answer("leaper --help");
  const std::string manual = read_file(LEAPER_SOURCE_DIR "/docs/cli.md");
  for (const std::string command : {"knight", "maze", "field", "matrix", "index", "verify", "judge",
                                    "heuristic", "experiment", "generate", "scenario"}) {
    EXPECT_THAT(overview, HasSubstr("  " + command + ' '));
    const std::string help = answer("leaper " + command + " --help");
    EXPECT_THAT(help, HasSubstr("Examples:\n  leaper " + command + ' '));
    for (const std::string& line : split(help)) {
      EXPECT_LE(line.size(), 80) << line;
      if (!line.starts_with("  --")) continue;
      EXPECT_THAT(manual, HasSubstr('`' + line.substr(2, line.find(' ', 2) - 2)));
    }
  }
  EXPECT_EQ(answer("leaper help maze"), answer("leaper maze -h"));
}

TEST_F(Usage, HelpGivesExamplesAndThenOptionsUnderHeadings) {
  std::vector<std::string> headings = split(answer("leaper maze --help"));
  std::erase_if(headings, [](const std::string& line) {
    return line.starts_with(' ') || !line.ends_with(':') || line.starts_with('P');
  });
  EXPECT_THAT(headings,
              ElementsAre("Examples:", "Options:", "The piece:", "The route:", "More output:",
                          "The search:", "Many queries:", "A map without a file:",
                          "Reading the map:", "Terrain:", "Rules:"));
}

TEST_F(Usage, HelpOffersAnyAngleOnlyWhereItIsTaken) {
  for (const std::string command : {"maze", "matrix", "index", "verify", "scenario"})
    EXPECT_THAT(answer("leaper " + command + " --help"), HasSubstr("at any angle")) << command;
  for (const std::string command : {"knight", "field", "heuristic", "experiment"})
    EXPECT_THAT(answer("leaper " + command + " --help"), Not(HasSubstr("at any angle"))) << command;
}

TEST_F(Usage, ASlipIsNamed) {
  const std::vector<std::pair<std::string, std::string>> slips{
      {"", "knight"},
      {"knigt 1 1", "'knigt' is not a command"},
      {"knight 1 1 --pth", "--pth"},
      {"maze magma.txt --explain", "belongs to knight"},
      {"maze magma.txt other.txt", "'other.txt'"},
      {"maze magma.txt --moves", "--moves: 1 required M missing"},
      {"maze magma.txt --json=yes", "json was given a disallowed"},
      {"maze ''", "empty"},
      {"maze magma.txt --trace --json", "--trace needs a value"},
      {"maze magma.txt --moves king --moves knight", "--moves is given 2 times"},
      {"maze magma.txt --moves pawn", "pawn"},
      {"maze magma.txt --moves 0,0", "0,0"},
      {"maze magma.txt --algorithm beam", "beam"},
      {"maze magma.txt --ties newest", "newest"},
      {"maze magma.txt --corner-cutting all", "--corner-cutting"},
      {"maze magma.txt --max-expanded -1", "--max-expanded"},
      {"maze magma.txt --threads many", "--threads"},
      {"maze magma.txt --cost a=-1", "--cost"},
      {"maze magma.txt --cost a=1 --cost a=2", "two costs"},
      {"maze magma.txt --unknown free", "--unknown"},
      {"maze magma.txt --radius -1", "radius"},
      {"maze magma.txt --draw maze.jpg", ".svg"},
      {"maze magma.txt --trace -", "file name"},
      {"maze missing.txt", "missing.txt"},
      {"maze .", "directory"},
      {"knight 1", "no Y"},
      {"knight 1 2 3", "no Y"},
      {"knight 1 2 3 4 5 6", "more than two"},
      {"knight 1.5 2", "1.5"},
      {"knight 1,000 2,000", "comma"},
      {"knight a1 z9", "z9 is off the 8x8 board"},
      {"knight 1 1 --heuristic 'dx +'", "--heuristic"},
      {"knight 1 1 --heuristic 'dx = 5'", "=="},
      {"knight 1 1 --heuristic '0/0'", "0/0"},
      {"heuristic", "FORMULA"},
      {"verify magma.txt", "--route"},
      {"verify magma.txt --route magma.txt", "@magma.txt"},
      {"generate perfect", "--size"},
      {"generate spiral --size 9x9", "spiral"},
      {"scenario", "PATHS"},
      {"experiment --instances 0", "--instances"},
  };
  for (const auto& [words, named] : slips)
    EXPECT_THAT(refusal("leaper " + words), HasSubstr(named));
}

TEST_F(Usage, OptionsThatConflictAreRefused) {
  const std::vector<std::pair<std::string, std::string>> conflicts{
      {"knight 0 0 1 1 --from 2,2", "--from"},
      {"knight 1 1 --to 2,2", "--to"},
      {"knight 1 1 --moves king --steps 1,0", "--steps"},
      {"verify magma.txt --route RRDD --moves king --steps 1,0", "--steps"},
      {"knight --blocked -", "standard input"},
      {"knight 1 1 --algorithm jps", "jps"},
      {"knight 1 1 --algorithm bfs --heuristic bound", "bfs"},
      {"maze magma.txt --heuristic manhattan3", "knight"},
      {"maze magma.txt --moves octile --algorithm bfs", "bfs"},
      {"maze magma.txt --moves king --directions", "--path"},
      {"maze magma.txt --json --draw -", "JSON"},
      {"maze magma.txt --draw a.svg --trace ./a.svg", "same file"},
      {"maze magma.txt --queries q --from 1,1", "--from"},
      {"maze magma.txt --queries q --draw a.svg", "--draw"},
      {"maze --queries -", "standard input"},
      {"verify --route @-", "standard input"},
      {"field magma.txt --board 3x3", "--board"},
      {"field --board 3x3 --weights", "--weights"},
      {"generate perfect --size 9x9 --density 0.2", "--density"},
  };
  for (const auto& [words, named] : conflicts) {
    EXPECT_THAT(refusal("leaper " + words), HasSubstr(named));
  }
}

}  // namespace
}  // namespace leaper::test
