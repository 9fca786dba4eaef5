#pragma once

#include <compare>
#include <cstdint>

#include "board/cost.hpp"
#include "leaper/rules.hpp"
#include "leaper/square.hpp"

namespace leaper::checker {

/// The cost of a straight step between two squares that cost 1. The factor 2 keeps means whole.
constexpr WideCost plain_step = WideCost{2} * straight_length * unit_weight;
/// More than any route costs. Two of them can be added without overflow.
constexpr WideCost unreachable = WideCost{1} << 125;

/// A set of keys or doors, with a bit for each letter.
using Letters = std::uint32_t;
constexpr Letters all_letters = (1U << 26) - 1;

/// Where the piece is, and all that the rules remember about how it came there.
struct State {
  /// Phases 1 to 8 are a rider passing over a square in that direction.
  static constexpr std::uint8_t standing = 0;
  static constexpr std::uint8_t in_portal = 9;

  static_assert(Rules::max_visits < 64);

  Square square;
  /// A bit for each square to visit.
  std::uint64_t visited = 0;
  Letters keys = 0;
  /// The doors that the route has relied on. They do not affect its later moves.
  Letters doors = 0;
  /// Walls broken or, with spreading magma, moves made. Less is never worse.
  std::uint32_t spent = 0;
  /// Under a turn cost, one of eight directions, from 1; 0 for none.
  std::uint8_t heading = 0;
  /// Long moves are taken in parts, so that a search looks at each square once, and not once for
  /// every move that could end on it.
  std::uint8_t phase = standing;

  auto operator<=>(const State&) const = default;
};

/// A state, and the cost of getting there.
struct Node {
  State state;
  WideCost cost = 0;
};

}  // namespace leaper::checker
