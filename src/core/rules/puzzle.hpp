#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "board/grid_internals.hpp"
#include "leaper/map_view.hpp"
#include "rules/marks.hpp"
#include "search/grid_graph.hpp"

namespace leaper::rules {

/// A square of one level.
struct Place {
  int x = 0;
  int y = 0;
  int z = 0;

  friend constexpr auto operator<=>(const Place&, const Place&) = default;
};

/// What the rules look at: a map, or a bare grid and a piece. The map or grid must outlive it.
class Puzzle {
 public:
  Puzzle(const Grid& grid, const Moves& moves);
  /// Throws for a bad rule, one that a radius forbids, and for levels or marks that do not fit the
  /// grid.
  explicit Puzzle(const MapView& view);

  /// Whether the map still has the rules, levels, marks, magma and unit that this was made for.
  /// After more edits than the grid's log holds, it cannot tell and says no.
  bool describes(const MapView& view) const;

  /// Returns a copy whose costs are so much finer that no turn or portal is rounded, and so ties
  /// are true ties among routes that cost up to `most`, in the map's unit. Throws if they would
  /// overflow. Its costs are only for comparing, as unit() does not apply to them.
  Puzzle with_exact_ties(double most) const;

  const Grid& grid() const { return grid_; }
  const Moves& moves() const { return moves_; }
  const Rules& rules() const { return rules_; }
  const Roles& roles() const { return roles_; }

  int width() const { return static_cast<int>(grid_.width()); }
  int rows() const { return rows_; }
  int levels() const { return levels_; }
  std::size_t size() const { return static_cast<std::size_t>(grid_.width() * grid_.height()); }

  bool contains(Place place) const {
    return place.x >= 0 && place.x < width() && place.y >= 0 && place.y < rows_ && place.z >= 0 &&
           place.z < levels_;
  }
  Square square_of(Place place) const { return {place.x, place.z * rows_ + place.y}; }
  Place place_of(Square square) const {
    const auto y = static_cast<int>(square.y);
    if (y < rows_) return {static_cast<int>(square.x), y, 0};
    return {static_cast<int>(square.x), y % rows_, y / rows_};
  }
  Place place_at(std::size_t index) const { return place_of(square_at(index)); }
  std::size_t index_of(Square square) const {
    return static_cast<std::size_t>(square.y * grid_.width() + square.x);
  }
  std::size_t index_of(Place place) const { return index_of(square_of(place)); }
  Square square_at(std::size_t index) const {
    const auto number = static_cast<std::int64_t>(index);
    return {number % grid_.width(), number / grid_.width()};
  }

  /// Empty if no square has one.
  std::span<const Mark> marks() const { return marks_; }
  Mark mark(Place place) const { return marks_.empty() ? 0 : marks_[index_of(place)]; }
  /// In reading order, open or not.
  std::vector<Square> squares_marked(const MarkSet& wanted) const;

  bool is_floor(Place place) const { return grid_.is_open(square_of(place)); }
  bool has_thin_wall(Place from, Place to) const {
    return grid_.has_thin_walls() && grid_.has_thin_wall(square_of(from), square_of(to));
  }
  Terrain terrain(Square square) const;
  /// A word of Grid::row(), with a bit for each square of this terrain.
  std::uint64_t magma_word(Square first) const;
  std::uint64_t rock_word(Square first) const;

  // Costs are whole numbers of unit().

  CostUnit unit() const { return unit_; }
  WideCost cost_of(Weight weight) const { return WideCost{weight} * 2 * straight_; }
  /// For an octile diagonal.
  WideCost diagonal_cost_of(Weight weight) const { return WideCost{weight} * 2 * diagonal_; }
  /// For a turn or a portal, whose cost is in the map's unit and not in squares.
  WideCost fixed_cost(Weight weight) const;
  /// A step pays these two. Rock weighs as a plain square.
  WideCost leaving(Place place, Step step) const { return is_mean_ ? half(place, step) : 0; }
  WideCost entering(Place place, Step step) const { return half(place, step) * (is_mean_ ? 1 : 2); }
  /// Whether every move costs the same.
  bool has_equal_moves() const;

 private:
  using Stamps = std::array<std::uint64_t, 4>;

  static Stamps stamps_of(const Map& map);
  WideCost nearest_cost(Weight weight) const;
  WideCost half(Place place, Step step) const {
    const Weight weight = grid_.stores_costs() && is_floor(place)
                              ? GridInternals::weight(grid_, square_of(place))
                              : unit_weight;
    return WideCost{weight} *
           (moves_.is_octile() && is_unit_diagonal(step) ? diagonal_ : straight_);
  }

  const Grid& grid_;
  std::uint64_t revision_;
  Moves moves_;
  const Map* map_ = nullptr;
  Rules rules_;
  Roles roles_{rules_};
  std::span<const Mark> marks_;
  Stamps stamps_{};
  int levels_ = 1;
  int rows_;
  Scale scale_;
  std::int64_t straight_;
  std::int64_t diagonal_ = diagonal_length;
  CostUnit unit_{1, 2 * unit_weight* straight_};
  /// If this is not 0, each fixed cost is a multiple of its cost, so that all are rounded alike.
  Weight fixed_divisor_ = 0;
  bool is_mean_;
};

}  // namespace leaper::rules
