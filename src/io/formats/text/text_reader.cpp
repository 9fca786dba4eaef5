#include "formats/text/text_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "board/grid_internals.hpp"
#include "formats/strings.hpp"
#include "formats/tables/labels.hpp"
#include "formats/text/levels.hpp"
#include "formats/text/row.hpp"
#include "formats/text/size_line.hpp"

namespace leaper::formats {
namespace {

struct Markers {
  bool start = false;
  bool goal = false;
};

/// The markers in the next block of rows, whose lines it passes.
Markers scan_block(Input& input, const Legend& legend) {
  while (input.line() && is_blank(*input.line(), legend)) input.next_line();
  Markers markers;
  for (Row row; input.line() && !(markers.start && markers.goal); input.next_line()) {
    if (parse_row(*input.line(), legend, Grid::max_side, row) || row.cells.empty()) break;
    for (const Meaning cell : row.cells) {
      markers.start |= cell == Meaning::start;
      markers.goal |= cell == Meaning::goal;
    }
  }
  return markers;
}

/// Where spaces are floor, a line of them is a top row if it reaches across the row below.
bool is_top_row_of_floor(Input& input, const Legend& legend) {
  constexpr int max_rows_of_floor = 64;
  Row row;
  if (!legend.space_is_floor() || parse_row(*input.line(), legend, Grid::max_side, row)) {
    return false;
  }
  const std::int64_t width = row.width();
  const Input::Lookahead lookahead(input);
  for (int rows = 0; rows < max_rows_of_floor && width > 0; ++rows) {
    input.next_line();
    if (!input.line() || parse_row(*input.line(), legend, width, row) || row.cells.empty()) break;
    if (!is_blank(*input.line(), legend)) return true;
  }
  return false;
}

/// Whether a line is a row but for a number that the legend lacks.
bool fails_at_number(std::string_view line, const Legend& legend) {
  Row row;
  const auto fault = parse_row(line, legend, Grid::max_side, row);
  return fault && !fault->cause.empty() && to_number(fault->text) &&
         !LineTraits(line, legend).is_prose;
}

}  // namespace

TextReader::TextReader(Input& input, Format format, const ReadOptions& options)
    : input_(input), preamble_(input, options), legend_(format, preamble_.options()) {
  find_next_maze();
  if (heading_) return;
  if (!titles_.empty()) titles_.refuse();
  throw Error("there is no maze here; give the rows and columns, then the squares, as in 1 3 S.E",
              input.at(1, 1));
}

Map TextReader::read() {
  if (legend_.numerals_matter()) turns_to_whole_numbers();
  const bool keep_magma = keeps_magma(preamble_.options());
  const auto rows = legend_.space_is_floor() ? spaced_rows(input_, legend_, *heading_, keep_magma)
                                             : even_rows(input_, legend_, *heading_, keep_magma);
  try {
    read_rows(*rows);
  } catch (const Error& error) {
    if (heading_->levels == 0 || error.code()) throw;
    throw Error(error.cause() +
                    "; a size line of three numbers is levels, rows and columns, so if one "
                    "is something else, delete it",
                error.where())
        .naming(error.options());
  }
  Map map = rows->finish();
  map.format = legend_.is_table() ? Format::table : Format::text;
  map.levels = std::max<std::int64_t>(heading_->levels, 1);
  if (mazes_read_ == 0) preamble_.apply(map);

  const bool sized = heading_->size.has_value();
  account_for_titles(map, !sized);
  legend_.note_unused_numbers(map);
  if (!sized && inner_blank_line_ > 0 && map.starts.empty() && map.goals.empty()) {
    map.notes.push_back(fmt::format(
        "line {} is blank and is passed over; if it parts two maps, give each a size line",
        inner_blank_line_));
  }
  ++mazes_read_;

  find_next_maze();
  // A line between this maze and the next, or the end, may be a bad row of this one.
  if (!heading_) account_for_titles(map, true);
  if (heading_ && !heading_->size)
    titles_.check(map.grid.width(), legend_.label_delimiter().has_value());
  if (sized && heading_ && !heading_->size) {
    throw Error(fmt::format("this row is one more than the {} that the size line gives; correct "
                            "that line, or give the next maze its own",
                            map.grid.height()),
                input_.at(input_.line_number(), 1));
  }
  check_count(map);
  return map;
}

void TextReader::account_for_titles(Map& map, bool may_be_rows) {
  const Size size{map.grid.width(), map.grid.height()};
  if (size.width != 3) passed_.refuse_levels();
  passed_.refuse_settings(size, legend_, preamble_.options());
  if (may_be_rows) titles_.check(size.width, legend_.label_delimiter().has_value());
  passed_.account_for(size, legend_, preamble_.options(), map.notes);
  if (!labels_note_.empty()) map.notes.push_back(std::exchange(labels_note_, {}));
}

void TextReader::find_next_maze() {
  const std::optional<bool> size_line = preamble_.options().size_line;
  heading_.reset();
  titles_ = {};
  passed_ = {};
  std::vector<Number> numbers;
  for (; input_.line() && numbers.size() <= 3; input_.next_line()) {
    if (is_blank(*input_.line(), legend_)) {
      if (!is_top_row_of_floor(input_, legend_)) continue;
      heading_.emplace();
    } else if (passes_labels()) {
      continue;
    } else if (const auto number = lone_number(input_, legend_, size_line)) {
      numbers.push_back({*number, input_.at(trim(*input_.line()))});
    } else if (const auto levels = levels_on_line(input_, legend_, preamble_.options())) {
      if (!levels->size) continue;  // 0 0 0 ends the input
      heading_ = levels;
      input_.next_line();
    } else if (const auto size = size_on_line(input_, legend_, size_line)) {
      // Many judges end their input with 0 0.
      if (*size == Size{} && mazes_read_ > 0) continue;
      check_grid_size(size->width, size->height, input_.at(input_.line_number(), 1));
      heading_ = {size};
      pass_size_line();
    } else if (begins_rows()) {
      heading_.emplace();
    }
    if (heading_) break;
  }
  interpret(std::move(numbers));
}

/// Whether the line names the columns, and perhaps shows that the rows have labels too.
bool TextReader::passes_labels() {
  // Numbered columns count from 0 or 1, so most size lines need no second look.
  const std::string_view start = input_.line()->substr(0, 1);
  if (!labels_note_.empty() || (start >= "2" && start <= "9")) return false;
  const auto delimiter = find_row_labels(input_, legend_);
  if (delimiter) {
    legend_.expect_row_labels(*delimiter);
  } else {
    Row row;
    const std::string_view line = *input_.line();
    if (!is_column_numbers(line) || !parse_row(line, legend_, Grid::max_side, row)) return false;
    // Among tile numbers it is as likely to be a row.
    const Input::Lookahead lookahead(input_);
    input_.next_line();
    if (turns_to_whole_numbers()) return false;
  }
  labels_note_ =
      fmt::format("line {}{} taken as labels: {}", input_.line_number(),
                  delimiter ? " and the first column are" : " is", quote(trim(*input_.line())));
  return true;
}

/// Whether the line is a row. If not, it is kept as a title.
bool TextReader::begins_rows() {
  Row row;
  if (fails_at_number(*input_.line(), legend_)) turns_to_whole_numbers();
  const std::string_view line = *input_.line();
  const auto fault = parse_row(line, legend_, Grid::max_side, row);
  if (!fault || fault->cause.empty()) return true;
  titles_.add(LineTraits(line, legend_), fault->at(input_.at(fault->text)));
  passed_.add(line, input_.at(input_.line_number(), 1));
  if (!legend_.is_table()) passed_.refuse_levels();
  return false;
}

/// Settles, once, whether the options name digits or whole numbers. That may read far ahead.
bool TextReader::turns_to_whole_numbers() {
  if (!legend_.is_table() || !legend_.may_be_whole() || std::exchange(numerals_settled_, true) ||
      !has_tile_numbers(input_, legend_)) {
    return false;
  }
  legend_.read_whole_numbers(preamble_.options());
  return true;
}

void TextReader::pass_size_line() {
  const std::string_view line = *input_.line();
  const std::string_view rest = after_size(line);
  if (has_no_fields(rest)) {
    heading_->size_indent = static_cast<std::int64_t>(line.find_first_not_of(' '));
    input_.next_line();
  } else {
    input_.skip(line.size() - rest.size());
  }
}

/// Numbers on lines of their own are the count, and then the rows and columns if no line has both.
void TextReader::interpret(std::vector<Number> numbers) {
  if (heading_ && !heading_->size && numbers.size() >= 2) {
    const Number rows = numbers[numbers.size() - 2];
    heading_->size = {numbers.back().value, rows.value};
    check_grid_size(heading_->size->width, heading_->size->height, rows.where);
    numbers.resize(numbers.size() - 2);
  }
  if (numbers.empty()) return;
  if (mazes_read_ == 0 && !heading_ && !titles_.empty()) titles_.refuse();
  if (!heading_ || mazes_read_ > 0 || numbers.size() > 1) {
    throw Error(
        "this number is neither the count of the mazes nor a size above a maze; if digits are "
        "squares, say which with --wall, --open or --cost",
        numbers.back().where)
        .naming({"wall", "open", "cost"});
  }
  count_ = numbers.front();
}

void TextReader::read_rows(MazeRows& rows) {
  const std::optional<Size> size = heading_->size;
  inner_blank_line_ = 0;
  std::int64_t last_blank_line = 0;
  while (!size || rows.height() < size->height) {
    const std::int64_t line = input_.line_number();
    if (rows.height() == 0) first_line_ = line;
    if (rows.try_line()) {
      if (inner_blank_line_ == 0) inner_blank_line_ = last_blank_line;
      continue;
    }
    if (!input_.line()) break;
    if (is_blank(*input_.line(), legend_)) {
      if (!size && ends_at_blank(rows)) break;
      last_blank_line = line;
      input_.next_line();
    } else if (rows.height() > 0 && ends_at_text(last_blank_line == line - 1)) {
      break;
    } else {
      retry_or_refuse(rows);
    }
  }
  if (size && rows.height() < size->height) {
    throw Error(fmt::format("the maze ends after {}, but its size line gives {}; that line has "
                            "the rows first, then the columns",
                            counted(rows.height(), "row"), size->height),
                input_.at(input_.line_number(), 1));
  }
}

/// Returns only if the legend has changed, so that the line may be a row after all.
void TextReader::retry_or_refuse(MazeRows& rows) {
  if (fails_at_number(*input_.line(), legend_) && turns_to_whole_numbers()) return;
  if (heading_->size && rows.height() == 0) refuse_numbers_below_size();
  rows.refuse_line();
}

/// Many judges give the ends there, but they differ in order and in where they count from.
void TextReader::refuse_numbers_below_size() {
  const std::string_view line = *input_.line();
  const std::size_t count = split_fields(line, 5).size();
  if (legend_.is_table() || !is_line_of_numbers(line) || (count != 2 && count != 4) ||
      !fails_at_number(line, legend_)) {
    return;
  }
  throw Error(fmt::format("the numbers {} stand where the first row should; if they are an end, "
                          "delete such lines and pass --from X,Y and --to X,Y, with the column "
                          "first and from 0",
                          quote(trim(line))),
              input_.at(input_.line_number(), 1))
      .naming({"from", "to"});
}

/// Whether a line that is not a row of this maze belongs to the next one, or to a footer.
bool TextReader::ends_at_text(bool after_blank) {
  Row row;
  if (!parse_row(*input_.line(), legend_, Grid::max_side, row)) return false;
  if (levels_on_line(input_, legend_, preamble_.options())) return true;
  if (!legend_.is_table() && size_on_line(input_, legend_, preamble_.options().size_line)) {
    return true;
  }
  const LineTraits traits(*input_.line(), legend_);
  return !heading_->size && (traits.is_surely_text || (after_blank && traits.is_prose));
}

/// Without a size line, a blank line parts two mazes only if each side has its own markers.
bool TextReader::ends_at_blank(const MazeRows& rows) {
  const bool more_to_come = count_ && count_->value > mazes_read_ + 1;
  if (!rows.has_start() && !rows.has_goal()) return more_to_come && rows.height() > 0;
  if (input_.line_number() < looked_to_line_) return false;

  const Location blank = input_.at(input_.line_number(), 1);
  const Input::Lookahead lookahead(input_);
  const Markers below = scan_block(input_, legend_);
  looked_to_line_ = input_.line_number();
  if (!(below.start && rows.has_start()) && !(below.goal && rows.has_goal())) return false;
  if (more_to_come || (below.start && below.goal && rows.has_start() && rows.has_goal())) {
    return true;
  }
  throw Error(
      "this blank line may part two mazes or lie within one; delete it, or give each maze a size "
      "line (rows, then columns)",
      blank);
}

void TextReader::check_count(const Map& last) const {
  if (!count_ || done() == (mazes_read_ == count_->value)) return;
  // One number above one maze is as often the side of a square maze.
  const bool is_side = last.grid.width() == count_->value && last.grid.height() == count_->value;
  if (done() && mazes_read_ == 1 && is_side) return;
  throw Error(
      fmt::format(
          "this line counts {}, but there {}; correct or delete it", counted(count_->value, "maze"),
          done() ? fmt::format("{} {}", mazes_read_ == 1 ? "is" : "are", mazes_read_) : "are more"),
      count_->where);
}

}  // namespace leaper::formats
