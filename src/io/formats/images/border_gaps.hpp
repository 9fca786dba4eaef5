#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "leaper/grid.hpp"

namespace leaper::formats {

/// The squares from `first` to `last`, both included.
struct Bounds {
  Square first;
  Square last;

  static Bounds of(const Grid& grid) { return {{0, 0}, {grid.width() - 1, grid.height() - 1}}; }
  std::int64_t width() const { return last.x - first.x + 1; }
  std::int64_t height() const { return last.y - first.y + 1; }
  std::int64_t area() const { return width() * height(); }
  /// Grows to hold the square.
  void add(Square square) {
    first = {std::min(first.x, square.x), std::min(first.y, square.y)};
    last = {std::max(last.x, square.x), std::max(last.y, square.y)};
  }
  bool contains(Square square) const {
    return square.x >= first.x && square.x <= last.x && square.y >= first.y && square.y <= last.y;
  }

  friend bool operator==(const Bounds&, const Bounds&) = default;
};

constexpr std::array<Step, 4> four_sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr bool reads_before(Square a, Square b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
/// Puts squares in reading order, without repeats.
void tidy_squares(std::vector<Square>& squares);

/// The open squares along the edge of a rectangle. A gap may be wide or turn a corner.
struct Border {
  static constexpr std::int64_t most_listed = 8;

  Border() = default;
  Border(const Grid& grid, const Bounds& bounds);

  /// "3 gaps (at 1,0 0,3 3,4)", with each square as `name` gives it.
  std::string describe(std::string (*name)(Square)) const;

  std::int64_t length = 0;
  std::int64_t open_length = 0;
  std::int64_t gap_count = 0;
  /// In reading order. Only the first few may be listed.
  std::vector<std::vector<Square>> gaps;
};

}  // namespace leaper::formats
