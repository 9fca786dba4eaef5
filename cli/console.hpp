#pragma once

#include <cstdint>
#include <string_view>

#include "leaper/source.hpp"

namespace leaper::cli {

// Standard output is buffered. A write that fails throws an Error with the system's code.

/// Control characters in the text are shown as escapes, so that no name can command the terminal.
void print(std::string_view text);
/// For bytes that are all leaper's own, such as a picture with its colours.
void print_unescaped(std::string_view bytes);
void print(char character);
void print_integer(std::int64_t number);
/// To write up to 64 KiB straight into the buffer: ask for room, fill it, and say where you
/// stopped.
char* room_for(std::size_t size);
void print_up_to(const char* end);
void flush();

/// A line on standard error, after everything that was printed before it, and escaped likewise.
void report(std::string_view line);
/// The same, for a remark about an answer.
void note(std::string_view text);
/// The program's last words. The answers that were given before the failure are kept.
void report_failure(const char* message);

/// Rewrites one line of standard error, if that is a terminal. Any other output erases it.
void show_status(std::string_view text);
/// The same, with "3 of 8 things (37%)".
void show_progress(std::int64_t done, std::int64_t total, std::string_view things);

/// "-" is standard input; if that is a terminal, the user is told what to type.
/// Answers are flushed before each wait for input, so another program can hold a dialogue.
Source open_input(const std::string& file, std::string_view what_to_type);

bool output_takes_colour();
/// 0 if standard output is not a terminal.
int terminal_columns();

}  // namespace leaper::cli
