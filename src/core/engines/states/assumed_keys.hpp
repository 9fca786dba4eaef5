#pragma once

// Keys that cannot matter are left out of a search, by decremental state-space relaxation
// (Righini and Salani, 2008).
//
// A search begins with some keys assumed, as if they were held from the start. Their doors are then
// open, and their squares do not multiply the states. Holding more never forbids a move, so the
// cheapest route found costs no more than the true one, and if none is found none exists. If the
// route has really collected each assumed key by the time it uses that door, it is legal, and so it
// is the cheapest. If not, those keys are no longer assumed, and the search is made again.

#include <span>

#include "rules/rule.hpp"

namespace leaper::states {

/// Whether a door can forbid a move that does not end on it: by a corner, or in a rider's line.
bool doors_bar_passing(const rules::Puzzle& puzzle);

/// The keys to the doors that a step between two places lands on, or whose corner it may touch.
rules::Items keys_used(const rules::Tables& tables, rules::Place from, rules::Place to);

/// The keys that a route uses before it has collected them. It lists the states of the route in
/// order, and may leave out those that neither give nor use a key.
rules::Items keys_lacked(const rules::Tables& tables, std::span<const rules::State> route);

}  // namespace leaper::states
