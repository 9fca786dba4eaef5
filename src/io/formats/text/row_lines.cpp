#include "formats/text/row_lines.hpp"

#include <algorithm>
#include <utility>

#include "formats/strings.hpp"
#include "formats/text/titles.hpp"

namespace leaper::formats {

void Markers::add(std::string_view line, const Legend& legend) {
  const bool has_cells = legend.is_table() && split_fields(line, 2).size() == 2;
  for (auto field = take_field(line); !field.empty(); field = take_field(line)) {
    while (!field.empty()) {
      const bool is_g = field.front() == 'G' || field.front() == 'g';
      const Meaning cell = has_cells ? legend.cell(std::exchange(field, {})).cell
                                     : legend[take_character(field)].cell;
      start |= cell == Meaning::start;
      goal |= cell == Meaning::goal || (is_g && cell == Meaning::unknown);
    }
  }
}

RowLines::RowLines(Input& input, const Legend& legend, const Heading& heading)
    : input_(input), legend_(legend), heading_(heading) {
  const Input::Lookahead lookahead(input);
  first_row_ = input.filled_line().value_or("");
}

/// Whether a line is a row that has only spaces or empty cells.
bool RowLines::is_empty(std::string_view line) const {
  return is_empty_row(line, first_row_, legend_) || is_row_of_spaces(line, first_row_, legend_);
}

/// Whether a line has nothing but white space or delimiters, and is no row.
bool RowLines::is_spacer(std::string_view line) const {
  const bool has_only_delimiters = line.find_first_not_of(",; \t") == npos &&
                                   !is_square(legend_[','].cell) && !is_square(legend_[';'].cell);
  return (has_only_delimiters || is_blank(line, legend_)) && !is_empty(line);
}

/// Whether a line with something in it is a row, and not a title or the next size line.
bool RowLines::is_row(std::string_view line) const {
  const auto numbers = whole_numbers_of(line);
  const auto has_unknown_digit = [&](std::string_view text) {
    return std::any_of(text.begin(), text.end(),
                       [&](char c) { return is_digit(c) && !is_square(legend_[c].cell); });
  };
  if (!numbers.empty() && !legend_.is_table() && has_unknown_digit(line) &&
      line.find_first_of(",;\t") == npos && !has_unknown_digit(first_row_)) {
    return false;
  }
  // Many judges end their input with 0 0.
  if (numbers.size() > 1 && std::count(numbers.begin(), numbers.end(), 0) == std::ssize(numbers) &&
      line.find(',') == npos && !legend_.names_space() &&
      split_fields(first_row_, 4).size() != numbers.size()) {
    return false;
  }
  if (squares_after_size(line, legend_) && line.size() != first_row_.size()) return false;
  return !is_title(line, first_row_, legend_);
}

bool RowLines::find_next(std::int64_t height, const Markers& above) {
  if (!input_.line()) return false;
  if (heading_.is_array || (height == 0 && !is_blank(*input_.line(), legend_))) return true;

  const std::int64_t first_line = input_.line_number();
  while (input_.line() && is_spacer(*input_.line())) input_.next_line();
  if (!input_.line()) return false;

  if (is_empty_row(*input_.line(), first_row_, legend_)) {
    // Spreadsheets leave such rows below a table, so they count only if an option says so.
    if (!heading_.size && !legend_.names_empty_cells() && input_.line_number() >= filled_line_) {
      const Input::Lookahead lookahead(input_);
      if (!input_.filled_line() || !is_row(*input_.line())) return false;
      filled_line_ = input_.line_number();
    }
  } else if (height > 0 && !is_empty(*input_.line()) && !is_row(*input_.line())) {
    return false;
  }
  if (input_.line_number() == first_line || heading_.size || height == 0) return true;

  const bool is_one_map = goes_on_after_blank(height, above);
  if (is_one_map && ++gaps_ < height && blank_line_ == 0) blank_line_ = first_line;
  return is_one_map;
}

/// Without a size line, only the count and the markers show whether a blank line parts two mazes.
bool RowLines::goes_on_after_blank(std::int64_t height, const Markers& above) {
  const Location where = input_.at(input_.line_number() - 1, 1);
  const Input::Lookahead lookahead(input_);
  Markers below;
  std::int64_t rows_below = 0;
  for (; input_.line() && (!below.start || !below.goal || rows_below <= 1); input_.next_line()) {
    const std::string_view line = *input_.line();
    if (!is_empty(line) && (is_blank(line, legend_) || !is_row(line))) break;
    below.add(line, legend_);
    ++rows_below;
  }
  const bool repeats_marker = (above.start && below.start) || (above.goal && below.goal);
  const bool is_unmarked = !above.start && !above.goal;
  if (heading_.has_successor && (repeats_marker || is_unmarked)) return false;
  if (above.start && above.goal && below.start && below.goal) return false;

  const bool is_double_spaced = gaps_ + 1 == height && rows_below == 1;
  const bool parts_the_ends =
      above.start != above.goal || (is_unmarked && below.start != below.goal);
  if (!repeats_marker && (is_double_spaced || parts_the_ends)) return true;
  throw Error(
      "this blank line may part two maps or lie within one; delete it, or give each map a size "
      "line (rows, then columns)",
      where);
}

}  // namespace leaper::formats
