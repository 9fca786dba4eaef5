// Each property of a place combines a rectangle of squares: by AND for being open, and by the
// maximum for the cost. A rectangle is combined along the rows, and then down the columns.

#include "board/place_grid.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "board/grid_internals.hpp"

namespace leaper::inline board {
namespace {

/// Rows in the form that Grid::from_bits() takes.
using BitRows = std::vector<std::uint64_t>;

/// Combines each row with the `count` - 1 rows below it, as far as there are any. This is the
/// method of van Herk, Gil and Werman: cut into blocks of `count` rows, each run of that many is
/// the end of one block and the beginning of the next.
template <class T>
void combine_rows(std::span<T> values, std::size_t row_size, std::int64_t count, auto combine) {
  if (count == 1) return;
  const auto rows = static_cast<std::int64_t>(values.size() / row_size);
  const auto row = [&](std::int64_t y) { return &values[static_cast<std::size_t>(y) * row_size]; };
  const auto add = [&](T* to, const T* from) {
    for (std::size_t i = 0; i < row_size; ++i) to[i] = combine(to[i], from[i]);
  };
  std::vector<T> beginning(row_size);
  for (std::int64_t top = 0; top < rows; top += count) {
    const std::int64_t end = std::min(top + count, rows);
    for (std::int64_t y = end - 1; y > top; --y) add(row(y - 1), row(y));
    if (end == rows) break;
    std::copy_n(row(end), row_size, beginning.begin());
    for (std::int64_t y = top + 1; y < end; ++y) {
      if (y + count - 1 < rows) add(beginning.data(), row(y + count - 1));
      add(row(y), beginning.data());
    }
  }
}

/// Combines each bit of a row with the `count` - 1 bits after it. Bits past the row count as clear.
/// Each pass doubles the run, so there are at most 20, each of 64 squares a word.
void combine_bits(std::span<std::uint64_t> row, std::int64_t count, auto combine) {
  const auto word = [&](std::size_t i) { return i < row.size() ? row[i] : 0; };
  for (std::int64_t run = 1; run < count; run *= 2) {
    const auto shift = static_cast<std::size_t>(std::min(run, count - run));
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::uint64_t low = word(i + shift / 64) >> shift % 64;
      const std::uint64_t high =
          shift % 64 == 0 ? 0 : word(i + shift / 64 + 1) << (64 - shift % 64);
      row[i] = combine(row[i], low | high);
    }
  }
}

class PlaceGridBuilder {
 public:
  PlaceGridBuilder(const Grid& squares, Footprint footprint, std::int64_t level_rows)
      : squares_(squares),
        footprint_(footprint),
        level_rows_(level_rows),
        row_words_(squares.row(0).size()) {}

  Grid build() const {
    Grid places = Grid::from_bits(squares_.width(), squares_.height(), open_places());
    places.set_cell_size(squares_.cell_size(), squares_.cell_size_y());
    if (squares_.stores_costs()) GridInternals::store_weights(places, weights());
    // A thin wall that a longer piece would cross lies under it before or after the step.
    if (squares_.has_thin_walls() && footprint_.width == 1) add_thin_walls(places, right);
    if (squares_.has_thin_walls() && footprint_.height == 1) add_thin_walls(places, below);
    return places;
  }

 private:
  static constexpr Step right{1, 0};
  static constexpr Step below{0, 1};

  template <class T>
  void combine_within_levels(std::span<T> values, std::size_t row_size, std::int64_t count,
                             auto combine) const {
    const std::size_t level_size = row_size * static_cast<std::size_t>(level_rows_);
    for (std::size_t first = 0; first < values.size(); first += level_size)
      combine_rows(values.subspan(first, level_size), row_size, count, combine);
  }

  BitRows combined(BitRows bits, Footprint rectangle, auto combine) const {
    for (std::size_t first = 0; first < bits.size(); first += row_words_)
      combine_bits(std::span(bits).subspan(first, row_words_), rectangle.width, combine);
    combine_within_levels(std::span(bits), row_words_, rectangle.height, combine);
    return bits;
  }

  /// A bit for each rectangle in which some square has a thin wall on this side.
  BitRows thin_walls_within(Footprint rectangle, Step side) const {
    const std::span<const std::uint64_t> words = GridInternals::thin_wall_words(squares_);
    BitRows walls(words.size() / 2);
    if (rectangle.width == 0 || rectangle.height == 0) return walls;
    for (std::size_t i = 0; i < walls.size(); ++i)
      walls[i] = words[2 * i + (side == below ? 1 : 0)];
    return combined(std::move(walls), rectangle, std::bit_or{});
  }

  BitRows open_places() const {
    const auto [width, height] = footprint_;
    const std::uint64_t* const words = squares_.row(0).data();
    BitRows open =
        combined({words, words + row_words_ * squares_.height()}, footprint_, std::bit_and{});
    for (std::int64_t y = 0; y < squares_.height(); ++y) {
      if (y % level_rows_ + height > level_rows_) std::fill_n(&open[y * row_words_], row_words_, 0);
    }
    if (!squares_.has_thin_walls()) return open;
    const BitRows upright = thin_walls_within({width - 1, height}, right);
    const BitRows across = thin_walls_within({width, height - 1}, below);
    for (std::size_t i = 0; i < open.size(); ++i) open[i] &= ~(upright[i] | across[i]);
    return open;
  }

  std::vector<Weight> weights() const {
    const std::span<const Weight> given = GridInternals::weights(squares_);
    std::vector<Weight> dearest(given.begin(), given.end());
    const auto width = static_cast<std::size_t>(squares_.width());
    const auto dearer = [](Weight a, Weight b) { return std::max(a, b); };
    for (std::size_t first = 0; first < dearest.size(); first += width)
      combine_rows(std::span(dearest).subspan(first, width), 1, footprint_.width, dearer);
    combine_within_levels(std::span(dearest), width, footprint_.height, dearer);
    return dearest;
  }

  void add_thin_walls(Grid& places, Step side) const {
    const BitRows walls = thin_walls_within(footprint_, side);
    for (std::size_t i = 0; i < walls.size(); ++i) {
      for (std::uint64_t bits = walls[i]; bits != 0; bits &= bits - 1) {
        const Square place{static_cast<std::int64_t>(i % row_words_) * 64 + std::countr_zero(bits),
                           static_cast<std::int64_t>(i / row_words_)};
        places.set_thin_wall(place, place + side, true);
      }
    }
  }

  const Grid& squares_;
  Footprint footprint_;
  std::int64_t level_rows_;
  std::size_t row_words_;
};

}  // namespace

Grid grid_of_places(const Grid& squares, Footprint footprint, std::int64_t level_rows) {
  return PlaceGridBuilder(squares, footprint, level_rows).build();
}

}  // namespace leaper::inline board
