#include "leaper/judge.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>
#include <unordered_set>
#include <utility>

#include "judge/diagnosis.hpp"
#include "judge/problem.hpp"
#include "judge/run.hpp"
#include "leaper/error.hpp"

namespace leaper {
namespace judging {
namespace {

/// One program under test, and what it has done so far.
class Trial {
 public:
  Trial(Exercise exercise, std::span<const std::string> command, const JudgeOptions& options)
      : problem_(problem_of(exercise)), command_(command), options_(options) {}

  Run run(JudgeCase test) {
    tried_.insert(std::hash<std::string>{}(test.input));
    Run result = run_case(command_, std::move(test), options_);
    if (evidence_.size() == max_evidence) evidence_.erase(evidence_.begin());
    evidence_.push_back(result);
    return result;
  }

  JudgeFailure investigate(Run failure, std::span<const JudgeCase> later_cases) {
    const bool fully_shrunk = shrink(failure);
    if (failure.finished) sample(later_cases);
    return {.verdict = *failure.verdict,
            .input = failure.test.input,
            .expected = failure.test.answer,
            .got = failure.got,
            .reason = failure.reason,
            .errors = failure.errors,
            .likely_mistakes = likely_mistakes(problem_, failure, evidence_),
            .fully_shrunk = fully_shrunk};
  }

 private:
  static constexpr std::size_t max_evidence = 100;
  static constexpr std::chrono::minutes max_shrinking_time{1};
  static constexpr int max_timeouts = 5;

  struct OutOfTime {};

  Run run_further(JudgeCase test) {
    if (options_.shrinking) options_.shrinking(further_runs_++);
    return run(std::move(test));
  }

  /// Replaces the failure by the smallest that has its verdict. False if that took too long.
  bool shrink(Run& failure) {
    const auto deadline = std::chrono::steady_clock::now() + max_shrinking_time;
    int timeouts = 0;
    const auto still_fails = [&](const std::string& input) {
      // An input that was tried before either passed, or is no smaller than the failure.
      if (tried_.contains(std::hash<std::string>{}(input))) return false;
      if (std::chrono::steady_clock::now() > deadline || timeouts == max_timeouts)
        throw OutOfTime{};
      Run result = run_further({input, problem_.answer(input)});
      timeouts += result.verdict == Verdict::timeout ? 1 : 0;
      if (result.verdict != failure.verdict) return false;
      failure = std::move(result);
      return true;
    };
    try {
      problem_.shrink(std::string(failure.test.input), still_fails);
    } catch (const OutOfTime&) {
      return false;
    }
    return true;
  }

  /// Runs a few larger cases, which tell apart the mistakes that agree on small ones.
  void sample(std::span<const JudgeCase> cases) {
    constexpr std::size_t samples = 20;
    const std::size_t count = std::min(samples, cases.size());
    for (std::size_t i = 0; i < count; ++i) {
      if (run_further(cases[i * cases.size() / count]).verdict == Verdict::timeout) return;
    }
  }

  const Problem& problem_;
  std::span<const std::string> command_;
  const JudgeOptions& options_;
  std::unordered_set<std::size_t> tried_;  // hashes, as the inputs may be large
  std::vector<Run> evidence_;              // the latest runs
  std::int64_t further_runs_ = 0;
};

}  // namespace
}  // namespace judging

Judgement judge(Exercise exercise, std::span<const std::string> command,
                const JudgeOptions& options) {
  if (command.empty()) throw Error("the command is empty; name the program to judge");
  if (!std::isfinite(options.time_limit) || options.time_limit <= 0)
    throw Error("--time-limit must be more than 0 seconds").naming({"time-limit"});

  const std::vector<JudgeCase> cases = judge_cases(exercise, options);
  Judgement judgement{.exercise = exercise, .cases = std::ssize(cases)};
  judging::Trial trial(exercise, command, options);
  for (std::int64_t done = 0; done < judgement.cases; ++done) {
    if (options.progress) options.progress(done, judgement.cases);
    judging::Run run = trial.run(cases[done]);
    if (run.verdict) {
      judgement.failure = trial.investigate(std::move(run), std::span(cases).subspan(done + 1));
      judgement.failure->case_number = done + 1;
      break;
    }
    judgement.slowest = std::max(judgement.slowest, run.seconds);
  }
  return judgement;
}

}  // namespace leaper
