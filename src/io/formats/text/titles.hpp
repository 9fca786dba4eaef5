#pragma once

#include <string_view>

#include "formats/input.hpp"
#include "formats/text/legend.hpp"

// Tells the lines round a map from its rows. Taking a bad row for a title would give a wrong
// answer, so a line that could be either is a row, and is refused for its unknown symbols.

namespace leaper::formats {

/// Whether a line holds only white space and characters without width.
bool is_blank(std::string_view line, const Legend& legend);

/// Whether a line is a comment, or has more letters than squares and a word among them.
bool is_words(std::string_view line, const Legend& legend);

/// Whether a line is no row of the map that `row` belongs to.
bool is_title(std::string_view line, std::string_view row, const Legend& legend);

/// Whether a line is a row of empty cells, with the delimiter that `row` has.
bool is_empty_row(std::string_view line, std::string_view row, const Legend& legend);

/// Whether a line of spaces reaches across `row`, in a maze whose floor may be spaces.
bool is_row_of_spaces(std::string_view line, std::string_view row, const Legend& legend);

}  // namespace leaper::formats
