#include "formats/text/row.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/grid_internals.hpp"
#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

using Outcome = std::optional<RowFault>;

/// Removes the first character from the line, and returns its bytes and its meaning.
std::pair<std::string_view, Symbol> take_symbol(std::string_view& line, const Legend& legend) {
  const std::string_view before = line;
  char32_t character = static_cast<unsigned char>(line.front());
  if (character < 0x80) {
    line.remove_prefix(1);
  } else {
    character = take_character(line);
  }
  return {{before.data(), before.size() - line.size()}, legend[character]};
}

RowFault unknown_square(std::string_view text, const Legend& legend) {
  const Error error = legend.explain_unknown(text);
  return {text, error.cause(), error.options()};
}

Outcome parse_symbols(std::string_view line, const Legend& legend, std::int64_t limit, Row& row) {
  std::string_view empty_cell;  // harmless at the end of the line
  bool filled = false;
  bool apart = false;
  while (!line.empty()) {
    const auto [text, symbol] = take_symbol(line, legend);
    if (is_square(symbol.cell)) {
      if (!empty_cell.empty()) {
        return RowFault{
            empty_cell, "this cell is empty; if empty cells are floor, pass --open ' '", {"open"}};
      }
      if (row.width() == limit) return RowFault{text, {}};
      if (apart) row.packed = false;
      row.add(symbol, legend);
      filled = true;
    } else if (symbol.cell == Meaning::unknown) {
      return unknown_square(text, legend);
    } else {
      apart = !row.cells.empty();
      if (symbol.cell != Meaning::separator) continue;
      if (!filled && empty_cell.empty()) empty_cell = text;
      filled = false;
    }
  }
  return std::nullopt;
}

/// What separates a line's cells, as take_cell() wants it.
char delimiter_of(std::string_view line, const Legend& legend) {
  const auto has = [&](char c) { return !is_square(legend[c].cell) && line.find(c) != npos; };
  if (has(';')) return ';';
  const std::string_view inner = trim(line);
  const bool tabs = !is_square(legend['\t'].cell) && inner.find('\t') != npos;
  if (has(',') && (!tabs || inner.find(",\t") != npos)) return ',';
  return tabs && legend.space_is_floor() ? '\t' : ' ';
}

/// A line whose cells are whole fields: numbers, or symbols among which an empty cell is floor.
Outcome parse_cells(std::string_view line, char delimiter, const Legend& legend, std::int64_t limit,
                    Row& row) {
  row.packed = false;
  const bool ends_empty = line.ends_with(delimiter) && delimiter != ' ';
  while (!line.empty()) {
    const std::string_view cell = take_cell(line, delimiter);
    if (cell.empty() && !legend.space_is_floor()) {
      if (has_no_fields(line)) break;
      return RowFault{cell, legend.reads_weights()
                                ? "this cell is empty; fill it, with 0 or nan for a wall, or "
                                  "delete a column of labels"
                                : "this cell is empty; fill it, or delete a column of labels"};
    }
    if (row.width() == limit) return RowFault{cell, {}};
    if (cell.empty()) {
      row.add(legend[' '], legend);
    } else if (auto fault = parse_cell(cell, legend, row)) {
      return fault;
    }
  }
  if (ends_empty && legend.space_is_floor() && row.width() < limit) row.add(legend[' '], legend);
  return std::nullopt;
}

/// A spreadsheet in much of the world writes 1,5 for one and a half.
std::optional<double> to_comma_number(std::string_view cell) {
  std::string with_point(cell);
  std::replace(with_point.begin(), with_point.end(), ',', '.');
  return to_number(with_point);
}

/// As in 1,200 or 1.200.
bool may_group_thousands(std::string_view cell, char mark) {
  return cell.size() > 4 && cell[cell.size() - 4] == mark && cell.front() != '0';
}

void note_point(std::string_view cell, DecimalMarks& marks) {
  if (may_group_thousands(cell, '.') && cell.size() <= 7) {
    if (marks.doubtful_point.empty()) marks.doubtful_point = cell;
  } else if (marks.sure_point.empty() && cell.find('.') != npos) {
    marks.sure_point = cell;
  }
}

