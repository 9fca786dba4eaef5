#include "search/map_space.hpp"

namespace leaper::inline search {

void choose_goal_boxes(const SearchProblem& problem, std::vector<Box>& boxes) {
  boxes.clear();
  const SearchOptions& options = problem.options;
  // Past this many goals, the distance to each costs more than the guidance saves.
  constexpr std::size_t most_goals_to_measure = 64;
  if (options.algorithm == Algorithm::automatic && !options.heuristic && !options.observer) {
    const GoalBoxes goals(problem.goals);
    boxes.assign(goals.boxes().begin(), goals.boxes().end());
  } else if (options.heuristic || problem.goals.size() <= most_goals_to_measure) {
    for (const Cell goal : problem.goals) boxes.push_back({goal, goal});
  }
}

const Heuristic& heuristic_for(const SearchProblem& problem, std::span<const Box> boxes) {
  static const Heuristic exact = Heuristic::exact();
  static const Heuristic zero = Heuristic::zero();
  if (problem.options.heuristic) return *problem.options.heuristic;
  // The bounds behind `exact` are proved for leapers only.
  const bool can_estimate = !boxes.empty() && !problem.traits.has(Trait::other_piece);
  return can_estimate && loop_algorithm(problem.options) == Algorithm::astar ? exact : zero;
}

Ties ties_for(const SearchProblem& problem) {
  const SearchOptions& options = problem.options;
  // Where some square is free, every named heuristic is 0, so squares of equal f are equally deep.
  // Taking the oldest crosses a free region in the fewest moves; the newest would wind all over it.
  const bool has_formula =
      options.heuristic && options.heuristic->kind() == Heuristic::Kind::custom;
  if (problem.traits.has(Trait::zero_costs) && !has_formula) return Ties::oldest;
  // With equal steps and no estimate, oldest first is breadth first.
  return options.algorithm == Algorithm::bfs ? Ties::oldest : options.ties;
}

void record_route(const GridGraph& graph, const CostScale& scale, std::span<const Cell> cells,
                  bool with_path, Route& route) {
  WideCost cost = 0;
  if (with_path) route.path = Path(square_of(cells.front()));
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const Step step{cells[i].x - cells[i - 1].x, cells[i].y - cells[i - 1].y};
    cost += scale.of_step<WideCost>(graph.moves().is_octile() && is_unit_diagonal(step),
                                    cells[i - 1], cells[i]);
    if (with_path) route.path.append(step);
  }
  route.cost = scale.to_double(cost);
  route.moves = std::ssize(cells) - 1;
}

}  // namespace leaper::inline search
