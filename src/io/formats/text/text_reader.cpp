#include "formats/text/text_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "formats/images/border_gaps.hpp"
#include "formats/readers.hpp"
#include "formats/strings.hpp"
#include "formats/tables/labels.hpp"
#include "formats/text/layout.hpp"
#include "formats/text/rows.hpp"
#include "formats/text/titles.hpp"

namespace leaper::formats {
namespace {

/// The first line below the input's that has a square or a number and is not words. Without one,
/// it is simply the next line.
std::string likely_row_below(Input& input, const Legend& legend) {
  constexpr int most_lines = 32;
  const auto is_known = [&](char c) {
    return c != ' ' && (is_digit(c) || is_square(legend[c & 0xFF].cell));
  };
  const Input::Lookahead lookahead(input);
  input.next_line();
  std::string next(input.filled_line().value_or(""));
  for (int lines = 0; lines < most_lines && input.filled_line(); ++lines, input.next_line()) {
    const std::string_view line = *input.line();
    if (is_words(line, legend)) continue;
    if (std::any_of(line.begin(), line.end(), is_known) || (line.back() & 0x80) != 0) {
      return std::string(line);
    }
  }
  return next;
}

}  // namespace

TextReader::TextReader(Input& input, Format format, const ReadOptions& options)
    : input_(input),
      is_saved_(Preamble::begins(sample_of(input))),
      preamble_(input, options),
      legend_(format, preamble_.options()) {
  odd_lines_ = count_odd_lines(sample_of(input), legend_);
  if (odd_lines_ > 0) odd_lines_ += input.line_number() - 1;
  find_next_maze();
  if (heading_) return;
  throw Error("there is no maze here; give the rows and columns, then the squares, as in 1 3 S.E",
              input.at(1, 1));
}

Map TextReader::read() {
  const ReadOptions& options = preamble_.options();
  Heading heading = *heading_;
  heading.has_successor = count_ && count_->value > mazes_read_ + 1;
  heading.odd_lines = mazes_read_ == 0 ? odd_lines_ : 0;
  first_line_ = input_.line_number();

  Map map = read_rows(input_, legend_, heading, options);
  map.levels = std::max<std::int64_t>(heading.levels, 1);
  if (mazes_read_++ == 0) preamble_.apply(map);
  take_ends_from_gaps(map, heading.size.has_value());
  const Size size{map.grid.width(), map.grid.height()};
  std::exchange(passed_, {}).account_for(size, legend_, options, map.notes);

  find_next_maze();
  if (!heading_) passed_.account_for(size, legend_, options, map.notes);
  if (heading.size && heading_ && !heading_->size) {
    throw with_advice_to_skip(row_past_size(size.height, input_.at(input_.line_number(), 1)),
                              heading.odd_lines);
  }
  check_count(map);
  return map;
}

void TextReader::find_next_maze() {
  constexpr std::size_t most_lone_numbers = 3;
  heading_.reset();
  std::vector<Number> lone_numbers;
  while (!heading_ && input_.line() && lone_numbers.size() <= most_lone_numbers) {
    const Location where = input_.at(input_.line_number(), 1);
    if (mazes_read_ > 0 && ends_input(whole_numbers_of(*input_.line()))) {
      input_.next_line();
    } else if (const auto numbers = heading_numbers(input_, legend_, preamble_.options());
               numbers.size() == 1) {
      lone_numbers.push_back({numbers.front(), where});
      input_.next_line();
    } else if (!numbers.empty()) {
      read_size_line(numbers);
      heading_->size_indent = static_cast<std::int64_t>(input_.line()->find_first_not_of(' '));
      input_.next_line();
    } else if (const auto squares = squares_after_size(*input_.line(), legend_)) {
      const std::size_t length = input_.line()->size() - squares->size();
      read_size_line(whole_numbers_of(input_.line()->substr(0, length)));
      input_.skip(length);
    } else if (begins_rows()) {
      heading_.emplace();
    } else {
      if (!is_blank(*input_.line(), legend_) && !has_no_fields(*input_.line())) {
        passed_.add(*input_.line(), where, mazes_read_ == 0);
      }
      input_.next_line();
    }
  }
  read_lone_numbers(std::move(lone_numbers));
}

/// Many judges end their input with a size of zeros.
bool TextReader::ends_input(const std::vector<std::int64_t>& numbers) {
  if (numbers.empty() || std::count(numbers.begin(), numbers.end(), 0) != std::ssize(numbers)) {
    return false;
  }
  const Input::Lookahead lookahead(input_);
  input_.next_line();
  return !legend_.is_table() || !input_.filled_line();
}

/// Whether the input's line is the first row of a map, or the labels above it.
bool TextReader::begins_rows() {
  if (input_.line()->empty()) return false;
  const std::string line(*input_.line());
  const bool is_empty = is_blank(line, legend_) || has_no_fields(line);
  if (!is_empty && legend_.knows_all(line) && !line.starts_with("//")) return true;
  std::string next;
  {
    constexpr int most_empty_lines = 256;
    const Input::Lookahead lookahead(input_);
    for (int lines = 0; lines < most_empty_lines && has_no_fields(next); ++lines) {
      input_.next_line();
      next = input_.line().value_or("");
    }
  }
  if (is_empty) {
    // Among symbols, a line of numbers is a size line.
    const bool is_size = !whole_numbers_of(next).empty() && !legend_.is_table();
    return !is_size && !is_words(next, legend_) &&
           (is_empty_row(line, next, legend_) || is_row_of_spaces(line, next, legend_));
  }
  if (!next.empty()) {
    const char delimiter = find_delimiter(std::array<std::string_view, 2>{line, next}, legend_);
    const bool is_spaced_prose = delimiter == ' ' && !preamble_.options().labels &&
                                 is_words(line, legend_) && line.find('"') == npos &&
                                 line.find_first_of("0123456789") == npos;
    if (delimiter != 0 && !is_spaced_prose && !line.starts_with("//") &&
        is_header(cells_of(line, delimiter), cells_of(next, delimiter), legend_)) {
      return true;
    }
  }
  // A rule under a title may be as wide as the map.
  if (!passed_.empty() && trim(line).find_first_not_of("-=") == npos &&
      next.find(trim(line).front()) == npos) {
    return false;
  }
  return !is_title(line, likely_row_below(input_, legend_), legend_);
}

/// Two numbers are the rows and columns, and three have the levels first.
void TextReader::read_size_line(const std::vector<std::int64_t>& numbers) {
  const Location where = input_.at(input_.line_number(), 1);
  if (numbers.size() < 2) throw Error("a size is two whole numbers, as in 1 3 S.E", where);
  const std::int64_t levels = numbers.size() == 3 ? numbers.front() : 1;
  const std::int64_t rows = numbers[numbers.size() - 2];
  check_grid_size(numbers.back(), rows, where);
  if (levels < 1 || levels > Grid::max_side / rows) {
    throw refusal(where, "{} levels of {} rows are none, or past the limit of {} rows in all",
                  levels, rows, Grid::max_side);
  }
  check_grid_size(numbers.back(), levels * rows, where);
  heading_ = {.size = Size{numbers.back(), levels * rows},
              .levels = numbers.size() == 3 ? levels : 0};
}

/// Numbers on lines of their own are the count, and then the rows and the columns if no line has
/// both. Above any maze but the first, one number is the side of a square.
void TextReader::read_lone_numbers(std::vector<Number> numbers) {
  if (heading_ && !heading_->size && numbers.size() >= (mazes_read_ == 0 ? 2 : 1)) {
    const std::size_t taken = std::min<std::size_t>(numbers.size(), 2);
    const Number rows = numbers[numbers.size() - taken];
    heading_->size = {numbers.back().value, rows.value};
    check_grid_size(heading_->size->width, heading_->size->height, rows.where);
    numbers.resize(numbers.size() - taken);
  }
  if (numbers.empty()) return;
  if (!heading_ || mazes_read_ > 0 || numbers.size() > 1) {
    const Error error(
        "this number is neither the count of the mazes nor a size above one; delete it",
        numbers.back().where);
    throw with_advice_to_skip(error, mazes_read_ == 0 ? odd_lines_ : 0);
  }
  count_ = numbers.front();
}

/// With no ends marked, two narrow gaps in the border are the ends. A saved map has a size line
/// and must keep its meaning, so one with a size line gets them only if both ends are needed.
void TextReader::take_ends_from_gaps(Map& map, bool is_sized) const {
  const ReadOptions& options = preamble_.options();
  if (!map.starts.empty() || !map.goals.empty() || is_saved_ || map.levels > 1 ||
      options.need_start != options.need_goal || (is_sized && !options.need_start) ||
      options.weights || !options.start.empty() || !options.goal.empty() ||
      options.rules.to_border || !options.rules.visit.empty() ||
      std::min(map.grid.width(), map.grid.height()) < 3) {
    return;
  }
  const Border border(map.grid, Bounds::of(map.grid));
  if (border.gap_count != 2 || 4 * border.open_length > border.length) return;
  map.starts = border.gaps[0];
  map.goals = border.gaps[1];
}

void TextReader::check_count(const Map& last) const {
  if (!count_ || done() == (mazes_read_ == count_->value)) return;
  // One number above one maze is as often its number of rows.
  if (done() && mazes_read_ == 1 && last.grid.height() == count_->value) return;
  const std::string found =
      done() ? fmt::format("{} {}", mazes_read_ == 1 ? "is" : "are", mazes_read_) : "are more";
  const Error error = refusal(count_->where, "this line counts {}, but there {}; correct it",
                              counted(count_->value, "maze"), found);
  throw with_advice_to_skip(error, count_->where.line);
}

}  // namespace leaper::formats
