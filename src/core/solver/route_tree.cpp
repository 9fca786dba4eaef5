#include "solver/route_tree.hpp"

#include <algorithm>
#include <limits>
#include <queue>
#include <utility>

#include "search/frontier.hpp"
#include "search/search_problem.hpp"

namespace leaper::solver {
namespace {

/// A map with no goal, and without the steps that would take a route past a limit.
template <class CostType>
struct TreeSpace {
  using Node = Cell;
  using Cost = CostType;

  const GridGraph& graph;
  const CostScale& scale;
  PagedStore<Cost>& records;
  WideCost limit;
  bool is_inward;

  static bool is_goal(Cell /*cell*/) { return false; }
  void for_each_successor(Cell cell, auto visit) const {
    const WideCost room = limit - records[cell].g;
    graph.for_each_step(cell, [&](Cell next, bool is_long) {
      const Cost cost = is_inward ? scale.of_step<Cost>(is_long, next, cell)
                                  : scale.of_step<Cost>(is_long, cell, next);
      if (cost <= room) visit(next, cost);
    });
  }
};

}  // namespace

void RouteTree::grow(const auto& space, auto frontier, std::span<const Square> starts,
                     const Poll& poll) {
  const auto observe = [&](SearchEvent::Kind kind, Cell cell, Cell /*parent*/, auto /*g*/) {
    if (kind != SearchEvent::Kind::expanded) return;
    bounds_ = {{std::min(bounds_.low.x, cell.x), std::min(bounds_.low.y, cell.y)},
               {std::max(bounds_.high.x, cell.x), std::max(bounds_.high.y, cell.y)}};
  };
  const auto zero_estimate = [](Cell /*cell*/) { return 0; };
  BestFirst search(space, zero_estimate, std::move(frontier), space.records, observe);
  for (const Square start : starts) {
    if (space.graph.grid().is_open(start)) search.add_start(cell_of(start));
  }
  run_in_stages(search, no_budget, poll);
  expanded_ = search.expanded();
  generated_ = search.generated();
}

// Each start in turn takes every square that its cheapest routes reach and no earlier start has
// taken, so the first start wins a tie. The parents are set again to lead to that start.
void RouteTree::assign_to_starts(const auto& space, std::span<const Square> starts,
                                 const Poll& poll) {
  constexpr std::int64_t squares_between_polls = 1 << 13;
  std::queue<Cell> waiting;
  std::int64_t done = 0;
  for (std::int32_t number = 0; number < std::ssize(starts); ++number) {
    const auto take = [&](Cell child, Cell parent) {
      std::int32_t& owner = nearest_.at(child, [](auto& page) { page.fill(-1); });
      if (owner >= 0) return;
      owner = number;
      space.records[child].parent = parent;
      waiting.push(child);
    };
    const Square start = starts[number];
    if (space.graph.grid().is_open(start)) take(cell_of(start), cell_of(start));
    for (; !waiting.empty(); waiting.pop()) {
      if (poll && ++done % squares_between_polls == 0) poll();
      const Cell parent = waiting.front();
      const auto g = space.records[parent].g;
      space.for_each_successor(parent, [&](Cell child, auto cost) {
        if (g + cost == space.records[child].g) take(child, parent);
      });
    }
  }
}

RouteTree::RouteTree(const GridGraph& graph, std::span<const Square> starts,
                     const FieldOptions& options, Direction direction)
    : records_(std::in_place_type<PagedStore<std::int64_t>>, graph.grid()), nearest_(graph.grid()) {
  const CostScale scale(graph);
  unit_ = scale.unit();
  if (!scale.is_narrow()) records_.emplace<PagedStore<WideCost>>(graph.grid());
  const WideCost limit =
      unit_.greatest_within(options.max_cost.value_or(std::numeric_limits<double>::infinity()));

  const auto fill = [&]<class Cost>(PagedStore<Cost>& records) {
    const TreeSpace<Cost> space{graph, scale, records, limit, direction == Direction::inward};
    if (graph.has_equal_steps()) {
      grow(space, FifoFrontier<Cell, Cost>{}, starts, options.poll);
    } else {
      // This is the order of the loop on a map with free squares: see ties_for().
      grow(space, PriorityFrontier<Cell, Cost>(Ties::oldest), starts, options.poll);
    }
    if (options.nearest) assign_to_starts(space, starts, options.poll);
  };
  std::visit(fill, records_);
}

double RouteTree::distance(Cell cell) const {
  const auto look_up = [&](const auto& records) {
    const auto* const record = records.find(cell);
    return record ? unit_.to_double(record->g) : no_route;
  };
  return std::visit(look_up, records_);
}

std::optional<Cell> RouteTree::parent(Cell cell) const {
  const auto look_up = [&](const auto& records) {
    const auto* const record = records.find(cell);
    return record && record->parent != cell ? std::optional(record->parent) : std::nullopt;
  };
  return std::visit(look_up, records_);
}

Path RouteTree::way_back(Cell cell) const {
  Path path(square_of(cell));
  while (const auto nearer = parent(cell)) {
    path.append({nearer->x - cell.x, nearer->y - cell.y});
    cell = *nearer;
  }
  return path;
}

std::int64_t RouteTree::nearest(Cell cell) const {
  const std::int32_t* const number = nearest_.find(cell);
  return number ? *number : -1;
}

std::vector<Cell> RouteTree::reached() const {
  std::vector<Cell> cells;
  const auto collect = [&](const auto& records) {
    for (Cell cell = bounds_.low; cell.y <= bounds_.high.y; ++cell.y) {
      for (cell.x = bounds_.low.x; cell.x <= bounds_.high.x; ++cell.x) {
        if (records.has_reached(cell)) cells.push_back(cell);
      }
    }
  };
  std::visit(collect, records_);
  return cells;
}

}  // namespace leaper::solver
