#include "lab/gnuplot.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "leaper/error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it

namespace leaper {
namespace {

[[noreturn]] void fail(const std::string& action, int number) {
  const std::error_code code(number, std::generic_category());
  throw Error("cannot " + action + ": " + code.message(), {}, code);
}

/// A file with no name, for one of gnuplot's streams. Unlike a pipe, it never fills up or breaks.
class Spool {
 public:
  explicit Spool(std::string_view bytes = "") : file_(std::tmpfile(), std::fclose) {
    if (!file_ || std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
        std::fseek(file_.get(), 0, SEEK_SET) != 0) {
      fail("write a temporary file for gnuplot", errno);
    }
  }

  int descriptor() const { return fileno(file_.get()); }

  std::string contents() const {
    std::string bytes(static_cast<std::size_t>(lseek(descriptor(), 0, SEEK_END)), '\0');
    if (pread(descriptor(), bytes.data(), bytes.size(), 0) < 0)
      fail("read gnuplot's output", errno);
    return bytes;
  }

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace

std::optional<std::string> run_gnuplot(std::string script, std::string_view data) {
  const Spool input(data);
  const Spool output;
  const Spool messages;
  std::string program = "gnuplot";
  std::string ignore_user_settings = "-d";
  std::string execute = "-e";
  const std::array<char*, 5> arguments{program.data(), ignore_user_settings.data(), execute.data(),
                                       script.data(), nullptr};

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, input.descriptor(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, output.descriptor(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, messages.descriptor(), STDERR_FILENO);
  pid_t child = 0;
  const int refusal =
      posix_spawnp(&child, program.c_str(), &streams, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (refusal == ENOENT) return std::nullopt;
  if (refusal != 0) fail("start gnuplot", refusal);

  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) fail("wait for gnuplot", errno);
  }
  std::string picture = output.contents();
  if (status != 0 || picture.empty()) {
    throw Error("gnuplot could not draw the plot; version 5.2 or later, with cairo, is needed\n" +
                messages.contents());
  }
  return picture;
}

}  // namespace leaper
