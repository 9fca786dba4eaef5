#pragma once

#include <string_view>
#include <vector>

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

}  // namespace leaper::formats
