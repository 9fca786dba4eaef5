#include "leaper/sliced_search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/place_map.hpp"
#include "board/sort_unique.hpp"
#include "search/frontier.hpp"
#include "search/method_choice.hpp"
#include "search/option_checks.hpp"
#include "search/stopwatch.hpp"
#include "solver/map_solver.hpp"
#include "solver/sliced_loop.hpp"

// Why work may be kept through an edit. The loop is deterministic, and all that it has learnt of
// the grid is:
//   1. which ends are open;
//   2. the walls, thin walls and costs of the squares that it has expanded, of those one move from
//      them, and of the corners that a diagonal step passes;
//   3. its size, and the CostSummary below, which fix the unit of the sums and the estimate.
//      The greatest cost only decides how wide a sum must be.
// If the edits change none of these, a fresh search of the edited grid would have done exactly the
// same so far. So to go on is to run that search, and its answer, final or partial, holds.

namespace leaper {
namespace solver {
namespace {

constexpr std::int64_t expansions_between_polls = 1 << 13;

/// The offsets of the squares on which a piece's legal steps depend.
std::vector<Step> offsets_looked_at(const Moves& moves) {
  std::vector<Step> offsets(moves.steps().begin(), moves.steps().end());
  if (std::any_of(offsets.begin(), offsets.end(), is_unit_diagonal))
    offsets.insert(offsets.end(), compass.begin(), compass.begin() + 4);
  sort_unique(offsets);
  return offsets;
}

void check_can_be_sliced(const SearchOptions& options) {
  if (options.algorithm == Algorithm::jps) {
    throw Error("jps cannot search in slices, as one jump may cross the map; choose auto or astar");
  }
  if (is_textbook_method(options.algorithm)) {
    throw Error(
        fmt::format("{} does not search a map in slices; choose auto, bfs, dijkstra or astar",
                    to_string(options.algorithm)))
        .naming({"algorithm"});
  }
  if (options.check_cheapest) {
    throw Error("check_cheapest takes a second search, which cannot run in slices; leave it out");
  }
  if (options.smooth) {
    throw Error("--smooth cannot run in slices; leave it out, or solve the route in one call")
        .naming({"smooth"});
  }
  if (options.step_out) {
    throw Error("--step-out cannot run in slices; leave it out, or solve the route in one call")
        .naming({"step-out"});
  }
  if (options.fewest_turns) {
    throw Error(
        "fewest_turns takes a second search, which cannot run in slices; leave it out, or solve "
        "the route in one call");
  }
}

std::vector<Square> sorted_ends(const Grid& grid, std::span<const Square> given,
                                std::string_view role) {
  if (given.empty()) throw Error("a route needs at least one start and one goal");
  for (const Square square : given) grid.check(square, role);
  std::vector<Square> ends(given.begin(), given.end());
  std::sort(ends.begin(), ends.end());
  return ends;
}

}  // namespace
}  // namespace solver

class SlicedSearch::State {
 public:
  State(const MapView& map, SearchOptions options)
      : map_(map),
        piece_(map.moves()),
        places_(map),
        graph_(places_.view().grid(), places_.view().moves()),
        options_(solver::options_in_squares(std::move(options), map.units().scale)),
        looked_at_(solver::offsets_looked_at(map.moves())) {
    map.refuse_rules("a search in slices");
    solver::check_can_be_sliced(options_);
  }

  void set_ends(std::span<const Square> starts, std::span<const Square> goals) {
    follow_map();
    std::vector<Square> checked = solver::sorted_ends(graph_.grid(), starts, "start");
    goals_ = solver::sorted_ends(graph_.grid(), goals, "goal");
    starts_ = std::move(checked);
    start_afresh();
  }

  Status advance(std::int64_t expansions) {
    if (expansions < 0) {
      throw Error(fmt::format("a slice of {} expansions is negative; give 0 or more", expansions));
    }
    catch_up();
    while (expansions > 0 && status_ == Status::searching) {
      const std::int64_t stage = std::min(expansions, solver::expansions_between_polls);
      run(stage);
      expansions -= stage;
      if (options_.poll) options_.poll();
    }
    return status_;
  }

  Route route() {
    catch_up();
    Route route = has_blocked_end()
                      ? Route{.status = status_, .algorithm = "none", .engine = "none"}
                      : loop_->route(status_);
    route.seconds = seconds_;
    record_choice(route, options_, graph_.moves());
    solver::convert_to_units(route, map_.units());
    return route;
  }

  std::int64_t restarts() {
    catch_up();
    return restarts_;
  }

 private:
  /// What a CostScale and an estimate take from the grid as a whole.
  struct CostSummary {
    Weight least;
    bool are_equal;
    bool is_bfs_exact;

    bool operator==(const CostSummary&) const = default;
  };

  CostSummary summarise_costs() const {
    return {GridInternals::least_weight(graph_.grid()), graph_.has_equal_weights(),
            graph_.is_bfs_exact()};
  }

  bool has_blocked_end() const {
    return status_ == Status::start_blocked || status_ == Status::goal_blocked;
  }

