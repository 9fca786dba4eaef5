#pragma once

#include <cstdint>
#include <string>

#include "leaper/board.hpp"
#include "leaper/heuristic.hpp"
#include "leaper/moves.hpp"
#include "leaper/square.hpp"

// Answers without search, on the empty unbounded board; docs/knight.md and docs/leapers.md prove
// them. Each throws for a coordinate beyond ±Board::max_coordinate. For routes, see solve().

namespace leaper {

/// The fewest knight's moves, in constant time.
std::int64_t knight_distance(Square from, Square to);

enum class Parity { even, odd };

/// Whether the knight takes an even or an odd number of moves, by any route and on any board.
Parity knight_parity(Square from, Square to);

/// What a named heuristic makes of knight_distance(). Throws for a custom one.
std::int64_t knight_lower_bound(const Heuristic& heuristic, Square from, Square to);

/// The fewest moves of the (a,b)-leaper, or -1 if it never arrives, in time logarithmic in the
/// leap. Throws where Moves::leaper(a, b) does.
std::int64_t leaper_distance(int a, int b, Square from, Square to);

/// Whether any piece, unions included, can ever get from one square to the other.
bool can_reach(const Moves& moves, Square from, Square to);

/// In words: the squares that the piece can reach, the parity argument and each lower bound for
/// this query. Every line ends in a newline. Throws for an end off the board.
std::string explain(const Board& board, const Moves& moves, Square from, Square to);

}  // namespace leaper
