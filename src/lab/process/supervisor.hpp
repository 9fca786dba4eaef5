#pragma once

#include <array>
#include <span>
#include <string>

#include <sys/types.h>

namespace leaper::lab {

/// What a supervisor sends when the program has ended and nothing that it started is left.
struct SupervisorReport {
  /// An errno, or 0 if the program started.
  int start_error = 0;
  /// As waitpid gives it.
  int status = 0;
};

/// Forks a process that starts the program with these three standard streams, and waits until it
/// ends or the other end of the socket `line` shuts. It then kills what is left, sends a report on
/// the socket and exits. `other_end` is closed in it. Returns its id, or -1 with errno set.
///
/// A process of its own can clean up after a caller that was killed, and can learn the program's
/// exit status even where the caller ignores SIGCHLD.
pid_t start_supervisor(std::span<const std::string> command, std::array<int, 3> streams, int line,
                       int other_end);

}  // namespace leaper::lab
