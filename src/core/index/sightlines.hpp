#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "index/graph.hpp"

namespace leaper::indexing {

/// For each square, a bit for each heading of the compass.
using Headings = std::vector<std::uint8_t>;

/// Lists the stops that runs from a square come to, in time that grows with their number alone.
/// Squares are numbered row after row.
class Sightlines {
 public:
  static constexpr std::size_t bytes_a_square = compass.size() * sizeof(std::uint32_t);

  /// A run takes only `legal` steps, and ends on entering a square with a heading among its
  /// `stops`.
  Sightlines(std::int64_t width, bool is_octile, const Headings& legal, const Headings& stops,
             const Effort& effort);

  void for_each_stop(std::size_t from, auto visit) const {
    const auto look = [&](std::size_t square, unsigned heading) {
      if (next_[heading][square] != none) visit(next_[heading][square]);
    };
    for (const unsigned heading : second_legs_) look(from, heading);
    for (const auto& [first, seconds] : forks_) {
      for (std::uint32_t bend = next_[first][from]; bend != none; bend = next_[first][bend]) {
        if ((stops_[bend] >> first & 1) != 0) {
          visit(bend);
          break;
        }
        for (const unsigned second : seconds) look(bend, second);
      }
    }
  }

  /// Whether a square, which can step left, surely has the stops of the square there. Where first
  /// legs are rows and neither of the two stops the other's, both have the same bends.
  bool has_the_stops_of_its_left(std::size_t square) const {
    const bool goes_by_rows = forks_.front().first == 0;
    return goes_by_rows && (stops_[square] & 1) == 0 && (stops_[square - 1] >> 2 & 1) == 0;
  }

 private:
  /// A first leg's heading, and those of the two second legs that may follow it.
  struct Fork {
    unsigned first;
    std::array<unsigned, 2> seconds;
  };

  const Headings& stops_;
  std::vector<Fork> forks_;
  std::vector<unsigned> second_legs_;
  /// By heading and square: the next stop or, on a first leg, bend that leads to one.
  std::array<std::vector<std::uint32_t>, compass.size()> next_;
};

}  // namespace leaper::indexing
