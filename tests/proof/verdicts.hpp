#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "leaper/proof.hpp"

namespace leaper::test {

using testing::HasSubstr;

/// With a range of 1, the check that goes with a proof sees next to nothing, and isl does the work.
/// The budget ends a proof, and the time limit is out of the way even on a busy machine.
inline Proof prove(std::string_view formula, std::string_view piece = "knight") {
  return prove_heuristic(Heuristic::parse(formula), Moves::parse(piece),
                         {.range = 1, .seconds = 600});
}

/// Admissible, consistent and exact, as in "yes no ?".
inline std::string verdicts(const Proof& proof) {
  const auto word = [](std::optional<bool> verdict) -> std::string {
    if (!verdict) return "?";
    return *verdict ? "yes" : "no";
  };
  return word(proof.admissible) + ' ' + word(proof.consistent) + ' ' + word(proof.exact);
}

}  // namespace leaper::test
