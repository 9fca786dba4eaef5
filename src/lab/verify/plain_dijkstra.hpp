#pragma once

#include <optional>
#include <span>

#include "board/cost.hpp"
#include "leaper/grid.hpp"
#include "leaper/moves.hpp"
#include "leaper/options.hpp"

namespace leaper::lab {

/// The least cost from any start to any goal, in the units of Replay::exact_cost(); nothing without
/// a route. It is the textbook's algorithm on a std::priority_queue. It checks the engines, so it
/// must never use their code: not their loop, their queues, their estimates nor their rule for
/// a step.
std::optional<WideCost> least_cost(const Grid& grid, const Moves& moves,
                                   std::span<const Square> starts, std::span<const Square> goals,
                                   const Poll& poll);

}  // namespace leaper::lab
