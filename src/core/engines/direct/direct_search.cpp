#include "engines/direct/direct_search.hpp"

#include <utility>
#include <vector>

#include "search/map_space.hpp"

namespace leaper::direct {

class DirectSearch::Descent {
 public:
  Descent(DirectSearch& engine, const Task& task)
      : engine_(engine), task_(task), scale_(engine.rules_), goals_(task.goals) {
    engine_.seen_.clear();
    std::int64_t least = INT64_MAX;
    for (const Cell start : task.starts) least = std::min(least, bound(start));
    for (const Cell start : task.starts) {
      if (bound(start) == least) reach({start, 0, least});
    }
  }

  Status run(std::int64_t budget) {
    while (!stack_.empty()) {
      const Waiting here = stack_.back();
      cells_.resize(here.depth);
      cells_.push_back(here.cell);
      if (task_.is_goal(here.cell)) return Status::found;
      if (expanded_ >= budget) break;
      stack_.pop_back();
      ++expanded_;
      engine_.rules_.for_each_step(here.cell, [&](Cell next, bool is_long) {
        const std::int64_t rest = here.bound - scale_.length(is_long);
        const bool is_cheapest = scale_.of_step<WideCost>(is_long, here.cell, next) ==
                                 scale_.of_cheapest_step<WideCost>(is_long);
        if (is_cheapest && bound(next) == rest) reach({next, here.depth + 1, rest});
      });
    }
    return Status::limit_reached;
  }

  std::int64_t expanded() const { return expanded_; }

  Route route(Status status) const {
    Route route{
        .status = status, .algorithm = "astar", .expanded = expanded_, .generated = generated_};
    if (route.found()) record_route(engine_.rules_, scale_, cells_, task_.options.path, route);
    return route;
  }

 private:
  struct Waiting {
    Cell cell;
    std::size_t depth;
    std::int64_t bound;
  };

  std::int64_t bound(Cell cell) const { return engine_.bound(cell, goals_, scale_); }

  void reach(Waiting next) {
    bool& is_seen = engine_.seen_.at(next.cell, [](auto& page) { page.fill(false); });
    if (std::exchange(is_seen, true)) return;
    stack_.push_back(next);
    ++generated_;
  }

  DirectSearch& engine_;
  const Task& task_;
  const CostScale scale_;
  const GoalBoxes goals_;
  std::vector<Waiting> stack_;
  std::vector<Cell> cells_;  // the route to the square being expanded
  std::int64_t expanded_ = 0;
  std::int64_t generated_ = 0;
};

Route DirectSearch::solve(const Task& task) {
  Descent descent(*this, task);
  return descent.route(run_in_stages(descent, task));
}

double DirectSearch::cost_between(Cell start, Cell goal) const {
  const CostScale scale(rules_);
  const WideCost weight = scale.of_cheapest_step<WideCost>(false) / scale.length(false);
  return scale.to_double(weight * bound(start, GoalBoxes({&goal, 1}), scale));
}

std::int64_t DirectSearch::bound(Cell cell, const GoalBoxes& goals, const CostScale& scale) const {
  if (rules_.moves().is_octile())
    return goals.distance(cell, scale.length(false), scale.length(true) - scale.length(false));
  std::int64_t moves = INT64_MAX;
  for (const Box& box : goals.boxes()) moves = std::min(moves, box.moves_from(cell, move_bound_));
  return moves * scale.length(false);
}

}  // namespace leaper::direct
