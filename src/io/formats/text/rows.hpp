#pragma once

#include "formats/input.hpp"
#include "formats/text/heading.hpp"
#include "formats/text/legend.hpp"

namespace leaper::formats {

/// Reads the rows of one map, from the input's line on. It finds their layout from the first few,
/// splits each into cells, and gives each cell its meaning.
///
/// If the table shows that the options name whole numbers and not digits, it replaces the legend.
Map read_rows(Input& input, Legend& legend, const Heading& heading, const ReadOptions& options);

/// The error for a row below the last that the size gives.
Error row_past_size(std::int64_t height, const Location& where);

}  // namespace leaper::formats
