#include "judge/run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

#include "board/utf8.hpp"
#include "leaper/error.hpp"
#include "process/process.hpp"

namespace leaper::judging {
namespace {

constexpr std::size_t max_output_mebibytes = 16;

/// Removes the first word, which is empty if there is none.
std::string_view take_word(std::string_view& text) {
  constexpr std::string_view spaces = " \t\r\n\v\f";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(spaces));
  text.remove_prefix(word.size());
  return word;
}

Error cannot_start(const std::string& program, int number) {
  const std::error_code code(number, std::generic_category());
  std::error_code ignored;
  const bool is_file = std::filesystem::is_regular_file(program, ignored);
  const std::string extension = std::filesystem::path(program).extension().string();
  std::string advice = "name a program that exists";
  if (is_file && extension == ".py") {
    advice = "put its interpreter first, as in: -- python3 " + program;
  } else if (is_file && extension == ".java") {
    advice = "put java first, as in: -- java " + program;
  } else if (is_file && (extension == ".c" || extension == ".cc" || extension == ".cpp")) {
    advice = "compile it, and name the compiled program";
  } else if (is_file && program.find('/') == std::string::npos) {
    advice = "write ./" + program + " for a program in this folder";
  } else if (is_file) {
    advice = "make it executable, or put its interpreter first";
  } else if (program.find(' ') != std::string::npos) {
    advice = "no shell runs the command, so give its words without quotes around them";
  }
  return Error(fmt::format("cannot start '{}': {}; {}", program, code.message(), advice), {}, code);
}

std::string describe_signal(int signal) {
  if (signal == SIGSEGV || signal == SIGBUS)
    return "was killed for a bad memory access, such as an index out of range or endless recursion";
  if (signal == SIGABRT) return "aborted, as after a failed assertion or an uncaught exception";
  return fmt::format("was killed by signal {} ({})", signal, strsignal(signal));
}

}  // namespace

Run run_case(std::span<const std::string> command, JudgeCase test, const JudgeOptions& options) {
  using Ending = lab::ProcessResult::Ending;
  lab::ProcessResult process = lab::run_process(
      command, test.input,
      {.seconds = options.time_limit, .output_bytes = max_output_mebibytes << 20}, options.poll);
  if (process.ending == Ending::not_started) throw cannot_start(command.front(), process.code);

  constexpr std::size_t longest_word = 100;
  const std::string expected = std::to_string(test.answer);
  std::string_view output = process.output;
  Run run{.test = std::move(test),
          .got = std::string(take_word(output).substr(0, longest_word)),
          .errors = std::move(process.errors),
          .finished = process.succeeded(),
          .seconds = process.seconds};
  const auto fail = [&](Verdict verdict, std::string reason) {
    run.verdict = verdict;
    run.reason = std::move(reason);
  };

  if (process.ending == Ending::out_of_time) {
    fail(Verdict::timeout, fmt::format("was still running after {} s", options.time_limit));
  } else if (process.ending == Ending::too_much_output) {
    fail(Verdict::wrong, fmt::format("printed more than {} MiB", max_output_mebibytes));
  } else if (process.ending == Ending::signalled) {
    fail(Verdict::crash, describe_signal(process.code));
  } else if (process.code != 0) {
    fail(Verdict::crash, fmt::format("exited with status {}", process.code));
  } else if (run.got != expected) {
    fail(Verdict::wrong, run.got.empty() ? "printed nothing" : "printed " + quote(run.got));
    while (!output.empty() && !run.answers_later) run.answers_later = take_word(output) == expected;
  }
  return run;
}

}  // namespace leaper::judging
