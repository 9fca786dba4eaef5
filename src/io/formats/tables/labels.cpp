#include "formats/tables/labels.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <string>

#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

using CellSpan = std::span<const std::string_view>;

/// Fewer cells than this count 0, 1, 2 too often by chance.
constexpr std::size_t fewest_counting = 3;

bool counts_from(std::int64_t first, CellSpan cells) {
  return !cells.empty() && std::all_of(cells.begin(), cells.end(), [&](std::string_view cell) {
    return cell == std::to_string(first++);
  });
}

bool counts_up(CellSpan cells) { return counts_from(0, cells) || counts_from(1, cells); }

bool is_name(std::string_view cell, const Legend& legend) {
  return !cell.empty() && !to_cell_value(cell) && !is_digit(cell.front()) &&
         !is_square(legend.cell(cell).cell);
}

/// Names all differ. Single letters could be symbols, unless they follow the alphabet.
bool are_names(CellSpan cells, const Legend& legend) {
  if (cells.empty()) return false;
  const auto is_letter = [](std::string_view cell) { return count_characters(cell) == 1; };
  if (std::all_of(cells.begin(), cells.end(), is_letter)) {
    const auto breaks_order = [](auto cell, auto next) { return cell.front() + 1 != next.front(); };
    return is_ascii_letter(cells.front().front()) && is_name(cells.front(), legend) &&
           std::adjacent_find(cells.begin(), cells.end(), breaks_order) == cells.end();
  }
  return std::all_of(cells.begin(), cells.end(),
                     [&](auto cell) { return is_name(cell, legend); }) &&
         std::set(cells.begin(), cells.end()).size() == cells.size();
}

/// As R prints them: V12 or [,12].
bool are_numbered_names(CellSpan cells) {
  return std::all_of(cells.begin(), cells.end(), [](std::string_view cell) {
    return cell.size() <= 2 || is_digit(cell.back()) || cell.starts_with("[,");
  });
}

CellSpan without_empty_end(CellSpan cells) {
  while (!cells.empty() && cells.back().empty()) cells = cells.first(cells.size() - 1);
  return cells;
}

/// Whether the line has a cell for the corner that is no square, and then names or numbers.
bool has_corner(CellSpan line, const Cells& below, const Legend& legend) {
  if (line.size() < 2 || line.size() > below.size() || below.front().empty() ||
      line.size() < without_empty_end(below).size()) {
    return false;
  }
  const CellSpan names = line.subspan(1);
  if (line.front().empty() && are_names(names, legend)) return true;
  if (names.size() == 1 && !(line.front().empty() && names.front() == "0")) return false;
  return (line.front().empty() || is_name(line.front(), legend)) && counts_up(names) &&
         (counts_up({&below.front(), 1}) || is_name(below.front(), legend));
}

/// Whether the line has names or numbers, but no cell for the corner.
bool lacks_corner(CellSpan line, const Cells& below, const Legend& legend) {
  if (line.size() < 2 || line.size() + 1 != below.size() || below.back().empty()) return false;
  return (counts_up(line) || (are_names(line, legend) && are_numbered_names(line))) &&
         (counts_up({&below.front(), 1}) || is_name(below.front(), legend));
}

/// Whether the cells are the only ones that a table of 0s and 1s has no meaning for.
bool are_out_of_place(CellSpan cells, std::span<const Cells> body, std::size_t first_column,
                      const Legend& legend) {
  const auto is_odd = [&](std::string_view cell) {
    return legend.is_out_of_place(to_number(cell).value_or(0));
  };
  if (!legend.is_table()) return !is_square(legend.cell(cells.back()).cell);
  return is_odd(cells.back()) && std::none_of(body.begin(), body.end(), [&](const Cells& row) {
           return row.size() > first_column &&
                  std::any_of(row.begin() + static_cast<std::ptrdiff_t>(first_column), row.end(),
                              is_odd);
         });
}

Error doubt_about_labels(Labels if_labels, Labels if_squares, bool row, bool column) {
  const std::string_view part = row && column ? "first row and the first column count"
                                : row         ? "first row counts"
                                              : "first column counts";
  return refusal(
      "the {} upwards, as labels do; pass --labels {} if so, or --labels {} to "
      "read those cells as squares",
      part, to_string(if_labels), to_string(if_squares));
}

/// The first row names the columns, and `side` is the cells below its first name.
LabelReading labels_under_header(CellSpan top, CellSpan side, const Heading& heading) {
  if (heading.size || side.size() < 2 || !counts_up(side)) return {Labels::row};
  // Two rows count by chance, unless the name above them says that they are an index.
  const std::string name = lower_case(top.front());
  if (side.size() < fewest_counting && !is_among(name, "id index row")) {
    return {Labels::row};
  }
  return {Labels::both, doubt_about_labels(Labels::both, Labels::row, false, true)};
}

/// Labels that have no names, as pandas writes them.
LabelReading labels_that_count(std::span<const Cells> rows, CellSpan column, const Legend& legend) {
  const CellSpan top = without_empty_end(rows[0]);
  const bool row_counts = top.size() >= fewest_counting && counts_from(0, top);
  const bool column_counts =
      column.size() >= fewest_counting && rows[0].size() > 1 && counts_from(0, column);
  if (!row_counts && !column_counts) return {};
  const Labels labels = !column_counts ? Labels::row : row_counts ? Labels::both : Labels::column;
  if (labels == Labels::row && are_out_of_place(top, rows.subspan(1), 0, legend)) return {labels};
  if (labels == Labels::column && column.size() > fewest_counting &&
      are_out_of_place(column, rows, 1, legend)) {
    return {labels};
  }
  return {labels, doubt_about_labels(labels, Labels::none, row_counts, column_counts)};
}

}  // namespace

bool is_header(const Cells& line, const Cells& below, const Legend& legend) {
  const CellSpan cells = without_empty_end(line);
  if (has_corner(cells, below, legend) || lacks_corner(cells, below, legend)) return true;
  return legend.is_table() && cells.size() >= 2 && cells.size() <= below.size() &&
         cells.size() >= without_empty_end(below).size() && are_names(cells, legend) &&
         std::find_first_of(cells.begin(), cells.end(), below.begin(), below.end()) == cells.end();
}

LabelReading find_labels(std::span<const Cells> rows, const Heading& heading,
                         const Legend& legend) {
  if (rows.size() < 2 || std::any_of(rows.begin(), rows.end(), std::mem_fn(&Cells::empty)))
    return {};
  const CellSpan top = without_empty_end(rows[0]);
  Cells column;
  for (const Cells& row : rows) {
    if (!without_empty_end(row).empty()) column.push_back(row.front());
  }
  if (top.empty() || column.size() < 2) return {};
  const CellSpan side = CellSpan(column).subspan(1);
  const bool side_has_names = are_names(side, legend);

  if (has_corner(top, rows[1], legend) || lacks_corner(top, rows[1], legend)) {
    if (counts_up(side) || side_has_names || are_names(top.subspan(1), legend))
      return {Labels::both};
  } else if (is_header(rows[0], rows[1], legend)) {
    return side_has_names ? LabelReading{Labels::both} : labels_under_header(top, side, heading);
  }
  if (legend.is_table() && top.size() > 1 && are_names(column, legend) &&
      (column.size() >= fewest_counting || column.front().size() > 1)) {
    return {Labels::column};
  }
  // A size line shows whether there is a row or a column too many.
  if (heading.size) return {};
  return labels_that_count(rows, column, legend);
}

}  // namespace leaper::formats
