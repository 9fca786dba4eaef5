#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include "leaper/square.hpp"

namespace leaper::inline search {

/// A square of a map. It takes half the bytes of a Square, whose range a map does not need.
struct Cell {
  std::int32_t x = 0;
  std::int32_t y = 0;

  friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

constexpr Cell operator+(Cell from, Step step) { return {from.x + step.dx, from.y + step.dy}; }
constexpr Square square_of(Cell cell) { return {cell.x, cell.y}; }
constexpr Cell cell_of(Square square) {
  return {static_cast<std::int32_t>(square.x), static_cast<std::int32_t>(square.y)};
}

/// The eight one-square steps, whose index is called a heading. East, south, west and north come
/// first, and the diagonal 4 + n lies between n and the next.
constexpr std::array<Step, 8> compass{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr Cell ahead(Cell cell, unsigned heading, int steps) {
  return {cell.x + compass[heading].dx * steps, cell.y + compass[heading].dy * steps};
}

}  // namespace leaper::inline search
