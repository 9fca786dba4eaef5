#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>

#include "board/footprint.hpp"
#include "leaper/error.hpp"
#include "leaper/moves.hpp"

// These recognise a piece by its leaps alone, whatever its corner rule and the length of its
// diagonal.

namespace leaper::inline exact {

inline bool has_leaps(const Moves& moves, std::initializer_list<Leap> leaps) {
  return std::equal(leaps.begin(), leaps.end(), moves.leaps().begin(), moves.leaps().end());
}

inline bool is_orthogonal(const Moves& moves) { return has_leaps(moves, {{0, 1}}); }
inline bool is_king(const Moves& moves) { return has_leaps(moves, {{0, 1}, {1, 1}}); }
inline bool is_knight(const Moves& moves) { return has_leaps(moves, {{1, 2}}); }

/// What a message calls the piece's moves: "king moves", or "moves at any angle".
inline std::string moves_title(const Moves& moves) {
  return moves.is_any_angle() ? "moves at any angle" : to_string(moves) + " moves";
}

/// Throws for Moves::any(). Call it in a feature that needs steps from square to square.
inline void refuse_any_angle(const Moves& moves, const std::string& what,
                             const std::string& advice = "choose octile moves") {
  if (!moves.is_any_angle()) return;
  throw Error(what + " does not go with --moves any; " + advice).naming({"moves"});
}

/// Throws unless the piece is a leaper of one square. Call it in a feature that needs the same
/// moves in every direction and from every square.
inline void require_leaper(const Moves& moves, const std::string& what) {
  refuse_footprint(moves, what);
  if (moves.is_leaper()) return;
  throw Error(what + " is for leapers, and not for " + moves_title(moves) + "; choose a leaper");
}

/// The most that one move changes x or y.
inline int longest_leap(const Moves& moves) {
  int longest = 0;
  for (const Leap leap : moves.leaps()) longest = std::max(longest, leap.major);
  return longest;
}

}  // namespace leaper::inline exact
