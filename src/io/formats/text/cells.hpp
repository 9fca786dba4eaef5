#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "leaper/error.hpp"

namespace leaper::formats {

/// Each cell is a part of the line that it was split from.
using Cells = std::vector<std::string_view>;

/// Splits a line of CSV into cells, without their quotes and the white space round them. The
/// delimiter is a comma, a semicolon, a tab, or ' ' for any run of white space.
void split_cells(std::string_view line, char delimiter, Cells& cells);

inline Cells cells_of(std::string_view line, char delimiter) {
  Cells cells;
  split_cells(line, delimiter, cells);
  return cells;
}

/// Looks across the rows of a table for a point that may group thousands: much of the world
/// writes 1.200 for twelve hundred, and then has decimal commas and semicolons between cells.
class DecimalMarks {
 public:
  void add(const Cells& cells, const Location& where);
  /// Throws if there is such a point, and the other cells do not show that it marks decimals.
  void check(char delimiter) const;

 private:
  std::string doubtful_point_;
  Location where_;
  bool has_decimal_comma_ = false;
  bool has_decimal_point_ = false;
  bool has_whole_number_ = false;
};

}  // namespace leaper::formats
