#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/input.hpp"
#include "formats/text/heading.hpp"
#include "formats/text/legend.hpp"

namespace leaper::formats {

/// Which ends some rows mark.
struct Markers {
  bool start = false;
  bool goal = false;

  /// Adds those of a line, in which G counts as a goal unless the legend knows it.
  void add(std::string_view line, const Legend& legend);
};

/// Finds the lines that are the rows of one map, and where they end.
class RowLines {
 public:
  /// The input is at the first row.
  RowLines(Input& input, const Legend& legend, const Heading& heading);

  /// Passes blank lines up to the next row, and returns false if there is none. It is given the
  /// number of rows so far and their markers. Throws for a blank line that may part two maps.
  bool find_next(std::int64_t height, const Markers& above);

  /// The first blank line that was passed over between two rows that otherwise have none, or 0.
  std::int64_t blank_line() const { return blank_line_; }

 private:
  bool is_row(std::string_view line) const;
  bool is_empty(std::string_view line) const;
  bool is_spacer(std::string_view line) const;
  bool goes_on_after_blank(std::int64_t height, const Markers& above);

  Input& input_;
  const Legend& legend_;
  const Heading& heading_;
  std::string first_row_;
  /// The rows of empty cells before this line are known to have a filled row below them.
  std::int64_t filled_line_ = 0;
  std::int64_t gaps_ = 0;
  std::int64_t blank_line_ = 0;
};

}  // namespace leaper::formats
