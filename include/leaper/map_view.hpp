#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "leaper/map.hpp"

namespace leaper {

/// What every search takes: a whole Map, or a bare Grid and a piece. A Map converts to a view
/// implicitly, so you can write `Solver solver{map}`. The map or grid must outlive the view.
class MapView {
 public:
  /// The map with its own piece.
  MapView(const Map& map) : grid_(&map.grid), map_(&map) {}
  /// The map with another piece.
  MapView(const Map& map, Moves moves) : grid_(&map.grid), map_(&map), moves_(std::move(moves)) {}
  /// Throws for the grid of a map with rules or levels, which a search of it would ignore.
  MapView(const Grid& grid, Moves moves);
  /// Views only a grid's walls and costs, counted in squares, even if it belongs to a map with
  /// rules.
  static MapView without_rules(const Grid& grid, Moves moves);

  const Grid& grid() const { return *grid_; }
  const Moves& moves() const { return moves_ ? *moves_ : map_->moves; }
  /// Returns null for a bare grid.
  const Map* map() const { return map_; }
  /// Whether the map has rules or levels. It throws as the constructor does for a bare grid.
  bool has_rules() const;
  Units units() const;

  /// These return the ends that the map marks. A bare grid has none.
  std::span<const Square> starts() const;
  std::span<const Square> goals() const;

  /// Throws if the map has rules, levels, or steps that cost by direction. `user` names what cannot
  /// obey them, as in "an index".
  void refuse_rules(std::string_view user) const;

 private:
  MapView() = default;

  const Grid* grid_ = nullptr;
  const Map* map_ = nullptr;
  std::optional<Moves> moves_;
  bool is_without_rules_ = false;
};

}  // namespace leaper
