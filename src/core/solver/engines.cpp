#include "solver/engines.hpp"

#include <cstdlib>
#include <limits>

#include "search/method_choice.hpp"
#include "search/option_checks.hpp"
#include "solver/map_methods.hpp"
#include "solver/threads.hpp"

namespace leaper::solver {
namespace {

using buckets::BucketAStar;
using flood::LayerFlood;
using flood::TileSearch;
using jump::JumpSearch;
using sweeps::SweepSearch;
using waves::WaveSearch;

// These constants choose among exact engines, so they affect only speed. bench/awkward.cpp checks
// them.

/// Each jump tests for each goal, so with more goals than this the buckets are faster.
constexpr std::size_t most_goals_to_jump_at = 4;

/// On a thinner map nearly every square is near a wall, and there is little to jump over.
constexpr std::int64_t thinnest_to_jump_on = 16;

/// The fast engines prepare a whole block or line of the map at a time, which does not pay for a
/// near goal. It pays least on a large map, which is out of the cache, and among corridors, whose
/// blocks take longest to prepare.
constexpr std::int64_t large_map = 1'100'000;
constexpr std::int64_t single_block = 4096;
constexpr std::int64_t near_on_a_large_map = 256;
constexpr std::int64_t near_among_corridors = 32;
constexpr std::int64_t too_near_to_jump = 24;
constexpr std::int64_t expansions_per_near_square = 16;
/// A first jump takes about as long as so many expansions.
constexpr std::int64_t expansions_before_a_jump = 256;

/// Cutting a map into tiles takes well under the time of one expansion for each so many squares.
constexpr std::int64_t squares_cut_per_expansion = 128;

/// Starting the waves takes about as long as this many expansions by the loop.
constexpr std::int64_t expansions_before_waves = 10;
/// The same for the sweeps. It is too few to reach a goal that is far enough for them.
constexpr std::int64_t expansions_before_sweeps = 60;
/// For a nearer goal the waves are as quick, as they leave no tile partly used.
constexpr std::int64_t nearest_to_sweep_for = 128;
/// Scattered walls and widely spread costs make a tile take more sweeps, so there the goal must be
/// this many times as far.
constexpr std::int64_t farther_on_rough_ground = 4;

/// Returns the Manhattan distance from the first start to the nearest goal.
std::int64_t steps_to_nearest_goal(const SearchProblem& problem) {
  const Cell start = problem.starts[0];
  int least = std::numeric_limits<int>::max();
  for (const Cell goal : problem.goals)
    least = std::min(least, std::abs(goal.x - start.x) + std::abs(goal.y - start.y));
  return least;
}

/// Judges the walls by a short row beside the first start.
bool is_rough(const Grid& grid, const SearchProblem& problem) {
  const Square start = square_of(problem.starts[0]);
  int walls = 0;
  for (Square at{start.x - 16, start.y}; at.x <= start.x + 16; ++at.x)
    walls += grid.contains(at) && !grid.is_open(at) ? 1 : 0;
  return walls >= 3 || problem.traits.has(Trait::widely_spread_costs);
}

/// `--algorithm astar` expands squares in the textbook order, except for one pair of ends with
/// one-square steps of unequal cost, where it uses the buckets.
bool astar_takes_buckets(const GridGraph& graph, Traits traits) {
  return !graph.has_equal_steps() &&
         traits.are_among({Trait::orthogonal, Trait::octile, Trait::octile_cutting_corners,
                           Trait::king, Trait::unequal_costs});
}

}  // namespace

MapEngines::MapEngines(const Grid& grid, const Moves& moves, jump::SharedTables& tables)
    : graph_(grid, moves),
      width_(grid.width()),
      height_(grid.height()),
      tables_(tables),
      lattice_(moves),
      corridors_(graph_),
      tiles_(graph_),
      buckets_(graph_),
      loop_(graph_) {
  if (LayerFlood::serves(graph_.traits())) layers();
}

LayerFlood& MapEngines::layers() { return layers_ ? *layers_ : layers_.emplace(graph_); }
JumpSearch& MapEngines::jumps() { return jumps_ ? *jumps_ : jumps_.emplace(graph_, tables_); }
SweepSearch& MapEngines::sweeps() { return sweeps_ ? *sweeps_ : sweeps_.emplace(graph_); }
WaveSearch& MapEngines::waves() { return waves_ ? *waves_ : waves_.emplace(graph_); }

void MapEngines::prepare() {
  if (!JumpSearch::serves(graph_.traits())) return;
  jumps().prepare();
  tables_.request_now();
  tables_.get({});
}

void MapEngines::check(const SearchOptions& options) const {
  check_threads(options.threads);
  check_moves_fit(graph_.grid(), graph_.moves());
  check_options(options, graph_.moves(), graph_.is_bfs_exact());
  if (options.algorithm != Algorithm::jps) return;
  if (!JumpSearch::serves(graph_.traits())) {
    throw Error(
        "jps is exact only for octile moves without corner cutting, on squares of equal positive "
        "cost; choose auto or astar");
  }
  if (!JumpSearch::serves(traits_of(options))) {
    throw Error(
        "jps skips routes of equal cost, so it has no tie rule and cannot find the fewest turns; "
        "choose auto or astar");
  }
}

Route MapEngines::solve(std::span<const Square> starts, std::span<const Square> goals,
                        const SearchOptions& options) {
  collect_open_cells(graph_.grid(), starts, "start", starts_);
  collect_open_cells(graph_.grid(), goals, "goal", goals_);
  if (starts_.empty() || goals_.empty()) {
    const Status status = starts_.empty() ? Status::start_blocked : Status::goal_blocked;
    return {.status = status, .algorithm = "none", .engine = "none"};
  }

  Traits traits = graph_.traits() | traits_of(options);
  traits.add(Trait::several_starts, starts_.size() > 1);
  traits.add(Trait::several_goals, goals_.size() > 1);

  const bool is_automatic = options.algorithm == Algorithm::automatic;
  SealTest look_from_goals;
  if (is_automatic &&
      traits.are_among(plain_leaps | Traits{Trait::several_starts, Trait::several_goals})) {
    look_from_goals = [this, &options](std::int64_t squares) {
      return loop_.is_sealed_off(goals_, starts_, squares, options.poll);
    };
  }
  const SearchProblem problem{
      starts_, goals_, options, traits, options.max_expanded.value_or(no_budget), look_from_goals};

  if (is_textbook_method(options.algorithm)) return solve_by_method(graph_, problem);

  EngineChain chain(problem);
  const bool is_settled = (is_automatic && ask_fast_paths(chain, problem)) ||
                          (options.algorithm == Algorithm::astar &&
                           astar_takes_buckets(graph_, traits) && ask_buckets(chain)) ||
                          (options.algorithm == Algorithm::jps && chain.ask(jumps()));
  if (!is_settled) chain.ask(loop_);
  return std::move(chain).answer();
}

bool MapEngines::ask_fast_paths(EngineChain& chain, const SearchProblem& problem) {
  if (chain.ask(lattice_)) return true;

  const std::int64_t area = width_ * height_;
  const auto ask_astar_briefly = [&](std::int64_t allowance) {
    return chain.ask_briefly(allowance, buckets_, BucketAStar::Estimate::full);
  };
  const bool is_thin = area > single_block && std::min(width_, height_) < thinnest_to_jump_on;
  // An observer expects to see the textbook order.
  const bool may_jump = JumpSearch::serves(problem.traits) && !problem.options.observer &&
                        !is_thin && problem.goals.size() <= most_goals_to_jump_at;
  if (may_jump || LayerFlood::serves(problem.traits)) {
    const std::int64_t steps = steps_to_nearest_goal(problem);
    const std::int64_t allowance =
        expansions_per_near_square * steps + (may_jump ? expansions_before_a_jump : 0);
    return (is_near(problem, steps, may_jump) && ask_astar_briefly(allowance)) ||
           chain.ask(corridors_) || (may_jump ? chain.ask(jumps()) : chain.ask(layers()));
  }
  if (TileSearch::serves(problem.traits)) {
    // A* wins on short queries and open ground, so it may first spend what the tiles will cost.
    return ask_astar_briefly(area / squares_cut_per_expansion + width_ + height_) ||
           chain.ask(tiles_);
  }
  return ask_engines_for_costs(chain, problem) || ask_buckets(chain);
}

bool MapEngines::ask_engines_for_costs(EngineChain& chain, const SearchProblem& problem) {
  const std::int64_t steps = steps_to_nearest_goal(problem);
  const bool may_sweep = takes_sweeps(problem.traits, steps) &&
                         (!is_rough(graph_.grid(), problem) ||
                          takes_sweeps(problem.traits, steps / farther_on_rough_ground));
  const auto ask_sweeps = [&] {
    return may_sweep && chain.ask(sweeps(), sweep_settings(problem.options));
  };
  if (!WaveSearch::serves(problem.traits))
    return may_sweep && (chain.ask_briefly(expansions_among_free_squares, loop_) || ask_sweeps());
  if (!problem.traits.has(Trait::unequal_costs)) return false;
  return chain.ask_briefly(may_sweep ? expansions_before_sweeps : expansions_before_waves, loop_) ||
         chain.ask_briefly(expansions_per_near_square * steps, loop_,
                           MapSearch::DirectRoutesOnly{}) ||
         ask_sweeps() || chain.ask(waves());
}

bool MapEngines::takes_sweeps(Traits traits, std::int64_t steps) const {
  return SweepSearch::serves(traits) && SweepSearch::suits(graph_.grid()) &&
         (steps >= nearest_to_sweep_for || !WaveSearch::serves(traits));
}

// Even in corridors the sweeps are as quick as the loop, which is all that serves free squares.
SweepSearch::Settings MapEngines::sweep_settings(const SearchOptions& options) const {
  return {.threads = usable_threads(options.threads),
          .may_hand_over = WaveSearch::serves(graph_.traits())};
}

bool MapEngines::may_precede_waves(Cell start, Cell goal, double cost) const {
  const std::int64_t reach = std::max(std::abs(goal.x - start.x), std::abs(goal.y - start.y));
  return reach <= expansions_before_waves * longest_leap(graph_.moves()) ||
         cost == loop_.direct_cost(start, goal);
}

bool MapEngines::is_near(const SearchProblem& problem, std::int64_t steps, bool may_jump) {
  const std::int64_t area = width_ * height_;
  if (area <= single_block) return false;
  if (area > large_map) return steps <= near_on_a_large_map;
  return (may_jump && steps <= too_near_to_jump) ||
         (steps <= near_among_corridors && corridors_.is_promising(problem));
}

bool MapEngines::ask_buckets(EngineChain& chain) {
  return chain.ask(buckets_, BucketAStar::Estimate::full) ||
         chain.ask(buckets_, BucketAStar::Estimate::reduced);
}

}  // namespace leaper::solver
