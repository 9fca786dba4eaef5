#pragma once

#include <cstddef>
#include <initializer_list>

#include "leaper/grid.hpp"
#include "leaper/moves.hpp"
#include "leaper/options.hpp"

namespace leaper::inline search {

/// The features of a query that an engine must explicitly support. An engine lists the traits that
/// it serves, so a new trait switches off every engine until it is added to that list.
enum class Trait {
  // The piece is exactly one of these.
  orthogonal,
  octile,
  octile_cutting_corners,
  king,
  short_leaps,  ///< any other leaper or union, with no component above 8
  long_leaps,
  other_piece,  ///< one that is not a union of leapers, so its moves may not be reversible

  unequal_costs,
  widely_spread_costs,  ///< more than 512 times apart
  mean_costs,           ///< StepCost::mean, where costs are unequal
  zero_costs,           ///< some open square is free, so a step may add nothing to a route's cost
  thin_walls,           ///< two open squares that share a side may have no step between them

  several_starts,
  several_goals,
  heuristic,
  observer,
  other_ties,
  fewest_turns,
};

class Traits {
 public:
  constexpr Traits() = default;
  constexpr Traits(std::initializer_list<Trait> traits) {
    for (const Trait trait : traits) add(trait);
  }

  constexpr void add(Trait trait, bool holds = true) {
    bits_ |= (holds ? 1ULL : 0ULL) << static_cast<int>(trait);
  }
  constexpr bool has(Trait trait) const { return (bits_ >> static_cast<int>(trait) & 1) != 0; }
  constexpr bool are_among(Traits served) const { return (bits_ & ~served.bits_) == 0; }

  friend constexpr Traits operator|(Traits a, Traits b) {
    a.bits_ |= b.bits_;
    return a;
  }

 private:
  unsigned long long bits_ = 0;
};

Traits traits_of(const Moves& moves);
Traits traits_of(const Grid& grid, StepCost step_cost);
Traits traits_of(const SearchOptions& options);

}  // namespace leaper::inline search
