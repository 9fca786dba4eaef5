#pragma once

#include <array>
#include <bit>
#include <cstring>
#include <vector>

#include "leaper/grid.hpp"
#include "search/cell.hpp"

namespace leaper {

/// A grid turned so that one heading runs up the bits, inside a frame of walls.
class Lanes {
 public:
  /// A straight run's last square, and whether a route may turn there.
  struct Stop {
    int steps;
    bool is_open;
  };

  /// A longer run stops early, so that a short query never crosses a huge map.
  static constexpr int longest_run = 560;

  Lanes() = default;
  /// From whole rows of `stride` words. Square x,y is bit origin + x * per_x + y * per_y.
  Lanes(std::vector<std::uint64_t> open, std::int64_t stride, std::int64_t origin,
        std::int64_t per_x, std::int64_t per_y);
  /// The same lanes run the other way.
  Lanes reversed() const;

  std::int64_t position(Cell cell) const { return origin_ + cell.x * per_x_ + cell.y * per_y_; }
  std::int64_t offset(Step step) const { return step.dx * per_x_ + step.dy * per_y_; }

  /// This square and the 56 ahead of it, or more, a bit set for each open one.
  std::uint64_t open_from(std::int64_t position) const { return bits_from(open_, position); }

  /// Runs ahead to a wall, or to a square beside which a wall has just ended.
  Stop run(std::int64_t position) const {
    int steps = 1;
    std::uint64_t stops = bits_from(stops_, position + 1);
    while (stops == 0) {
      if (steps + 56 > longest_run) return {steps, true};
      steps += 56;
      stops = bits_from(stops_, position + steps);
    }
    steps += std::countr_zero(stops);
    return {steps, (open_from(position + steps) & 1) != 0};
  }

  void set_open(Cell cell, bool open);

 private:
  static_assert(std::endian::native == std::endian::little);
  static std::uint64_t bits_from(const std::vector<std::uint64_t>& words, std::int64_t position) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, reinterpret_cast<const char*>(words.data()) + (position >> 3), sizeof bits);
    return bits >> (position & 7);
  }
  void find_stops(std::int64_t word);

  std::vector<std::uint64_t> open_;
  std::vector<std::uint64_t> stops_;
  std::int64_t stride_ = 0;
  std::int64_t origin_ = 0;
  std::int64_t per_x_ = 0;
  std::int64_t per_y_ = 0;
};

/// The lanes of a grid in all four headings: one byte a square.
class JumpMap {
 public:
  explicit JumpMap(const Grid& grid) : grid_(grid) { rebuild(); }

  /// Takes in the squares opened or closed since the last call, in constant time each.
  void catch_up();

  /// East, south, west, north.
  const Lanes& lanes(unsigned heading) const { return lanes_[heading]; }

  /// The 3x3 squares around a cell, row after row, a bit set for each open one.
  unsigned surroundings(Cell cell) const {
    const auto three = [&](int dy) {
      return lanes_[0].open_from(lanes_[0].position(cell + Step{-1, dy})) & 7;
    };
    return static_cast<unsigned>(three(-1) | three(0) << 3 | three(1) << 6);
  }

 private:
  void rebuild();

  const Grid& grid_;
  std::uint64_t revision_ = 0;
  std::array<Lanes, 4> lanes_;
};

}  // namespace leaper
