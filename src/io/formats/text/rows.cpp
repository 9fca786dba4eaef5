#include "formats/text/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "formats/strings.hpp"
#include "formats/text/doubts.hpp"
#include "formats/text/layout.hpp"
#include "formats/text/map_builder.hpp"
#include "formats/text/row_lines.hpp"
#include "formats/text/titles.hpp"

namespace leaper::formats {
namespace {

/// Whether a column of the map has open squares in two separate places, which floor beside it
/// would join.
bool has_two_openings(const Grid& grid, std::int64_t x) {
  int openings = 0;
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    openings += grid.is_open({x, y}) && !grid.is_open({x, y - 1}) ? 1 : 0;
  }
  return openings > 1;
}

/// Whether a line is so many cells that are surely not empty, each with the delimiter after it.
bool ends_every_cell(std::string_view line, char delimiter, std::int64_t cells) {
  if (!line.ends_with(delimiter) || line.find('"') != npos) return false;
  int after_a_digit = 0;
  for (std::size_t at = 1; at < line.size(); ++at)
    after_a_digit +=
        static_cast<int>(line[at] == delimiter) & static_cast<int>(is_digit(line[at - 1]));
  return after_a_digit == cells && std::count(line.begin(), line.end(), delimiter) == cells;
}

class RowReader {
 public:
  RowReader(Input& input, Legend& legend, const Heading& heading, const ReadOptions& options)
      : input_(input),
        legend_(legend),
        heading_(heading),
        options_(options),
        first_line_(input.line_number()),
        lines_(input, legend, heading),
        doubts_(legend, options) {}

  Map read() {
    choose_layout();
    check_grid_size(layout_.width, 1, input_.at(first_line_, 1));
    const std::int64_t known_height = has_ended_ ? std::ssize(held_) : 0;
    builder_.emplace(layout_.width, heading_.size ? heading_.size->height : known_height, legend_);
    if (layout_.doubt) doubts_.ask(layout_.doubt->at(input_.at(first_line_, 1)));
    for (std::size_t row = layout_.has_header() ? 1 : 0; row < held_.size(); ++row) {
      const std::string_view line = held_line(row);
      has_floor_ = has_floor_ || legend_.has_floor(line);
      if (!add_by_vector(line) && !add_plain_numbers(line)) add(line, held_[row].number);
    }
    for (bool goes_on = !has_ended_; goes_on && !is_complete();) goes_on = add_next_line();
    return finish();
  }

 private:
  /// The layout of most maps shows in so many rows, and the rest need never be held.
  static constexpr std::int64_t rows_in_sample = 16;

  struct HeldLine {
    std::size_t first;
    std::size_t length;
    std::int64_t number;
  };

  std::string_view held_line(std::size_t row) const {
    return std::string_view(text_).substr(held_[row].first, held_[row].length);
  }

  /// Keeps lines until there are so many, or the map ends. Returns them all.
  std::vector<std::string_view> hold(std::int64_t count) {
    text_.resize(held_.empty() ? 0 : held_.back().first + held_.back().length);
    while (std::ssize(held_) < count && !has_ended_) {
      // Markers matter only at a blank line, and take time to find.
      if (!heading_.size && input_.line() && has_no_fields(*input_.line())) {
        for (; marked_rows_ < held_.size(); ++marked_rows_)
          markers_.add(held_line(marked_rows_), legend_);
      }
      has_ended_ = !lines_.find_next(std::ssize(held_), markers_);
      if (has_ended_) break;
      check_grid_size(1, std::max<std::int64_t>(std::ssize(held_), 1),
                      input_.at(input_.line_number(), 1));
      held_.push_back({text_.size(), input_.line()->size(), input_.line_number()});
      text_ += *input_.line();
      input_.next_line();
    }
    if (held_.empty()) refuse_early_end(0);
    text_.append(Input::slack, '\0');
    std::vector<std::string_view> lines(held_.size());
    for (std::size_t row = 0; row < held_.size(); ++row) lines[row] = held_line(row);
    return lines;
  }

  void choose_layout() {
    std::int64_t all_rows = heading_.size ? heading_.size->height : INT64_MAX;
    if (heading_.size && !options_.labels && input_.line() && is_full_row(*input_.line())) {
      layout_.width = heading_.size->width;
      layout_.has_spaces = legend_.names_space();
      last_length_ = input_.line()->size();
      return;
    }
    layout_ = find_layout(hold(std::min(all_rows, rows_in_sample)), heading_, legend_, options_);
    if (heading_.size && layout_.has_header()) ++all_rows;
    if (layout_.needs_all_rows && std::ssize(held_) == rows_in_sample) {
      layout_ = find_layout(without_regular_rows(hold(all_rows)), heading_, legend_, options_);
    }
    if (legend_.depends_on_numerals() && layout_.delimiter != 0 &&
        (has_long_number(hold(0)) || has_long_number(hold(all_rows)))) {
      legend_ = Legend(Format::table, options_, Numerals::whole);
    }
    refuse_lone_long_line();
  }

