#include "index/metric.hpp"

#include <numeric>

#include "index/graph.hpp"

namespace leaper::indexing {
namespace {

/// An earlier convergent of √2. It orders routes of fewer than 33,461 diagonal steps as their true
/// lengths do, and 32 bits have no room for more.
constexpr std::uint64_t straight_in_32_bits = 33'461;
constexpr std::uint64_t diagonal_in_32_bits = 47'321;
static_assert(2 * (std::uint64_t{Limits<Distance32>::path} + Limits<Distance32>::label) /
                  diagonal_in_32_bits <
              33'000);

Weight common_weight(const Grid& grid) {
  Weight common = GridInternals::greatest_weight(grid);
  if (common == GridInternals::least_weight(grid)) return std::max<Weight>(common, 1);
  for (Square square; square.y < grid.height(); ++square.y) {
    for (square.x = 0; square.x < grid.width(); ++square.x) {
      const Weight weight = GridInternals::weight(grid, square);
      if (weight % common != 0 && grid.is_open(square)) common = std::gcd(common, weight);
    }
  }
  return common;
}

}  // namespace

Metric::Metric(const Grid& grid, const Moves& moves, bool has_32_bits)
    : grid_(grid),
      is_over_corners_(suits_corners(grid, moves)),
      is_mean_(!is_over_corners_ && moves.step_cost() == StepCost::mean),
      common_weight_(common_weight(grid)),
      unit_{common_weight_, unit_weight * (is_mean_ ? 2 : 1)} {
  if (moves.is_octile()) {
    const bool may_round = has_32_bits && is_over_corners_;
    straight_ = may_round ? straight_in_32_bits : straight_length;
    diagonal_ = may_round ? diagonal_in_32_bits : diagonal_length;
    unit_.one *= straight_length;
  } else if (is_over_corners_) {
    diagonal_ = 2;
  }
  if (GridInternals::has_free_squares(grid)) above_any_moves_ = grid.width() * grid.height();
  const std::int64_t shared = std::gcd(unit_.factor, unit_.one);
  unit_ = {unit_.factor / shared, unit_.one / shared};
  const Weight dearest = GridInternals::greatest_weight(grid) / common_weight_;
  most_ = Distance128{diagonal_} * 2 * dearest * grid.width() * grid.height();
}

std::uint64_t Metric::longest_path_length() const {
  return is_over_corners_ ? path_length({}, cell_of({grid_.width(), grid_.height()})) : 0;
}

Distance128 Metric::arc_length(Cell from, Cell to) const {
  if (is_over_corners_) return path_length(from, to);
  const auto weight = [&](Cell cell) {
    return GridInternals::weight(grid_, square_of(cell)) / common_weight_;
  };
  const Distance128 length = from.x != to.x && from.y != to.y ? diagonal_ : straight_;
  const Distance128 cost = length * (weight(to) + (is_mean_ ? weight(from) : 0));
  return above_any_moves_ == 0 ? cost : cost * above_any_moves_ + 1;
}

/// The remainder by the straight length tells how many steps were diagonal.
WideCost Metric::in_full_lengths(std::uint64_t distance) {
  constexpr std::uint64_t inverse = 19'601;
  static_assert(diagonal_in_32_bits * inverse % straight_in_32_bits == 1);
  const auto diagonals = static_cast<std::int64_t>(distance * inverse % straight_in_32_bits);
  const auto rest = static_cast<std::int64_t>(distance - diagonals * diagonal_in_32_bits);
  return rest / std::int64_t{straight_in_32_bits} * straight_length + diagonals * diagonal_length;
}

double Metric::to_cost(Distance128 distance) const {
  if (above_any_moves_ != 0) distance /= above_any_moves_;
  distance = std::min(distance, most_);  // only a forged file has more
  return unit_.to_double(straight_ == straight_in_32_bits
                             ? in_full_lengths(static_cast<std::uint64_t>(distance))
                             : static_cast<WideCost>(distance));
}

}  // namespace leaper::indexing
