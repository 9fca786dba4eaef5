#include "solver/directional_field.hpp"

#include <algorithm>
#include <unordered_set>

#include "engines/sweeps/grid_costs.hpp"
#include "solver/threads.hpp"

namespace leaper::solver {

DirectionalField::DirectionalField(const Grid& grid, const Moves& moves,
                                   std::span<const Square> starts, const FieldOptions& options) {
  std::vector<Cell> cells;
  std::unordered_set<Square> seen;
  for (std::int64_t number = 0; number < std::ssize(starts); ++number) {
    if (!grid.is_open(starts[number]) || !seen.insert(starts[number]).second) continue;
    cells.push_back(cell_of(starts[number]));
    start_numbers_.push_back(number);
  }
  FieldOptions with_threads = options;
  with_threads.threads = usable_threads(options.threads);
  outward_ = sweeps::SweptTree::grow(sweeps::GridCosts(grid, moves), cells, with_threads, false);
  sorted_starts_ = std::move(cells);
  std::sort(sorted_starts_.begin(), sorted_starts_.end());

  const bool may_retrace =
      grid.slopes() == Slopes{} &&
      (options.max_cost || moves.step_cost() == StepCost::mean || !grid.has_costs());
  if (may_retrace) return;
  inward_ = std::make_unique<Inward>(
      grid, moves, FieldOptions{.max_cost = options.max_cost, .threads = with_threads.threads});
}

std::int64_t DirectionalField::nearest(Cell cell) const {
  const std::int64_t start = outward_->nearest(cell);
  return start < 0 ? -1 : start_numbers_[start];
}

Path DirectionalField::way_back(Cell cell) const {
  Path path(square_of(cell));
  while (const auto parent = outward_->parent(cell)) {
    path.append({parent->x - cell.x, parent->y - cell.y});
    cell = *parent;
  }
  return path;
}

std::optional<Cell> DirectionalField::next(Cell cell) const {
  // A start has a parent if an earlier start reaches it for free, but the walk ends there.
  if (std::binary_search(sorted_starts_.begin(), sorted_starts_.end(), cell)) return std::nullopt;
  prepare_next({});
  return (inward_ ? inward_->tree : outward_)->parent(cell);
}

void DirectionalField::prepare_next(const Poll& poll) const {
  if (!inward_ || inward_->is_ready) return;
  const std::scoped_lock lock(inward_->mutex);
  if (inward_->is_ready) return;
  FieldOptions options = inward_->options;
  options.poll = poll;
  inward_->tree = sweeps::SweptTree::grow(sweeps::GridCosts(inward_->grid, inward_->moves, true),
                                          sorted_starts_, options, false);
  inward_->is_ready = true;
}

}  // namespace leaper::solver
