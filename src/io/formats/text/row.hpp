#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/input.hpp"
#include "formats/text/legend.hpp"

namespace leaper::formats {

/// The first cells of a line that show how its numbers are written.
struct DecimalMarks {
  /// As in 1,5.
  std::string_view comma;
  /// As in 1.200, which much of the world reads as twelve hundred.
  std::string_view doubtful_point;
  /// As in 1.5.
  std::string_view sure_point;
};

/// The squares of one line.
struct Row {
  std::vector<Meaning> cells;
  /// One a cell if the legend has costs, else empty.
  std::vector<Weight> weights;
  /// Likewise, if it has marks.
  std::vector<std::uint8_t> rule_marks;
  /// Nothing stood between its squares.
  bool packed = true;
  DecimalMarks marks;

  std::int64_t width() const { return static_cast<std::int64_t>(cells.size()); }
  void clear() {
    cells.clear();
    weights.clear();
    rule_marks.clear();
    packed = true;
    marks = {};
  }
  void add(Symbol symbol, const Legend& legend) {
    cells.push_back(symbol.cell);
    if (legend.has_costs()) weights.push_back(symbol.weight);
    if (legend.has_marks()) rule_marks.push_back(symbol.mark);
  }
};

/// Why a line is not a row.
struct RowFault {
  /// The part of the line at fault.
  std::string_view text;
  /// Empty when `text` is one square more than the limit.
  std::string cause;
  /// Those that the cause names.
  std::vector<std::string> options{};

  Error at(Location where) const { return Error(cause, std::move(where)).naming(options); }
};

/// Reads a line of symbols or, for a table's legend, of numbers. Stops after `limit` squares.
std::optional<RowFault> parse_row(std::string_view line, const Legend& legend, std::int64_t limit,
                                  Row& row);
/// Adds one cell of a table: a number in any notation, or a character of the legend.
std::optional<RowFault> parse_cell(std::string_view cell, const Legend& legend, Row& row);

constexpr std::string_view spaces_may_be_floor = "if spaces are floor, pass --open ' '";

/// Reads the input's line into `row` without passing it. Throws unless it has `width` squares;
/// `source_of_width` completes "but ... 5", as in "the size line gives", and `other_hint` is a
/// way out that the caller knows.
void expect_row(Input& input, const Legend& legend, std::int64_t width,
                std::string_view source_of_width, Row& row, std::string_view other_hint = {});

}  // namespace leaper::formats
