#include <fmt/format.h>

#include <array>

#include "judge/problem.hpp"
#include "leaper/error.hpp"
#include "leaper/judge.hpp"

namespace leaper {

std::string_view to_string(Verdict verdict) {
  constexpr std::array<std::string_view, 3> names{"wrong", "crash", "timeout"};
  return names.at(static_cast<std::size_t>(verdict));
}

std::string to_string(const Judgement& judgement) {
  if (!judgement.failure) {
    return fmt::format("passed: {0} of {0} cases, the slowest in {1:.3f} s\n", judgement.cases,
                       judgement.slowest);
  }
  const JudgeFailure& failure = *judgement.failure;
  std::string text = fmt::format("{}: case {} of {}\n", to_string(failure.verdict),
                                 failure.case_number, judgement.cases);
  text += failure.fully_shrunk ? "The smallest input found on which it fails:\n"
                               : "It fails on this input, which took too long to shrink further:\n";
  text += failure.input;
  text += fmt::format("The answer is {}, but the program {}.\n", failure.expected, failure.reason);

  std::string_view opening = "Likely mistake:";
  for (const std::string& mistake : failure.likely_mistakes) {
    text += fmt::format("{} {}\n", opening, mistake);
    opening = "Or:";
  }
  if (!failure.errors.empty()) {
    text += "On standard error it wrote:\n" + failure.errors;
    if (!text.ends_with('\n')) text += '\n';
  }
  return text;
}

std::string draw(const Judgement& judgement, const PictureOptions& options) {
  if (!judgement.failure) throw Error("the program passed, so there is no failing input to draw");
  return judging::problem_of(judgement.exercise).draw(judgement.failure->input, options);
}

}  // namespace leaper
