#pragma once

#include <cstdint>
#include <string_view>

#include "leaper/grid.hpp"
#include "leaper/map.hpp"

namespace leaper {

enum class MazeKind {
  perfect,  ///< corridors one square wide, and exactly one way between any two squares
  braid,    ///< a perfect maze whose dead ends are knocked through
  rooms,    ///< a wall every 32 squares, or closer on a small map, with one door to each next room
  random,   ///< each square is a wall by chance
};

/// A generated maze. The start is near the top left corner and the goal near the bottom right. A
/// route joins them, unless the walls of a random maze cut it in pieces, as they do from a density
/// of about 0.4.
struct Maze {
  Grid grid;
  Square start;
  Square goal;
};

constexpr double default_density = 0.3;

/// Generates a maze in linear time. The same arguments give the same maze on every machine.
/// `density`, from 0 to 1, is the share of walls in a random maze. Throws for a size past Grid's
/// limits, and for a single square.
Maze generate_maze(MazeKind kind, std::int64_t width, std::int64_t height, std::uint64_t seed,
                   double density = default_density);

enum class MazeEnds {
  corners,  ///< near the top left and the bottom right
  random,   ///< on any two open squares
};

struct GenerateOptions {
  std::uint64_t seed = 1;
  /// The share of walls in a random maze.
  double density = default_density;
  /// The chance that any square other than the ends, open or wall, becomes magma. The magma may
  /// leave no route.
  double magma_density = 0;
  MazeEnds ends = MazeEnds::corners;
};

/// Returns the maze of generate_maze() as a Map, with the ends moved and magma added as asked.
Map generate_map(MazeKind kind, std::int64_t width, std::int64_t height,
                 const GenerateOptions& options = {});

MazeEnds parse_maze_ends(std::string_view name);
MazeKind parse_maze_kind(std::string_view name);
std::string_view to_string(MazeKind kind);

}  // namespace leaper
