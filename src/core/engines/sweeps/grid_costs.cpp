#include "engines/sweeps/grid_costs.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include "board/directional.hpp"
#include "engines/sweeps/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/sweeps/grid_costs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaper::sweeps::HWY_NAMESPACE {
namespace step_tables {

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

/// Reads a weight or a height for each square, which is 1 if there are no `numbers`. A wall gets
/// `of_wall`. Tells whether there was any.
bool read_numbers(const Grid& grid, std::span<const Weight> numbers, Cell corner, double unit,
                  double of_wall, Plane& weights) {
  const Doubles d;
  const hn::RebindToSigned<Doubles> integers;
  const Weight* const map = numbers.data();
  const std::int64_t width = grid.width();
  const std::int64_t left = std::max(corner.x, 0);
  const std::int64_t count = std::min<std::int64_t>(corner.x + window_side, width) - left;

  // The rows lie far apart, so the processor would not fetch them ahead by itself.
  const std::int64_t end = std::min<std::int64_t>(corner.y + window_side, grid.height());
  for (std::int64_t y = std::max(corner.y, 0); y < end && !numbers.empty(); ++y) {
    for (std::int64_t x = 0; x < count + 7; x += 8)
      __builtin_prefetch(map + y * width + left + std::min(x, count - 1));
  }

  bool has_walls = false;
  std::array<Weight, window_side> clipped;
  clipped.fill(unit_weight);
  for (int y = 0; y < window_side; ++y) {
    const Lines open = open_squares(grid, corner + Step{0, y});
    const bool is_stored = open != 0 && !numbers.empty();
    const Weight* row = is_stored ? map + (corner.y + y) * width + left : clipped.data();
    if (is_stored && count < window_side) {
      std::copy_n(row, count, clipped.begin() + (left - corner.x));
      row = clipped.data();
    }
    for (std::size_t x = 0; x < window_side; x += hn::Lanes(d)) {
      const auto weight = hn::ConvertTo(d, hn::LoadU(integers, row + x));
      hn::Store(hn::Div(weight, hn::Set(d, unit)), d, weights[y] + x);
    }
    has_walls = has_walls || open != all_lines;
    for (Lines walls = open ^ all_lines; walls != 0; walls &= walls - 1)
      weights[y][std::countr_zero(walls)] = of_wall;
  }
  return has_walls;
}

/// Fills in the cost of one step from every square of the window.
template <bool PaysToLeave, bool PaysToEnter>
void fill_step(const Plane& weights, Step step, double length, Plane& costs) {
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

/// The same for a knight's step, which needs the two squares that it crosses to be open.
void fill_crossing(const Plane& weights, Step step, const GridCosts::CostModel& model,
                   double length, Plane& costs) {
  const Doubles d;
  const auto blocked = hn::Set(d, infinity);
  const bool is_mean = model.pays_to_leave && model.pays_to_enter;
  const Step half{step.dx / 2, step.dy / 2};
  for (int y = 0; y < window_side; ++y) {
    for (std::size_t x = 0; x < window_side; x += hn::Lanes(d)) {
      const auto behind = [&](int dx, int dy) { return weights[y - dy] + x - dx; };
      const auto entered = hn::Load(d, behind(0, 0));
      const auto left = hn::LoadU(d, behind(step.dx, step.dy));
      const auto crossed = hn::Add(hn::LoadU(d, behind(half.dx, half.dy)),
                                   hn::LoadU(d, behind(step.dx - half.dx, step.dy - half.dy)));
      const auto all = hn::Add(hn::Add(left, entered), crossed);
      const auto paid = is_mean ? hn::Mul(all, hn::Set(d, 0.5))
                                : hn::IfThenElse(hn::Eq(all, blocked), blocked,
                                                 model.pays_to_enter ? entered : left);
      hn::Store(hn::Mul(paid, hn::Set(d, length)), d, costs[y] + x);
    }
  }
}

/// e^x, for x from 0 to 700, to within 3 parts in 10^16. A library's result could depend on the
/// processor. This takes out a power of 2, and sums Taylor's series for the rest.
template <class D>
HWY_INLINE hn::Vec<D> exponential(D d, hn::Vec<D> x) {
  // The first part of ln 2 is short, so that its product with the power is exact.
  constexpr double ln2_high = 0x1.62e42feep-1;  // NOLINT(modernize-use-std-numbers)
  constexpr double ln2_low = 0x1.a39ef35793c76p-33;
  // Adding this rounds to a whole number, and leaves that with a double's bias in the low bits.
  const auto shift = hn::Set(d, 0x1p52 + 1023);
  const auto shifted = hn::Add(hn::Mul(x, hn::Set(d, std::numbers::log2e)), shift);
  const auto power = hn::Sub(shifted, shift);
  const auto rest = hn::Sub(hn::Sub(x, hn::Mul(power, hn::Set(d, ln2_high))),
                            hn::Mul(power, hn::Set(d, ln2_low)));
  constexpr auto inverse_factorials = [] {
    std::array<double, 14> terms{1};
    for (std::size_t n = 1; n < terms.size(); ++n) terms[n] = terms[n - 1] / static_cast<double>(n);
    return terms;
  }();
  // The even and the odd terms are summed side by side, which halves the wait.
  const auto square = hn::Mul(rest, rest);
  auto even = hn::Set(d, inverse_factorials[12]);
  auto odd = hn::Set(d, inverse_factorials[13]);
#pragma GCC unroll 6
  for (int n = 10; n >= 0; n -= 2) {
    even = hn::Add(hn::Mul(even, square), hn::Set(d, inverse_factorials[n]));
    odd = hn::Add(hn::Mul(odd, square), hn::Set(d, inverse_factorials[n + 1]));
  }
  const auto bits = hn::ShiftLeft<52>(hn::BitCast(hn::RebindToUnsigned<D>(), shifted));
  return hn::Mul(hn::Add(even, hn::Mul(odd, rest)), hn::BitCast(d, bits));
}

/// What a step costs with this rise, given its cost on the level. By Tobler (1993), a hiker's speed
/// is 6 exp(-3.5 |slope + 0.05|) km/h, so a metre takes 0.6 exp(3.5 |slope + 0.05|) seconds.
template <class D>
HWY_INLINE hn::Vec<D> on_slope(D d, hn::Vec<D> cost, hn::Vec<D> rise,
                               const GridCosts::CostModel& model, int step_number) {
  const auto blocked = hn::Set(d, infinity);
  if (model.hikes) {
    const auto slope = hn::Mul(rise, hn::Set(d, model.slope_factors[step_number]));
    const auto is_too_steep = hn::Gt(hn::Abs(slope), hn::Set(d, steepest_hike));
    const auto excess = hn::Abs(hn::Add(hn::IfThenZeroElse(is_too_steep, slope), hn::Set(d, 0.05)));
    const auto pace =
        hn::Mul(exponential(d, hn::Mul(excess, hn::Set(d, 3.5))), hn::Set(d, fastest_pace));
    cost = hn::IfThenElse(is_too_steep, blocked, hn::Mul(cost, pace));
  }
  return hn::IfThenElse(hn::Gt(rise, hn::Set(d, model.climb)), blocked, cost);
}

void add_slopes(const Plane& heights, const GridCosts::CostModel& model, int step_number,
                Plane& costs) {
  const Doubles d;
  const Step step = steps[step_number];
  for (int y = 0; y < window_side; ++y) {
    for (std::size_t x = 0; x < window_side; x += hn::Lanes(d)) {
      const auto change =
          hn::Sub(hn::Load(d, heights[y] + x), hn::LoadU(d, heights[y - step.dy] + x - step.dx));
      const auto rise = hn::Mul(change, hn::Set(d, model.rise_sign));
      hn::Store(on_slope(d, hn::Load(d, costs[y] + x), rise, model, step_number), d, costs[y] + x);
    }
  }
}

}  // namespace step_tables

void fill_from_grid(const Grid& grid, const GridCosts::CostModel& model, Cell corner,
                    CostTable& table) {
  using step_tables::fill_step;
  using step_tables::read_numbers;
  std::size_t planes_used = 0;
  Plane& weights = table.plane(planes_used++);
  const bool has_walls = read_numbers(grid, GridInternals::weights(grid), corner, model.weight_unit,
                                      infinity, weights);
  Plane* const heights = model.has_slopes() ? &table.plane(planes_used++) : nullptr;
  if (heights) read_numbers(grid, GridInternals::heights(grid), corner, 1, 0, *heights);

  const auto fill = !model.pays_to_leave  ? fill_step<false, true>
                    : model.pays_to_enter ? fill_step<true, true>
                                          : fill_step<true, false>;
  for (int i = 0; i < model.step_count; ++i) {
    const double length = model.lengths[i];
    const bool minds_corners =
        i / 4 == 1 && has_walls && model.corner_cutting != CornerCutting::both;
    const bool is_alike = i < 8 && !model.pays_to_leave && !minds_corners && heights == nullptr;
    // Steps of one length share a plane.
    if (is_alike && (length == 1 || (i % 4 > 0 && length == model.lengths[i - 1]))) {
      table.of_step[i] = length == 1 ? &weights : table.of_step[i - 1];
      continue;
    }
    Plane& costs = table.plane(planes_used++);
    if (i < 8) {
      fill(weights, steps[i], length, costs);
    } else {
      step_tables::fill_crossing(weights, steps[i], model, length, costs);
    }
    if (minds_corners)
      step_tables::keep_off_corners(weights, steps[i], model.corner_cutting, costs);
    if (heights) step_tables::add_slopes(*heights, model, i, costs);
    table.of_step[i] = &costs;
  }
}

double cost_on_slope(double cost, double rise, const GridCosts::CostModel& model, int step_number) {
  namespace hn = hwy::HWY_NAMESPACE;
  const step_tables::Doubles d;
  return hn::GetLane(
      step_tables::on_slope(d, hn::Set(d, cost), hn::Set(d, rise), model, step_number));
}

}  // namespace leaper::sweeps::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaper::sweeps {

