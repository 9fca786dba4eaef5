#pragma once

#include "exact/lattice.hpp"
#include "search/search_problem.hpp"

namespace leaper::solver {

/// The traits under which every move is a leap of the piece, and can be taken back.
inline constexpr Traits plain_leaps{Trait::orthogonal,
                                    Trait::octile,
                                    Trait::octile_cutting_corners,
                                    Trait::king,
                                    Trait::short_leaps,
                                    Trait::long_leaps,
                                    Trait::unequal_costs,
                                    Trait::widely_spread_costs,
                                    Trait::mean_costs,
                                    Trait::zero_costs,
                                    Trait::thin_walls,
                                    Trait::other_ties,
                                    Trait::fewest_turns};

/// Answers without search where the piece's leaps never add up to the goal's offset, as a camel's
/// never change colour. Walls only take routes away, so there is none. Otherwise it gives up.
class LatticeCheck {
 public:
  static constexpr std::string_view name = "formula";
  static bool serves(Traits traits) { return traits.are_among(plain_leaps); }

  explicit LatticeCheck(const Moves& moves) : lattice_(moves) {}

  Route solve(const SearchProblem& problem) const {
    const Cell start = problem.starts[0];
    const Cell goal = problem.goals[0];
    const bool may_arrive = lattice_.contains(goal.x - start.x, goal.y - start.y);
    return {.status = may_arrive ? Status::limit_reached : Status::unreachable, .algorithm = name};
  }

 private:
  Lattice lattice_;
};

}  // namespace leaper::solver
