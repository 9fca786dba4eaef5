#include "solver/sliced_loop.hpp"

#include <limits>
#include <optional>

#include "search/low_latency_frontier.hpp"
#include "search/map_estimate.hpp"
#include "search/map_space.hpp"
#include "search/paged_store.hpp"

namespace leaper::solver {
namespace {

/// Skipping a stale entry takes time too, and thousands may come in a row.
constexpr std::int64_t stale_entries_per_expansion = 2;

template <class Cost>
class SlicedLoopOf final : public SlicedLoop {
 public:
  explicit SlicedLoopOf(const GridGraph& graph)
      : graph_(graph),
        size_{graph.grid().width(), graph.grid().height()},
        move_bound_(graph.moves()),
        scale_(graph),
        records_(graph.grid()) {}

  bool fits_grid() const override {
    return size_ == Square{graph_.grid().width(), graph_.grid().height()} &&
           CostScale(graph_).is_narrow() == scale_.is_narrow();
  }

  void begin(const SearchProblem& problem, const GoalTree& targets) override {
    problem_.emplace(problem);
    scale_ = CostScale(graph_);
    choose_goal_boxes(problem, goal_boxes_);
    targets_ = &targets;
    best_ = {problem.starts[0]};
    records_.clear();
    frontier_.reset(ties_for(problem));
    search_.emplace(MapSpace<Cost>{graph_, scale_, *problem_},
                    MapEstimate<Cost>(graph_, scale_, move_bound_,
                                      heuristic_for(problem, goal_boxes_), goal_boxes_),
                    frontier_, records_, Observer{*this});
    for (const Cell start : problem.starts) search_->add_start(start);
  }

  Status run(std::int64_t expansions) override {
    const Status status = search_->run(std::min(search_->expanded() + expansions, problem_->budget),
                                       stale_entries_per_expansion * expansions);
    const bool is_paused =
        status == Status::limit_reached && search_->expanded() < problem_->budget;
    return is_paused ? Status::searching : status;
  }

  bool has_reached(Cell cell) override { return records_.has_reached(cell); }

  Route route(Status status) const override {
    Route route{.status = status,
                .algorithm = to_string(loop_algorithm(problem_->options)),
                .expanded = search_->expanded(),
                .generated = search_->generated(),
                .peak_frontier = search_->peak_frontier(),
                .engine = "loop"};
    if (status == Status::unreachable) return route;
    const Cell end = route.found() ? search_->goal().node : best_.cell;
    record_route(graph_, scale_, search_->route_to(end), problem_->options.path, route);
    return route;
  }

 private:
  /// The expanded square nearest a target, and of those the cheapest to reach.
  struct Best {
    Cell cell;
    std::int64_t squared_distance = std::numeric_limits<std::int64_t>::max() - 1;
    Cost g = 0;
  };

  struct Observer {
    SlicedLoopOf& loop;

    void operator()(SearchEvent::Kind kind, Cell cell, Cell parent, Cost g) const {
      if (kind == SearchEvent::Kind::expanded) loop.offer_as_best(cell, g);
      if (loop.problem_->options.observer) [[unlikely]]
        loop.report(kind, cell, parent, g);
    }
  };

  void offer_as_best(Cell cell, Cost g) {
    const std::int64_t to_beat = best_.squared_distance + (g < best_.g ? 1 : 0);
    const std::int64_t squared_distance = targets_->squared_distance(cell, to_beat);
    if (squared_distance < to_beat) best_ = {cell, squared_distance, g};
  }

  [[gnu::noinline]] void report(SearchEvent::Kind kind, Cell cell, Cell parent, Cost g) const {
    problem_->options.observer({kind, square_of(cell), square_of(parent), scale_.to_double(g),
                                scale_.to_double(search_->estimate(cell))});
  }

  using Frontier = LowLatencyFrontier<Cell, Cost>;

  const GridGraph& graph_;
  Square size_;
  MoveBound move_bound_;
  CostScale scale_;
  PagedStore<Cost> records_;
  Frontier frontier_;

  std::optional<SearchProblem> problem_;
  std::vector<Box> goal_boxes_;
  const GoalTree* targets_ = nullptr;
  Best best_;
  std::optional<BestFirst<MapSpace<Cost>, MapEstimate<Cost>, Frontier&, PagedStore<Cost>, Observer>>
      search_;
};

}  // namespace

std::unique_ptr<SlicedLoop> SlicedLoop::make(const GridGraph& graph) {
  if (CostScale(graph).is_narrow()) return std::make_unique<SlicedLoopOf<std::int64_t>>(graph);
  return std::make_unique<SlicedLoopOf<WideCost>>(graph);
}

}  // namespace leaper::solver
