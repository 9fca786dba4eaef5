#pragma once

#include <cstdint>
#include <string_view>

#include "leaper/grid.hpp"

namespace leaper {

enum class MazeKind {
  perfect,  ///< corridors one square wide, and exactly one way between any two squares
  braid,    ///< a perfect maze whose dead ends are knocked through
  rooms,    ///< a wall every 32 squares, or closer on a small map, with one door to each next room
  random,   ///< each square is a wall by chance
};

/// The start is near the top left corner and the goal near the bottom right. A route joins them,
/// unless the walls of a random maze cut it in pieces, as they do from a density of about 0.4.
struct Maze {
  Grid grid;
  Square start;
  Square goal;
};

constexpr double default_density = 0.3;

/// The same maze from the same arguments everywhere, in linear time. `density`, from 0 to 1, is
/// the share of walls in a random maze. Throws past Grid's limits, and for a single square.
Maze generate_maze(MazeKind kind, std::int64_t width, std::int64_t height, std::uint64_t seed,
                   double density = default_density);

MazeKind parse_maze_kind(std::string_view name);

}  // namespace leaper
