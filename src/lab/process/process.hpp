#pragma once

#include <cstddef>
#include <limits>
#include <span>
#include <string>
#include <string_view>

#include "leaper/options.hpp"

namespace leaper::lab {

struct ProcessLimits {
  /// By the clock on the wall.
  double seconds = std::numeric_limits<double>::infinity();
  /// Of standard output.
  std::size_t output_bytes = std::numeric_limits<std::size_t>::max();
};

struct ProcessResult {
  enum class Ending { exited, signalled, out_of_time, too_much_output, not_started };

  Ending ending = Ending::exited;
  /// The exit status, the signal's number, or the errno that kept the program from starting.
  int code = 0;
  std::string output{};
  /// The start and the end of standard error, a few kilobytes at most.
  std::string errors{};
  double seconds = 0;

  bool succeeded() const { return ending == Ending::exited && code == 0; }
};

/// Runs a program, found on the PATH and with no shell, and gives it `input` as standard input.
///
/// The program and all that it started are killed when it ends, when it passes a limit, when `poll`
/// throws, and when the caller's process dies, even by SIGKILL. Outside Linux, a process that
/// leaves the program's process group is missed. The caller's signal handlers are left alone.
ProcessResult run_process(std::span<const std::string> command, std::string_view input,
                          const ProcessLimits& limits = {}, const Poll& poll = {});

}  // namespace leaper::lab
