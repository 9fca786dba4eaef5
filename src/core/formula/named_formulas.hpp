#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "leaper/moves.hpp"

namespace leaper::formula {

/// What the meaning of a heuristic's name depends on.
struct Context {
  Moves moves = Moves::knight();
  /// On a map, `exact` is the piece's MoveBound, which any offset may be given.
  bool is_on_map = false;
  /// The cost of the cheapest square, by which each name is multiplied.
  double least_cost = 1;
};

inline constexpr std::array<std::string_view, 8> heuristic_names{
    "zero", "exact", "manhattan", "euclidean", "chebyshev", "octile", "manhattan3", "bound"};

inline bool is_heuristic_name(std::string_view word) {
  return std::find(heuristic_names.begin(), heuristic_names.end(), word) != heuristic_names.end();
}

/// A formula in dx and dy that equals a named heuristic on the squares that the piece can reach, if
/// each costs 1. There is none for `exact` where LeaperFormula computes it, as that searches for
/// its value.
std::optional<std::string> formula_for(std::string_view name, const Context& context);

}  // namespace leaper::formula
