#include "engines/corridors/corridor_search.hpp"

namespace leaper::corridors {
namespace {

/// With fewer steps than this between junctions, the other engines are faster.
constexpr std::int64_t least_steps_per_junction = 24;
/// The search decides whether to go on each time that it has expanded this many junctions.
constexpr std::int64_t junctions_per_stage = 32;
constexpr std::int64_t first_look_from_goal = 128;

struct WalkStatistics {
  std::int64_t steps = 0;
  bool saw_diagonal = false;
};

struct CorridorSpace {
  using Node = Junction;
  using Cost = std::int64_t;

  const GridGraph& graph;
  CorridorMap& map;
  Cell origin;
  Cell goal;
  WalkStatistics& statistics;

  bool is_goal(Junction junction) const { return junction.cell() == goal; }

  void for_each_successor(Junction from, auto visit) const {
    // Any route into an open 2x2 enters it at a junction.
    if (graph.moves().is_octile()) {
      graph.for_each_step(from.cell(),
                          [&](Cell /*next*/, bool is_long) { statistics.saw_diagonal |= is_long; });
    }
    const unsigned way_back = from.cell() == origin ? 0 : 1U << (from.last_heading ^ 2);
    for (unsigned exits = map.exits(from.cell()) & ~way_back; exits != 0; exits &= exits - 1) {
      Cost length = 0;
      const auto next = map.follow(from.cell(), std::countr_zero(exits),
                                   [&](int /*heading*/, Cost steps) { length += steps; });
      statistics.steps += length;
      if (next) visit(*next, length);
    }
  }
};

/// Whether the nearby rows have no open 2x2 block in the square's own word of 64 columns.
bool is_among_corridors(const Grid& grid, Cell cell) {
  std::uint64_t corners = 0;
  for (int y = std::max(cell.y - 4, 1); y < std::min<std::int64_t>(cell.y + 6, grid.height());
       ++y) {
    const std::uint64_t pairs = grid.row(y - 1)[cell.x / 64] & grid.row(y)[cell.x / 64];
    corners |= pairs & pairs >> 1;
  }
  return corners == 0;
}

}  // namespace

bool CorridorSearch::is_promising(const SearchProblem& problem) const {
  return is_among_corridors(graph_.grid(), problem.starts[0]) &&
         is_among_corridors(graph_.grid(), problem.goals[0]);
}

Route CorridorSearch::solve(const SearchProblem& problem) {
  const Cell start = problem.starts[0];
  const Cell goal = problem.goals[0];
  Route route{.status = Status::limit_reached, .algorithm = "corridors"};
  if (!is_promising(problem)) return route;

  map_.begin(start, goal);
  WalkStatistics statistics;
  records_.clear();
  // A diagonal may lie anywhere, so with octile moves the estimate must allow for one everywhere.
  const int detour_128ths = graph_.moves().is_octile() ? 53 : 128;  // 53/128 < √2 - 1
  const auto estimate = [&](Junction at) {
    const int dx = std::abs(at.cell().x - goal.x);
    const int dy = std::abs(at.cell().y - goal.y);
    return std::max(dx, dy) + std::min(dx, dy) * detour_128ths / 128;
  };
  BestFirst search(CorridorSpace{graph_, map_, start, goal, statistics}, estimate,
                   PriorityFrontier<Junction, std::int64_t>(Ties::deepest), records_);
  search.add_start({start});

  for (std::int64_t done = junctions_per_stage;; done += junctions_per_stage) {
    const Status status = search.run(std::min(problem.budget, done));
    route.expanded = search.expanded();
    route.generated = search.generated();
    if (statistics.saw_diagonal) return route;
    route.status = status;
    if (status != Status::limit_reached || done >= problem.budget) break;

    if (problem.options.poll) problem.options.poll();
    const bool has_doubled = std::has_single_bit(static_cast<std::uint64_t>(done));
    if (has_doubled && done >= first_look_from_goal && problem.goals_are_sealed_off &&
        problem.goals_are_sealed_off(done)) {
      route.status = Status::unreachable;
      break;
    }
    if (statistics.steps < least_steps_per_junction * done) break;
  }
  if (!route.found()) return route;
  route.moves = search.goal().g;
  route.cost = graph_.cost_of(route.moves);
  if (problem.options.path) route.path = path_through(search.route_to(search.goal().node));
  return route;
}

Path CorridorSearch::path_through(const std::vector<Junction>& junctions) {
  Path path(square_of(junctions.front().cell()));
  for (std::size_t i = 1; i < junctions.size(); ++i) {
    map_.follow(junctions[i - 1].cell(), junctions[i].first_heading,
                [&](int heading, std::int64_t steps) { path.append(compass[heading], steps); });
  }
  return path;
}

}  // namespace leaper::corridors