  /// Splitting a row takes 16 bytes a cell. Below the sample, a row that is full but for a
  /// delimiter at its end cannot change the layout, so it is left out.
  std::vector<std::string_view> without_regular_rows(std::vector<std::string_view> lines) const {
    if (layout_.delimiter == 0 || layout_.doubt) return lines;
    const auto is_regular = [&](std::string_view line) {
      return ends_every_cell(line, layout_.delimiter, layout_.width);
    };
    if (is_regular(lines[rows_in_sample - 1]))
      lines.erase(std::remove_if(lines.begin() + rows_in_sample, lines.end(), is_regular),
                  lines.end());
    return lines;
  }

  /// Whether a line is as many symbols as the size gives, as in the judge format.
  bool is_full_row(std::string_view line) const {
    const auto is_symbol = [&](char c) {
      const Meaning cell = legend_[c & 0xFF].cell;
      return c != ' ' && (c & 0x80) == 0 && is_square(cell);
    };
    return std::ssize(line) == heading_.size->width &&
           std::all_of(line.begin(), line.end(), is_symbol);
  }

  bool has_long_number(std::span<const std::string_view> lines) {
    for (const std::string_view line : lines.subspan(layout_.has_header() ? 1 : 0)) {
      layout_.split(line, legend_, cells_);
      for (const std::string_view cell : cells_) {
        if (cell.size() > 1 && to_number(cell) > 9) return true;
      }
    }
    return false;
  }

  /// Short rows are filled out with floor, so a legend above a maze would pass for its top row.
  void refuse_lone_long_line() {
    if (layout_.delimiter != 0 || !layout_.has_spaces || heading_.size || held_.size() < 4 ||
        heading_.odd_lines < first_line_) {
      return;
    }
    const auto odd_rows = static_cast<std::size_t>(heading_.odd_lines - first_line_ + 1);
    const auto length = [&](std::size_t row) { return count_characters(held_line(row)); };
    for (std::size_t row = odd_rows; row < held_.size(); ++row) {
      if (length(row) != length(odd_rows) || length(0) <= length(row)) return;
    }
    if (odd_rows >= held_.size()) return;
    doubts_.ask(with_advice_to_skip(
        Error("this line is longer than the rows below it; if it is a row, add a size line (rows, "
              "then columns)",
              input_.at(first_line_, 1)),
        heading_.odd_lines));
    held_.erase(held_.begin(), held_.begin() + static_cast<std::ptrdiff_t>(odd_rows));
    layout_ = find_layout(hold(0), heading_, legend_, options_);
  }

  bool is_complete() const { return heading_.size && builder_->height() >= heading_.size->height; }

  /// The vector path, for a line of ASCII squares that are packed or have one character between.
  bool add_by_vector(std::string_view line) {
    if (layout_.has_row_labels() || is_complete()) return false;
    const bool is_packed = layout_.delimiter == 0 && layout_.pitch == 1 && layout_.indent == 0 &&
                           (!line.ends_with(' ') || layout_.has_spaces);
    const char separator = layout_.delimiter != 0 ? layout_.delimiter : ' ';
    if (!(is_packed && builder_->add_packed(line)) && !builder_->add_separated(line, separator))
      return false;
    has_floor_ = has_floor_ || legend_.has_floor(line);
    return true;
  }

  /// The quick path for a row of plain numbers that all have a meaning. Between semicolons or tabs
  /// a point may group thousands, so those rows take the general path.
  bool add_plain_numbers(std::string_view line) {
    const auto is_known = [&](double value) { return is_square(legend_.number(value).cell); };
    if (layout_.delimiter == ',' && line.ends_with(',')) line.remove_suffix(1);
    if (!legend_.is_table() || (layout_.delimiter != ',' && layout_.delimiter != ' ') ||
        layout_.has_row_labels() || builder_->is_full() || is_complete() ||
        !split_numbers(line, layout_.delimiter, numbers_) ||
        std::ssize(numbers_) != layout_.width) {
      return false;
    }
    if (builder_->add_plain_costs(numbers_)) return true;
    if (!std::ranges::all_of(numbers_, is_known)) return false;
    builder_->add_row([&](std::int64_t x) { return legend_.number(numbers_[x]); });
    return true;
  }