/// Whether a table's line is a run of one-character squares, as in 0110.
bool is_packed(std::string_view line) {
  line = trim(line);
  if (line.size() >= 2 && line.front() == '"' && line.back() == '"') {
    line = line.substr(1, line.size() - 2);
  }
  if (!line.empty() && !is_digit(line.front()) && to_cell_value(line)) return false;
  return std::none_of(line.begin(), line.end(), [](char c) {
    return is_space(c) || c == ',' || c == ';' || c == '.' || c == '-' || c == '+';
  });
}

}  // namespace

Outcome parse_cell(std::string_view cell, const Legend& legend, Row& row) {
  std::string_view rest = cell;
  Symbol symbol = take_symbol(rest, legend).second;
  if (!rest.empty()) symbol = {};
  if (!is_square(symbol.cell) && legend.is_table()) {
    if (const auto number = to_cell_value(cell)) {
      symbol = legend.number(*number);
      note_point(cell, row.marks);
    } else if (const auto local = to_comma_number(cell)) {
      if (may_group_thousands(cell, ',') && *local > 0) {
        return RowFault{cell, fmt::format("the comma in {} may mark decimals or thousands; write "
                                          "the number with a decimal point, or with neither",
                                          quote(cell))};
      }
      symbol = legend.number(*local);
      if (row.marks.comma.empty()) row.marks.comma = cell;
    }
  }
  if (!is_square(symbol.cell)) return unknown_square(cell, legend);
  row.add(symbol, legend);
  return std::nullopt;
}

Outcome parse_row(std::string_view line, const Legend& legend, std::int64_t limit, Row& row) {
  row.clear();
  if (const auto delimiter = legend.label_delimiter()) {
    const std::string_view label = take_cell(line, *delimiter);
    if (has_no_fields(line) && !label.empty()) return unknown_square(label, legend);
    if (legend.is_table()) return parse_cells(line, *delimiter, legend, limit, row);
  }
  if (legend.is_table() && (legend.is_whole() || !is_packed(line))) {
    return parse_cells(line, delimiter_of(line, legend), legend, limit, row);
  }
  if (legend.space_is_floor()) {
    const char delimiter = delimiter_of(line, legend);
    if (delimiter != ' ') return parse_cells(line, delimiter, legend, limit, row);
    // An indenting tab must line up with rows that are indented by spaces.
    for (; line.starts_with('\t') && row.width() + 8 <= limit; line.remove_prefix(1)) {
      for (int column = 0; column < 8; ++column) row.add(legend[' '], legend);
    }
  }
  return parse_symbols(line, legend, limit, row);
}

void expect_row(Input& input, const Legend& legend, std::int64_t width,
                std::string_view source_of_width, Row& row, std::string_view other_hint) {
  const std::string_view line = *input.line();
  const auto fault = parse_row(line, legend, width, row);
  if (!fault && row.width() == width) return;
  if (fault && !fault->cause.empty()) throw fault->at(input.at(fault->text));

  std::string_view hint = "every row must be as long";
  if (!other_hint.empty()) {
    hint = other_hint;
  } else if (!fault && !legend.is_table() && line.find(' ') != npos) {
    hint = spaces_may_be_floor;
  } else if (legend.reads_weights() && row.packed) {
    hint = "each digit is a square, so end each line of a single column with a comma";
  }
  if (fault) parse_row(line, legend, Grid::max_side, row);
  throw Error(fmt::format("this row is too {}: it has {}, but {} {}; {}", fault ? "long" : "short",
                          counted(std::max(row.width(), fault ? width + 1 : 0), "square"),
                          source_of_width, width, hint),
              input.at(fault ? fault->text : line.substr(line.size())))
      .naming(hint == spaces_may_be_floor ? std::vector<std::string>{"open"}
                                          : std::vector<std::string>{});
}

}  // namespace leaper::formats
