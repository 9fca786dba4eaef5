#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/input.hpp"
#include "formats/text/legend.hpp"
#include "leaper/values.hpp"

namespace leaper::formats {

/// What is known of a text maze or a table before its first row.
struct Heading {
  /// From the size line. With levels, it is the size of them all, one below another.
  std::optional<Size> size{};
  std::int64_t size_indent = 0;
  /// 0 unless the size line has three numbers.
  std::int64_t levels = 0;
  /// Whether a count at the top of the file says that another maze follows.
  bool has_successor = false;
  /// Whether the lines were made from the rows of an array, so that each of them is a row.
  bool is_array = false;
  /// The number of lines at the top of the file that look unlike the rest, for advice.
  std::int64_t odd_lines = 0;
};

/// The one to three whole numbers on the input's line, if they are a count or a size and not a row.
/// Throws if they could be either, unless ReadOptions::size_line says which.
std::vector<std::int64_t> heading_numbers(Input& input, const Legend& legend,
                                          const ReadOptions& options);

/// The whole numbers of a line that has one to three of them and nothing else.
std::vector<std::int64_t> whole_numbers_of(std::string_view line);

/// In a line such as "1 3 S.E", the squares after the size.
std::optional<std::string_view> squares_after_size(std::string_view line, const Legend& legend);

/// Finds Heading::odd_lines in the start of a file.
std::int64_t count_odd_lines(std::string_view sample, const Legend& legend);

/// Adds the advice to pass --skip, if there are lines that it could help with.
Error with_advice_to_skip(const Error& error, std::int64_t lines);

}  // namespace leaper::formats
