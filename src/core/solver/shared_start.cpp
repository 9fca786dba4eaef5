#include "solver/shared_start.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "search/stopwatch.hpp"
#include "solver/move_counts.hpp"
#include "solver/route_tree.hpp"

namespace leaper::solver {
namespace {

// These constants affect only speed.

constexpr std::size_t trials = 3;
/// The time of one expansion by the waves, in squares that the tiles count.
constexpr std::int64_t tiled_squares_per_expansion = 8;
/// The same for a jump, in expansions by the waves.
constexpr std::int64_t expansions_per_jump = 4;
/// Filling in dead ends is not counted as expanding, but takes as long as one expansion for this
/// many squares.
constexpr std::int64_t squares_filled_per_expansion = 32;
/// A goal that takes this many times the predicted work is left to engines that also search from
/// the goal.
constexpr std::int64_t most_overrun = 4;

class SharedStart {
 public:
  SharedStart(MapEngines& engines, Square start, std::span<const Square> goals,
              const SearchOptions& options, waves::Detail detail)
      : engines_(engines),
        grid_(engines.graph().grid()),
        start_(start),
        goals_(goals),
        options_(options),
        detail_(detail),
        routes_(goals.size(), {.status = Status::limit_reached}) {
    for (std::size_t i = 0; i < goals.size(); ++i) {
      if (grid_.is_open(goals[i])) farthest_first_.push_back(i);
    }
    std::ranges::stable_sort(farthest_first_, std::greater(),
                             [&](std::size_t i) { return reach_of(i); });
  }

  std::vector<Route> solve() && {
    if (!grid_.is_open(start_) || farthest_first_.empty()) return std::move(routes_);
    const Traits traits = engines_.graph().traits();
    const std::int64_t side = 2 * reach_of(farthest_first_[0]) + 1;
    const std::int64_t predicted = std::min(side, grid_.width()) * std::min(side, grid_.height());
    if (engines_.takes_sweeps(traits, side)) {
      if (separate_searches_are_faster(predicted)) return std::move(routes_);
      if (!sweep(most_overrun * predicted)) send_waves(most_overrun * predicted);
    } else if (waves::WaveSearch::serves(traits)) {
      if (MoveCounts::serves(traits) && predicted * tiled_squares_per_expansion >= area()) {
        if (!separate_searches_are_faster(area())) count_moves();
      } else if (!separate_searches_are_faster(predicted)) {
        send_waves(most_overrun * predicted);
      }
    } else if (tree_keeps_routes(traits) && !separate_searches_are_faster(area())) {
      grow_tree();
    }
    return std::move(routes_);
  }

 private:
  std::int64_t area() const { return grid_.width() * grid_.height(); }
  std::int64_t reach_of(std::size_t i) const {
    return std::max(std::abs(goals_[i].x - start_.x), std::abs(goals_[i].y - start_.y));
  }

  /// Whether the farthest goals each take less than their share of one search of so many squares.
  bool separate_searches_are_faster(std::int64_t squares) {
    const std::int64_t share = squares / std::ssize(farthest_first_);
    const bool jumps = jump::JumpSearch::serves(engines_.graph().traits());
    SearchOptions briefly = options_;
    briefly.max_expanded = jumps ? share / expansions_per_jump : share;
    for (std::size_t trial = 0; trial < std::min(trials, farthest_first_.size()); ++trial) {
      const std::size_t i = farthest_first_[trial];
      answer(i, [&] { return engines_.solve({&start_, 1}, {&goals_[i], 1}, briefly); });
      const bool filled_dead_ends = routes_[i].engine == corridors::CorridorSearch::name;
      if (is_pending(i) || (filled_dead_ends && area() / squares_filled_per_expansion > share))
        return false;
    }
    return true;
  }

  /// Returns false if the sweeps have handed over.
  bool sweep(std::int64_t budget) {
    if (detail_ != waves::Detail::cost && engines_.graph().traits().has(Trait::zero_costs))
      answer_as_the_loop_would();
    std::vector<Cell> pending;
    for (const std::size_t i : farthest_first_) {
      if (is_pending(i)) pending.push_back(cell_of(goals_[i]));
    }
    if (pending.empty()) return true;

    sweeps::SweepSearch& search = engines_.sweeps();
    // The first goal that is pending counts the work.
    Route work;
    answer(*std::ranges::find_if(farthest_first_, [&](std::size_t i) { return is_pending(i); }),
           [&] {
             return work = search.share_start(cell_of(start_), pending, budget, options_.poll,
                                              engines_.sweep_settings(options_));
           });
    const auto is_settled = [&](Cell goal) {
      return search.cost_to(goal).status != Status::limit_reached;
    };
    if (work.expanded < budget && !std::ranges::all_of(pending, is_settled)) return false;
    answer_the_rest([&](Cell goal) {
      if (options_.poll) options_.poll();
      if (detail_ == waves::Detail::cost) return search.cost_to(goal);
      return unless_preceded(goal,
                             search.route_to(goal, detail_ == waves::Detail::path, options_.poll));
    });
    return true;
  }

