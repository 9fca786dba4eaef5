// `leaper judge`, on programs with known faults.

#include <algorithm>
#include <array>
#include <iterator>
#include <nlohmann/json.hpp>

#include "cli/program.hpp"

namespace leaper::test {
namespace {

class JudgeCommand : public Program {
 protected:
  /// A busy machine can hold any program up for the usual two seconds.
  static std::string judge(const std::string& words) {
    const bool has_limit = words.find("--time-limit") != std::string::npos;
    return (has_limit ? "leaper judge " : "leaper judge --time-limit 60 ") + words;
  }

  nlohmann::json failure(const std::string& words) const {
    const Outcome outcome = run(judge("--json " + words));
    EXPECT_EQ(outcome.status, 1) << words << '\n' << outcome.err;
    return nlohmann::json::parse(outcome.out);
  }

  /// Whether any process whose id is in the file still exists, after up to half a minute.
  bool any_survives(const std::string& ids) const {
    return run("for try in {1..600}; do alive=; for id in $(<" + ids +
               "); do kill -0 $id && alive=1; done; [[ $alive ]] || exit 1; sleep 0.05; done")
               .status == 0;
  }
};

/// A maze's rows and columns, the fewer first, and its obstacles.
std::string outline_of(const std::string& maze) {
  const std::vector<std::string> lines = split(maze);
  const std::size_t height = lines.size() - 1;
  const std::size_t width = lines.back().size();
  std::string outline =
      std::to_string(std::min(height, width)) + 'x' + std::to_string(std::max(height, width));
  std::copy_if(maze.begin(), maze.end(), std::back_inserter(outline),
               [](char c) { return c == '#' || c == '!'; });
  return outline;
}

TEST_F(JudgeCommand, PassesRightPrograms) {
  for (const std::string words :
       {"maze -- judge_maze", "knight -- judge_knight", "maze --cases 40 -- faulty maze none",
        "knight --cases 40 -- faulty knight none"}) {
    EXPECT_THAT(answer(judge(words)), StartsWith("passed: ")) << words;
  }
  EXPECT_THAT(answer(judge("maze --cases 3 --json -- judge_maze")),
              StartsWith(R"({"passed":true,"cases":3,)"));
}

TEST_F(JudgeCommand, CatchesShrinksAndNamesEachFaultInAMaze) {
  // Each outline is that of the smallest maze on which the fault shows, worked out by hand.
  const std::vector<std::array<std::string, 3>> faults{
      {"magma", "1x3!", "through magma"},
      {"diagonal", "2x2", "diagonal"},
      {"counts-squares", "1x2", "counts the squares"},
      {"right-and-down", "1x2", "only right and down"},
      {"skips-first-row", "1x2", "first row or column"},
      {"zero-for-no-route", "1x3#", "prints '0' in place of -1"},
      {"label", "1x2", "something before its answer"},
      {"decimal", "1x2", "decimal point"},
      {"flat-array", "2x2", "end of one row"},
      {"swapped", "2x3", "columns first"},
      {"stack", "", "depth first"}};
  for (const auto& [fault, outline, mistake] : faults) {
    const nlohmann::json report = failure("maze -- faulty maze " + fault);
    EXPECT_EQ(report.at("verdict").dump(), R"("wrong")") << fault;
    EXPECT_THAT(report.at("mistakes").dump(), HasSubstr(mistake)) << fault;
    if (outline.empty()) continue;
    EXPECT_EQ(outline_of(report.at("input")), outline) << fault;
  }
}

TEST_F(JudgeCommand, CatchesShrinksAndNamesEachFaultOfAKnight) {
  const std::vector<std::array<std::string, 3>> faults{
      {"first-quadrant", "1 1\n", "off negative coordinates"},
      {"no-exceptions", "1 0\n", "lacks the exception"},
      {"manhattan", "", "overestimates"},
      {"closes-early", "", "closes a square when it is generated"}};
  for (const auto& [fault, input, mistake] : faults) {
    const nlohmann::json report = failure("knight -- faulty knight " + fault);
    EXPECT_THAT(report.at("mistakes").dump(), HasSubstr(mistake)) << fault;
    EXPECT_THAT(report.at("input").get<std::string>(), StartsWith(input)) << fault;
  }
}

TEST_F(JudgeCommand, NamesNoMistakeThatItDoesNotKnow) {
  // On the smallest mazes, 0 is also what a program that leaves out one step prints.
  for (const std::string words : {"maze -- echo 0", "knight -- faulty knight no-negative-targets"})
    EXPECT_EQ(failure(words).at("mistakes").dump(), "[]") << words;
}

TEST_F(JudgeCommand, FindsFaultsThatOnlyLargeCasesShow) {
  const nlohmann::json wide = failure("maze -- faulty maze small-array");
  EXPECT_EQ(wide.at("verdict").dump(), R"("crash")");
  EXPECT_EQ(outline_of(wide.at("input")), "1x17");
  EXPECT_THAT(failure("knight -- faulty knight small-array").at("input").get<std::string>(),
              testing::AnyOf("64 0\n", "0 64\n"));
  // A corridor that runs straight to and fro in 20x20 squares has about 210 steps.
  EXPECT_GE(failure("maze -- faulty maze step-limit").at("expected").get<int>(), 220);
}

TEST_F(JudgeCommand, ShowsTheInputAndARightRoute) {
  const Outcome outcome = run(judge("maze -- faulty maze diagonal"));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, testing::AllOf(StartsWith("wrong: case "), HasSubstr("fails:\n2 2\n"),
                                          HasSubstr("The answer is 2, but the program printed '1'"),
                                          HasSubstr("A right route:\n")));
  EXPECT_EQ(run("leaper judge knight --draw a.svg -- echo 0").status, 1);
  EXPECT_THAT(read("a.svg"), HasSubstr("<svg"));
}

TEST_F(JudgeCommand, GivesAVerdictOnEveryWayToEnd) {
  const std::vector<std::array<std::string, 3>> endings{
      {"true", "wrong", "printed nothing"},
      {"yes 0", "wrong", "more than 16 MiB"},
      {"sh -c 'echo 0; exit 7'", "crash", "status 7"},
      {"sh -c 'ulimit -c 0; kill -SEGV $$'", "crash", "bad memory access"},
      {"sh -c 'kill -PIPE $$'", "crash", "signal 13"}};
  for (const auto& [command, verdict, reason] : endings) {
    const nlohmann::json report = failure("knight -- " + command);
    EXPECT_EQ(report.at("verdict").get<std::string>(), verdict) << command;
    EXPECT_THAT(report.at("reason").get<std::string>(), HasSubstr(reason)) << command;
  }
  const nlohmann::json noisy = failure("knight --time-limit 0.2 -- sh -c 'yes >&2'");
  EXPECT_EQ(noisy.at("verdict").dump(), R"("timeout")");
  EXPECT_LT(noisy.at("stderr").get<std::string>().size(), 5000);
}

TEST_F(JudgeCommand, PassesWordsAsTheyAreAndShowsOutputAsText) {
  EXPECT_EQ(failure("knight --cases 1 -- printf %s%s%s%s '[a,b]' '' -- --json").at("got").dump(),
            R"("[a,b]----json")");
  const std::string shown =
      run(R"(leaper judge knight --cases 1 -- sh -c 'printf "\033[2J" | tee /dev/stderr')").out;
  EXPECT_THAT(shown, testing::AllOf(HasSubstr("wrote:\n\\u001B[2J"), Not(HasSubstr("\033"))));
}

TEST_F(JudgeCommand, LeavesNoProcessBehind) {
  // The second child leaves the process group and the session, and has a child of its own.
  write("spawn.sh", R"(
    sleep 300 & echo $! >>ids
    setsid sh -c 'sleep 300 & echo $$ $! >>ids; touch ready; wait' &
    until [ -e ready ]; do sleep 0.01; done
    echo $$ >>ids; touch started; echo 0; exec sleep "$1")");
  const auto check = [&](const std::string& command, int status) {
    EXPECT_EQ(run("rm -f ids ready started; " + command).status, status) << command;
    EXPECT_THAT(split(read("ids")), SizeIs(3)) << command;
    EXPECT_FALSE(any_survives("ids")) << command;
  };
  check(judge("knight --cases 1 -- sh spawn.sh 0"), 0);
  // The limit grows until the script gets to start all its children.
  check("for limit in 0.25 1 4 16 64; do rm -f ids ready; " +
            judge("knight --cases 1 --time-limit $limit -- sh spawn.sh 300") +
            "; status=$?; [[ -e started ]] && break; done; exit $status",
        1);
  // As Ctrl-C does, the signal goes to leaper's whole process group.
  for (const int signal : {2, 9}) {
    check("set -m; env --default-signal " + judge("knight --cases 1 -- sh spawn.sh 300") +
              " & until [[ -e started ]]; do sleep 0.01; done; kill -" + std::to_string(signal) +
              " -$!; set +m; wait $!",
          128 + signal);
  }
}

TEST_F(JudgeCommand, WritesItsCasesAndReplacesNothingElse) {
  const std::string command = "leaper judge maze --cases 12 --out tests";
  EXPECT_EQ(run(command).status, 0);
  EXPECT_EQ(answer("ls tests | wc -l"), "24\n");
  EXPECT_EQ(answer("for file in tests/*.in; do judge_maze <$file; done"),
            answer("cat tests/*.ans"));
  EXPECT_EQ(run(command).status, 0);

  std::filesystem::remove(folder() / "tests/001.in");
  write("tests/012.ans", "mine\n");
  EXPECT_THAT(refusal(command), HasSubstr("012.ans"));
  EXPECT_EQ(read("tests/012.ans"), "mine\n");
  EXPECT_FALSE(exists("tests/001.in"));
}

TEST_F(JudgeCommand, NamesASlip) {
  write("a.py", "");
  write("a.out", "");
  const std::vector<std::pair<std::string, std::string>> slips{
      {"", "EXERCISE"},
      {"rook -- true", "rook"},
      {"maze", "COMMAND"},
      {"maze ./a.out", "-- ./a.out"},
      {"maze -- ./missing", "cannot start './missing'"},
      {"maze -- a.out", "write ./a.out"},
      {"maze -- a.py", "python3 a.py"},
      {"maze -- 'python3 a.py'", "no shell"},
      {"maze --range 5 -- true", "--size"},
      {"knight --size 5x5 -- true", "--range"},
      {"maze --size 1x1 -- true", "1x1"},
      {"maze --size 1001x1 -- true", "1000"},
      {"maze --time-limit 0 -- true", "--time-limit"},
      {"maze --out tests -- true", "--out"},
      {"maze --out tests --json", "--json"}};
  for (const auto& [words, named] : slips)
    EXPECT_THAT(refusal("leaper judge " + words), HasSubstr(named));
}

}  // namespace
}  // namespace leaper::test
