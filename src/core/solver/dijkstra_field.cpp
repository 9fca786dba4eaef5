#include "solver/dijkstra_field.hpp"

#include <algorithm>

namespace leaper::solver {

bool may_retrace_routes(const GridGraph& graph, std::size_t open_starts,
                        const FieldOptions& options) {
  const Moves& moves = graph.moves();
  return options.max_cost || graph.has_equal_weights() || moves.step_cost() == StepCost::mean ||
         (open_starts <= 1 && !moves.is_octile());
}

DijkstraField::DijkstraField(const GridGraph& graph, std::span<const Square> starts,
                             const FieldOptions& options)
    : outward_(graph, starts, options) {
  collect_open_cells(graph.grid(), starts, "start", open_starts_);
  if (!may_retrace_routes(graph, open_starts_.size(), options))
    inward_ = std::make_unique<Inward>(graph);
}

void DijkstraField::read_row(int y, std::span<double> distances) const {
  for (int x = 0; x < std::ssize(distances); ++x) distances[x] = distance({x, y});
}

std::optional<Cell> DijkstraField::next(Cell cell) const {
  // A start has a parent if an earlier start reaches it for free, but the walk ends there.
  if (std::binary_search(open_starts_.begin(), open_starts_.end(), cell)) return std::nullopt;
  prepare_next({});
  return (inward_ && inward_->tree ? *inward_->tree : outward_).parent(cell);
}

void DijkstraField::prepare_next(const Poll& poll) const {
  if (!inward_ || inward_->is_ready) return;
  const std::scoped_lock lock(inward_->mutex);
  if (inward_->is_ready) return;
  std::vector<Square> starts(open_starts_.size());
  std::transform(open_starts_.begin(), open_starts_.end(), starts.begin(), square_of);
  inward_->tree.emplace(GridGraph(inward_->grid, inward_->moves), starts,
                        FieldOptions{.poll = poll}, RouteTree::Direction::inward);
  inward_->is_ready = true;
}

}  // namespace leaper::solver
