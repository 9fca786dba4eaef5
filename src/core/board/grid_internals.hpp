#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "board/cost.hpp"
#include "leaper/error.hpp"
#include "leaper/grid.hpp"
#include "leaper/moves.hpp"

namespace leaper {

/// Throws unless a grid may have this size.
void check_grid_size(std::int64_t width, std::int64_t height, const Location& where = {});

/// Throws unless the square is on a map of this size. `role` is "start", "goal" or "square".
void check_on_map(std::int64_t width, std::int64_t height, Square square, std::string_view role);

/// Throws if the grid has thin walls and the moves are not orthogonal: nothing says which thin
/// walls a diagonal step or a leap would cross. An edit can add the first, so check before every
/// query.
void check_moves_fit(const Grid& grid, const Moves& moves);

/// Throws unless there are no marks, or one for each square.
void check_marks_fit(std::size_t count, const Grid& grid);

/// Throws unless the cost is 0 or within the limits.
Weight to_weight(double cost);
/// A height in billionths. Throws unless it is within the limits.
Weight to_height(double height);

/// Whether a piece on an open square may take this step.
/// is_open(offset) tells of the squares around the piece.
template <class IsOpen>
constexpr bool can_step(IsOpen is_open, CornerCutting rule, Step step) {
  if (!is_open(step)) return false;
  if (!is_unit_diagonal(step)) return true;
  const int walls_beside = (is_open({step.dx, 0}) ? 0 : 1) + (is_open({0, step.dy}) ? 0 : 1);
  return walls_beside <= static_cast<int>(rule);
}

/// The same on a grid, whose thin walls it obeys too.
inline bool can_step(const Grid& grid, CornerCutting rule, Square from, Step step) {
  if (grid.has_thin_walls() && grid.has_thin_wall(from, from + step)) return false;
  return can_step([&](Step offset) { return grid.is_open(from + offset); }, rule, step);
}

/// What the engines need of a grid beyond its public interface.
struct GridInternals {
  /// One a square, row after row; empty without costs.
  static std::span<const Weight> weights(const Grid& grid) { return grid.weights_; }
  static Weight weight(const Grid& grid, Square square) {
    if (!grid.stores_costs()) return unit_weight;
    return grid.weights_[static_cast<std::size_t>(square.y * grid.width_ + square.x)];
  }
  /// Gives a new grid a valid weight for each square, without a copy. A wall's is unit_weight.
  static void adopt_weights(Grid& grid, std::vector<Weight> weights);
  /// The same, but it keeps the weights even if every open square's is unit_weight.
  static void store_weights(Grid& grid, std::vector<Weight> weights);
  /// The exact bounds of the open squares' weights; unit_weight if no square is open. Both may be
  /// 0.
  static Weight least_weight(const Grid& grid) {
    return weighs_a_square(grid) ? grid.ranges_[1].least : unit_weight;
  }
  static Weight greatest_weight(const Grid& grid) {
    return weighs_a_square(grid) ? grid.ranges_[1].greatest : unit_weight;
  }

  /// Takes the costs of a grid of the same size, and adds its walls.
  static void take_costs(Grid& grid, Grid priced);

  /// In billionths, one a square, row after row; empty without heights.
  static std::span<const Weight> heights(const Grid& grid) {
    return grid.has_heights() ? *grid.heights_ : std::span<const Weight>();
  }
  static void store_heights(Grid& grid, std::vector<Weight> heights) {
    grid.heights_ = std::make_shared<const std::vector<Weight>>(std::move(heights));
  }
  /// A cell's size from north to south, divided by its width.
  static double aspect(const Grid& grid) {
    return grid.has_square_cells() ? 1 : grid.cell_size_y() / grid.cell_size();
  }

  /// Whether some open square costs nothing to enter.
  static bool has_free_squares(const Grid& grid) { return least_weight(grid) == 0; }

  /// Bits 0 to 3 are set for thin walls east, south, west and north of a square on the grid.
  /// The grid must have thin walls.
  static unsigned thin_walls_around(const Grid& grid, Square square) {
    const auto wall = [&](Square first, bool is_below) {
      return static_cast<unsigned>(
          grid.thin_walls_[grid.thin_word_of(first, is_below)] >> (first.x & 63) & 1);
    };
    const unsigned west = square.x > 0 ? wall({square.x - 1, square.y}, false) : 0;
    const unsigned north = square.y > 0 ? wall({square.x, square.y - 1}, true) : 0;
    return wall(square, false) | wall(square, true) << 1 | west << 2 | north << 3;
  }
  /// Two words for each word of the rows: the thin walls to the right of its squares, and those
  /// below them. Empty without thin walls.
  static std::span<const std::uint64_t> thin_wall_words(const Grid& grid) {
    if (!grid.has_thin_walls()) return {};
    return grid.thin_walls_;
  }

  static void set_owner(Grid& grid, Map& map) { grid.owner_.map = &map; }
  /// Whether the grid is, or was copied from, that of a map with rules or levels.
  static bool is_part_of_rules(const Grid& grid) { return grid.owner_.has_rules(); }
  /// Opens or closes one square, whatever radius its map has.
  static void set_open(Grid& grid, Square square, bool open) { grid.set_bit(square, open); }

  /// All rows, for opening and closing squares in bulk. Call finish_editing() afterwards.
  static std::span<std::uint64_t> bits_to_edit(Grid& grid) { return grid.bits_; }
  static void finish_editing(Grid& grid) {
    grid.count_ranges();
    grid.edits_.lose_track();
    grid.margin_stamp_ = 0;
  }

  /// A grid with the same walls and thin walls, and no costs.
  static Grid walls_of(const Grid& grid);

  /// Grows whenever the grid changes.
  static std::uint64_t revision(const Grid& grid) { return grid.edits_.count; }
  /// Passes each square whose wall or cost has changed since a revision, and both squares of each
  /// thin wall that has. Returns false if the log no longer holds them all.
  template <class Visit>
  static bool replay_edits(const Grid& grid, std::uint64_t since, Visit visit) {
    const auto& [ring, count] = grid.edits_;
    if (count - since > Grid::EditLog::capacity) return false;
    for (; since < count; ++since) visit(ring[since % Grid::EditLog::capacity]);
    return true;
  }

 private:
  static bool weighs_a_square(const Grid& grid) {
    return grid.stores_costs() && grid.ranges_[1].greatest >= 0;
  }
};

}  // namespace leaper
