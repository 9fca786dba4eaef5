#pragma once

#include <optional>

#include "verify/budget.hpp"
#include "verify/problem.hpp"

namespace leaper::checker {

/// The cost of a cheapest route, or `unreachable`. `limit` is the cost of some legal route, or
/// `unreachable` if none is known; dearer routes are not explored.
WideCost least_cost(const Problem& problem, WideCost limit, Budget& budget);

// Each of these two finds the last node of a cheapest route, for a piece that holds the `given`
// keys from the start.

/// Dijkstra's algorithm over the problem's states.
std::optional<Node> search_states(const Problem& problem, Letters given, WideCost limit,
                                  Budget& budget);
/// A* over the squares to visit, the keys and the doors, for when there are many of them.
std::optional<Node> search_stops(const Problem& problem, Letters given, WideCost limit,
                                 Budget& budget);

/// Whether a route's memory can change or matter on this square.
inline bool is_stop(const Problem& problem, Letters given, Square square) {
  return problem.is_to_visit(square) ||
         ((problem.key_on(square) | problem.door_on(square)) & ~given) != 0;
}

}  // namespace leaper::checker
