#pragma once

// Small maps with free squares and thin walls, made to have plateaus, free cycles and many ties.

#include <array>
#include <utility>
#include <vector>

#include "support/oracle.hpp"

namespace leaper::test {

inline void scatter_thin_walls(Random& random, Grid& grid, double density) {
  for (Square at; at.y < grid.height(); ++at.y) {
    for (at.x = 0; at.x < grid.width(); ++at.x) {
      for (const Square beside : {at + Step{1, 0}, at + Step{0, 1}}) {
        if (grid.contains(beside)) grid.set_thin_wall(at, beside, random.chance(density));
      }
    }
  }
}

/// A piece and a grid that has free squares, thin walls or both.
struct FreeOrThin {
  Grid grid;
  Moves moves;
};

inline FreeOrThin random_free_or_thin(Random& random, std::int64_t longest_side) {
  const auto any_of = [&](const auto& list) { return list[random.below(std::ssize(list))]; };
  const std::array<std::vector<double>, 8> cost_lists{{{0},
                                                       {0, 0, 0, 1},
                                                       {0, 1, 2},
                                                       {0, 1, 1, 1, 1, 1, 1, 1},
                                                       {0, 0.1, 0.2, 0.3, 0.1, 0.2},
                                                       {0, 1e9, 5e8, 5e8, 5e8},  // past 64 bits
                                                       {1},
                                                       {1, 2, 5}}};
  constexpr std::array pieces{"orthogonal", "octile", "king", "knight", "1,1", "0,1+0,2"};

  Grid grid = random_grid(random, random.between(1, longest_side), random.between(1, longest_side),
                          any_of(std::array{0.0, 0.1, 0.3}));
  const std::vector<double> costs = any_of(cost_lists);
  for (Square at; at.y < grid.height(); ++at.y) {
    for (at.x = 0; at.x < grid.width(); ++at.x) grid.set_cost(at, any_of(costs));
  }
  const bool is_thin = costs[0] > 0 || random.chance(0.25);
  if (is_thin) scatter_thin_walls(random, grid, any_of(std::array{0.1, 0.35}));
  const Moves piece = is_thin ? Moves::orthogonal() : Moves::parse(any_of(pieces));
  return {std::move(grid), piece.with(static_cast<CornerCutting>(random.below(3)))
                               .with(random.chance(0.3) ? StepCost::mean : StepCost::enter)};
}

}  // namespace leaper::test
