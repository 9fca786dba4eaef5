#include "leaper/generate.hpp"

#include <utility>
#include <vector>

#include "board/grid_internals.hpp"
#include "board/names.hpp"
#include "board/random.hpp"

namespace leaper {
namespace {

constexpr std::array<Step, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// A grid under construction, all rock at first. Unlike Grid, it checks and logs nothing.
class MazeDraft {
 public:
  MazeDraft(std::int64_t width, std::int64_t height)
      : width_(width),
        height_(height),
        words_per_row_((width + 63) / 64),
        bits_(static_cast<std::size_t>(words_per_row_ * height)) {}

  bool is_open(Square square) const { return (bits_[word_of(square)] >> (square.x & 63) & 1) != 0; }
  void dig(Square square, bool open = true) {
    bits_[word_of(square)] |= static_cast<std::uint64_t>(open) << (square.x & 63);
  }
  Grid finish() && { return Grid::from_bits(width_, height_, std::move(bits_)); }

 private:
  std::size_t word_of(Square square) const {
    return static_cast<std::size_t>(square.y * words_per_row_ + (square.x >> 6));
  }

  std::int64_t width_;
  std::int64_t height_;
  std::int64_t words_per_row_;
  std::vector<std::uint64_t> bits_;
};

/// The squares from `first` to `last`, both included.
struct Area {
  Square first;
  Square last;

