#include "console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "leaper/error.hpp"
#include "leaper/text.hpp"

namespace leaper::cli {
namespace {

std::array<char, 1 << 16> buffer;
std::size_t used = 0;
bool progress_is_shown = false;

void erase_progress() {
  if (std::exchange(progress_is_shown, false)) std::fputs("\r\033[K", stderr);
}

/// It never leaves the loop early, so that the compiler can use vector instructions.
bool is_plain_ascii(std::string_view text) {
  unsigned char odd = 0;
  for (const char c : text) odd |= (c < ' ' || c > '~') && c != '\n' && c != '\t' ? 1 : 0;
  return odd == 0;
}

}  // namespace

void print(std::string_view text) {
  is_plain_ascii(text) ? print_unescaped(text) : print_unescaped(printable(text));
}

void print_unescaped(std::string_view bytes) {
  while (!bytes.empty()) {
    if (used == buffer.size()) flush();
    const std::size_t count = bytes.copy(buffer.data() + used, buffer.size() - used);
    used += count;
    bytes.remove_prefix(count);
  }
}

void print(char character) {
  if (used == buffer.size()) flush();
  buffer[used++] = character;
}

void print_integer(std::int64_t number) {
  constexpr std::size_t longest = 20;
  char* const first = room_for(longest);
  print_up_to(std::to_chars(first, first + longest, number).ptr);
}

char* room_for(std::size_t size) {
  if (buffer.size() - used < size) flush();
  return buffer.data() + used;
}

void print_up_to(const char* end) { used = end - buffer.data(); }

void flush() {
  erase_progress();
  const std::size_t size = std::exchange(used, 0);
  if (size == 0) return;
  if (std::fwrite(buffer.data(), 1, size, stdout) != size || std::fflush(stdout) != 0) {
    const std::error_code code(errno, std::generic_category());
    throw Error("cannot be written: " + code.message(), {"standard output"}, code);
  }
}

void report(std::string_view line) {
  flush();
  std::fprintf(stderr, "%s\n", printable(line).c_str());
}

void report_failure(const char* message) {
  const auto write = [](const char* text) {
    // A plain message needs no memory, which may have run out.
    std::fprintf(stderr, "leaper: %s\n", is_plain_ascii(text) ? text : printable(text).c_str());
  };
  try {
    flush();
  } catch (const Error& error) {
    write(error.what());
  }
  write(message);
}

void note(std::string_view text) { report(fmt::format("note: {}", text)); }

void show_status(std::string_view text) {
  using Clock = std::chrono::steady_clock;
  static const bool on_terminal = isatty(STDERR_FILENO) != 0;
  static Clock::time_point last_shown;
  if (!on_terminal) return;
  if (progress_is_shown && Clock::now() - last_shown < std::chrono::milliseconds(100)) return;

  flush();
  std::fputs(fmt::format("\r{}", text).c_str(), stderr);
  progress_is_shown = true;
  last_shown = Clock::now();
}

void show_progress(std::int64_t done, std::int64_t total, std::string_view things) {
  show_status(
      fmt::format("{} of {} {} ({}%)", done, total, things, total > 0 ? 100 * done / total : 100));
}

Source open_input(const std::string& file, std::string_view what_to_type) {
  if (file == "-" && isatty(STDIN_FILENO)) {
    report(fmt::format("Type {}, and end with Ctrl-D.", what_to_type));
  }
  if (file.empty()) throw Error("the name of an input file is empty");
  Source source = file == "-" ? Source::standard_input() : Source::file(file);
  source.read = [read = std::move(source.read)](std::span<char> bytes) {
    flush();
    return read(bytes);
  };
  return source;
}

bool output_takes_colour() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value ? value : "");
  };
  return isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

int terminal_columns() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

}  // namespace leaper::cli
