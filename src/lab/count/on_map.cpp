#include <algorithm>

#include "board/directional.hpp"
#include "board/place_map.hpp"
#include "count/count.hpp"
#include "count/counter.hpp"
#include "count/over_states.hpp"
#include "exact/known_pieces.hpp"
#include "rules/registry.hpp"
#include "search/map_estimate.hpp"
#include "search/paged_store.hpp"

namespace leaper {
namespace counting {
namespace {

/// Counting supports these traits, so a new one is refused until it is named here.
constexpr Traits countable{Trait::orthogonal,    Trait::octile,      Trait::octile_cutting_corners,
                           Trait::king,          Trait::short_leaps, Trait::long_leaps,
                           Trait::unequal_costs, Trait::mean_costs,  Trait::widely_spread_costs,
                           Trait::zero_costs,    Trait::thin_walls};

template <class Cost>
class PagedLabels {
 public:
  explicit PagedLabels(const Grid& grid) : labels_(grid) {}

  [[gnu::always_inline]] Label<Cost>& operator[](Cell cell) {
    return labels_.at(cell, [](auto& page) { page.fill({}); });
  }
  [[gnu::always_inline]] Label<Cost> peek(Cell cell) { return (*this)[cell]; }
  /// A map's budget does not watch memory.
  static std::int64_t peak_bytes() { return 0; }

 private:
  PagedArray<Label<Cost>, 16> labels_;
};

template <class CostType>
struct LabelledMap {
  using Node = Cell;
  using Cost = CostType;

  const GridGraph& graph;
  PagedLabels<Cost> labels{graph.grid()};

  static Cell node_of(Square square) { return cell_of(square); }
  static Square square_of(Cell cell) { return search::square_of(cell); }
  void for_each_neighbour(Cell cell, auto visit) const {
    graph.for_each_step(cell, [&](Cell next, bool /*is_long*/) { visit(next); });
  }
};

/// A map on which every step costs the same.
struct UniformMap : LabelledMap<MoveCount> {
  const MoveBound& bound;
  std::span<const Box> starts;

  static MoveCount step_cost(Cell /*from*/, Cell /*to*/) { return 1; }
  static bool is_free(Cell /*cell*/) { return false; }
  std::int64_t least_from_start(Cell cell) const {
    std::int64_t least = Label<MoveCount>::unreached;
    for (const Box& box : starts) least = std::min(least, box.moves_from(cell, bound));
    return least;
  }
};

template <class Cost>
struct WeightedMap : LabelledMap<Cost> {
  const CostScale& scale;
  /// It charges the least cost of a square for each move, so it is a bound in either direction.
  MapEstimate<Cost> least_from_start;

  Cost step_cost(Cell from, Cell to) const {
    const bool is_long = this->graph.moves().is_octile() && from.x != to.x && from.y != to.y;
    return scale.of_step<Cost>(is_long, from, to);
  }
  bool is_free(Cell cell) const {
    return GridInternals::weight(this->graph.grid(), search::square_of(cell)) == 0;
  }
};

bool count_between(const GridGraph& graph, std::span<const Cell> starts,
                   std::span<const Cell> goals, BudgetTracker& tracker, Routes::Data& result) {
  const auto count_in = [&](auto space) {
    return Counter(space, tracker, result).count(starts, goals, result.route.path);
  };
  const MoveBound bound(graph.moves());
  const GoalBoxes around_starts(starts);
  const std::span<const Box> boxes = around_starts.boxes();
  if (graph.has_equal_steps()) return count_in(UniformMap{{graph}, bound, boxes});

  const CostScale scale(graph);
  const Heuristic exact = Heuristic::exact();
  if (scale.is_narrow()) {
    return count_in(WeightedMap<std::int64_t>{{graph}, scale, {graph, scale, bound, exact, boxes}});
  }
  return count_in(WeightedMap<WideCost>{{graph}, scale, {graph, scale, bound, exact, boxes}});
}

}  // namespace

Routes count_on_map(Solver& solver, const MapView& map, std::span<const Square> starts,
                    std::span<const Square> goals, const SearchOptions& options) {
  const Grid& grid = map.grid();
  const Moves& moves = map.moves();
  refuse_any_angle(moves, "--count");
  refuse_directional_costs(map, "--count");
  if (options.smooth) {
    throw Error(
        "routes are counted square by square, so they cannot be smoothed; leave out --smooth")
        .naming({"count", "smooth"});
  }
  if (options.step_out) {
    throw Error("routes are counted from open starts only; leave out --step-out")
        .naming({"count", "step-out"});
  }
  // A rule that only adds goals leaves a plain count.
  std::optional<std::vector<Square>> all_goals;
  if (map.has_rules() || !moves.is_leaper()) {
    const rules::Puzzle puzzle(map);
    all_goals = rules::plain_goals(puzzle, goals);
    if (!all_goals)
      return count_under_rules(solver.solve(starts, goals, options), puzzle, starts, goals,
                               options);
    goals = *all_goals;
  }
  const GridGraph graph(grid, moves);
  if (!graph.traits().are_among(countable)) {
    throw Error("routes cannot be counted for these moves; ask for one route instead");
  }
  return solve_and_count(
      moves, options, pieces::Budget(moves, options.max_expanded.value_or(no_budget)),
      [&](const SearchOptions& with_path) { return solver.solve(starts, goals, with_path); },
      [&](BudgetTracker& tracker, Routes::Data& result) {
        std::vector<Cell> open_starts;
        std::vector<Cell> open_goals;
        collect_open_cells(grid, starts, "start", open_starts);
        collect_open_cells(grid, goals, "goal", open_goals);
        return count_between(graph, open_starts, open_goals, tracker, result);
      });
}

}  // namespace counting

Routes count_routes(const MapView& map, std::span<const Square> starts,
                    std::span<const Square> goals, const SearchOptions& options) {
  const PlaceMap places(map);
  Solver solver(places.view());
  return counting::count_on_map(solver, places.view(), starts, goals, options);
}

Routes count_routes(const MapView& map, Square start, Square goal, const SearchOptions& options) {
  return count_routes(map, std::span(&start, 1), std::span(&goal, 1), options);
}

}  // namespace leaper
