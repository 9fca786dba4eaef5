#include "formats/tables/labels.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

using Cells = std::span<const std::string_view>;

/// As R prints a matrix.
constexpr std::string_view r_column_name = "[,1]";

char header_delimiter(std::string_view line) {
  if (trim(line).starts_with(r_column_name)) return ' ';
  for (const char delimiter : {';', ',', '\t'}) {
    if (line.find(delimiter) != npos) return delimiter;
  }
  return ' ';
}

/// Without the empty ones at the end.
std::vector<std::string_view> cells_in(std::string_view line, char delimiter) {
  std::vector<std::string_view> cells;
  while (!line.empty()) cells.push_back(take_cell(line, delimiter));
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

bool could_be_square(std::string_view cell, const Legend& legend) {
  if (cell.empty()) return false;
  if (to_cell_value(cell) || is_digit(cell.front())) return true;
  return is_square(legend[take_character(cell)].cell) && cell.empty();
}

bool count_from_0_or_1(Cells cells) {
  std::int64_t next = cells.front() == "0" ? 0 : 1;
  return std::all_of(cells.begin(), cells.end(),
                     [&](std::string_view cell) { return cell == std::to_string(next++); });
}

/// As in A, or V12.
bool is_short_name(std::string_view cell) {
  return is_ascii_letter(cell.front()) && std::all_of(cell.begin() + 1, cell.end(), is_digit);
}

/// The first cells of the two rows below the input's line, if each has so many squares after it.
std::vector<std::string> labels_below(Input& input, const Legend& legend, char delimiter,
                                      std::size_t squares) {
  const Input::Lookahead lookahead(input);
  std::vector<std::string> labels;
  for (input.next_line(); labels.size() < 2 && input.filled_line(); input.next_line()) {
    const auto cells = cells_in(*input.line(), delimiter);
    if (cells.size() != squares + 1 || cells[0].empty() || !could_be_square(cells[1], legend))
      break;
    labels.emplace_back(cells[0]);
  }
  return labels;
}

/// Tells most rows and size lines by their first two cells, as a row may be very long.
bool begins_as_header(std::string_view line, char delimiter, const Legend& legend) {
  const std::string_view first = take_cell(line, delimiter);
  const std::string_view second = take_cell(line, delimiter);
  return !second.empty() && (!could_be_square(first, legend) || (first == "0" && second == "1") ||
                             (first == "1" && second == "2" && !line.empty()));
}

}  // namespace

std::optional<char> find_row_labels(Input& input, const Legend& legend) {
  const char delimiter = header_delimiter(*input.line());
  if (legend.space_is_floor() || !begins_as_header(*input.line(), delimiter, legend)) return {};
  const std::string line(*input.line());
  const std::vector<std::string_view> header = cells_in(line, delimiter);
  const bool has_empty_corner = header.front().empty();
  const Cells names = Cells(header).subspan(has_empty_corner ? 1 : 0);

  const auto all_names = [&](auto test) { return std::all_of(names.begin(), names.end(), test); };
  const bool numbered = count_from_0_or_1(names);
  const bool worded = all_names([](auto name) { return !name.empty() && !to_cell_value(name); }) &&
                      !all_names([&](auto name) { return could_be_square(name, legend); });
  if (!numbered && !worded) return {};

  const auto are_words = [&](const std::vector<std::string>& labels) {
    return !labels.empty() && std::none_of(labels.begin(), labels.end(), [&](const auto& label) {
      return could_be_square(label, legend);
    });
  };
  const std::vector<std::string> labels = labels_below(input, legend, delimiter, names.size());
  if (labels.empty()) {
    // The corner may have a name too, but then only words are surely labels.
    const bool named_corner = worded && !has_empty_corner &&
                              are_words(labels_below(input, legend, delimiter, names.size() - 1));
    return named_corner ? std::optional(delimiter) : std::nullopt;
  }
  if (has_empty_corner && worded) return delimiter;

  // Otherwise the line could be a row with a cell missing, or a title of a few words.
  const std::vector<std::string_view> views(labels.begin(), labels.end());
  const bool printed = numbered || line.starts_with('"') || names.front() == r_column_name ||
                       all_names(is_short_name);
  if (printed && (count_from_0_or_1(views) || are_words(labels))) return delimiter;
  return {};
}

bool is_column_numbers(std::string_view line) {
  std::int64_t next = 0;
  for (auto field = take_field(line); !field.empty(); field = take_field(line)) {
    if (field != std::to_string(next++)) return false;
  }
  return next > 3;
}

bool has_tile_numbers(Input& input, const Legend& legend) {
  const Input::Lookahead lookahead(input);
  std::optional<std::size_t> first_width;
  for (; input.filled_line(); input.next_line()) {
    std::string_view line = *input.line();
    if (const auto delimiter = legend.label_delimiter()) take_cell(line, *delimiter);
    const bool separated = legend.label_delimiter() || line.find_first_of(",;") != npos;
    std::size_t width = 0;
    bool found = false;
    bool has_words = false;
    for (auto field = take_field(line); !field.empty(); field = take_field(line), ++width) {
      const auto value = to_cell_value(field);
      found |= value && legend.calls_for_whole_numbers(*value);
      has_words |= !value && count_characters(field) > 1;
    }
    first_width = first_width.value_or(width);
    // Packed digits, a title and the next table's size line are not rows of numbers.
    if (found && !has_words && (width > 2 || (width == first_width && (width == 2 || separated)))) {
      return true;
    }
  }
  return false;
}

}  // namespace leaper::formats
