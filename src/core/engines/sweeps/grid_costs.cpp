#include "engines/sweeps/grid_costs.hpp"

#include <algorithm>
#include <bit>

#include "engines/sweeps/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/sweeps/grid_costs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaper::sweeps::HWY_NAMESPACE {
namespace pricing {

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::CappedTag<double, 4>;

/// The open squares among those of a window's row that starts at `first`.
Lines open_squares(const Grid& grid, Cell first) {
  if (first.y < 0 || first.y >= grid.height()) return 0;
  const std::span<const std::uint64_t> row = grid.row(first.y);
  if (first.x < 0) return static_cast<Lines>(row[0] << -first.x);
  const std::size_t word = first.x / 64;
  const std::uint64_t next = word + 1 < row.size() ? row[word + 1] : 0;
  return static_cast<Lines>(row[word] >> first.x % 64 | next << 1 << (63 - first.x % 64));
}

/// Gives each wall an infinite weight, and tells whether there was any.
bool read_weights(const Grid& grid, Cell corner, double unit, Plane& weights) {
  const Doubles d;
  const hn::RebindToSigned<Doubles> integers;
  const Weight* const map = GridInternals::weights(grid).data();
  const std::int64_t width = grid.width();
  const std::int64_t left = std::max(corner.x, 0);
  const std::int64_t count = std::min<std::int64_t>(corner.x + window_side, width) - left;

  // The rows lie far apart, so the processor would not fetch them ahead by itself.
  const std::int64_t end = std::min<std::int64_t>(corner.y + window_side, grid.height());
  for (std::int64_t y = std::max(corner.y, 0); y < end; ++y) {
    for (std::int64_t x = 0; x < count + 7; x += 8)
      __builtin_prefetch(map + y * width + left + std::min(x, count - 1));
  }

  bool has_walls = false;
  std::array<Weight, window_side> clipped{};
  for (int y = 0; y < window_side; ++y) {
    const Lines open = open_squares(grid, corner + Step{0, y});
    const Weight* row = open == 0 ? clipped.data() : map + (corner.y + y) * width + left;
    if (open != 0 && count < window_side) {
      std::copy_n(row, count, clipped.begin() + (left - corner.x));
      row = clipped.data();
    }
    for (std::size_t x = 0; x < window_side; x += hn::Lanes(d)) {
      const auto weight = hn::ConvertTo(d, hn::LoadU(integers, row + x));
      hn::Store(hn::Div(weight, hn::Set(d, unit)), d, weights[y] + x);
    }
    has_walls = has_walls || open != all_lines;
    for (Lines walls = open ^ all_lines; walls != 0; walls &= walls - 1)
      weights[y][std::countr_zero(walls)] = infinity;
  }
  return has_walls;
}

/// Prices one step for every square of the window.
template <bool PaysToLeave, bool PaysToEnter>
void price(const Plane& weights, Step step, double length, Plane& costs) {
  const Doubles d;
  const auto blocked = hn::Set(d, infinity);
  for (int y = 0; y < window_side; ++y) {
#pragma GCC unroll 8
    for (std::size_t x = 0; x < window_side; x += hn::Lanes(d)) {
      auto paid = hn::Load(d, weights[y] + x);
      if constexpr (PaysToLeave) {
        const auto left = hn::LoadU(d, weights[y - step.dy] + x - step.dx);
        paid =
            PaysToEnter ? hn::Add(left, paid) : hn::IfThenElse(hn::Eq(paid, blocked), paid, left);
      }
      hn::Store(hn::Mul(paid, hn::Set(d, length)), d, costs[y] + x);
    }
  }
}

/// Forbids a diagonal step wherever the walls beside it are too many.
void keep_off_corners(const Plane& weights, Step step, CornerCutting rule, Plane& costs) {
  const Doubles d;
  const auto blocked = hn::Set(d, infinity);
  for (int y = 0; y < window_side; ++y) {
    for (std::size_t x = 0; x < window_side; x += hn::Lanes(d)) {
      const auto one = hn::Load(d, weights[y - step.dy] + x);
      const auto other = hn::LoadU(d, weights[y] + x - step.dx);
      const auto beside = rule == CornerCutting::none ? hn::Max(one, other) : hn::Min(one, other);
      const auto cost = hn::IfThenElse(hn::Eq(beside, blocked), blocked, hn::Load(d, costs[y] + x));
      hn::Store(cost, d, costs[y] + x);
    }
  }
}

}  // namespace pricing

void fill_from_grid(const Grid& grid, const GridCosts::Pricing& prices, Cell corner,
                    CostTable& table) {
  using pricing::price;
  Plane& weights = table.plane(0);
  const bool has_walls = pricing::read_weights(grid, corner, prices.weight_unit, weights);
  const auto price_step = !prices.pays_to_leave  ? price<false, true>
                          : prices.pays_to_enter ? price<true, true>
                                                 : price<true, false>;
  std::size_t planes_used = 1;
  for (int i = 0; i < prices.step_count; ++i) {
    const double length = prices.lengths[i / 4];
    const bool minds_corners = i >= 4 && has_walls && prices.corner_cutting != CornerCutting::both;
    const bool is_alike = !prices.pays_to_leave && !minds_corners;
    if (is_alike && (length == 1 || i % 4 > 0)) {  // Steps of one length share a plane.
      table.of_step[i] = length == 1 ? &weights : table.of_step[i - 1];
      continue;
    }
    Plane& costs = table.plane(planes_used++);
    price_step(weights, steps[i], length, costs);
    if (minds_corners) pricing::keep_off_corners(weights, steps[i], prices.corner_cutting, costs);
    table.of_step[i] = &costs;
  }
}

}  // namespace leaper::sweeps::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaper::sweeps {

GridCosts::GridCosts(const MapRules& rules, bool is_backward) : grid_(rules.grid()) {
  const Moves& moves = rules.moves();
  const bool is_mean = moves.step_cost() == StepCost::mean;
  pricing_ = {.lengths = {1, 1},
              .pays_to_leave = is_mean || is_backward,
              .pays_to_enter = is_mean || !is_backward,
              .corner_cutting = moves.corner_cutting(),
              .step_count = is_orthogonal(moves) ? 4 : 8};
  if (moves.is_octile()) pricing_.lengths = {straight_length, diagonal_length};

  const double squares_paid = is_mean ? 2 : 1;
  const auto [straight, diagonal] = pricing_.lengths;
  const std::int64_t most_moves =
      moves.is_octile() ? grid_.width() + grid_.height() : grid_.width() * grid_.height();
  const double dearest_route = static_cast<double>(GridInternals::greatest_weight(grid_)) *
                               squares_paid * straight * static_cast<double>(most_moves);
  double& unit = pricing_.weight_unit;
  while (unit < unit_weight && dearest_route / unit >= 0x1p53) unit *= 10;

  const double least =
      static_cast<double>(GridInternals::least_weight(grid_)) / unit * squares_paid;
  summary_ = {.width = static_cast<int>(grid_.width()),
              .height = static_cast<int>(grid_.height()),
              .step_count = pricing_.step_count,
              .one = unit_weight / unit * squares_paid * straight,
              .straight = least * straight,
              .detour = least * (is_orthogonal(moves) ? straight : diagonal - straight)};
}

void GridCosts::fill(Cell corner, CostTable& table) const {
  LEAPER_DISPATCH(fill_from_grid)(grid_, pricing_, corner, table);
}

}  // namespace leaper::sweeps
#endif
