#pragma once

// Other libraries, each used as its manual shows.

#include <functional>

#include "leaper/grid.hpp"

namespace bench {

/// Builds the route for a query, with octile moves and no corner cutting, and gives its cost.
using Peer = std::function<double(leaper::Query)>;

Peer boost_astar(const leaper::Grid& grid);
Peer libtcod_astar(const leaper::Grid& grid);

struct KnightResult {
  std::int64_t moves;
  std::int64_t expanded;
};
/// Boost.Graph's A* from 0,0 on the unbounded board, with a heuristic of the absolute offsets.
KnightResult boost_knight(leaper::Square goal,
                          std::int64_t (*heuristic)(std::int64_t, std::int64_t));

}  // namespace bench
