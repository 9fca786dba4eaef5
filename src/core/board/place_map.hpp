#pragma once

// A piece with a footprint moves among its places exactly as a piece of one square moves among the
// squares of the grid_of_places(). So every engine serves it unchanged.
//
// That holds for the corner rules too. Each of the two places beside a diagonal step covers just
// one square that the piece covers neither before nor after the step, and those are the two squares
// that its corners brush.

#include <cstdint>
#include <memory>

#include "leaper/map_view.hpp"

namespace leaper::inline board {

/// A map as its piece sees it, kept up to date through edits.
class PlaceMap {
 public:
  /// Throws for a footprint that the map cannot obey. The map must outlive this object.
  explicit PlaceMap(MapView map);

  /// The map as it was given.
  const MapView& map() const { return map_; }
  /// The map to search, whose piece covers one square. It has no ends. For a piece without a
  /// footprint it is map() itself.
  const MapView& view() const { return view_; }

  /// Catches up with the map, after which view() may have another grid. An edited square takes time
  /// in proportion to the footprint's area, and its places enter the log of view()'s grid, so the
  /// engines keep their tables. If the map has not changed, any number of threads may call this.
  void follow_map();

 private:
  bool has_same_settings() const;
  void rebuild();
  /// Returns false if the places must be measured afresh.
  bool replay_edits();
  /// Measures again each place that covers this square.
  void update_places_over(Square square);

  MapView map_;
  MapView view_;
  /// It stays at one address once it is made, as engines refer to its grid.
  std::unique_ptr<Map> places_;
  /// These two are as they were when the places were last measured.
  Moves piece_;
  std::uint64_t revision_ = 0;
};

}  // namespace leaper::inline board
