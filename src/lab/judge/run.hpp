#pragma once

#include <optional>
#include <span>
#include <string>

#include "leaper/judge.hpp"

namespace leaper::judging {

/// What a program did with one case.
struct Run {
  JudgeCase test;
  /// Nothing if it passed.
  std::optional<Verdict> verdict{};
  /// As in JudgeFailure.
  std::string got{};
  std::string reason{};
  std::string errors{};
  /// Whether the right answer is a later word of the output.
  bool answers_later = false;
  /// Whether the program ended by itself, with status 0.
  bool finished = false;
  double seconds = 0;
};

/// Throws if the program cannot be started.
Run run_case(std::span<const std::string> command, JudgeCase test, const JudgeOptions& options);

}  // namespace leaper::judging
