#include "search/traits.hpp"

#include <algorithm>

#include "board/grid_internals.hpp"

namespace leaper::inline search {
namespace {

Moves union_of(std::span<const Leap> leaps) {  // NOLINT(misc-no-recursion): by halves
  const std::size_t half = leaps.size() / 2;
  if (half == 0) return Moves::leaper(leaps[0].minor, leaps[0].major);
  return union_of(leaps.first(half)) + union_of(leaps.subspan(half));
}

}  // namespace

// A piece is recognised by comparing it with one built here, so that a new kind of piece is never
// mistaken for an old one.
Traits traits_of(const Moves& moves) {
  const Moves piece = moves.with(CornerCutting::none).with(StepCost::enter);
  if (piece == Moves::orthogonal()) return {Trait::orthogonal};
  if (piece == Moves::king().with(CornerCutting::none)) return {Trait::king};
  if (piece == Moves::octile()) {
    return {moves.corner_cutting() == CornerCutting::none ? Trait::octile
                                                          : Trait::octile_cutting_corners};
  }

  constexpr int longest_short_leap = 8;
  const std::span<const Leap> leaps = moves.leaps();
  if (leaps.empty() || piece != union_of(leaps).with(CornerCutting::none))
    return {Trait::other_piece};
  const auto is_short = [](Leap leap) { return leap.major <= longest_short_leap; };
  return {std::all_of(leaps.begin(), leaps.end(), is_short) ? Trait::short_leaps
                                                            : Trait::long_leaps};
}

Traits traits_of(const Grid& grid, StepCost step_cost) {
  constexpr int widest_narrow_spread = 512;
  const Weight least = GridInternals::least_weight(grid);
  const Weight greatest = GridInternals::greatest_weight(grid);
  Traits traits;
  traits.add(Trait::thin_walls, grid.has_thin_walls());
  traits.add(Trait::zero_costs, least == 0);
  traits.add(Trait::unequal_costs, least != greatest);
  traits.add(Trait::widely_spread_costs, greatest / widest_narrow_spread > least);
  traits.add(Trait::mean_costs, least != greatest && step_cost == StepCost::mean);
  return traits;
}

Traits traits_of(const SearchOptions& options) {
  // A new option does not compile until it is named here. Give it a trait, unless the solver
  // handles it (algorithm, closest, smooth, step_out, check_cheapest, threads) or every engine
  // does (max_expanded, path, poll).
  const auto& [algorithm, heuristic, weight, ties, max_expanded, path, fewest_turns, closest,
               smooth, step_out, check_cheapest, observer, threads, poll] = options;
  Traits traits;
  traits.add(Trait::heuristic, heuristic.has_value() || weight != 1);
  traits.add(Trait::other_ties, ties != Ties::deepest);
  traits.add(Trait::fewest_turns, fewest_turns);
  traits.add(Trait::observer, observer != nullptr);
  return traits;
}

}  // namespace leaper::inline search