  /// Returns false at the end of the map.
  bool add_next_line() {
    // Most lines are as long as the last, so the vector path needs no search for their end.
    const std::string_view ahead = input_.peek(last_length_ + 2);
    const std::size_t ending =
        ahead.size() > last_length_ ? ending_length(ahead.substr(last_length_)) : 0;
    if (ending > 0 && (ahead.front() != ' ' || layout_.has_spaces) &&
        add_by_vector(ahead.substr(0, last_length_))) {
      input_.skip(last_length_ + ending, 1);
      return true;
    }
    if (!input_.line()) return false;
    const std::string_view line = *input_.line();
    last_length_ = line.size();
    if (add_plain_numbers(line)) {
      input_.next_line();
      return true;
    }
    // A line with the right number of cells, of which the first and last are squares, is a row.
    layout_.split(line, legend_, cells_);
    const auto is_drawn = [&](std::string_view cell) {
      return !trim(cell).empty() && is_square(legend_.cell(cell).cell);
    };
    if (layout_.delimiter != 0 && std::ssize(cells_) == layout_.width && is_drawn(cells_.front()) &&
        is_drawn(cells_.back())) {
      add_cells(line, input_.line_number());
    } else if (lines_.find_next(builder_->height(),
                                {builder_->has_start(), builder_->has_goal()})) {
      add(*input_.line(), input_.line_number());
    } else {
      return false;
    }
    input_.next_line();
    return true;
  }

  void add(std::string_view line, std::int64_t number) {
    layout_.split(line, legend_, cells_);
    add_cells(line, number);
  }

  void add_cells(std::string_view line, std::int64_t number) {
    const std::int64_t width = layout_.width;
    const auto locate = [&](std::string_view cell) {
      if (heading_.is_array) return input_.at(0);
      const bool is_in_line = std::less_equal{}(line.data(), cell.data()) &&
                              std::less_equal{}(cell.data(), line.data() + line.size());
      const auto before = is_in_line ? line.substr(0, cell.data() - line.data()) : line;
      return input_.at(number, count_characters(before) + 1);
    };
    // As a judge reads it, a maze with a size may have all its squares on one line.
    const bool is_whole_map = heading_.size && builder_->height() == 0 &&
                              std::ssize(cells_) == width * heading_.size->height;
    if (std::ssize(cells_) != width && !is_whole_map) {
      refuse_width(locate(std::ssize(cells_) > width ? cells_[width] : std::string_view()));
    }
    check_mostly_written(line, number);
    if (layout_.delimiter != 0) check_cells(line, number);
    has_floor_ = has_floor_ || legend_.has_floor(line);

    for (const std::string_view* row = cells_.data(); row != cells_.data() + cells_.size();
         row += width) {
      if (is_complete()) throw row_past_size(builder_->height(), input_.at(number, 1));
      if (builder_->is_full()) check_grid_size(width, builder_->height() + 1, input_.at(number, 1));
      builder_->add_row([&](std::int64_t x) {
        const Symbol symbol = legend_.cell(row[x]);
        // The question about a row of empty cells covers the other empty cells too.
        if (!is_square(symbol.cell) && !(has_empty_row_ && row[x].empty())) {
          doubts_.add_unknown(row[x], {x, builder_->height()}, width,
                              [&] { return locate(row[x]); });
        }
        return symbol;
      });
    }
  }

  /// Filling out short rows must not let a few bytes claim a huge map.
  void check_mostly_written(std::string_view line, std::int64_t number) {
    constexpr std::int64_t most_squares_a_byte = 16;
    squares_to_spare_ += most_squares_a_byte * std::ssize(line) - layout_.width;
    if (squares_to_spare_ >= 0) return;
    throw refusal(input_.at(number, 1),
                  "most rows are far too short for a width of {}; write them in full",
                  layout_.width);
  }

  void check_cells(std::string_view line, std::int64_t number) {
    if (legend_.is_table() &&
        (layout_.delimiter == ';' || layout_.delimiter == '\t' || line.find('"') != npos)) {
      decimal_marks_.add(cells_, input_.at(number, 1));
    }
    // Under --weights an empty cell is a wall, but a whole row of them may only be a spacer.
    if (legend_.names_empty_cells() || heading_.is_array || !has_no_fields(line) ||
        std::exchange(has_empty_row_, true)) {
      return;
    }
    const Error question = refusal(
        input_.at(number, 1),
        "this row has only empty cells; pass --no-data '' if they are walls or --open ' ' if "
        "they are floor, or else delete it");
    doubts_.ask(with_advice_to_skip(question, builder_->height() == 0 ? number : 0));
  }

