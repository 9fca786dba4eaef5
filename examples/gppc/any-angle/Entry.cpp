// An entry for the any-angle track of the Grid-based Path Planning Competition. It takes the place
// of Entry.cpp in the starter kit, gppc-dev/startkit-anyangle; docs/index.md says how to build it.

#include <cstdint>
#include <leaper/index.hpp>
#include <string>
#include <vector>

#if __has_include("Entry.h")
#include "Entry.h"
#else  // so that it also compiles away from the kit
struct xyLoc {  // NOLINT(readability-identifier-naming)
  double x;
  double y;
};
#endif

namespace {

leaper::Grid grid_of(const std::vector<bool>& is_open, int width, int height) {
  leaper::Grid grid(width, height);
  for (int i = 0; i < width * height; ++i) grid.set_open({i % width, i / width}, is_open[i]);
  return grid;
}

struct Prepared {
  Prepared(leaper::Grid map, const std::string& file)
      : grid(std::move(map)),
        index(leaper::Index::open(leaper::Source::file(file), grid, leaper::Moves::any())) {}

  leaper::Grid grid;
  leaper::Index index;
};

/// The kit measures from the top left corner of the first square, and leaper from its centre.
leaper::Point point_of(xyLoc place) { return {place.x - 0.5, place.y - 0.5}; }

}  // namespace

// NOLINTBEGIN(readability-identifier-naming,misc-use-internal-linkage): the kit names and calls
// these

std::string GetName() { return "leaper"; }

void PreprocessMap(const std::vector<bool>& bits, int width, int height, const std::string& file) {
  const leaper::Grid grid = grid_of(bits, width, height);
  leaper::Index(grid, leaper::Moves::any(), {.max_memory = INT64_MAX}).save(file);
}

void* PrepareForSearch(const std::vector<bool>& bits, int width, int height,
                       const std::string& file) {
  return new Prepared(grid_of(bits, width, height), file);  // the kit keeps it to the end
}

/// The kit wants the ends and bends of a route, and none for a route of no length.
bool GetPath(void* data, xyLoc start, xyLoc goal, std::vector<xyLoc>& path) {
  const leaper::Route route =
      static_cast<Prepared*>(data)->index.solve(point_of(start), point_of(goal));
  if (route.moves > 0) {
    for (const leaper::Point& point : route.line) path.push_back({point.x + 0.5, point.y + 0.5});
  }
  return true;
}

// NOLINTEND(readability-identifier-naming,misc-use-internal-linkage)
