#pragma once

#include <cstdint>

#include "formats/drawings/sketch.hpp"
#include "leaper/grid.hpp"

namespace leaper::formats {

/// Where the posts of a drawing stand along one axis: at equal steps from the first to the last.
struct PostSpacing {
  std::int64_t first = 0;
  std::int64_t last = 0;
  std::int64_t pitch = 0;

  std::int64_t cells() const { return pitch == 0 ? 0 : (last - first) / pitch; }
  /// Even on a post and odd between two, as in thin_walls.hpp. Outside, it is the nearest post's.
  std::int64_t on_lattice(std::int64_t place) const;
};

/// A sketch's walls, as the lattice of thin_walls.hpp but with the gaps in its border still open.
struct WallLattice {
  /// Throws for strokes that do not outline cells.
  explicit WallLattice(const Sketch& sketch);

  PostSpacing across;
  PostSpacing down;
  Grid grid;
};

}  // namespace leaper::formats
