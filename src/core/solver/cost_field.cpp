#include "solver/cost_field.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "search/frontier.hpp"
#include "search/task.hpp"
#include "solver/dijkstra_field.hpp"

namespace leaper::solver {
namespace {

using waves::Waves;

/// Holds every square that such a plan looks at.
Box window_for(const MapRules& rules, const waves::Plan& plan) {
  const Box map = Waves::whole(rules.grid());
  if (!plan.limit || plan.starts.empty()) return map;
  const WideCost steps = *plan.limit / CostScale(rules).of_cheapest_step<WideCost>(false) + 1;
  const auto reach =
      static_cast<int>(std::min<WideCost>(steps * longest_leap(rules.moves()), Grid::max_side));
  const auto [left, right] = std::minmax_element(plan.starts.begin(), plan.starts.end());
  const auto [top, bottom] = std::minmax_element(plan.starts.begin(), plan.starts.end(),
                                                 [](Cell a, Cell b) { return a.y < b.y; });
  return {{std::max(left->x - reach, 0), std::max(top->y - reach, 0)},
          {std::min(right->x + reach, map.high.x), std::min(bottom->y + reach, map.high.y)}};
}

waves::Labels spread(const MapRules& rules, const waves::Plan& plan, const Poll& poll) {
  Waves search(rules, window_for(rules, plan));
  search.begin(plan);
  run_in_stages(search, no_budget, poll);
  return std::move(search).labels();
}

}  // namespace

CostField::CostField(const MapRules& rules, std::span<const Square> starts,
                     const FieldOptions& options)
    : labels_(search(rules, starts, options)) {
  if (may_retrace_routes(rules, starts_.size(), options)) return;
  ways_back_ = std::make_unique<WaysBack>(rules);
  for (const Cell start : starts_)
    ways_back_->start_weights.push_back(GridInternals::weight(rules.grid(), square_of(start)));
}

waves::Labels CostField::search(const MapRules& rules, std::span<const Square> starts,
                                const FieldOptions& options) {
  std::unordered_set<Square> seen;
  for (std::int64_t number = 0; number < std::ssize(starts); ++number) {
    if (!rules.grid().is_open(starts[number]) || !seen.insert(starts[number]).second) continue;
    starts_.push_back(cell_of(starts[number]));
    start_numbers_.push_back(number);
  }
  waves::Plan plan{.starts = starts_, .tells_starts_apart = options.nearest};
  if (options.max_cost) plan.limit = CostScale(rules).unit().greatest_within(*options.max_cost);
  return spread(rules, plan, options.poll);
}

void CostField::read_row(int y, std::span<double> distances) const {
  for (int x = 0; x < std::ssize(distances); ++x) distances[x] = distance({x, y});
}

std::optional<Cell> CostField::next(Cell cell) const {
  if (!labels_.has_reached(cell)) return std::nullopt;
  prepare_next({});
  return (ways_back_ && ways_back_->labels ? *ways_back_->labels : labels_).before(cell);
}

void CostField::prepare_next(const Poll& poll) const {
  if (!ways_back_ || ways_back_->is_ready) return;
  const std::scoped_lock lock(ways_back_->mutex);
  if (ways_back_->is_ready) return;
  const Grid grid = recovered_grid(poll);
  ways_back_->labels =
      spread(MapRules(grid, ways_back_->moves), {.starts = starts_, .is_backward = true}, poll);
  ways_back_->is_ready = true;
}

// The grid may have changed or gone, but a square's weight is what its last step added.
Grid CostField::recovered_grid(const Poll& poll) const {
  Grid grid = ways_back_->walls;
  const bool is_octile = ways_back_->moves.is_octile();
  std::vector<Weight> weights(grid.width() * grid.height(), unit_weight);
  for (Cell cell; cell.y < grid.height(); ++cell.y) {
    if (poll && cell.y % 64 == 0) poll();
    for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
      const auto before = labels_.has_reached(cell) ? labels_.before(cell) : std::nullopt;
      if (!before) continue;
      const bool is_straight = before->x == cell.x || before->y == cell.y;
      const std::int64_t length = !is_octile ? 1 : is_straight ? straight_length : diagonal_length;
      weights[cell.y * grid.width() + cell.x] =
          static_cast<Weight>((labels_.cost(cell) - labels_.cost(*before)) / length);
    }
  }
  for (std::size_t i = 0; i < starts_.size(); ++i)
    weights[starts_[i].y * grid.width() + starts_[i].x] = ways_back_->start_weights[i];
  GridInternals::store_weights(grid, std::move(weights));
  return grid;
}

}  // namespace leaper::solver
