#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/options.hpp"
#include "leaper/picture.hpp"
#include "leaper/values.hpp"

// Tests anyone's solution to an exercise. The program reads one case from standard input, and the
// first word that it prints is its answer. It runs with the caller's rights: this is no sandbox.

namespace leaper {

enum class Exercise {
  knight,  ///< given `X Y`, the fewest knight's moves from 0,0 on the unbounded board
  maze,    ///< given a maze in the judge format, the fewest steps from S to E, or -1
};

/// "knight" or "maze".
Exercise parse_exercise(std::string_view name);

struct JudgeOptions {
  static constexpr std::int64_t max_cases = 100'000;
  static constexpr std::int64_t max_side = 1000;

  /// The number of cases. There are fewer if the range or the size does not allow so many different
  /// ones.
  std::int64_t cases = 200;
  std::uint64_t seed = 1;
  /// Both coordinates of a knight's target are within ±range.
  std::int64_t range = 100;
  /// The most columns and rows that a maze has.
  Size size{20, 20};
  /// The limit for each run, in seconds of wall-clock time.
  double time_limit = 2;

  /// Called before each case.
  std::function<void(std::int64_t done, std::int64_t total)> progress{};
  /// Called before each extra run that shrinks or explains a failure, with the number of such runs
  /// so far.
  std::function<void(std::int64_t runs)> shrinking{};
  /// Called while the program runs. If it throws, the program is killed.
  Poll poll{};
};

struct JudgeCase {
  std::string input;
  std::int64_t answer = 0;
};

/// The cases that judge() runs, the smallest first. The same options give the same cases
/// everywhere. Throws for options past their limits.
std::vector<JudgeCase> judge_cases(Exercise exercise, const JudgeOptions& options = {});

/// Creates the folder and writes 001.in, 001.ans and so on. Throws, before it writes any, if one
/// would replace a file that holds something else.
void save_cases(std::span<const JudgeCase> cases, const std::filesystem::path& folder);

enum class Verdict {
  wrong,    ///< another answer, none, or more than 16 MiB of output
  crash,    ///< a signal, or an exit status other than 0
  timeout,  ///< still running at the time limit
};

/// "wrong", "crash" or "timeout".
std::string_view to_string(Verdict verdict);

struct JudgeFailure {
  Verdict verdict = Verdict::wrong;
  /// The first case that failed, counted from 1.
  std::int64_t case_number = 0;
  /// That case, shrunk for as long as it kept this verdict, and its right answer.
  std::string input{};
  std::int64_t expected = 0;
  /// The first word that the program printed for this input, cut to 100 bytes.
  std::string got{};
  /// What the program did, as in "exited with status 1".
  std::string reason{};
  /// The start and the end of what it wrote to standard error.
  std::string errors{};
  /// Known wrong methods that give the program's answers, each as a sentence. Often there is none.
  std::vector<std::string> likely_mistakes{};
  /// False if shrinking stopped early, after a minute or five timeouts.
  bool fully_shrunk = true;
};

struct Judgement {
  Exercise exercise = Exercise::maze;
  /// How many cases there are. Those after a failure are not judged.
  std::int64_t cases = 0;
  /// The longest that a case which passed took, in seconds.
  double slowest = 0;
  std::optional<JudgeFailure> failure{};

  bool passed() const { return !failure; }
};

/// Runs the command, which is a program and its arguments, once for each case and with no shell.
/// Whatever it starts is killed when it ends. Throws if it cannot be started.
Judgement judge(Exercise exercise, std::span<const std::string> command,
                const JudgeOptions& options = {});

/// Returns the verdict in words, with the failing input. Every line ends in a newline.
std::string to_string(const Judgement& judgement);

/// Draws the failing input with a correct route. Throws if the program passed.
std::string draw(const Judgement& judgement, const PictureOptions& options = {});

}  // namespace leaper
