#include "formats/lists/columns.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "formats/strings.hpp"
#include "formats/text/cells.hpp"

namespace leaper::formats {
namespace {

constexpr std::size_t max_columns = 64;

struct Coordinate {
  bool is_y = false;
  /// Lower for the start than for the goal.
  int rank = 0;
  std::size_t column = 0;
};

/// What is left of a name, beside its axis, says which end it belongs to.
std::optional<int> rank_of(std::string_view rest) {
  if (rest.size() == 1 && is_digit(rest[0])) return rest[0] - '0';
  if (rest.empty() || is_among(rest, "d s start from src source")) return 0;
  if (is_among(rest, "g t e goal to end dst target")) return 10;
  return std::nullopt;
}

std::optional<Coordinate> coordinate_named(std::string_view cell, std::size_t column) {
  std::string letters = lower_case(cell.substr(0, cell.find('(')));  // less any unit
  std::erase_if(letters, [](char c) { return c == '_' || c == '-' || c == ' '; });
  const std::string_view name = letters;
  for (const std::string_view axis : {"x", "y", "column", "col", "row", "c", "r"}) {
    std::optional<int> rank;
    if (name.starts_with(axis)) rank = rank_of(name.substr(axis.size()));
    if (!rank && name.ends_with(axis)) rank = rank_of(name.substr(0, name.size() - axis.size()));
    // A single r or c stands alone or before a digit, as many words begin or end with one.
    if ((axis == "r" || axis == "c") && name.size() > 1 && !is_digit(name.back())) continue;
    if (rank) return Coordinate{axis == "y" || axis.starts_with('r'), *rank, column};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Columns> Columns::named_by(std::string_view line) {
  Columns columns;
  if (const auto at = line.find_first_of(",;\t"); at != npos) columns.delimiter_ = line[at];
  const auto names = columns.split(line);

  std::array<std::vector<Coordinate>, 2> axes;
  for (std::size_t column = 0; column < names.size(); ++column) {
    if (const auto found = coordinate_named(names[column], column)) {
      axes[found->is_y ? 1 : 0].push_back(*found);
    }
  }
  const std::size_t ends = axes[0].size();
  if (ends < 1 || ends > 2 || axes[1].size() != ends) return std::nullopt;
  for (auto& axis : axes) {
    if (axis.front().rank > axis.back().rank) std::swap(axis.front(), axis.back());
  }
  for (std::size_t end = 0; end < ends; ++end) {
    columns.order_.insert(columns.order_.end(), {axes[0][end].column, axes[1][end].column});
  }

  columns.count_ = names.size();
  if (names.size() == 2 * ends) {
    columns.delimiter_.reset();
  } else if (!columns.delimiter_) {
    return std::nullopt;  // a sentence that mentions x and y
  }
  return columns;
}

std::vector<std::string_view> Columns::split(std::string_view line) const {
  if (!delimiter_) return split_fields(line, max_columns);
  Cells cells = cells_of(line, *delimiter_);
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

std::vector<std::string_view> Columns::pick(std::string_view line) const {
  const auto cells = split(line);
  std::vector<std::string_view> picked;
  for (const std::size_t column : order_) {
    if (cells.size() > count_ || column >= cells.size() || cells[column].empty()) return {};
    picked.push_back(cells[column]);
  }
  return picked;
}

}  // namespace leaper::formats