  void follow_map() {
    map_.refuse_rules("a search in slices");
    check_moves_fit(map_.grid(), map_.moves());
    if (map_.moves() != piece_)
      throw Error("the map's piece has changed since this search began; begin another");
    places_.follow_map();
  }

  void catch_up() {
    follow_map();
    if (!is_sound_ || edits_matter()) {
      start_afresh();
      ++restarts_;
    }
    revision_ = GridInternals::revision(graph_.grid());
  }

  bool edits_matter() const {
    if (revision_ == GridInternals::revision(graph_.grid())) return false;
    if (!has_blocked_end() && (cost_summary_ != summarise_costs() || !loop_->fits_grid()))
      return true;
    bool touched = false;
    const bool are_known = GridInternals::replay_edits(
        graph_.grid(), revision_, [&](Square square) { touched = touched || depends_on(square); });
    return touched || !are_known;
  }

  bool depends_on(Square square) const {
    if (std::binary_search(starts_.begin(), starts_.end(), square) ||
        std::binary_search(goals_.begin(), goals_.end(), square))
      return true;
    // An expanded square is a start, or was itself reached by one of these offsets.
    return !has_blocked_end() && std::any_of(looked_at_.begin(), looked_at_.end(), [&](Step step) {
      return graph_.grid().contains(square - step) && loop_->has_reached(cell_of(square - step));
    });
  }

  void start_afresh() {
    is_sound_ = false;
    check_moves_fit(graph_.grid(), graph_.moves());
    check_options(options_, graph_.moves(), graph_.is_bfs_exact());
    collect_open_cells(graph_.grid(), starts_, "start", open_starts_);
    collect_open_cells(graph_.grid(), goals_, "goal", open_goals_);
    revision_ = GridInternals::revision(graph_.grid());
    cost_summary_ = summarise_costs();
    seconds_ = 0;

    if (open_starts_.empty()) {
      status_ = Status::start_blocked;
    } else if (open_goals_.empty() && !options_.closest) {
      status_ = Status::goal_blocked;
    } else {
      begin_loop();
      run(0);
    }
    is_sound_ = true;
  }

  void begin_loop() {
    // `closest` heads for blocked goals too. The loop may aim at them, as it never reaches one.
    std::vector<Cell> targets = open_goals_;
    if (options_.closest) {
      targets.resize(goals_.size());
      std::transform(goals_.begin(), goals_.end(), targets.begin(), cell_of);
      if (open_goals_.empty()) open_goals_ = targets;
    }
    if (targets != targets_) {
      target_tree_ = solver::GoalTree(targets);
      targets_ = std::move(targets);
    }
    if (!loop_ || !loop_->fits_grid()) loop_ = solver::SlicedLoop::make(graph_);
    if (!is_plain_choice(options_)) resolved_ = resolve_options(options_, graph_);
    const SearchOptions& options = resolved_ ? *resolved_ : options_;
    loop_->begin({open_starts_, open_goals_, options, graph_.traits() | traits_of(options),
                  options_.max_expanded.value_or(no_budget), no_seal_test_},
                 target_tree_);
  }

  void run(std::int64_t expansions) {
    const Stopwatch stopwatch;
    is_sound_ = false;
    status_ = loop_->run(expansions);
    is_sound_ = true;
    // Every square in reach has been expanded, so the best partial route is the closest.
    if (status_ == Status::unreachable && options_.closest) status_ = Status::partial;
    seconds_ += stopwatch.seconds();
  }

  MapView map_;
  Moves piece_;
  PlaceMap places_;
  GridGraph graph_;
  SearchOptions options_;
  std::optional<SearchOptions> resolved_;
  std::vector<Step> looked_at_;
  SealTest no_seal_test_;  // it would learn of squares far from those reached

  std::vector<Square> starts_;
  std::vector<Square> goals_;
  std::vector<Cell> open_starts_;
  std::vector<Cell> open_goals_;
  std::vector<Cell> targets_;
  solver::GoalTree target_tree_;

  std::unique_ptr<solver::SlicedLoop> loop_;
  std::uint64_t revision_ = 0;
  CostSummary cost_summary_{};
  bool is_sound_ = false;  // not after an exception has cut an expansion short
  Status status_ = Status::searching;
  double seconds_ = 0;
  std::int64_t restarts_ = 0;
};

SlicedSearch::SlicedSearch(const MapView& map, std::span<const Square> starts,
                           std::span<const Square> goals, SearchOptions options)
    : state_(std::make_unique<State>(map, std::move(options))) {
  set_ends(starts, goals);
}

SlicedSearch::SlicedSearch(SlicedSearch&& other) noexcept = default;
SlicedSearch& SlicedSearch::operator=(SlicedSearch&& other) noexcept = default;
SlicedSearch::~SlicedSearch() = default;

Status SlicedSearch::advance(std::int64_t expansions) { return state_->advance(expansions); }
Route SlicedSearch::route() { return state_->route(); }
std::int64_t SlicedSearch::restarts() { return state_->restarts(); }

void SlicedSearch::set_ends(Square start, Square goal) {
  set_ends(std::span(&start, 1), std::span(&goal, 1));
}

void SlicedSearch::set_ends(std::span<const Square> starts, std::span<const Square> goals) {
  state_->set_ends(starts, goals);
}

}  // namespace leaper
