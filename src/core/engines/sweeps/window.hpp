#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "search/cell.hpp"

namespace leaper::sweeps {

/// The map is cut into square tiles. A tile is worked on in a window, which adds a margin of its
/// neighbours' squares, so that the window holds every step into and out of the tile.
/// A route that strays into the margin and back is found in one visit, which saves many others.
constexpr int window_side = 32;
constexpr int margin = 2;
constexpr int tile_side = window_side - 2 * margin;
constexpr int tile_area = tile_side * tile_side;

/// The label of a square that has not been reached, and the cost of a step that is not legal.
constexpr double infinity = std::numeric_limits<double>::infinity();

/// The compass, and then the knight's moves. A piece has the first 4, the first 8 or all 16.
constexpr std::array<Step, 16> steps{{{1, 0},
                                      {0, 1},
                                      {-1, 0},
                                      {0, -1},
                                      {1, 1},
                                      {-1, 1},
                                      {-1, -1},
                                      {1, -1},
                                      {2, 1},
                                      {1, 2},
                                      {-1, 2},
                                      {-2, 1},
                                      {-2, -1},
                                      {-1, -2},
                                      {1, -2},
                                      {2, -1}}};

/// A bit for each row, or for each column, of a window.
using Lines = std::uint32_t;
constexpr Lines all_lines = ~Lines{0};

/// A number for each square of a window. It may be read up to `margin` squares outside.
class Plane {
 public:
  /// The four spare numbers between two rows keep each row aligned for vectors.
  static constexpr std::ptrdiff_t stride = window_side + 4;

  Plane() { values_.fill(infinity); }

  double* operator[](int y) { return values_.data() + first + y * stride; }
  const double* operator[](int y) const { return values_.data() + first + y * stride; }

 private:
  static constexpr std::ptrdiff_t first = margin * stride + 4;

  alignas(64) std::array<double, 2 * first + window_side * stride> values_;
};

}  // namespace leaper::sweeps
