#pragma once

#include <array>
#include <bit>
#include <vector>

#include "board/grid_internals.hpp"
#include "exact/known_pieces.hpp"
#include "search/cell.hpp"
#include "search/traits.hpp"

namespace leaper::inline search {

/// Whether a square of a 3x3 is open. The bits of `surroundings` list the nine row after row.
constexpr bool is_open_in(unsigned surroundings, Step offset) {
  return (surroundings >> (4 + 3 * offset.dy + offset.dx) & 1) != 0;
}

/// A bit for each heading of the compass on which a king may step.
constexpr unsigned legal_headings(unsigned surroundings, CornerCutting rule) {
  const auto is_open = [=](Step offset) { return is_open_in(surroundings, offset); };
  unsigned legal = 0;
  for (unsigned heading = 0; heading < 8; ++heading)
    legal |= can_step(is_open, rule, compass[heading]) ? 1U << heading : 0;
  return legal;
}

/// The unit of the integers that a search adds up. Each stands for a cost of `factor / one`.
struct CostUnit {
  std::int64_t factor = 1;
  std::int64_t one = 1;

  /// Converts an integer cost. The result never falls as the cost grows.
  double to_double(WideCost cost) const;
  /// Converts back, rounding down and keeping the result between 0 and `most`.
  WideCost from_double(double cost, WideCost most) const;
  /// The greatest cost that to_double() gives as no more than `most`. With this as a limit, a
  /// square is in range exactly when its reported distance says so.
  WideCost greatest_within(double most) const;
};

/// The cost of this many moves onto squares of one weight. A negative number means no route.
inline double cost_of_moves(std::int64_t moves, Weight weight) {
  if (moves < 0 || weight == unit_weight) return static_cast<double>(moves);
  return CostUnit{weight, unit_weight}.to_double(moves);
}

/// A grid seen as a graph: it lists the steps that a leaper may take from each square.
class GridGraph {
 public:
  GridGraph(const Grid& grid, const Moves& moves);

  const Grid& grid() const { return grid_; }
  const Moves& moves() const { return moves_; }
  /// The traits of the piece, and of the grid as it now stands.
  Traits traits() const { return piece_traits_ | traits_of(grid_, moves_.step_cost()); }

  /// Whether every open square has the same positive weight, which a search can then leave out.
  bool has_equal_weights() const {
    return !GridInternals::has_free_squares(grid_) &&
           GridInternals::least_weight(grid_) == GridInternals::greatest_weight(grid_);
  }
  /// Whether fewest moves and least cost are the same thing.
  bool has_equal_steps() const { return has_equal_weights() && !moves_.is_octile(); }
  /// Whether a route with the fewest moves is always a cheapest one, as it also is if every square
  /// is free.
  bool is_bfs_exact() const {
    return has_equal_steps() || GridInternals::greatest_weight(grid_) == 0;
  }

  /// The cost of this many moves of length 1, on a grid of equal weights.
  double cost_of(std::int64_t moves) const {
    return cost_of_moves(moves, GridInternals::least_weight(grid_));
  }

  /// A bit for each heading of the compass on which the piece may step one square.
  unsigned legal_unit_steps(Cell from) const {
    const unsigned legal = legal_by_surroundings_[surroundings(from)] & unit_headings_;
    if (!grid_.has_thin_walls()) [[likely]]
      return legal;
    return legal & ~GridInternals::thin_walls_around(grid_, square_of(from));
  }
  /// The headings on which the piece could step one square on an empty board.
  unsigned unit_headings() const { return unit_headings_; }
  /// The piece's steps that go beyond the eight squares around.
  std::span<const Step> far_steps() const { return far_steps_; }

  /// Calls visit(next, is_long) for each legal step; is_long marks an octile diagonal.
  template <class Visit>
  void for_each_step(Cell from, Visit visit) const {
    for (unsigned legal = legal_unit_steps(from); legal != 0; legal &= legal - 1) {
      const int heading = std::countr_zero(legal);
      visit(from + compass[heading], heading >= first_long_step_);
    }
    for_each_far_step(from, [&](Cell next) { visit(next, false); });
  }
  /// Calls visit(next) for each of the far_steps() that is legal.
  void for_each_far_step(Cell from, auto visit) const {
    for (const Step step : far_steps_) {
      if (grid_.is_open(square_of(from + step))) visit(from + step);
    }
  }

  /// The 3x3 squares around a cell, row after row, a bit set for each open one.
  [[gnu::always_inline]] unsigned surroundings(Cell cell) const {
    const unsigned shift = static_cast<unsigned>(cell.x - 1) % 64;
    if (shift > 61 || cell.y == 0 || cell.y + 1 == grid_.height()) [[unlikely]] {
      return surroundings_at_an_edge(cell);
    }
    const auto three = [&](int y) { return grid_.row(y)[cell.x >> 6] >> shift & 7; };
    return static_cast<unsigned>(three(cell.y - 1) | three(cell.y) << 3 | three(cell.y + 1) << 6);
  }

 private:
  unsigned surroundings_at_an_edge(Cell cell) const;

  const Grid& grid_;
  Moves moves_;
  Traits piece_traits_;
  std::vector<Step> far_steps_;
  int first_long_step_;
  unsigned unit_headings_ = 0;
  const std::uint8_t* legal_by_surroundings_;
};

/// Fills `cells` with the open ones among the squares, sorted and each once.
/// Throws for a square off the grid, which it calls by `role`.
void collect_open_cells(const Grid& grid, std::span<const Square> squares, std::string_view role,
                        std::vector<Cell>& cells);

/// Turns lengths and weights into the integers that a search adds up. Where all squares have the
/// same weight, it is left out and only applied to the total. A mean is likewise halved only at the
/// end.
class CostScale {
 public:
  explicit CostScale(const GridGraph& graph);

  /// Whether every route's cost fits in 64 bits.
  bool is_narrow() const { return narrow_; }

  std::int64_t length(bool is_long) const { return lengths_[is_long ? 1 : 0]; }
  /// This may be called only on a grid whose weights are not equal.
  Weight weight(Cell cell) const { return weights_[cell.y * width_ + cell.x]; }

  template <class Cost>
  Cost of_step(bool is_long, Cell from, Cell to) const {
    return Cost{length(is_long)} * (weights_ ? weight(to) + (is_mean_ ? weight(from) : 0) : 1);
  }
  template <class Cost>
  Cost of_dearest_step() const {
    return Cost{length(true)} * greatest_weight_;
  }
  /// The least that a step can cost.
  template <class Cost>
  Cost of_cheapest_step(bool is_long) const {
    return Cost{length(is_long)} * least_weight_;
  }

  /// The least extra cost of going one square sideways as well as one straight ahead.
  template <class Cost>
  Cost of_cheapest_detour(const Moves& moves) const {
    if (moves.is_octile()) return of_cheapest_step<Cost>(true) - of_cheapest_step<Cost>(false);
    return is_king(moves) ? 0 : of_cheapest_step<Cost>(false);
  }

  CostUnit unit() const { return unit_; }
  double to_double(WideCost cost) const { return unit_.to_double(cost); }

 private:
  const Weight* weights_ = nullptr;
  std::int64_t width_;
  Weight least_weight_ = 1;
  Weight greatest_weight_ = 1;
  CostUnit unit_;
  std::array<std::int64_t, 2> lengths_{straight_length, diagonal_length};
  bool is_mean_ = false;
  bool narrow_ = true;
};

}  // namespace leaper::inline search