  [[noreturn]] void refuse_width(const Location& where) const {
    const std::int64_t count = std::ssize(cells_);
    std::string advice = "every row must be as long";
    if (heading_.levels > 0) {
      advice = "three numbers are levels, rows and columns";
    } else if (heading_.size && builder_->height() == 0 && count == heading_.size->height) {
      advice = "that line must have the rows first, then the columns, so swap its numbers";
    } else if (layout_.delimiter == 0 && legend_.reads_weights()) {
      advice = "each digit is a square, so end each line of a single column with a comma";
    } else if (layout_.delimiter == 0 && !has_floor_ && !legend_.names_space()) {
      advice += ", unless you pass --open ' ' to fill out short rows with floor";
    }
    const Error error =
        refusal(where, "this row is too {}: it has {}, but {} {}; {}",
                count > layout_.width ? "long" : "short", counted(count, "square"),
                heading_.size ? "the size gives" : "the first row has", layout_.width, advice);
    throw with_advice_to_skip(error, heading_.odd_lines);
  }

  [[noreturn]] void refuse_early_end(std::int64_t height) const {
    const Error error = refusal(
        input_.at(input_.line_number(), 1), "the map ends after {}, but its size gives {}; {}",
        counted(height, "row"), heading_.size ? heading_.size->height : 1,
        heading_.levels > 0 ? "three numbers are levels, rows and columns"
                            : "correct the size, unless the file is cut short");
    throw with_advice_to_skip(error, heading_.odd_lines);
  }

  /// Asks about the spaces and blank lines that would change the map if they were floor.
  void question_spaces(const Map& map) {
    const Location top = input_.at(heading_.is_array ? 0 : first_line_, heading_.is_array ? 0 : 1);
    const std::optional<Square> space = builder_->first_space();
    if (space && has_floor_) {
      doubts_.add_unknown(" ", *space, layout_.width, [&] {
        return heading_.is_array ? top
                                 : input_.at(first_line_ + space->y,
                                             layout_.indent + space->x * layout_.pitch + 1);
      });
    }
    if (!is_open(legend_[' '].cell) || !(space || legend_.names_space())) return;
    if ((layout_.has_left_margin && has_two_openings(map.grid, 0)) ||
        (layout_.has_right_margin && has_two_openings(map.grid, layout_.width - 1))) {
      doubts_.ask(
          refusal(top,
                  "the blank columns beside the maze may be floor or a margin; add a size line, "
                  "which is '{} {}' without them",
                  map.grid.height(), map.grid.width()));
    }
    if (lines_.blank_line() > 0) {
      doubts_.ask(Error("this blank line may be a row of floor; fill it with spaces, or delete it",
                        input_.at(lines_.blank_line(), 1)));
    }
  }

  Map finish() {
    if (builder_->height() == 0 || (heading_.size && !is_complete())) {
      refuse_early_end(builder_->height());
    }
    decimal_marks_.check(layout_.delimiter);
    Map map = std::move(*builder_).finish();
    question_spaces(map);
    try {
      doubts_.settle(map);
    } catch (const Error& error) {
      const auto& named = error.options();
      const bool may_help = error.where().line <= heading_.odd_lines && !layout_.has_header() &&
                            std::count(named.begin(), named.end(), "skip") == 0;
      throw with_advice_to_skip(error, may_help ? heading_.odd_lines : 0);
    }
    if (layout_.labels != Labels::none && !options_.labels) {
      map.notes.push_back(
          !layout_.has_header()
              ? "the first column is taken as labels"
              : fmt::format("line {} {} taken as labels: {}", first_line_,
                            layout_.has_row_labels() ? "and the first column are" : "is",
                            quote(trim(held_line(0)))));
    }
    return map;
  }

  Input& input_;
  Legend& legend_;
  const Heading& heading_;
  const ReadOptions& options_;
  std::int64_t first_line_;
  RowLines lines_;

  // The lines that were read to find the layout, end to end.
  std::string text_;
  std::vector<HeldLine> held_;
  Markers markers_;
  std::size_t marked_rows_ = 0;
  bool has_ended_ = false;

  Layout layout_;
  Cells cells_;
  std::vector<double> numbers_;
  std::size_t last_length_ = 0;
  std::optional<MapBuilder> builder_;
  Doubts doubts_;
  DecimalMarks decimal_marks_;
  std::int64_t squares_to_spare_ = Grid::max_side;
  bool has_floor_ = false;
  bool has_empty_row_ = false;
};

}  // namespace

Error row_past_size(std::int64_t height, const Location& where) {
  return refusal(where,
                 "this row is one more than the {} that the size gives; correct the size, "
                 "or give the next map its own",
                 height);
}

Map read_rows(Input& input, Legend& legend, const Heading& heading, const ReadOptions& options) {
  return RowReader(input, legend, heading, options).read();
}

}  // namespace leaper::formats
