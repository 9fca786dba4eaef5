// The kinds of maze that the judge sets. Each aims at a mistake that programs make.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "judge/text_maze.hpp"
#include "leaper/generate.hpp"
#include "leaper/solver.hpp"

namespace leaper::judging {
namespace {

/// Its sides are drawn apart, so most mazes are oblong.
Size any_size(Size largest, Random& random) {
  Size size{1, 1};
  while (size.width * size.height < 2)
    size = {random.between(1, largest.width), random.between(1, largest.height)};
  return size;
}

Square any_square(const TextMaze& maze, Random& random) {
  return {random.below(maze.width()), random.below(maze.height())};
}

char any_obstacle(Random& random) { return random.chance(0.3) ? '!' : '#'; }

TextMaze scattered(Size size, double density, Random& random) {
  TextMaze maze(size, '.');
  for (const Square square : maze.all(".")) {
    if (random.chance(density)) maze[square] = any_obstacle(random);
  }
  return maze;
}

/// Puts S and E on two different squares that `choose` gives.
TextMaze with_ends(TextMaze maze, auto choose) {
  maze[choose()] = 'S';
  Square goal = choose();
  while (maze[goal] == 'S') goal = choose();
  maze[goal] = 'E';
  return maze;
}

TextMaze with_any_ends(const TextMaze& maze, Random& random) {
  return with_ends(maze, [&] { return any_square(maze, random); });
}

/// Scattered obstacles leave several routes of different lengths.
TextMaze open_country(Size size, Random& random) {
  const double density = 0.05 * static_cast<double>(random.between(0, 7));
  return with_any_ends(scattered(size, density, random), random);
}

TextMaze ends_on_edges(Size size, Random& random) {
  const TextMaze maze = scattered(size, 0.2, random);
  return with_ends(maze, [&] {
    const Square square = any_square(maze, random);
    const std::array<Square, 4> on_edge{
        {{0, square.y}, {square.x, 0}, {size.width - 1, square.y}, {square.x, size.height - 1}}};
    return on_edge[random.below(4)];
  });
}

/// Routes through corridors double back. A braid maze also has loops.
TextMaze corridors(MazeKind kind, Size size, Random& random) {
  const Grid grid = generate_maze(kind, size.width, size.height, random.below(1 << 30)).grid;
  TextMaze maze(size, '.');
  for (const Square square : maze.all(".")) {
    if (!grid.is_open(square)) maze[square] = '#';
  }
  const std::vector<Square> road = maze.all(".");
  return with_ends(maze, [&] { return road[random.below(std::ssize(road))]; });
}

/// Magma lies across the best route, so that the answer is a detour or -1. Another route is often
/// as short, so it tries several mazes.
TextMaze magma_on_route(Size size, Random& random) {
  constexpr int max_tries = 20;
  for (int tries = 1;; ++tries) {
    TextMaze maze =
        random.chance(0.5) ? corridors(MazeKind::braid, size, random) : open_country(size, random);
    const Route route = solve(maze.map());
    if (route.moves > 1) maze[route.path.squares()[random.between(1, route.moves - 1)]] = '!';
    if (solve(maze.map()).moves != route.moves || tries == max_tries) return maze;
  }
}

/// A ring of obstacles closes one end in. Its squares touch only at their corners, so a diagonal
/// step would pass.
TextMaze sealed(TextMaze maze, Random& random) {
  const Square start = maze.start();
  const Square goal = maze.goal();
  const auto distance = [](Square a, Square b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
  };
  if (distance(start, goal) == 1) return maze;
  const Square centre = random.chance(0.5) ? start : goal;
  const std::int64_t radius = random.between(1, distance(start, goal) - 1);
  for (const Square square : maze.all(".")) {
    if (distance(square, centre) == radius) maze[square] = any_obstacle(random);
  }
  return maze;
}

/// With no obstacles, a search that lets a square into its queue many times never ends.
TextMaze empty_hall(Size size) {
  TextMaze maze(size, '.');
  maze[{0, 0}] = 'S';
  maze[{size.width - 1, size.height - 1}] = 'E';
  return maze;
}

/// One corridor that sweeps back and forth from the top left. Diagonal sweeps cover two thirds of a
/// large maze, which is as much as a shortest route can, and level ones are better in a thin maze.
TextMaze winding(Size size, bool diagonal) {
  TextMaze maze(size, '.');
  const std::int64_t period = diagonal ? 3 : 2;
  std::vector<std::vector<Square>> walls((size.width + size.height) / period + 1);
  for (const Square square : maze.all(".")) {
    const std::int64_t line = diagonal ? square.x + square.y : square.y;
    if (line % period == period - 1) walls[line / period].push_back(square);
  }
  for (std::size_t i = 0; i < walls.size() && !walls[i].empty(); ++i) {
    for (const Square square : walls[i]) maze[square] = '#';
    maze[i % 2 == 0 ? walls[i].back() : walls[i].front()] = '.';  // the gaps are at alternate ends
  }

  // The goal is the last square that a breadth-first search reaches.
  TextMaze reached = maze;
  std::vector<Square> queue{{0, 0}};
  reached[{0, 0}] = '#';
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Step step : orthogonal_steps) {
      const Square square = queue[next] + step;
      if (reached.contains(square) && std::exchange(reached[square], '#') == '.')
        queue.push_back(square);
    }
  }
  maze[queue.front()] = 'S';
  maze[queue.back()] = 'E';
  return maze;
}

TextMaze longest_route(Size size) {
  const std::array mazes{winding(size, true), winding(size, false),
                         winding({size.height, size.width}, false).transposed()};
  return *std::max_element(mazes.begin(), mazes.end(), [](const TextMaze& a, const TextMaze& b) {
    return solve(a.map()).moves < solve(b.map()).moves;
  });
}

TextMaze mirrored(TextMaze maze, Random& random) {
  if (random.chance(0.5)) std::reverse(maze.rows.begin(), maze.rows.end());
  if (random.chance(0.5)) {
    for (std::string& row : maze.rows) std::reverse(row.begin(), row.end());
  }
  return maze;
}

TextMaze one_line(Size largest, Random& random) {
  const bool is_row = largest.height == 1 || (largest.width > 1 && random.chance(0.5));
  const Size size = any_size(is_row ? Size{largest.width, 1} : Size{1, largest.height}, random);
  return with_any_ends(scattered(size, 0.1, random), random);
}

}  // namespace

TextMaze make_maze_case(std::int64_t number, Size largest, Random& random) {
  constexpr std::int64_t kinds = 10;
  const std::int64_t round = number / kinds;
  const Size tiny{std::min<std::int64_t>(largest.width, 4),
                  std::min<std::int64_t>(largest.height, 4)};
  const Size size = round % 4 == 3 ? largest : any_size(round % 4 == 1 ? tiny : largest, random);
  switch (number % kinds) {
    case 0:
      return magma_on_route(size, random);
    case 1:
      return sealed(open_country(size, random), random);
    case 2:
      return corridors(MazeKind::perfect, size, random);
    case 3:
      if (round == 0) return mirrored(longest_route(largest), random);
      if (round == 1) return mirrored(empty_hall(largest), random);
      if (round == 2) return sealed(empty_hall(largest), random);
      return mirrored(longest_route(size), random);
    case 4:
      return open_country(size, random);
    case 5:
      return one_line(largest, random);
    case 6:
      return ends_on_edges(size, random);
    case 7:
      return corridors(MazeKind::braid, size, random);
    case 8:
      return with_any_ends(scattered(size, 0.25, random), random);
    default:
      return open_country(any_size(tiny, random), random);
  }
}

}  // namespace leaper::judging
