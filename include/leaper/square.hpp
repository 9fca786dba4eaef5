#pragma once

#include <compare>
#include <cstdint>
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

/// "X,Y".
std::string to_string(Square square);

}  // namespace leaper
