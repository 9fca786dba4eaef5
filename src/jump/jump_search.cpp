#include "jump/jump_search.hpp"

#include <cstdlib>

namespace leaper {
namespace {

std::int64_t octile_distance(Cell from, Cell to) {
  const int dx = std::abs(to.x - from.x);
  const int dy = std::abs(to.y - from.y);
  return straight_length * std::max(dx, dy) +
         (diagonal_length - straight_length) * std::min(dx, dy);
}

/// Fills in the moves, and the path if it is not empty: diagonal steps first, then straight ones.
void add_jump(Cell from, JumpPoint to, Route& route) {
  const int dx = to.cell().x - from.x;
  const int dy = to.cell().y - from.y;
  const int diagonal = std::min(std::abs(dx), std::abs(dy));
  const int moves = std::max(std::abs(dx), std::abs(dy));
  route.moves += moves;
  if (route.path.empty()) return;
  route.path.append({dx < 0 ? -1 : 1, dy < 0 ? -1 : 1}, diagonal);
  route.path.append(compass[to.heading()], moves - diagonal);
}

}  // namespace

Route JumpSearch::solve(const Task& task, const CostScale& scale) {
  map_.catch_up();
  records_.clear();  // an observer may have thrown
  const auto estimate = [&](JumpPoint point) {
    std::int64_t least = octile_distance(point.cell(), task.goals[0]);
    for (const Cell goal : task.goals.subspan(1))
      least = std::min(least, octile_distance(point.cell(), goal));
    return least;
  };
  const auto observe = [&](SearchEvent::Kind kind, JumpPoint point, JumpPoint parent,
                           std::int64_t g) {
    if (!task.options.observer) [[likely]]
      return;
    task.options.observer({kind, square_of(point.cell()), square_of(parent.cell()),
                           scale.to_double(g), scale.to_double(estimate(point))});
  };
  BestFirst search(JumpSpace{map_, task}, estimate,
                   PriorityFrontier<JumpPoint, std::int64_t>(task.options.ties), records_, observe);
  for (const Cell start : task.starts) search.add_start({start, JumpPoint::at_rest});

  Route route{.status = run_in_stages(search, task), .algorithm = "jps"};
  route.expanded = search.expanded();
  route.generated = search.generated();
  if (route.found()) {
    const std::vector<JumpPoint> points = search.route_to(search.goal().node);
    route.cost = scale.to_double(search.goal().g);
    route.moves = 0;
    if (task.options.path) route.path = Path(square_of(points.front().cell()));
    for (std::size_t i = 1; i < points.size(); ++i)
      add_jump(points[i - 1].cell(), points[i], route);
  }
  records_.clear();
  return route;
}

}  // namespace leaper
