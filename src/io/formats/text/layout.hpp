#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "formats/text/cells.hpp"
#include "formats/text/heading.hpp"
#include "formats/text/legend.hpp"

namespace leaper::formats {

/// Where the squares stand in the lines of one map.
struct Layout {
  /// As split_cells() takes it, or 0 if each character is a square.
  char delimiter = 0;
  Labels labels = Labels::none;
  std::int64_t width = 0;

  /// Without a delimiter, square x stands in column `indent + x * pitch`.
  std::int64_t indent = 0;
  std::int64_t pitch = 1;
  /// Whether spaces stand in for squares, so that an editor may have trimmed some from a row.
  bool has_spaces = false;

  /// Whether a column that is blank in every row has been left out on that side.
  bool has_left_margin = false;
  bool has_right_margin = false;
  /// Whether rows that were not looked at could change it.
  bool needs_all_rows = false;
  /// Set if the lines have another plausible layout. It names the options that settle it.
  std::optional<Error> doubt{};

  bool has_header() const { return labels == Labels::row || labels == Labels::both; }
  bool has_row_labels() const { return labels == Labels::column || labels == Labels::both; }

  /// Splits a line into its cells, which are `width` unless the line does not fit.
  void split(std::string_view line, const Legend& legend, Cells& cells) const;
};

/// What separates the cells of these lines, as Layout::delimiter gives it.
char find_delimiter(std::span<const std::string_view> lines, const Legend& legend);

/// The layout of a map, from one or more of its first lines.
Layout find_layout(std::span<const std::string_view> lines, const Heading& heading,
                   const Legend& legend, const ReadOptions& options);

}  // namespace leaper::formats
