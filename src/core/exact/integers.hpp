#pragma once

#include <cstdint>

#include "leaper/square.hpp"

namespace leaper::inline exact {

/// Holds an offset of 2·10^18 times a few leap components.
using Wide = __int128_t;

template <class Integer>
constexpr Integer magnitude(Integer value) {
  return value < 0 ? -value : value;
}

constexpr Square absolute_offset(Square from, Square to) {
  return {magnitude(to.x - from.x), magnitude(to.y - from.y)};
}

/// Rounds toward minus infinity. The divisor is positive.
template <class Integer>
constexpr Integer floor_div(Integer dividend, Integer divisor) {
  return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

/// Rounds toward plus infinity. The divisor is positive.
template <class Integer>
constexpr Integer ceil_div(Integer dividend, Integer divisor) {
  return dividend / divisor + (dividend % divisor > 0 ? 1 : 0);
}

}  // namespace leaper::inline exact
