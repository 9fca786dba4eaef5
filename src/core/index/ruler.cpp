#include "index/ruler.hpp"

#include <numeric>

#include "index/graph.hpp"

namespace leaper::indexing {
namespace {

/// An earlier convergent of √2. It orders routes of fewer than 33,461 diagonal steps as their true
/// lengths do, and a narrow distance has no room for more.
constexpr std::uint64_t narrow_straight = 33'461;
constexpr std::uint64_t narrow_diagonal = 47'321;
static_assert(2 * (std::uint64_t{Limits<Narrow>::run} + Limits<Narrow>::label) / narrow_diagonal <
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

Ruler::Ruler(const Grid& grid, const Moves& moves, bool is_narrow)
    : grid_(grid),
      is_over_corners_(suits_corners(grid, moves)),
      is_mean_(!is_over_corners_ && moves.step_cost() == StepCost::mean),
      common_weight_(common_weight(grid)),
      unit_{common_weight_, unit_weight * (is_mean_ ? 2 : 1)} {
  if (moves.is_octile()) {
    const bool may_round = is_narrow && is_over_corners_;
    straight_ = may_round ? narrow_straight : straight_length;
    diagonal_ = may_round ? narrow_diagonal : diagonal_length;
    unit_.one *= straight_length;
  } else if (is_over_corners_) {
    diagonal_ = 2;
  }
  if (GridInternals::has_free_squares(grid)) above_any_moves_ = grid.width() * grid.height();
  const std::int64_t shared = std::gcd(unit_.factor, unit_.one);
  unit_ = {unit_.factor / shared, unit_.one / shared};
  const Weight dearest = GridInternals::greatest_weight(grid) / common_weight_;
  most_ = Wide{diagonal_} * 2 * dearest * grid.width() * grid.height();
}

std::uint64_t Ruler::of_longest_run() const {
  return is_over_corners_ ? of_run({}, cell_of({grid_.width(), grid_.height()})) : 0;
}

Wide Ruler::of_arc(Cell from, Cell to) const {
  if (is_over_corners_) return of_run(from, to);
  const auto weight = [&](Cell cell) {
    return GridInternals::weight(grid_, square_of(cell)) / common_weight_;
  };
  const Wide length = from.x != to.x && from.y != to.y ? diagonal_ : straight_;
  const Wide cost = length * (weight(to) + (is_mean_ ? weight(from) : 0));
  return above_any_moves_ == 0 ? cost : cost * above_any_moves_ + 1;
}

/// The remainder by the straight length tells how many steps were diagonal.
WideCost Ruler::in_full_lengths(std::uint64_t narrow) {
  constexpr std::uint64_t inverse = 19'601;
  static_assert(narrow_diagonal * inverse % narrow_straight == 1);
  const auto diagonals = static_cast<std::int64_t>(narrow * inverse % narrow_straight);
  const auto rest = static_cast<std::int64_t>(narrow - diagonals * narrow_diagonal);
  return rest / std::int64_t{narrow_straight} * straight_length + diagonals * diagonal_length;
}

double Ruler::to_cost(Wide distance) const {
  if (above_any_moves_ != 0) distance /= above_any_moves_;
  distance = std::min(distance, most_);  // only a forged file has more
  return unit_.to_double(straight_ == narrow_straight
                             ? in_full_lengths(static_cast<std::uint64_t>(distance))
                             : static_cast<WideCost>(distance));
}

}  // namespace leaper::indexing