  /// Among free squares a lone query is first put to the loop, which has its own choice of path.
  void answer_as_the_loop_would() {
    SearchOptions briefly = options_;
    briefly.max_expanded = MapEngines::expansions_among_free_squares;
    for (const std::size_t i : farthest_first_) {
      if (is_pending(i) && reach_of(i) <= *briefly.max_expanded)
        answer(i, [&] { return engines_.solve({&start_, 1}, {&goals_[i], 1}, briefly); });
    }
  }

  void send_waves(std::int64_t budget) {
    waves::WaveSearch& search = engines_.waves();
    search.share_start(cell_of(start_));
    answer_the_rest([&](Cell goal) {
      return unless_preceded(goal, search.solve_next(goal, budget, options_.poll, detail_));
    });
  }

  /// Leaves a goal pending if a lone query might be answered by the loop, which could choose
  /// another of the cheapest routes.
  Route unless_preceded(Cell goal, Route route) const {
    const GridGraph& graph = engines_.graph();
    if (detail_ == waves::Detail::cost || !route.found() || graph.has_equal_weights() ||
        GridInternals::has_free_squares(graph.grid()) ||
        !engines_.may_precede_waves(cell_of(start_), goal, route.cost)) {
      return route;
    }
    return {
        .status = Status::limit_reached, .expanded = route.expanded, .generated = route.generated};
  }

  void count_moves() {
    std::optional<MoveCounts> counts;
    answer_the_rest([&](Cell goal) {
      Route route{.algorithm = "flood", .engine = flood::TileSearch::name};
      if (!counts) {
        counts.emplace(engines_.graph(), std::array{cell_of(start_)}, options_.poll);
        route.expanded = route.generated = counts->size();
      }
      if (options_.poll) options_.poll();
      route.moves = counts->count_at(goal);
      route.cost = counts->distance(goal);
      if (route.moves >= 0) route.status = Status::found;
      return route;
    });
  }

  /// Whether a RouteTree gives all that is asked just as a search for each goal would. Among free
  /// squares that search is the loop, in the same order. Where steps are equal no path is asked
  /// for.
  bool tree_keeps_routes(Traits traits) const {
    return detail_ == waves::Detail::cost || traits.has(Trait::zero_costs) ||
           engines_.graph().has_equal_steps();
  }

  void grow_tree() {
    std::optional<RouteTree> tree;
    answer_the_rest([&](Cell goal) {
      Route route{.algorithm = "dijkstra", .engine = MapSearch::name};
      if (!tree) {
        tree.emplace(engines_.graph(), std::array{start_}, FieldOptions{.poll = options_.poll});
        route.expanded = tree->expanded();
        route.generated = tree->generated();
      }
      if (options_.poll) options_.poll();
      route.cost = tree->distance(goal);
      if (route.cost == no_route) return route;
      route.status = Status::found;
      if (detail_ == waves::Detail::cost) return route;
      const Path backward = tree->way_back(goal);
      route.moves = backward.size() - 1;
      if (detail_ == waves::Detail::path) route.path = backward.reversed();
      return route;
    });
  }

  bool is_pending(std::size_t i) const { return routes_[i].status == Status::limit_reached; }

  void answer_the_rest(auto solve) {
    for (std::size_t i = 0; i < goals_.size(); ++i) {
      if (is_pending(i) && grid_.is_open(goals_[i]))
        answer(i, [&] { return solve(cell_of(goals_[i])); });
    }
  }

  void answer(std::size_t i, auto solve) {
    const Stopwatch stopwatch;
    Route route = solve();
    route.seconds = stopwatch.seconds();
    routes_[i] = with_work_of(routes_[i], std::move(route));
  }

  MapEngines& engines_;
  const Grid& grid_;
  Square start_;
  std::span<const Square> goals_;
  const SearchOptions& options_;
  waves::Detail detail_;
  std::vector<Route> routes_;
  std::vector<std::size_t> farthest_first_;  // the open goals
};

}  // namespace

bool may_share_searches(const GridGraph& graph, const SearchOptions& options) {
  return options.algorithm == Algorithm::automatic && traits_of(options).are_among({}) &&
         !options.max_expanded && !options.closest && !options.smooth && !options.step_out &&
         !(options.path && graph.has_equal_weights());
}

std::vector<Route> solve_together(MapEngines& engines, Square start, std::span<const Square> goals,
                                  const SearchOptions& options, waves::Detail detail) {
  return SharedStart(engines, start, goals, options, detail).solve();
}

}  // namespace leaper::solver