namespace {

/// In cells' widths.
double level_length_of(Step step, double aspect) {
  return std::sqrt(step.dx * step.dx + aspect * aspect * step.dy * step.dy);
}

/// Integers where those serve, so that ties are true ties.
std::array<double, steps.size()> lengths_of_steps(const Moves& moves, double aspect) {
  std::array<double, steps.size()> lengths{};
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (moves.is_octile() && aspect == 1) {
      lengths[i] = static_cast<double>(i < 4 ? straight_length : diagonal_length);
    } else {
      lengths[i] = is_king(moves) && !moves.is_octile() ? 1 : level_length_of(steps[i], aspect);
    }
  }
  return lengths;
}

}  // namespace

GridCosts::GridCosts(const Grid& grid, const Moves& moves, bool is_backward) : grid_(grid) {
  const bool is_mean = moves.step_cost() == StepCost::mean;
  const double aspect = GridInternals::aspect(grid);
  const auto& [climb, hikes] = grid.slopes();
  cost_model_ = {.lengths = lengths_of_steps(moves, aspect),
                 .pays_to_leave = is_mean || is_backward,
                 .pays_to_enter = is_mean || !is_backward,
                 .corner_cutting = moves.corner_cutting(),
                 .step_count = static_cast<int>(moves.steps().size()),
                 .climb = climb ? static_cast<double>(to_height(*climb)) : infinity,
                 .hikes = hikes,
                 .rise_sign = is_backward ? -1.0 : 1.0};
  for (int i = 0; hikes && i < cost_model_.step_count; ++i) {
    cost_model_.slope_factors[i] =
        1 / (level_length_of(steps[i], aspect) * grid.cell_size() * unit_weight);
  }

  const double squares_paid = is_mean ? 2 : 1;
  const double straight = cost_model_.lengths[0];
  const std::int64_t most_moves =
      moves.is_octile() ? grid_.width() + grid_.height() : grid_.width() * grid_.height();
  const double dearest_route = static_cast<double>(GridInternals::greatest_weight(grid_)) *
                               squares_paid * straight * static_cast<double>(most_moves);
  double& unit = cost_model_.weight_unit;
  while (unit < unit_weight && dearest_route / unit >= 0x1p53) unit *= 10;

  // No step costs less than it would on square cells of the shorter side, at the best pace.
  const double least = static_cast<double>(GridInternals::least_weight(grid_)) / unit *
                       squares_paid * std::min(aspect, 1.0) * (hikes ? fastest_pace : 1);
  const double detour = is_orthogonal(moves) ? straight
                        : moves.is_sixteen() ? std::sqrt(5.0) - 2
                        : aspect != 1        ? std::numbers::sqrt2 - 1
                                             : cost_model_.lengths[4] - straight;
  summary_ = {.width = static_cast<int>(grid_.width()),
              .height = static_cast<int>(grid_.height()),
              .step_count = cost_model_.step_count,
              .one = unit_weight / unit * squares_paid * straight,
              .straight = least * straight,
              .detour = least * detour};
}

