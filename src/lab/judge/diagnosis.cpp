#include "judge/diagnosis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "board/utf8.hpp"

namespace leaper::judging {
namespace {

std::optional<std::int64_t> number_printed(const Run& run) {
  std::int64_t number = 0;
  std::from_chars(run.got.data(), run.got.data() + run.got.size(), number);
  return std::to_string(number) == run.got ? std::optional(number) : std::nullopt;
}

bool gives_same_answer(const WrongMethod& method, const Run& run) {
  const std::optional<std::int64_t> got = number_printed(run);
  return got && method.gives(run.test.input, *got);
}

/// Whether the answer could be the length of some route. In both exercises every move changes the
/// square's colour, so all routes between two squares have the same parity.
bool could_be_a_route(const Run& run) {
  const std::optional<std::int64_t> got = number_printed(run);
  const std::int64_t least = run.test.answer;
  return least < 0 ? got == least : got >= least && (*got - least) % 2 == 0;
}

/// The program's search may be right, while what it prints is not in the form that is asked for.
std::optional<std::string> mistake_of_form(const Run& failure, auto holds_for_all) {
  if (holds_for_all([](const Run& run) { return run.answers_later; })) {
    return "It prints something before its answer. Print prompts and labels to standard error.";
  }
  if (holds_for_all([](const Run& run) {
        return run.got == std::to_string(run.test.answer) + ".0" || !run.verdict;
      })) {
    return "It prints its answer with a decimal point. Print a whole number.";
  }
  const std::optional<std::int64_t> got = number_printed(failure);
  constexpr std::int64_t far_too_long = 999;
  if ((got <= 0 || got >= far_too_long) && holds_for_all([&](const Run& run) {
        return run.test.answer < 0 ? run.got == failure.got : !run.verdict;
      })) {
    return fmt::format("Where there is no route, it prints {} in place of -1.",
                       failure.got.empty() ? "nothing" : quote(failure.got));
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> likely_mistakes(const Problem& problem, const Run& failure,
                                         std::span<const Run> others) {
  if (!failure.finished) return {};
  const auto holds_for_all = [&](auto holds) {
    return holds(failure) && std::all_of(others.begin(), others.end(), [&](const Run& run) {
             return !run.finished || holds(run);
           });
  };
  if (const auto mistake = mistake_of_form(failure, holds_for_all)) return {*mistake};

  const std::vector<WrongMethod> methods = problem.wrong_methods();
  for (const WrongMethod& method : methods) {
    const auto agrees = [&](const Run& run) { return gives_same_answer(method, run); };
    if (!method.depends_on_details && holds_for_all(agrees)) return {method.description};
  }

  // These cannot be imitated exactly, so they need only allow the other answers.
  std::vector<std::string> mistakes;
  if (!holds_for_all(could_be_a_route)) return mistakes;
  for (const WrongMethod& method : methods) {
    if (method.depends_on_details && gives_same_answer(method, failure))
      mistakes.push_back(method.description);
  }
  return mistakes;
}

}  // namespace leaper::judging
