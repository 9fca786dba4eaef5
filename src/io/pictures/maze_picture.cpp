#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "pictures/captions.hpp"
#include "pictures/chart.hpp"

namespace leaper {
namespace pictures {
namespace {

struct MarkedEnds {
  std::vector<Square> starts;
  std::vector<Square> goals;
};

/// Gives the map's own ends and those of the route.
MarkedEnds ends_to_mark(const MapView& map, const Route& route, const Path& path) {
  MarkedEnds ends;
  // Every pixel of a gap in an image's border is an end, and the route shows which one matters.
  const bool is_image = map.map() != nullptr && map.map()->format == Format::image;
  if (!is_image || !route.found() || path.empty()) {
    ends = {{map.starts().begin(), map.starts().end()}, {map.goals().begin(), map.goals().end()}};
  }
  if (!path.empty()) {
    ends.starts.push_back(path.front());
    if (route.found()) ends.goals.push_back(path.back());
  }
  return ends;
}

/// Shows the whole map if it fits, and otherwise the part in which something happens.
View choose_view(const Region& whole, Capacity capacity, const MarkedEnds& ends, const Path& path,
                 Footprint footprint, const PictureOptions& options) {
  const View all(whole, YAxis::down, capacity);
  if (all.scale() == 1 || (ends.starts.empty() && ends.goals.empty())) return all;
  const Square some_end = ends.starts.empty() ? ends.goals.front() : ends.starts.front();
  Region scene{some_end, some_end};
  for (const Square start : ends.starts) scene.include(start);
  for (const Square goal : ends.goals) scene.include(goal);
  scene.include(path, options);
  if (!whole.contains(scene.first) || !whole.contains(scene.last)) return all;
  scene.last = {std::min(scene.last.x + footprint.width - 1, whole.last.x),
                std::min(scene.last.y + footprint.height - 1, whole.last.y)};
  const std::int64_t side = std::max(scene.width(), scene.height());
  const std::int64_t least_side =
      std::max(side / 3, std::min<std::int64_t>(48, capacity.columns - 1));
  return {scene.grown(side / 16 + 2, least_side, whole), YAxis::down, capacity};
}

}  // namespace
}  // namespace pictures

std::string draw(const MapView& map, const Route& route, const PictureOptions& options) {
  using namespace pictures;
  const Grid& grid = map.grid();
  for (const Square square : route.path) grid.check(square, "route's square");
  const Region whole{{0, 0}, {grid.width() - 1, grid.height() - 1}};
  const bool is_straight = !route.line.empty();
  const Path along_line = is_straight ? squares_along(grid, route.line) : Path();
  const Path& path = is_straight ? along_line : route.path;
  const MarkedEnds ends = ends_to_mark(map, route, path);

  Chart chart(choose_view(whole, capacity_of(options, grid.has_thin_walls()), ends, path,
                          map.moves().footprint(), options));
  show_geometry(chart, map);
  for (const Square start : ends.starts) chart.mark_end(start, start_look);
  for (const Square goal : ends.goals) chart.mark_end(goal, goal_look);
  is_straight ? show_straight_route(chart, route.line, path) : show_route(chart, path, map);
  show_ground(chart, map);
  show_footprint(chart, map, path, ends.starts, ends.goals);
  show_rules(chart, map, route);
  chart.caption = fmt::format("{}: {}{}{}", describe_size(map), describe_outcome(route),
                              describe_count(options.routes), chart.view.describe(whole));
  return render(std::move(chart), route, options);
}

std::string draw(const Grid& grid, const Moves& moves, const Route& route,
                 const PictureOptions& options) {
  return draw(MapView(grid, moves), route, options);
}

}  // namespace leaper
