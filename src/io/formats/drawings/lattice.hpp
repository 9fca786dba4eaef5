#pragma once

#include <cstdint>

#include "formats/drawings/sketch.hpp"
#include "leaper/grid.hpp"

namespace leaper::formats {

// A drawing of w by h cells is first read as a lattice of 2w + 1 by 2h + 1 squares: the cells, the
// walls or passages between them, and the posts.

constexpr Square square_of_cell(Square cell) { return {2 * cell.x + 1, 2 * cell.y + 1}; }
constexpr Square cell_of_square(Square square) { return {square.x / 2, square.y / 2}; }
constexpr bool is_cell(Square square) { return square.x % 2 == 1 && square.y % 2 == 1; }

/// Where the posts of a drawing stand along one axis: at equal steps from the first to the last.
struct PostSpacing {
  std::int64_t first = 0;
  std::int64_t last = 0;
  std::int64_t pitch = 0;

  std::int64_t cells() const { return pitch == 0 ? 0 : (last - first) / pitch; }
  /// Even on a post and odd between two. Outside, it is the nearest post's.
  std::int64_t on_lattice(std::int64_t place) const;
};

/// A sketch's walls, as a lattice in whose border the gaps are open.
struct WallLattice {
  /// Throws for strokes that do not outline cells.
  explicit WallLattice(const Sketch& sketch);

  PostSpacing across;
  PostSpacing down;
  Grid grid;
};

}  // namespace leaper::formats
