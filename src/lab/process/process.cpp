#include "process/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <memory>
#include <system_error>
#include <tuple>
#include <utility>

#include "leaper/error.hpp"
#include "process/supervisor.hpp"

namespace leaper::lab {
namespace {

void require_of_system(bool succeeded) {
  if (succeeded) return;
  const std::error_code code(errno, std::generic_category());
  throw Error("cannot run another program: " + code.message(), {}, code);
}

class Descriptor {
 public:
  /// Takes a copy that programs do not inherit, and that is none of the three standard streams,
  /// even if the caller has closed those.
  explicit Descriptor(int original) : number_(fcntl(original, F_DUPFD_CLOEXEC, 3)) {
    require_of_system(number_ >= 0);
  }
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&&) = delete;
  ~Descriptor() { close(); }

  int number() const { return number_; }
  void close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
  }

 private:
  int number_;
};

struct Channel {
  Descriptor ours;
  Descriptor theirs;
};

Channel take_ends(std::array<int, 2> ends) {
  Channel channel{Descriptor(ends[0]), Descriptor(ends[1])};
  for (const int end : ends) close(end);
  return channel;
}

/// A pipe that we read without waiting.
Channel make_pipe() {
  std::array<int, 2> ends{};
  require_of_system(pipe(ends.data()) == 0);
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  return take_ends(ends);
}

Channel make_sockets() {
  std::array<int, 2> ends{};
  require_of_system(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0);
  return take_ends(ends);
}

/// A file with no name. Unlike a pipe, it keeps nobody waiting if the program does not read.
Descriptor file_holding(std::string_view bytes) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
  require_of_system(
      file &&
      (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size()) &&
      std::fflush(file.get()) == 0 && std::fseek(file.get(), 0, SEEK_SET) == 0);
  return Descriptor(fileno(file.get()));
}

/// Appends one block, and tells whether there was any.
bool read_block(const Descriptor& from, std::string& text) {
  std::array<char, 1 << 16> block;
  const ssize_t count = read(from.number(), block.data(), block.size());
  if (count > 0) text.append(block.data(), count);
  return count > 0;
}

void drop_the_middle(std::string& text) {
  constexpr std::size_t kept = 2048;
  constexpr std::string_view gap = "\n...\n";
  if (text.size() > 2 * kept + gap.size()) text.replace(kept, text.size() - 2 * kept, gap);
}

/// A program under a supervisor. Neither outlives this object.
class RunningProgram {
 public:
  RunningProgram(std::span<const std::string> command, std::string_view input)
      : supervisor_(start_supervisor(
            command,
            {file_holding(input).number(), output_.theirs.number(), errors_.theirs.number()},
            line_.theirs.number(), line_.ours.number())) {
    require_of_system(supervisor_ > 0);
    line_.theirs.close();
  }
  RunningProgram(const RunningProgram&) = delete;
  RunningProgram& operator=(const RunningProgram&) = delete;
  ~RunningProgram() {
    shutdown(line_.ours.number(), SHUT_WR);
    while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  /// Waits a moment for output or for the end, and tells whether the program has ended.
  bool wait() const {
    constexpr int milliseconds = 10;
    std::array<pollfd, 3> events{{{line_.ours.number(), POLLIN, 0},
                                  {output_.ours.number(), POLLIN, 0},
                                  {errors_.ours.number(), POLLIN, 0}}};
    return poll(events.data(), events.size(), milliseconds) > 0 && events[0].revents != 0;
  }

  /// Tells whether anything new was printed.
  bool collect(ProcessResult& result) const {
    const bool printed = read_block(output_.ours, result.output);
    const bool complained = read_block(errors_.ours, result.errors);
    drop_the_middle(result.errors);
    return printed || complained;
  }

  /// How the program ended, once it has.
  std::pair<ProcessResult::Ending, int> ending() const {
    using enum ProcessResult::Ending;
    SupervisorReport report;
    if (read(line_.ours.number(), &report, sizeof report) != sizeof report)
      throw Error("the process that watched the program was killed");
    if (report.start_error != 0) return {not_started, report.start_error};
    if (WIFSIGNALED(report.status)) return {signalled, WTERMSIG(report.status)};
    return {exited, WEXITSTATUS(report.status)};
  }

 private:
  Channel output_ = make_pipe();
  Channel errors_ = make_pipe();
  Channel line_ = make_sockets();
  pid_t supervisor_;
};

}  // namespace

ProcessResult run_process(std::span<const std::string> command, std::string_view input,
                          const ProcessLimits& limits, const Poll& poll) {
  using Clock = std::chrono::steady_clock;
  using enum ProcessResult::Ending;
  const Clock::time_point began = Clock::now();
  const RunningProgram program(command, input);
  ProcessResult result;
  while (true) {
    const bool ended = program.wait();
    const bool printed = program.collect(result);
    result.seconds = std::chrono::duration<double>(Clock::now() - began).count();
    if (result.output.size() > limits.output_bytes) {
      result.ending = too_much_output;
      return result;
    }
    if (ended && !printed) {
      std::tie(result.ending, result.code) = program.ending();
      return result;
    }
    if (!ended && result.seconds > limits.seconds) {
      result.ending = out_of_time;
      return result;
    }
    if (poll) poll();
  }
}

}  // namespace leaper::lab
