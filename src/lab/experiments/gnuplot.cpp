#include "experiments/gnuplot.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "leaper/error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it

namespace leaper::lab {
namespace {

[[noreturn]] void fail(const std::string& action, int number) {
  const std::error_code code(number, std::generic_category());
  throw Error("cannot " + action + ": " + code.message(), {}, code);
}

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// A file with no name, ready to be read from its start. Unlike a pipe, it never keeps gnuplot
/// waiting.
File spool(std::string_view bytes) {
  File file(std::tmpfile(), std::fclose);
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fseek(file.get(), 0, SEEK_SET) != 0) {
    fail("write a temporary file for gnuplot", errno);
  }
  return file;
}

/// For the picture: gnuplot takes no notice of a failed write, so in a file it could be cut short.
struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail("make a pipe for gnuplot", errno);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    out.reset(fdopen(ends[0], "rb"));
    in.reset(fdopen(ends[1], "wb"));
    if (!in || !out) fail("make a pipe for gnuplot", errno);
  }

  File in{nullptr, std::fclose};
  File out{nullptr, std::fclose};
};

std::string read_to_the_end(const File& file) {
  std::string bytes;
  std::array<char, 1 << 14> block{};
  while (const ssize_t count = read(fileno(file.get()), block.data(), block.size())) {
    if (count < 0 && errno != EINTR) fail("read gnuplot's output", errno);
    if (count > 0) bytes.append(block.data(), count);
  }
  return bytes;
}

}  // namespace

std::optional<std::string> run_gnuplot(std::string script, std::string_view data) {
  const File input = spool(data);
  const File messages = spool("");
  Pipe output;
  std::string program = "gnuplot";
  std::string ignore_user_settings = "-d";
  std::string execute = "-e";
  const std::array<char*, 5> arguments{program.data(), ignore_user_settings.data(), execute.data(),
                                       script.data(), nullptr};

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, fileno(input.get()), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, fileno(output.in.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, fileno(messages.get()), STDERR_FILENO);
  pid_t child = 0;
  const int refusal =
      posix_spawnp(&child, program.c_str(), &streams, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (refusal == ENOENT) return std::nullopt;
  if (refusal != 0) fail("start gnuplot", refusal);

  output.in.reset();
  std::string picture = read_to_the_end(output.out);
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) fail("wait for gnuplot", errno);
  }
  if (status != 0 || picture.empty()) {
    lseek(fileno(messages.get()), 0, SEEK_SET);
    throw Error("gnuplot could not draw the plot; version 5.2 or later, with cairo, is needed\n" +
                read_to_the_end(messages));
  }
  return picture;
}

}  // namespace leaper::lab
