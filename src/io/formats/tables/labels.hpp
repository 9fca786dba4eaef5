#pragma once

#include <optional>
#include <span>

#include "formats/text/cells.hpp"
#include "formats/text/heading.hpp"
#include "formats/text/legend.hpp"

namespace leaper::formats {

struct LabelReading {
  Labels labels = Labels::none;
  /// Set if cells that count 0, 1, 2 and so on could be labels or squares.
  std::optional<Error> doubt{};
};

/// Finds the labels that pandas, R and spreadsheets write, from the first rows of a table.
LabelReading find_labels(std::span<const Cells> rows, const Heading& heading, const Legend& legend);

/// Whether a line's cells name the columns of the row below it, and cannot be squares.
bool is_header(const Cells& line, const Cells& below, const Legend& legend);

}  // namespace leaper::formats
