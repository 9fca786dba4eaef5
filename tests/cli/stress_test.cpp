#include <csignal>

#include "cli/program.hpp"

namespace leaper::test {
namespace {

using Stress = Program;

class CappedMemory : public Program {
 protected:
  void SetUp() override {
#ifdef LEAPER_SANITIZED
    GTEST_SKIP() << "a sanitizer reserves more address space than the cap allows";
#endif
  }
};

TEST_F(CappedMemory, AnEmptyPromiseTakesNoMemory) {
  const std::string command = "ulimit -v 524288; leaper maze --from 0,0 --to 1,0";
  EXPECT_THAT(refusal(command, "30000 30000\nSE\n"), HasSubstr("line"));
  EXPECT_THAT(refusal(command, "2000000 2\nSE\n"), HasSubstr("line 1"));
  EXPECT_THAT(refusal(command, rows("type octile/height 30000/width 30000/map/..")),
              HasSubstr("line"));
  EXPECT_THAT(refusal(command, "P5 30000 30000 255\nab"), HasSubstr("standard input"));
}

TEST_F(CappedMemory, ATinyPngThatClaimsToBeHugeIsRefused) {
  // The header of a 30000x30000 grey image, and ten bytes of pixels.
  const std::string png =
      "iVBORw0KGgoAAAANSUhEUgAAdTAAAHUwCAAAAABDTKdmAAAA"
      "C0lEQVR4nGNggAEAAAoAAX+AdF4AAAAASUVORK5CYII=";
  EXPECT_THAT(refusal("ulimit -v 524288; base64 -d | leaper maze", png),
              HasSubstr("standard input"));
}

TEST_F(CappedMemory, RunningOutIsStatus3) {
  for (const std::string words :
       {"field --board 30000x30000", "knight 100000 0 --algorithm bfs --max-expanded 1e12"}) {
    const Outcome outcome = run("ulimit -v 65536; leaper " + words);
    EXPECT_EQ(outcome.status, 3) << words;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr("out of memory"));
  }
}

TEST_F(CappedMemory, NoRoomForAThreadIsStatus3) {
  // A thread's stack is as large as the limit on the stack, which here exceeds that on memory.
  const std::string command = "ulimit -s 1048576 -v 524288; leaper maze magma.txt --queries -";
  const std::string queries = "1 1 3 3\n1 1 3 1\n";
  EXPECT_EQ(answer(command + " --threads 1", queries), "4\n2\n");
  const Outcome outcome = run(command + " --threads 2", queries);
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, HasSubstr("thread"));
}

TEST_F(CappedMemory, AThinMapTakesNoMoreASquareThanAWideOne) {
  const int side = 1 << 20;
  std::string column = "S\n";
  for (int y = 2; y < side; ++y) column += ".\n";
  for (const std::string& maze : {column + "E\n", 'S' + std::string(side - 2, '.') + "E\n"}) {
    for (const std::string algorithm : {"auto", "dijkstra"}) {
      EXPECT_EQ(
          answer("ulimit -v 131072; leaper maze --moves octile --algorithm " + algorithm, maze),
          "1048575\n");
    }
  }
}

TEST_F(Stress, DeepNestingIsRefused) {
  const std::string brackets(200'000, '[');
  EXPECT_THAT(refusal("leaper maze --wall 1", brackets), HasSubstr("standard input"));
  EXPECT_THAT(refusal("leaper maze", "resolution: 1\nimage: " + brackets),
              HasSubstr("standard input"));
}

TEST_F(Stress, AFullDiskIsStatus2) {
  for (const std::string words : {"knight 1 1", "field --board 999x999", "--help"}) {
    EXPECT_THAT(refusal("leaper " + words + " > /dev/full"), HasSubstr("standard output"));
  }
}

TEST_F(Stress, AFileIsWrittenWholeOrNotAtAll) {
  for (const std::string option : {"--draw", "--trace"}) {
    write("old.svg", "old");
    const std::string before = answer("ls -A");
    const Outcome outcome =
        run("ulimit -f 1; leaper knight 20 9 --algorithm bfs " + option + " old.svg");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("old.svg: cannot be written"));
    EXPECT_EQ(read("old.svg"), "old");
    EXPECT_EQ(answer("ls -A"), before);
  }
  EXPECT_EQ(run("leaper maze magma.txt --draw nowhere/a.svg").status, 2);
}

TEST_F(Stress, PlotsAreWrittenWholeOrNotAtAll) {
  const Outcome outcome = run("ulimit -f 8; leaper experiment --instances 20 --out plots");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("cannot be written"));
  EXPECT_EQ(answer("ls -A plots"), "results.csv\n");
}

TEST_F(Stress, AnInterruptedTraceLeavesNoFile) {
  const std::string before = answer("ls -A");
  for (const int signal : {SIGINT, SIGHUP, SIGTERM}) {
    // The signals start at their defaults, as a shell would have a background job ignore SIGINT.
    const std::string command =
        R"(env --default-signal leaper knight 1e9 0 --algorithm bfs --max-expanded 1e12 \
             --trace a.trace.json &
           until compgen -G '.*.part' || [[ -e a.trace.json ]]; do sleep 0.01; done
           kill -)" +
        std::to_string(signal) + " $!; wait $!";
    EXPECT_EQ(run(command).status, 128 + signal);
    EXPECT_EQ(answer("ls -A"), before);
  }
}

TEST_F(Stress, AClosedPipeEndsQuietly) {
  const Outcome outcome = run("leaper field --board 999x999 | head -c 5");
  EXPECT_EQ(outcome.out, "0 1 2");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Stress, AnInputIsNeverOverwritten) {
  const std::string maze = read("magma.txt");
  write("in.svg", maze);
  write("squares.svg", "5,5\n");
  answer("ln -s in.svg soft.svg && ln in.svg hard.svg");
  for (const std::string words :
       {"maze in.svg --draw in.svg", "maze in.svg --draw soft.svg", "maze hard.svg --trace in.svg",
        "maze --draw in.svg < in.svg", "field soft.svg --draw ./in.svg",
        "knight 1 1 --blocked squares.svg --draw squares.svg",
        "knight --trace squares.svg < squares.svg"}) {
    EXPECT_THAT(refusal("leaper " + words), HasSubstr("overwritten"));
  }
  EXPECT_EQ(read("in.svg"), maze);
  EXPECT_EQ(read("squares.svg"), "5,5\n");
}

TEST_F(Stress, OneRowAndOneColumnAtTheLimit) {
  const int side = 1 << 20;
  std::string column = "S\n";
  for (int y = 2; y < side; ++y) column += ".\n";
  EXPECT_EQ(answer("leaper maze", column + "E\n"), "1048575\n");
  EXPECT_EQ(answer("leaper maze", 'S' + std::string(side - 2, '.') + "E\n"), "1048575\n");
  EXPECT_THAT(refusal("leaper maze", 'S' + std::string(side - 1, '.') + "E\n"),
              HasSubstr("line 1"));
}

}  // namespace
}  // namespace leaper::test
