#include "engines/waves/wave_search.hpp"

#include <utility>

#include "engines/waves/both_ends.hpp"

namespace leaper::waves {

Route WaveSearch::solve(const SearchProblem& problem) {
  const Detail detail = problem.options.path ? Detail::path : Detail::moves;
  if (problem.starts.size() == 1 && problem.goals.size() == 1) {
    if (!from_goal_) from_goal_.emplace(graph_, Waves::whole(graph_.grid()));
    BothEnds both(graph_, search_, *from_goal_, problem.starts[0], problem.goals[0]);
    Route found = route(run_in_stages(both, problem.budget, problem.options.poll), detail);
    found.expanded = both.expanded();
    found.generated = both.generated();
    return found;
  }

  search_.begin({.starts = problem.starts, .goals = problem.goals});
  // The waves are so quick and lean that a long look from the goals would show in both.
  const SealTest look_briefly = [&](std::int64_t squares) {
    constexpr std::int64_t room = 4096;
    return problem.goals_are_sealed_off &&
           problem.goals_are_sealed_off(std::min(squares, std::max(room, squares / 8)));
  };
  return route(run_in_stages(search_, problem.budget, problem.options.poll, look_briefly), detail);
}

void WaveSearch::share_start(Cell start) {
  start_ = start;
  search_.begin({.starts = {&start_, 1}});
  generated_before_ = 0;
}

Route WaveSearch::solve_next(Cell goal, std::int64_t budget, const Poll& poll, Detail detail) {
  constexpr std::int64_t stage = 1 << 14;
  const std::int64_t expanded_before = search_.expanded();
  goal_ = goal;
  search_.go_on_to({&goal_, 1});
  Status status = Status::limit_reached;
  do {
    if (poll) poll();
    status = search_.run(std::min(search_.expanded() + stage, budget));
  } while (status == Status::limit_reached && search_.expanded() < budget);

  Route next = route(status, detail);
  next.algorithm = "dijkstra";
  next.engine = name;
  next.expanded -= expanded_before;
  next.generated -= std::exchange(generated_before_, search_.generated());
  return next;
}

Route WaveSearch::route(Status status, Detail detail) const {
  Route route{.status = status,
              .algorithm = "astar",
              .expanded = search_.expanded(),
              .generated = search_.generated()};
  if (!route.found()) return route;
  route.cost = search_.labels().unit.to_double(search_.labels().cost(search_.goal()));
  if (detail == Detail::cost) return route;
  const Path backward = way_back(search_.goal());
  route.moves = backward.size() - 1;
  if (detail == Detail::path) route.path = backward.reversed();
  return route;
}

// It keeps its heading where it can.
Path WaveSearch::way_back(Cell cell) const {
  const Labels& labels = search_.labels();
  const CostScale scale(graph_);
  const Moves& moves = graph_.moves();
  Path path(square_of(cell));
  std::size_t heading = 0;
  for (WideCost cost = labels.cost(cell); cost > 0;) {
    const Step step = moves.steps()[heading];
    const Cell before = cell + step;
    const bool is_long = moves.is_octile() && is_unit_diagonal(step);
    if (can_step(graph_.grid(), moves.corner_cutting(), square_of(cell), step) &&
        labels.has_reached(before) &&
        labels.cost(before) + scale.of_step<WideCost>(is_long, before, cell) == cost) {
      path.append(step);
      cell = before;
      cost = labels.cost(cell);
    } else if (++heading == moves.steps().size()) {
      heading = 0;
    }
  }
  return path;
}

}  // namespace leaper::waves