double GridCosts::of_step(Cell from, int step_number) const {
  const Step step = steps[step_number];
  const Square here = square_of(from);
  const Square there = here + step;
  if (!can_step(grid_, cost_model_.corner_cutting, here, step)) return infinity;
  const auto weight = [&](Square square) {
    return static_cast<double>(GridInternals::weight(grid_, square)) / cost_model_.weight_unit;
  };
  double paid = (cost_model_.pays_to_leave ? weight(here) : 0) +
                (cost_model_.pays_to_enter ? weight(there) : 0);
  if (step_number >= 8) {
    const Step half{step.dx / 2, step.dy / 2};
    if (!grid_.is_open(here + half) || !grid_.is_open(there - half)) return infinity;
    if (cost_model_.pays_to_leave && cost_model_.pays_to_enter)
      paid = (paid + (weight(here + half) + weight(there - half))) * 0.5;
  }
  const double cost = paid * cost_model_.lengths[step_number];
  if (!cost_model_.has_slopes()) return cost;
  const auto height = [&](Square at) {
    return static_cast<double>(GridInternals::heights(grid_)[at.y * grid_.width() + at.x]);
  };
  const double rise = (height(there) - height(here)) * cost_model_.rise_sign;
  return LEAPER_DISPATCH(cost_on_slope)(cost, rise, cost_model_, step_number);
}

void GridCosts::fill(Cell corner, CostTable& table) const {
  LEAPER_DISPATCH(fill_from_grid)(grid_, cost_model_, corner, table);
}

}  // namespace leaper::sweeps
#endif
