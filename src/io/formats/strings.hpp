#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/utf8.hpp"
#include "formats/refusal.hpp"

// Small tools for UTF-8 text, shared by the readers.

namespace leaper::formats {

constexpr std::size_t npos = std::string_view::npos;

constexpr bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char32_t c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_ascii_letter(char32_t c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

constexpr bool is_blank_space(char32_t c) { return c == ' ' || c == U'\u00A0'; }
constexpr bool is_comma_or_semicolon(char c) { return c == ',' || c == ';'; }

/// A line ends in LF, CRLF or CR.
constexpr bool is_line_break(char32_t c) { return c == '\n' || c == '\r'; }
/// The length of the line ending that a text starts with, or 0. It takes two bytes to tell.
constexpr std::size_t ending_length(std::string_view text) {
  if (text.empty() || !is_line_break(text.front())) return 0;
  return text.starts_with("\r\n") ? 2 : 1;
}
/// Removes the first line and its ending from a text, and returns the line.
std::string_view take_line(std::string_view& text);

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}
std::string lower_case(std::string_view text);

/// Whether `word` is one of `words`, which have spaces between them.
bool is_among(std::string_view word, std::string_view words);
/// Whether two ASCII letters stand side by side.
bool has_word(std::string_view text);

/// "1 row", "2 rows".
std::string counted(std::int64_t count, std::string_view noun);

/// Removes the first field from a text, or returns an empty one at the end. Runs of white space,
/// commas, semicolons, quotes and brackets separate fields.
std::string_view take_field(std::string_view& text);
/// The first `limit` fields.
std::vector<std::string_view> split_fields(std::string_view text, std::size_t limit);
/// Nothing but what separates fields.
inline bool has_no_fields(std::string_view text) { return take_field(text).empty(); }

/// A finite decimal number and nothing else.
std::optional<double> to_number(std::string_view text);
/// The quick way through a line that has only plain numbers, with this delimiter between them. They
/// are what to_cell_value() gives for each. Returns false for any other line.
bool split_numbers(std::string_view line, char delimiter, std::vector<double>& numbers);
/// A number as a table may hold it: also TRUE and FALSE, inf, and words for none, which give NaN.
std::optional<double> to_cell_value(std::string_view text);
/// A number with a decimal comma, such as 1,5. Nothing for 1,500, which may be fifteen hundred.
std::optional<double> to_comma_number(std::string_view text);
/// Whether the point or comma at `mark` may group thousands, as in 1.200.
bool may_group_thousands(std::string_view number, std::size_t mark);
/// Exact, also for "5.0" and "1e18". Nothing for a fraction or a number beyond 64 bits.
std::optional<std::int64_t> to_integer(std::string_view text);

}  // namespace leaper::formats
