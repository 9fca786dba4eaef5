#pragma once

#include <cstdint>
#include <string>

#include "leaper/board.hpp"
#include "leaper/heuristic.hpp"
#include "leaper/moves.hpp"
#include "leaper/square.hpp"

// These calls answer for the empty unbounded board without a search. The proofs are in
// docs/knight.md and docs/leapers.md. Each call throws for a coordinate beyond
// ±Board::max_coordinate. To get a route, call solve().

namespace leaper {

/// Returns the fewest knight's moves, in constant time.
std::int64_t knight_distance(Square from, Square to);

enum class Parity { even, odd };

/// Whether the knight takes an even or an odd number of moves, by any route and on any board.
Parity knight_parity(Square from, Square to);

/// Returns a named heuristic's lower bound on knight_distance(). Throws for a custom heuristic.
std::int64_t knight_lower_bound(const Heuristic& heuristic, Square from, Square to);

/// Returns the fewest moves of the (a,b)-leaper, or -1 if it never arrives. The time is logarithmic
/// in the leap. Throws where Moves::leaper(a, b) does.
std::int64_t leaper_distance(int a, int b, Square from, Square to);

/// Whether any piece, unions included, can ever get from one square to the other.
bool can_reach(const Moves& moves, Square from, Square to);

/// Explains a query in words: the squares that the piece can reach, the parity argument and each
/// lower bound. Every line ends in a newline. Throws for an end off the board.
std::string explain(const Board& board, const Moves& moves, Square from, Square to);

}  // namespace leaper
