#include "formats/text/heading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/strings.hpp"
#include "formats/tables/labels.hpp"
#include "formats/text/layout.hpp"
#include "formats/text/titles.hpp"

namespace leaper::formats {
namespace {

using Numbers = std::vector<std::int64_t>;

/// How many squares a line would have as a row.
struct LineShape {
  explicit LineShape(std::string_view line) : length(count_characters(trim(line))) {
    delimiters = std::count_if(line.begin(), line.end(), is_comma_or_semicolon);
    if (delimiters == 0 && line.find("\t\t") != npos) {
      fields = 1 + std::count(line.begin(), line.end(), '\t');  // Some of the cells are empty.
    } else {
      while (!take_field(line).empty()) ++fields;
    }
  }

  bool is_packed() const { return fields == 1 && delimiters == 0; }
  bool has_width(std::int64_t width) const {
    return is_packed() ? length == width
                       : fields == width || (delimiters > 0 && delimiters + 1 == width);
  }
  bool has_cells_like(const LineShape& other) const {
    return fields == other.fields || (delimiters > 0 && delimiters == other.delimiters);
  }

  std::int64_t length;
  std::int64_t delimiters = 0;
  std::int64_t fields = 0;
};

/// Passes the input's line, and shows the next that is not blank.
std::optional<std::string_view> line_below(Input& input, const Legend& legend) {
  do {
    input.next_line();
  } while (input.line() && is_blank(*input.line(), legend));
  return input.line();
}

/// Whether exactly so many rows of this width follow the input's line.
bool is_borne_out(Input& input, const Legend& legend, Size size, bool is_drawn) {
  const Input::Lookahead lookahead(input);
  std::int64_t rows = 0;
  std::int64_t longest = 0;
  while (rows <= size.height) {
    const auto line = line_below(input, legend);
    if (!line || is_words(*line, legend)) break;
    const LineShape shape(*line);
    if (is_drawn ? shape.length > size.width : !shape.has_width(size.width)) break;
    longest = std::max(longest, shape.length);
    ++rows;
  }
  return rows == size.height && (!is_drawn || longest == size.width);
}

/// Among packed digits, one number is a count or a side if a wider line soon follows it.
bool is_above_wider_line(Input& input, const Legend& legend, std::int64_t number) {
  constexpr int most_lone_numbers = 3;
  const LineShape own(*input.line());
  const Input::Lookahead lookahead(input);
  for (int lines = 0; lines < most_lone_numbers; ++lines) {
    const auto line = line_below(input, legend);
    if (!line) return false;
    const LineShape shape(*line);
    if (!shape.is_packed()) return true;
    if (shape.length > own.length && line->find('.') == npos) {
      return own.length <= 2 || shape.length == number || lines > 0;
    }
  }
  return false;
}

/// The size that one, two or three numbers would give.
Size size_from(const std::vector<std::int64_t>& numbers) {
  const auto capped = [](std::int64_t side) { return std::min(side, Grid::max_side + 1); };
  const std::int64_t levels = numbers.size() == 3 ? capped(numbers[1]) : 1;
  return {numbers.back(), capped(numbers.front()) * levels};
}

/// Whether numbers that could be squares are a count or a size, by the shape of the rows below.
bool differ_from_rows(const Numbers& numbers, std::string_view below, bool has_cells, Input& input,
                      const Legend& legend, const ReadOptions& options) {
  const LineShape own(*input.line());
  const LineShape next(below);
  const Size size = size_from(numbers);
  // Judges separate a size of three numbers by spaces, and give it only for several levels.
  if (numbers.size() == 3 &&
      (own.delimiters > 0 || (numbers.front() == 1 && own.has_cells_like(next))))
    return false;
  const bool is_drawn = !has_cells && (own.length == next.length || legend.names_space());
  if (own.is_packed()) {
    return (!is_drawn || own.length <= 2) && is_above_wider_line(input, legend, numbers.front());
  }
  // The digits are the walls of a drawing, unless the rows show that they are its size.
  if (is_drawn && !legend.has_floor(below)) return is_borne_out(input, legend, size, true);
  if (!own.has_cells_like(next) || next.is_packed())
    return numbers.size() < 3 || next.has_width(size.width);
  if (!is_borne_out(input, legend, size, false)) return false;
  const auto is_odd = [&](std::int64_t n) {
    return legend.is_out_of_place(static_cast<double>(n));
  };
  if (options.size_line || std::ranges::any_of(numbers, is_odd)) return true;
  throw refusal(input.at(input.line_number(), 1),
                "this line may be the size of the table or its first row; pass --size-line yes or "
                "--size-line no");
}

/// Whether the numbers of the input's line are a count or a size, and not a row.
bool are_a_heading(const Numbers& numbers, Input& input, const Legend& legend,
                   const ReadOptions& options) {
  const std::string line(*input.line());
  const auto is_unknown_digit = [&](char c) { return is_digit(c) && !is_square(legend[c].cell); };
  const bool may_be_row = legend.is_table() || !std::ranges::any_of(line, is_unknown_digit);
  if (options.size_line && numbers.size() > 1) return *options.size_line;
  if (options.size_line == false && may_be_row) return false;
  const auto [least, most] = std::minmax_element(numbers.begin(), numbers.end());
  const bool is_all_zeros = *least == 0 && *most == 0;
  if (!may_be_row && numbers.size() > 1 && (numbers.front() > 1 || is_all_zeros)) return true;

  std::string below;
  {
    const Input::Lookahead lookahead(input);
    below = line_below(input, legend).value_or("");
  }
  const char delimiter = find_delimiter(std::array<std::string_view, 2>{line, below}, legend);
  if ((delimiter == 0 || delimiter == ' ') && line.front() == ' ' &&
      is_header(cells_of(line, ' '), cells_of(below, ' '), legend)) {
    return false;
  }
  if (may_be_row) {
    return *least >= 1 && !below.empty() &&
           differ_from_rows(numbers, below, delimiter != 0, input, legend, options);
  }
  // A wall may be drawn in a digit that no option names yet.
  const std::string_view digits = trim(line);
  const bool is_wall = numbers.size() == 1 && digits.size() > 2 &&
                       digits.size() == trim(below).size() && below.find(digits.front()) != npos &&
                       whole_numbers_of(below).size() < 2;
  return !is_wall && (numbers.size() < 3 || *least >= 1);
}

}  // namespace

std::vector<std::int64_t> whole_numbers_of(std::string_view line) {
  std::vector<std::int64_t> numbers;
  for (std::string_view rest = line; !has_no_fields(rest);) {
    const std::string_view ahead = rest;
    const std::string_view field = take_field(rest);
    const std::string_view digits = field.substr(field[0] == '-' || field[0] == '+' ? 1 : 0);
    // An empty cell or a leading zero belongs to a row.
    const auto delimiters =
        std::ranges::count_if(ahead.substr(0, ahead.size() - rest.size()), is_comma_or_semicolon);
    if (numbers.size() == 3 || delimiters > (numbers.empty() ? 0 : 1) || digits.empty() ||
        (digits.size() > 1 && digits.front() == '0') ||
        !std::all_of(digits.begin(), digits.end(), is_digit)) {
      return {};
    }
    numbers.push_back(to_integer(field).value_or(INT64_MAX));
  }
  return numbers;
}

std::vector<std::int64_t> heading_numbers(Input& input, const Legend& legend,
                                          const ReadOptions& options) {
  Numbers numbers = whole_numbers_of(*input.line());
  if (!numbers.empty() && !are_a_heading(numbers, input, legend, options)) numbers.clear();
  return numbers;
}

std::optional<std::string_view> squares_after_size(std::string_view line, const Legend& legend) {
  const auto rows = to_integer(take_field(line));
  const auto columns = to_integer(take_field(line));
  if (legend.is_table() || !(rows > 0) || !(columns > 0) || !is_square(legend['.'].cell)) return {};
  std::int64_t squares = 0;
  std::string_view rest = line;
  for (auto field = take_field(rest); !field.empty(); field = take_field(rest)) {
    squares += count_characters(field);
  }
  const bool fits = squares == *columns || (squares % *columns == 0 && squares / *columns == *rows);
  const bool has_symbols = line.find_first_not_of("0123456789 \t,;") != npos;
  return fits && has_symbols ? std::optional(line) : std::nullopt;
}

std::int64_t count_odd_lines(std::string_view sample, const Legend& legend) {
  constexpr std::size_t most_lines = 24;
  std::vector<std::int64_t> widths;
  while (!sample.empty() && widths.size() < most_lines) {
    const std::string_view line = take_line(sample);
    const LineShape shape(line);
    const bool has_cells = !shape.is_packed() && (legend.is_table() || shape.delimiters > 0);
    const bool is_heading = !legend.is_table() && !whole_numbers_of(line).empty();
    widths.push_back(is_heading ? 0 : has_cells ? -shape.fields : shape.length);
  }
  // The map is the longest run of lines of one width, and no line above it may have that width.
  std::size_t best = 0;
  std::size_t best_length = 0;
  for (std::size_t first = 0, last = 0; first < widths.size(); first = last) {
    while (last < widths.size() && widths[last] == widths[first]) ++last;
    if (widths[first] == 0 || last - first < best_length) continue;
    best = first;
    best_length = last - first;
  }
  const bool is_first_of_its_width =
      best_length > 0 && std::find(widths.begin(), widths.end(), widths[best]) - widths.begin() ==
                             static_cast<std::ptrdiff_t>(best);
  return is_first_of_its_width && best_length > 1 ? static_cast<std::int64_t>(best) : 0;
}

Error with_advice_to_skip(const Error& error, std::int64_t lines) {
  if (lines == 0) return error;
  return refusal(error.where(), "{}; if {} no part of the map, pass --skip {}", error.cause(),
                 lines == 1 ? "line 1 is" : fmt::format("lines 1 to {} are", lines), lines);
}

}  // namespace leaper::formats