  bool contains(Square square) const {
    return square.x >= first.x && square.x <= last.x && square.y >= first.y && square.y <= last.y;
  }
};

/// Corridors meet on every second square of this area. It leaves an outer wall where there is room.
Area junction_area(std::int64_t width, std::int64_t height) {
  const auto first = [](std::int64_t side) -> std::int64_t { return side >= 5 ? 1 : 0; };
  const auto last = [&](std::int64_t side) {
    return first(side) + (side - 1 - 2 * first(side)) / 2 * 2;
  };
  return {{first(width), first(height)}, {last(width), last(height)}};
}

/// One of the headings that `allowed` accepts, each as likely; -1 if it accepts none.
template <class Allowed>
int choose_heading(Random& random, Allowed allowed) {
  std::array<int, 4> choices{};
  std::size_t count = 0;
  for (std::size_t heading = 0; heading < headings.size(); ++heading) {
    choices[count] = static_cast<int>(heading);
    count += allowed(headings[heading]) ? 1 : 0;
  }
  if (count == 0) return -1;
  return choices[count == 1 ? 0 : random.below(static_cast<std::int64_t>(count))];
}

/// Depth-first backtracking: dig on to a fresh junction while there is one, else step back.
void dig_tree(MazeDraft& draft, const Area& junctions, Random& random) {
  std::vector<std::uint8_t> trail;
  Square here = junctions.first;
  draft.dig(here);
  while (true) {
    const int heading = choose_heading(random, [&](Step step) {
      return junctions.contains(here + step + step) && !draft.is_open(here + step + step);
    });
    if (heading >= 0) {
      const Step step = headings[heading];
      draft.dig(here + step);
      here = here + step + step;
      draft.dig(here);
      trail.push_back(static_cast<std::uint8_t>(heading));
    } else if (trail.empty()) {
      return;
    } else {
      here = here - headings[trail.back()] - headings[trail.back()];
      trail.pop_back();
    }
  }
}

void open_dead_ends(MazeDraft& draft, const Area& junctions, Random& random) {
  for (std::int64_t y = junctions.first.y; y <= junctions.last.y; y += 2) {
    for (std::int64_t x = junctions.first.x; x <= junctions.last.x; x += 2) {
      const Square here{x, y};
      const auto exits = std::count_if(headings.begin(), headings.end(), [&](Step step) {
        return junctions.contains(here + step) && draft.is_open(here + step);
      });
      if (exits > 1) continue;
      const int heading = choose_heading(random, [&](Step step) {
        return junctions.contains(here + step) && !draft.is_open(here + step);
      });
      if (heading >= 0) draft.dig(here + headings[heading]);
    }
  }
}

Maze corridor_maze(std::int64_t width, std::int64_t height, bool braid, Random& random) {
  MazeDraft draft(width, height);
  Area junctions = junction_area(width, height);
  if (junctions.first == junctions.last) {  // 2x2 or less: one corridor, round the corner
    junctions.last = {width - 1, height - 1};
    for (const Square square : {junctions.first, {width - 1, 0}, junctions.last}) draft.dig(square);
  } else {
    dig_tree(draft, junctions, random);
    if (braid) open_dead_ends(draft, junctions, random);
  }
  return {std::move(draft).finish(), junctions.first, junctions.last};
}

/// Digs out a room, and a door in each wall to its right and below it.
void dig_room(MazeDraft& draft, const Area& room, Square map_corner, Random& random) {
  const auto [first, last] = room;
  for (std::int64_t y = first.y; y <= last.y; ++y) {
    for (std::int64_t x = first.x; x <= last.x; ++x) draft.dig({x, y});
  }
  if (last.x < map_corner.x) draft.dig({last.x + 1, random.between(first.y, last.y)});
  if (last.y < map_corner.y) draft.dig({random.between(first.x, last.x), last.y + 1});
}

Maze rooms(std::int64_t width, std::int64_t height, Random& random) {
  const std::int64_t pitch = std::clamp<std::int64_t>(std::min(width, height) / 4, 4, 32);
  // The last room runs to the edge, so that no wall is left with nothing behind it.
  const auto room_end = [&](std::int64_t first, std::int64_t side) {
    return first + pitch >= side ? side - 1 : first + pitch - 2;
  };
  const Square corner{width - 1, height - 1};
  MazeDraft draft(width, height);
  for (std::int64_t y = 0; y < height; y += pitch) {
    for (std::int64_t x = 0; x < width; x += pitch) {
      dig_room(draft, {{x, y}, {room_end(x, width), room_end(y, height)}}, corner, random);
    }
  }
  return {std::move(draft).finish(), {0, 0}, corner};
}

/// The largest set of open squares that are joined within the window.
std::vector<Square> largest_region(const MazeDraft& draft, const Area& window) {
  const auto [first, last] = window;
  MazeDraft seen(last.x - first.x + 1, last.y - first.y + 1);
  std::vector<Square> largest;
  std::vector<Square> region;
  const auto reach = [&](Square square) {
    const Square offset{square.x - window.first.x, square.y - window.first.y};
    if (!window.contains(square) || !draft.is_open(square) || seen.is_open(offset)) return;
    seen.dig(offset);
    region.push_back(square);
  };
  for (std::int64_t y = first.y; y <= last.y; ++y) {
    for (std::int64_t x = first.x; x <= last.x; ++x) {
      region.clear();
      reach({x, y});
      for (std::size_t next = 0; next < region.size();) {
        const Square square = region[next++];
        for (const Step step : headings) reach(square + step);
      }
      if (region.size() > largest.size()) largest = region;
    }
  }
  return largest;
}

Maze scattered_walls(std::int64_t width, std::int64_t height, double density, Random& random) {
  MazeDraft draft(width, height);
  for (std::int64_t y = 0; y < height; ++y) {
    for (std::int64_t x = 0; x < width; ++x) draft.dig({x, y}, !random.chance(density));
  }

  // Below the percolation threshold one region spans the map and all others are tiny, so the
  // largest region near each corner is part of it. The rest of the map need not be searched.
  constexpr std::int64_t window = 512;
  const Square corner{width - 1, height - 1};
  const Square size{std::min(window, width), std::min(window, height)};
  const auto near = largest_region(draft, {{0, 0}, {size.x - 1, size.y - 1}});
  const auto far = largest_region(draft, {{width - size.x, height - size.y}, corner});
  const auto before = [](Square a, Square b) { return a.x + a.y < b.x + b.y; };
  Square start{0, 0};
  Square goal = corner;
  if (!near.empty() && !far.empty()) {
    const Square first = *std::min_element(near.begin(), near.end(), before);
    const Square last = *std::max_element(far.begin(), far.end(), before);
    if (first != last) {
      start = first;
      goal = last;
    }
  }
  draft.dig(start);
  draft.dig(goal);
  return {std::move(draft).finish(), start, goal};
}

void check_share(std::string_view name, double share) {
  const bool is_share = share >= 0 && share <= 1;
  if (!is_share)
    throw Error(fmt::format("the {} {} is not a share; give one from 0 to 1", name, share));
}

/// Every maze has two open squares at least, as its own ends are open.
void move_ends(Maze& maze, Random& random) {
  const auto open_square = [&] {
    while (true) {
      const Square square{random.below(maze.grid.width()), random.below(maze.grid.height())};
      if (maze.grid.is_open(square)) return square;
    }
  };
  maze.start = maze.goal = open_square();
  while (maze.goal == maze.start) maze.goal = open_square();
}

}  // namespace

Maze generate_maze(MazeKind kind, std::int64_t width, std::int64_t height, std::uint64_t seed,
                   double density) {
  check_grid_size(width, height);
  if (width * height == 1) {
    throw Error("a 1x1 maze has no room for both a start and a goal; give a larger size");
  }
  check_share("density", density);
  Random random(seed);
  if (kind == MazeKind::rooms) return rooms(width, height, random);
  if (kind == MazeKind::random) return scattered_walls(width, height, density, random);
  return corridor_maze(width, height, kind == MazeKind::braid, random);
}

Map generate_map(MazeKind kind, std::int64_t width, std::int64_t height,
                 const GenerateOptions& options) {
  check_share("magma density", options.magma_density);
  Maze maze = generate_maze(kind, width, height, options.seed, options.density);
  // With the walls' own numbers, magma would fall just where a random maze has walls.
  Random random(~options.seed);
  if (options.ends == MazeEnds::random) move_ends(maze, random);

  Map map(std::move(maze.grid), {maze.start}, {maze.goal});
  map.magma = SquareSet(width);
  for (Square square; options.magma_density > 0 && square.y < height; ++square.y) {
    for (square.x = 0; square.x < width; ++square.x) {
      if (!random.chance(options.magma_density) || square == maze.start || square == maze.goal)
        continue;
      map.grid.set_open(square, false);
      map.magma.insert(square);
    }
  }
  return map;
}

MazeEnds parse_maze_ends(std::string_view name) {
  constexpr std::array<std::string_view, 2> names{"corners", "random"};
  return parse_name<MazeEnds>("place for the ends", names, name);
}

constexpr std::array<std::string_view, 4> maze_kinds{"perfect", "braid", "rooms", "random"};

MazeKind parse_maze_kind(std::string_view name) {
  return parse_name<MazeKind>("kind of maze", maze_kinds, name);
}

std::string_view to_string(MazeKind kind) { return maze_kinds.at(static_cast<std::size_t>(kind)); }

}  // namespace leaper
