#include "leaper/solver.hpp"

#include <optional>

#include "corridors/corridor_search.hpp"
#include "flood/layer_flood.hpp"
#include "flood/tile_bfs.hpp"
#include "flood/tile_route.hpp"
#include "jump/jump_search.hpp"
#include "leaper/field.hpp"
#include "search/map_search.hpp"
#include "search/stopwatch.hpp"
#include "solver/engine_choice.hpp"
#include "solver/nearest.hpp"

namespace leaper {

/// The engines for one grid and piece, and the choice among them.
class Solver::Engines {
 public:
  Engines(const Grid& grid, const Moves& moves)
      : grid_(grid),
        width_(grid.width()),
        height_(grid.height()),
        rules_(grid, moves),
        loop_(rules_),
        corridors_(rules_),
        lattice_(moves),
        is_orthogonal_(moves.with(CornerCutting::none) == Moves::orthogonal()) {
    prepare();
  }

  const MapRules& rules() const { return rules_; }
  /// False once the grid has been assigned another of a different size.
  bool fits_grid() const { return width_ == grid_.width() && height_ == grid_.height(); }

  /// Builds the engine that `auto` will take.
  void prepare() {
    if (!flood_ && is_orthogonal_ && rules_.has_equal_weights()) flood_.emplace(grid_);
    if (!jumps_ && can_jump(rules_)) jumps_.emplace(grid_);
  }

  Route to_goals(std::span<const Square> starts, std::span<const Square> goals,
                 const SearchOptions& options) {
    collect_open_cells(grid_, starts, "start", starts_);
    collect_open_cells(grid_, goals, "goal", goals_);
    if (starts_.empty()) return {.status = Status::start_blocked, .algorithm = "none"};
    if (goals_.empty()) return {.status = Status::goal_blocked, .algorithm = "none"};

    const Task task{starts_, goals_, options, options.max_expanded.value_or(no_budget)};
    if (options.algorithm == Algorithm::jps) return jumps_->solve(task, CostScale(rules_));
    if (options.algorithm != Algorithm::automatic) return loop_.solve(task, options.algorithm);
    if (options.heuristic || options.observer) return loop_.solve(task, Algorithm::astar);
    return fastest(task);
  }

  /// The route to the reachable square nearest a goal, once the goals have proved out of reach.
  Route to_nearest(std::span<const Square> starts, std::span<const Square> goals,
                   const SearchOptions& options) {
    // Most often the goal is on a wall, and the open squares beside it can be reached.
    const auto is_open = [&](Square square) { return grid_.is_open(square); };
    SearchOptions unobserved = options;
    unobserved.observer = nullptr;
    Route route = to_goals(starts, nearest_squares(grid_, goals, is_open), unobserved);
    if (route.status != Status::unreachable) return route;

    if (options.max_expanded && !loop_.is_sealed_off(starts_, {}, *options.max_expanded)) {
      return {
          .status = Status::limit_reached, .algorithm = "bfs", .expanded = *options.max_expanded};
    }
    const Moves& moves = rules_.moves();
    const Field field(grid_, moves.is_octile() ? Moves::king().with(moves.corner_cutting()) : moves,
                      starts);
    const auto is_reached = [&](Square square) { return field.distance(square) >= 0; };
    return to_goals(starts, nearest_squares(grid_, goals, is_reached), unobserved);
  }

 private:
  Route fastest(Task task) {
    const bool is_one_pair = task.starts.size() == 1 && task.goals.size() == 1;
    const Cell start = task.starts[0];
    const Cell goal = task.goals[0];
    if (is_one_pair && !lattice_.contains(goal.x - start.x, goal.y - start.y))
      return {.algorithm = "formula"};

    task.goals_are_sealed_off = [this](std::int64_t squares) {
      return loop_.is_sealed_off(goals_, starts_, squares);
    };
    if (needs_the_plain_loop(task.options) || !rules_.has_equal_weights())
      return loop_.solve(task, Algorithm::astar);
    if (is_one_pair && (is_orthogonal_ || can_jump(rules_))) {
      if (auto route = corridors_.solve(task)) return priced(std::move(*route));
    }
    if (is_orthogonal_ && is_one_pair)
      return priced(flood_->solve(start, goal, task.budget, task.options.path));
    if (can_jump(rules_) && task.goals.size() <= 16) return jumps_->solve(task, CostScale(rules_));
    if (TileBfs::serves(rules_.moves())) return aim_then_flood(task);
    return loop_.solve(task, Algorithm::astar);
  }

  /// A* wins on short queries and open ground. It may spend what cutting the tiles would cost.
  Route aim_then_flood(Task task) {
    const std::int64_t budget = task.budget;
    task.budget = std::min(budget, width_ * height_ / 512 + width_ + height_);
    Route attempt = loop_.solve(task, Algorithm::astar);
    if (attempt.status != Status::limit_reached || task.budget == budget) return attempt;

    task.budget = budget - attempt.expanded;
    Route route = priced(solve_by_tiles(grid_, rules_.moves(), task));
    route.expanded += attempt.expanded;
    route.generated += attempt.generated;
    return route;
  }

  Route priced(Route route) const {
    route.cost = cost_of_moves(route.moves, GridInternals::least_weight(grid_));
    return route;
  }

  const Grid& grid_;
  std::int64_t width_;
  std::int64_t height_;
  MapRules rules_;
  MapSearch loop_;
  CorridorSearch corridors_;
  Lattice lattice_;
  bool is_orthogonal_;
  std::optional<LayerFlood> flood_;
  std::optional<JumpSearch> jumps_;
  std::vector<Cell> starts_;
  std::vector<Cell> goals_;
};

Solver::Solver(const Grid& grid, const Moves& moves)
    : engines_(std::make_unique<Engines>(grid, moves)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Route Solver::solve(Square start, Square goal, const SearchOptions& options) {
  return solve(std::span(&start, 1), std::span(&goal, 1), options);
}

Route Solver::solve(std::span<const Square> starts, std::span<const Square> goals,
                    const SearchOptions& options) {
  if (starts.empty() || goals.empty()) throw Error("a route needs at least one start and one goal");
  if (!engines_->fits_grid()) *this = Solver(engines_->rules().grid(), engines_->rules().moves());
  check_options(engines_->rules(), options);
  engines_->prepare();

  const Stopwatch stopwatch;
  Route route = engines_->to_goals(starts, goals, options);
  if (options.closest &&
      (route.status == Status::unreachable || route.status == Status::goal_blocked)) {
    Route nearest = engines_->to_nearest(starts, goals, options);
    if (nearest.found()) nearest.status = Status::partial;
    nearest.expanded += route.expanded;
    nearest.generated += route.generated;
    route = std::move(nearest);
  }
  route.seconds = stopwatch.seconds();
  return route;
}

}  // namespace leaper
