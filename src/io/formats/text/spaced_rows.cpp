#include <fmt/format.h>

#include <deque>

#include "board/grid_internals.hpp"
#include "formats/strings.hpp"
#include "formats/tables/decimal_marks.hpp"
#include "formats/text/map_builder.hpp"
#include "formats/text/maze_rows.hpp"

namespace leaper::formats {
namespace {

class SpacedRows final : public MazeRows {
 public:
  SpacedRows(Input& input, const Legend& legend, const Heading& heading, bool keep_magma)
      : input_(input),
        legend_(legend),
        heading_(heading),
        keep_magma_(keep_magma),
        first_line_(input.line_number()) {}

  bool try_line() override {
    const auto line = input_.line();
    if (!line || parse_row(*line, legend_, longest_line, row_)) return false;
    const auto& cells = row_.cells;
    const auto is_drawn = [](Meaning cell) { return cell != Meaning::space; };
    const std::int64_t left = std::find_if(cells.begin(), cells.end(), is_drawn) - cells.begin();
    const std::int64_t right = cells.rend() - std::find_if(cells.rbegin(), cells.rend(), is_drawn);
    // Spaces alone are a row only if they reach across the maze.
    const std::int64_t across = heading_.size ? heading_.size->width : right_;
    if (cells.empty() || (right == 0 && row_.width() < across)) return false;

    if (right > 0) left_ = std::min(left_, left);
    right_ = std::max(right_, right);
    check_size();
    marks_.add(row_, input_);
    for (const Meaning cell : cells) {
      has_start_ |= cell == Meaning::start;
      has_goal_ |= cell == Meaning::goal;
    }
    shortest_ = std::min(shortest_, row_.width());
    lengths_.push_back(right);
    squares_written_ += row_.width();
    cells_.insert(cells_.end(), cells.begin(), cells.begin() + right);
    if (legend_.has_costs()) {
      weights_.insert(weights_.end(), row_.weights.begin(), row_.weights.begin() + right);
    }
    if (legend_.has_marks())
      rule_marks_.insert(rule_marks_.end(), row_.rule_marks.begin(),
                         row_.rule_marks.begin() + right);
    input_.next_line();
    return true;
  }

  void refuse_line() override {
    expect_row(input_, legend_, longest_line, "the limit, with indentation, is", row_);
  }

  std::int64_t height() const override { return static_cast<std::int64_t>(lengths_.size()); }
  bool has_start() const override { return has_start_; }
  bool has_goal() const override { return has_goal_; }

  Map finish() override {
    const std::int64_t width = heading_.size ? heading_.size->width : right_ - left_;
    const std::int64_t indent =
        heading_.size ? std::max(right_ - width, std::min(left_, heading_.size_indent)) : left_;
    check_mostly_written(width);

    MapBuilder builder(width, height(), legend_, keep_magma_);
    for (const std::int64_t length : lengths_) {
      take_front(cells_, length, row_.cells);
      row_.cells.resize(static_cast<std::size_t>(indent + width), Meaning::space);
      if (legend_.has_costs()) {
        take_front(weights_, length, row_.weights);
        row_.weights.resize(row_.cells.size(), legend_[' '].weight);
      }
      if (legend_.has_marks()) {
        take_front(rule_marks_, length, row_.rule_marks);
        row_.rule_marks.resize(row_.cells.size());
      }
      builder.add(row_, static_cast<std::size_t>(indent));
    }
    Map map = std::move(builder).finish();
    if (!heading_.size && (indent > 0 || shortest_ > right_)) {
      map.notes.emplace_back(
          "spaces that begin or end every row are taken as a margin; if they are floor, add a "
          "size line (rows, then columns)");
    }
    if (shortest_ < indent + width) map.notes.emplace_back("short rows are filled out with floor");
    return map;
  }

 private:
  static constexpr std::int64_t longest_line = Grid::max_side + 1024;

  template <class T>
  static void take_front(std::deque<T>& from, std::int64_t count, std::vector<T>& to) {
    const auto end = from.begin() + static_cast<std::ptrdiff_t>(count);
    to.assign(from.begin(), end);
    from.erase(from.begin(), end);
  }

  void check_size() const {
    const Location where = input_.at(input_.line_number(), right_);
    const std::int64_t width = std::max<std::int64_t>(right_ - left_, 1);
    check_grid_size(width, height() + 1, where);
    if (heading_.size && width > heading_.size->width) {
      throw Error(fmt::format("the rows so far span {}, but the size line gives {} columns; {}",
                              counted(width, "square"), heading_.size->width,
                              width == heading_.size->height ? swap_the_size : "correct it"),
                  where);
    }
  }

  /// Filling out short rows must not let a few bytes claim a huge map.
  void check_mostly_written(std::int64_t width) const {
    const Location where = input_.at(first_line_, 1);
    check_grid_size(std::max<std::int64_t>(width, 0), height(), where);
    if (width * height() > std::max(Grid::max_side, 16 * squares_written_)) {
      throw Error(
          fmt::format("most rows are far too short for a width of {}; write them in full", width),
          where);
    }
  }

  Input& input_;
  const Legend& legend_;
  Heading heading_;
  bool keep_magma_;
  std::int64_t first_line_;
  Row row_;
  DecimalMarkCheck marks_;

  // The rows, end to end and without their last spaces.
  std::deque<Meaning> cells_;
  std::deque<Weight> weights_;
  std::deque<std::uint8_t> rule_marks_;
  std::vector<std::int64_t> lengths_;
  std::int64_t squares_written_ = 0;
  // The columns between which everything but spaces lies.
  std::int64_t left_ = longest_line;
  std::int64_t right_ = 0;
  std::int64_t shortest_ = longest_line;
  bool has_start_ = false;
  bool has_goal_ = false;
};

}  // namespace

std::unique_ptr<MazeRows> spaced_rows(Input& input, const Legend& legend, const Heading& heading,
                                      bool keep_magma) {
  return std::make_unique<SpacedRows>(input, legend, heading, keep_magma);
}

}  // namespace leaper::formats
