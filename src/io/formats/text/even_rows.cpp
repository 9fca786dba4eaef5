#include <fmt/format.h>

#include "board/grid_internals.hpp"
#include "formats/strings.hpp"
#include "formats/tables/decimal_marks.hpp"
#include "formats/tables/labels.hpp"
#include "formats/text/map_builder.hpp"
#include "formats/text/maze_rows.hpp"

namespace leaper::formats {
namespace {

class EvenRows final : public MazeRows {
 public:
  EvenRows(Input& input, const Legend& legend, const Heading& heading, bool keep_magma)
      : input_(input), legend_(legend), size_(heading.size), keep_magma_(keep_magma) {}

  bool try_line() override {
    if (builder_ &&
        (packed_ ? builder_->add_clean_line(input_) : builder_->add_separated_line(input_))) {
      return true;
    }
    const auto line = input_.line();
    if (!line || parse_row(*line, legend_, limit(), row_) || row_.cells.empty()) return false;
    if (builder_ ? !fits() : !begin()) return false;

    marks_.add(row_, input_);
    const auto width = static_cast<std::size_t>(builder_->width());
    for (std::size_t first = 0; first < row_.cells.size(); first += width) {
      if (builder_->is_full()) {
        check_grid_size(builder_->width(), height() + 1, input_.at(input_.line_number(), 1));
      }
      builder_->add(row_, first);
    }
    packed_ = row_.packed;
    input_.next_line();
    return true;
  }

  void refuse_line() override {
    if (size_) {
      const bool swapped = !builder_ && !parse_row(*input_.line(), legend_, Grid::max_side, row_) &&
                           row_.width() == size_->height;
      expect_row(input_, legend_, size_->width, "the size line gives", row_,
                 swapped ? swap_the_size : "");
    } else if (builder_) {
      expect_row(input_, legend_, builder_->width(), "the first row has", row_,
                 may_be_drawn() ? spaces_may_be_floor : "");
    } else {
      expect_row(input_, legend_, Grid::max_side, "a side's limit is", row_);
    }
    throw Error("packed digits are mixed with separated numbers; write every row in the same way",
                input_.at(input_.line_number(), 1));
  }

  std::int64_t height() const override { return builder_ ? builder_->height() : 0; }
  bool has_start() const override { return builder_ && builder_->has_start(); }
  bool has_goal() const override { return builder_ && builder_->has_goal(); }

  Map finish() override {
    Map map = std::move(*builder_).finish();
    if ((legend_.reads_weights() || legend_.is_whole()) && !size_) note_other_readings(map);
    marks_.add_note(map.notes);
    return map;
  }

 private:
  /// Any numbers are valid costs, so a table that was meant otherwise cannot be refused.
  void note_other_readings(Map& map) const {
    const std::int64_t width = map.grid.width();
    if (packed_ && (width == 2 || width == 3)) {
      map.notes.emplace_back(
          "each digit is read as a square; for one column of numbers, end each line with a comma");
    }
    if (packed_ || legend_.label_delimiter()) return;
    const auto cost_at = [&](Square square) {
      return map.grid.is_open(square) ? map.grid.cost(square) : 0;
    };
    const auto counts_up = [&](Step step, std::int64_t length) {
      Square square;
      while (map.grid.contains(square + step) && cost_at(square + step) == cost_at(square) + 1) {
        square = square + step;
      }
      return length >= 3 && !map.grid.contains(square + step);
    };
    if (first_row_counts_ || (cost_at({0, 0}) == 0 && counts_up({1, 0}, width))) {
      map.notes.emplace_back(
          "the first row is read as squares; if it holds column numbers, delete it");
    }
    const auto height = static_cast<double>(map.grid.height());
    if (cost_at({0, 0}) <= 1 && counts_up({0, 1}, map.grid.height())) {
      map.notes.emplace_back(
          "the first column is read as squares; if it holds row numbers, delete it");
    }
    if (width == 3 && height > 2 && cost_at({2, 0}) == 3 &&
        cost_at({0, 0}) * cost_at({1, 0}) == height - 1) {
      map.notes.emplace_back(
          "the first row is read as squares, not as a count of levels, rows and columns");
    }
  }

  /// Whether spaces may be floor, in a maze of symbols or between walls of packed digits.
  bool may_be_drawn() const {
    return first_row_is_spaced_ ||
           (legend_.is_table() && packed_ && trim(*input_.line()).find(' ') != npos);
  }

  /// As a judge reads it, a maze with a size may have all its squares on one line.
  std::int64_t limit() const {
    if (builder_) return builder_->width();
    return size_ ? size_->width * size_->height : Grid::max_side;
  }

  bool begin() {
    if (size_ && row_.width() != size_->width && row_.width() != limit()) return false;
    first_row_is_spaced_ = !legend_.is_table() && trim(*input_.line()).find(' ') != npos;
    first_row_counts_ = legend_.is_table() && is_column_numbers(*input_.line());
    builder_.emplace(size_ ? size_->width : row_.width(), size_ ? size_->height : 0, legend_,
                     keep_magma_);
    return true;
  }

  /// Among separated numbers, 123 is one number and not three.
  bool fits() const {
    const bool same_form = !legend_.is_table() || row_.packed == packed_ || row_.width() == 1;
    return row_.width() == builder_->width() && same_form;
  }

  Input& input_;
  const Legend& legend_;
  std::optional<Size> size_;
  bool keep_magma_;
  std::optional<MapBuilder> builder_;
  Row row_;
  DecimalMarkCheck marks_;
  bool first_row_counts_ = false;
  bool first_row_is_spaced_ = false;
  bool packed_ = false;  // the latest row
};

}  // namespace

std::unique_ptr<MazeRows> even_rows(Input& input, const Legend& legend, const Heading& heading,
                                    bool keep_magma) {
  return std::make_unique<EvenRows>(input, legend, heading, keep_magma);
}

}  // namespace leaper::formats
