#include "solver/cost_field.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <unordered_set>

#include "engines/sweeps/sweep_search.hpp"
#include "engines/waves/wave_search.hpp"
#include "search/frontier.hpp"
#include "search/search_problem.hpp"
#include "solver/dijkstra_field.hpp"
#include "solver/threads.hpp"

namespace leaper::solver {
namespace {

using waves::Waves;

/// A range that ends sooner leaves most of each tile unused. This affects only speed.
constexpr double shortest_range_to_sweep = 64;

/// The median cost of the open squares in a short row around an open square.
double typical_cost_near(const Grid& grid, Square middle) {
  std::vector<Weight> weights;
  for (Square at{middle.x - 16, middle.y}; at.x <= middle.x + 16; ++at.x) {
    if (grid.is_open(at)) weights.push_back(GridInternals::weight(grid, at));
  }
  const auto median = weights.begin() + std::ssize(weights) / 2;
  std::nth_element(weights.begin(), median, weights.end());
  return static_cast<double>(*median) / unit_weight;
}

bool is_worth_sweeping(const GridGraph& graph, std::span<const Square> starts,
                       const FieldOptions& options) {
  const Grid& grid = graph.grid();
  if (!sweeps::SweepSearch::serves(graph.traits()) || !sweeps::SweepSearch::suits(grid))
    return false;
  const auto first =
      std::find_if(starts.begin(), starts.end(), [&](Square start) { return grid.is_open(start); });
  if (first == starts.end()) return false;
  return !options.max_cost ||
         *options.max_cost >= shortest_range_to_sweep * typical_cost_near(grid, *first);
}

/// A box that holds every square that such a plan looks at.
Box window_for(const GridGraph& graph, const waves::Plan& plan) {
  const Box map = Waves::whole(graph.grid());
  if (!plan.limit || plan.starts.empty()) return map;
  const WideCost steps = *plan.limit / CostScale(graph).of_cheapest_step<WideCost>(false) + 1;
  const auto reach =
      static_cast<int>(std::min<WideCost>(steps * longest_leap(graph.moves()), Grid::max_side));
  const auto [left, right] = std::minmax_element(plan.starts.begin(), plan.starts.end());
  const auto [top, bottom] = std::minmax_element(plan.starts.begin(), plan.starts.end(),
                                                 [](Cell a, Cell b) { return a.y < b.y; });
  return {{std::max(left->x - reach, 0), std::max(top->y - reach, 0)},
          {std::min(right->x + reach, map.high.x), std::min(bottom->y + reach, map.high.y)}};
}

}  // namespace

bool CostField::serves(const GridGraph& graph, std::span<const Square> starts,
                       const FieldOptions& options) {
  return waves::WaveSearch::serves(graph.traits()) || is_worth_sweeping(graph, starts, options);
}

CostField::CostField(const GridGraph& graph, std::span<const Square> starts,
                     const FieldOptions& options)
    : outward_(grow_outward(graph, starts, options)) {
  for (const Cell start : starts_) {
    if (parent_in(outward_, start)) later_starts_.push_back(start);
  }
  std::sort(later_starts_.begin(), later_starts_.end());
  if (may_retrace_routes(graph, starts_.size(), options)) return;
  inward_ = std::make_unique<Inward>(graph, options.threads);
  for (const Cell start : starts_)
    inward_->start_weights.push_back(GridInternals::weight(graph.grid(), square_of(start)));
}

CostField::Tree CostField::grow_outward(const GridGraph& graph, std::span<const Square> starts,
                                        const FieldOptions& options) {
  std::unordered_set<Square> seen;
  for (std::int64_t number = 0; number < std::ssize(starts); ++number) {
    if (!graph.grid().is_open(starts[number]) || !seen.insert(starts[number]).second) continue;
    starts_.push_back(cell_of(starts[number]));
    start_numbers_.push_back(number);
  }
  return grow(graph, options, is_worth_sweeping(graph, starts, options), false);
}

CostField::Tree CostField::grow(const GridGraph& graph, const FieldOptions& options, bool by_sweeps,
                                bool is_inward) const {
  const bool has_waves = waves::WaveSearch::serves(graph.traits());
  if (by_sweeps || !has_waves) {
    FieldOptions with_threads = options;
    with_threads.threads = usable_threads(options.threads);
    auto tree = sweeps::SweptTree::grow(sweeps::GridCosts(graph, is_inward), starts_, with_threads,
                                        has_waves);
    if (tree) return std::move(*tree);
  }
  waves::Plan plan{
      .starts = starts_, .tells_starts_apart = options.nearest, .is_backward = is_inward};
  if (options.max_cost) plan.limit = CostScale(graph).unit().greatest_within(*options.max_cost);
  Waves search(graph, window_for(graph, plan));
  search.begin(plan);
  run_in_stages(search, no_budget, options.poll);
  return WaveTree{std::move(search).labels()};
}

void CostField::WaveTree::read_row(int y, std::span<double> distances) const {
  for (int x = 0; x < std::ssize(distances); ++x) distances[x] = distance({x, y});
}

void CostField::read_row(int y, std::span<double> distances) const {
  std::visit([&](const auto& tree) { tree.read_row(y, distances); }, outward_);
}

std::int64_t CostField::nearest(Cell cell) const {
  const std::int64_t start =
      std::visit([&](const auto& tree) { return tree.nearest(cell); }, outward_);
  return start < 0 ? -1 : start_numbers_[start];
}

std::vector<Cell> CostField::reached() const {
  return std::visit([](const auto& tree) { return tree.reached(); }, outward_);
}

std::optional<Cell> CostField::parent_in(const Tree& tree, Cell cell) {
  return std::visit([&](const auto& known) { return known.parent(cell); }, tree);
}

Path CostField::way_back(Cell cell) const {
  Path path(square_of(cell));
  while (const auto parent = parent_in(outward_, cell)) {
    path.append({parent->x - cell.x, parent->y - cell.y});
    cell = *parent;
  }
  return path;
}

std::optional<Cell> CostField::next(Cell cell) const {
  if (!parent_in(outward_, cell) ||
      std::binary_search(later_starts_.begin(), later_starts_.end(), cell))
    return std::nullopt;
  prepare_next({});
  return parent_in(inward_ ? *inward_->tree : outward_, cell);
}

void CostField::prepare_next(const Poll& poll) const {
  if (!inward_ || inward_->is_ready) return;
  const std::scoped_lock lock(inward_->mutex);
  if (inward_->is_ready) return;
  const Grid grid = recovered_grid(poll);
  inward_->tree.emplace(grow(GridGraph(grid, inward_->moves),
                             {.threads = inward_->threads, .poll = poll},
                             std::holds_alternative<sweeps::SweptTree>(outward_), true));
  inward_->is_ready = true;
}

// The sweeps' distances are rounded, and so is a weight that comes from them. But the error is
// as small a part of any route through the square as their own is.
Weight CostField::recovered_weight(Cell parent, Cell cell) const {
  const bool is_octile = inward_->moves.is_octile();
  const bool is_long = is_octile && parent.x != cell.x && parent.y != cell.y;
  if (const auto* const exact = std::get_if<WaveTree>(&outward_)) {
    const std::int64_t length = is_long ? diagonal_length : is_octile ? straight_length : 1;
    return static_cast<Weight>((exact->labels.cost(cell) - exact->labels.cost(parent)) / length);
  }
  const double cost = (distance(cell) - distance(parent)) / (is_long ? std::numbers::sqrt2 : 1);
  return to_weight(cost < Grid::min_cost / 2 ? 0
                                             : std::clamp(cost, Grid::min_cost, Grid::max_cost));
}

// The grid may have changed or gone, but a square's weight is what its last step added.
Grid CostField::recovered_grid(const Poll& poll) const {
  Grid grid = inward_->walls;
  std::vector<Weight> weights(grid.width() * grid.height(), unit_weight);
  for (Cell cell; cell.y < grid.height(); ++cell.y) {
    if (poll && cell.y % 64 == 0) poll();
    for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
      if (const auto parent = parent_in(outward_, cell))
        weights[cell.y * grid.width() + cell.x] = recovered_weight(*parent, cell);
    }
  }
  for (std::size_t i = 0; i < starts_.size(); ++i)
    weights[starts_[i].y * grid.width() + starts_[i].x] = inward_->start_weights[i];
  GridInternals::store_weights(grid, std::move(weights));
  return grid;
}

}  // namespace leaper::solver
