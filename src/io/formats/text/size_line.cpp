#include "formats/text/size_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "board/grid_internals.hpp"
#include "formats/strings.hpp"
#include "formats/text/row.hpp"

namespace leaper::formats {
namespace {

bool is_whole_number(std::string_view field) {
  if (field.starts_with('-') || field.starts_with('+')) field.remove_prefix(1);
  return !field.empty() && std::all_of(field.begin(), field.end(), is_digit);
}

std::int64_t value_of(std::string_view field, const Input& input) {
  if (const auto value = to_integer(field)) return *value;
  throw Error(fmt::format("the size {} is past the limit of {} a side and {} squares", quote(field),
                          Grid::max_side, Grid::max_squares),
              input.at(field));
}

bool is_row(std::string_view line, const Legend& legend) {
  Row row;
  return !parse_row(line, legend, Grid::max_side, row);
}

/// Before the first of two fields or between them, which makes the line a spreadsheet's row.
bool has_empty_cell(std::string_view line, std::span<const std::string_view> fields) {
  const auto separators = [](const char* from, const char* to) {
    return std::count(from, to, ',') + std::count(from, to, ';');
  };
  return separators(line.data(), fields[0].data()) > 0 ||
         separators(fields[0].data(), fields[1].data()) > 1;
}

/// Passes the line at hand and any blank ones after it.
std::optional<std::string_view> following_line(Input& input, const Legend& legend) {
  do {
    input.next_line();
  } while (input.line() && is_blank(*input.line(), legend));
  return input.line();
}

/// How many lines of two separate squares follow the line at hand, counting no further than `most`.
std::int64_t pairs_below(Input& input, const Legend& legend, std::int64_t most) {
  const Input::Lookahead lookahead(input);
  std::int64_t pairs = 0;
  for (Row row; pairs < most; ++pairs) {
    const auto line = following_line(input, legend);
    if (!line) break;
    // A pair of numbers that are not squares is refused later, with a better message than a size's.
    const bool is_pair = parse_row(*line, legend, 2, row) ? split_fields(*line, 3).size() == 2
                                                          : row.width() == 2 && !row.packed;
    if (!is_pair) break;
  }
  return pairs;
}

bool is_last_line(Input& input, const Legend& legend) {
  const Input::Lookahead lookahead(input);
  return !following_line(input, legend);
}

/// In a drawing whose walls are digits, two runs of them are a size only if the rows bear it out.
bool is_size_of_drawing(Input& input, const Legend& legend) {
  const auto fields = split_fields(*input.line(), 2);
  if (fields[0].front() == '0' || fields[1].front() == '0') return false;
  const Size size{to_integer(fields[1]).value_or(0), to_integer(fields[0]).value_or(0)};
  if (size.height > Grid::max_side) return false;

  const Input::Lookahead lookahead(input);
  Row row;
  for (std::int64_t y = 0; y < size.height; ++y) {
    input.next_line();
    if (!input.line() || parse_row(trim(*input.line()), legend, size.width, row)) return false;
  }
  input.next_line();
  const std::string_view below = input.line().value_or("");
  return size.height > 0 &&
         (is_blank(below, legend) || !is_row(below, legend) || split_fields(below, 3).size() == 2);
}

/// Two numbers are a size, unless they are the first row of a table with two columns.
bool is_meant_as_size(Input& input, const Legend& legend, Size size) {
  const bool could_be_row = is_row(*input.line(), legend);
  if (!could_be_row && !legend.is_table()) return true;
  if (is_last_line(input, legend)) return false;
  if (pairs_below(input, legend, 1) == 0) return true;
  if (size.width != 2 || size.height < 1 || size.height > Grid::max_side) return false;
  if (!could_be_row) return true;
  if (pairs_below(input, legend, size.height + 1) != size.height) return false;
  throw Error(
      "this line may be the size of the table or its first row; pass --size-line yes or "
      "--size-line no",
      input.at(input.line_number(), 1))
      .naming({"size-line"});
}

}  // namespace

bool is_blank(std::string_view line, const Legend& legend) {
  while (!line.empty()) {
    const char32_t c = take_character(line);
    const Meaning cell = legend[c].cell;
    if (c != ' ' && cell != Meaning::padding && cell != Meaning::separator &&
        cell != Meaning::space) {
      return false;
    }
  }
  return true;
}

std::optional<std::int64_t> lone_number(Input& input, const Legend& legend,
                                        std::optional<bool> size_line) {
  const auto fields = split_fields(*input.line(), 2);
  if (fields.size() != 1 || !is_whole_number(fields[0])) return std::nullopt;
  const auto number = to_integer(fields[0]);
  const bool could_be_row = is_row(*input.line(), legend);
  if (!legend.is_table() && !could_be_row) return number;

  // Where digits are squares, it takes a size line below, or a longer row, to show a count.
  const std::size_t digits = fields[0].size();
  const Input::Lookahead lookahead(input);
  const auto below = following_line(input, legend);
  if (!below) return std::nullopt;
  if (!could_be_row && digits <= 2 && trim(*below).size() > digits) return number;
  return size_on_line(input, legend, size_line) ? number : std::nullopt;
}

std::optional<Size> size_on_line(Input& input, const Legend& legend,
                                 std::optional<bool> size_line) {
  const std::string_view line = *input.line();
  auto fields = split_fields(line, 2);
  if (size_line == false || fields.size() != 2 ||
      !std::all_of(fields.begin(), fields.end(), is_whole_number)) {
    return std::nullopt;
  }
  // Runs of zeros are walls in a drawing, and never a size.
  const auto is_run_of_zeros = [](std::string_view field) {
    return field.size() > 1 && field.find_first_not_of('0') == npos;
  };
  if (has_empty_cell(line, fields) || std::any_of(fields.begin(), fields.end(), is_run_of_zeros)) {
    return std::nullopt;
  }
  // Squares may follow on the same line, as in `echo 1 3 S.E`.
  const std::string_view rest = after_size(line);
  const bool alone = has_no_fields(rest);
  if (!alone && (legend.is_table() || !is_row(rest, legend) || is_row(line, legend))) {
    return std::nullopt;
  }

  const bool may_be_drawn =
      !size_line && legend.space_is_floor() && !legend.is_table() && is_row(line, legend);
  if (may_be_drawn && !is_size_of_drawing(input, legend)) return std::nullopt;

  if (may_be_drawn) fields = split_fields(*input.line(), 2);  // looking ahead may move the line
  const Size size{value_of(fields[1], input), value_of(fields[0], input)};
  const Location where = input.at(fields[0]);
  if (alone && !size_line && !may_be_drawn && !is_meant_as_size(input, legend, size)) {
    return std::nullopt;
  }
  if (size != Size{}) check_grid_size(size.width, size.height, where);
  return size;
}

std::string_view after_size(std::string_view line) {
  take_field(line);
  take_field(line);
  return line;
}

}  // namespace leaper::formats
