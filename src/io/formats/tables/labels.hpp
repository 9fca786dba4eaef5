#pragma once

#include <optional>
#include <string_view>

#include "formats/input.hpp"
#include "formats/text/legend.hpp"

namespace leaper::formats {

/// If the input's line names the columns of rows that each begin with a label, as R and pandas
/// write them: what separates the cells. Passes nothing.
std::optional<char> find_row_labels(Input& input, const Legend& legend);

/// Whether a line is 0, 1, 2, 3 and so on, which pandas writes above a table.
bool is_column_numbers(std::string_view line);

/// Whether a row from the input's line on holds a number that Numerals::whole is for.
/// It keeps in memory what it looks through, and passes nothing.
bool has_tile_numbers(Input& input, const Legend& legend);

}  // namespace leaper::formats
