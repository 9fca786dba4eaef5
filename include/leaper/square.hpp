#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>

namespace leaper {

/// On a map, x is the column and y the row, counted from 0 at the top left.
struct Square {
  std::int64_t x = 0;
  std::int64_t y = 0;

  friend constexpr auto operator<=>(const Square&, const Square&) = default;
};

/// The offset of one move.
struct Step {
  int dx = 0;
  int dy = 0;

  friend constexpr auto operator<=>(const Step&, const Step&) = default;
};

constexpr Step operator-(Step step) { return {-step.dx, -step.dy}; }
constexpr Square operator+(Square from, Step step) { return {from.x + step.dx, from.y + step.dy}; }
constexpr Square operator-(Square from, Step step) { return from + -step; }

/// One question for a solver.
struct Query {
  Square from;
  Square to;

  friend constexpr bool operator==(const Query&, const Query&) = default;
};

/// Both write "X,Y".
std::string to_string(Square square);
std::ostream& operator<<(std::ostream& out, Square square);

}  // namespace leaper

/// Mixes every bit of both coordinates into the low bits, because some hash tables use only those.
template <>
struct std::hash<leaper::Square> {
  std::size_t operator()(leaper::Square square) const noexcept {
    std::uint64_t bits = static_cast<std::uint64_t>(square.x) * 0x9E3779B97F4A7C15 +
                         static_cast<std::uint64_t>(square.y) * 0xC2B2AE3D27D4EB4F;
    bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93;
    return static_cast<std::size_t>(bits ^ bits >> 32);
  }
};
