#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "index/canonical_path.hpp"
#include "index/graph.hpp"

namespace leaper::indexing {

/// For each square, a bit for each heading of the compass.
using Headings = std::vector<std::uint8_t>;

/// Follows every canonical path from a square as far as its first stop, and lists those stops, in
/// time that grows only with their number. Squares are numbered row after row.
///
/// With octile moves it leaves out a stop that is dominated: one that a shortest route reaches by
/// way of another stop. In open ground a diagonal has two stops for nearly each of its squares, but
/// only those that are nearer to it than all the earlier ones remain.
class StopScanner {
 public:
  static constexpr std::size_t bytes_per_square(bool is_octile) {
    return (is_octile ? 12 : 6) * sizeof(std::uint32_t);
  }

  /// A path takes only `legal` steps, and stops on entering a square with a heading that is among
  /// that square's `stops`.
  StopScanner(const Grid& grid, bool is_octile, const Headings& legal, const Headings& stops,
              const StepBitmap& steps, const BuildContext& context);

  /// It may visit a stop on a first leg twice.
  void for_each_stop(std::size_t from, auto visit) const {
    for (const std::vector<std::uint32_t>& next : next_stop_) {
      if (!next.empty() && next[from] != none) visit(next[from]);
    }
    for (const auto& [first, second, next_bend] : sectors_) {
      for (std::uint32_t bend = next_bend[from]; bend != none; bend = next_bend[bend]) {
        if (stops_at(bend, first)) {
          visit(bend);
          break;
        }
        visit(next_stop_[second][bend]);
      }
    }
  }

  /// Whether a square, which can step left, is sure to have the same stops as the square there.
  /// That is so if first legs are rows, and neither of the two squares stops the other's.
  bool has_the_stops_of_its_left(std::size_t square) const {
    return !is_octile_ && !stops_at(square, 0) && !stops_at(square - 1, 2);
  }

 private:
  /// The canonical paths whose two legs have these headings.
  struct Sector {
    unsigned first;
    unsigned second;
    /// For each square, the next one on its first leg that is a stop, or whose second leg has one.
    std::vector<std::uint32_t> next_bend{};
  };

  bool stops_at(std::size_t square, unsigned heading) const {
    return (stops_[square] >> heading & 1) != 0;
  }
  std::vector<std::uint32_t> scan(unsigned heading, const Poll& poll, auto next_from) const;
  bool dominates(std::uint32_t earlier, std::uint32_t later, unsigned second) const;

  int width_;
  bool is_octile_;
  const Headings& legal_;
  const Headings& stops_;
  const StepBitmap& steps_;
  /// For each heading of a second leg and each square, the first stop in that direction.
  std::array<std::vector<std::uint32_t>, 4> next_stop_;
  std::vector<Sector> sectors_;
};

}  // namespace leaper::indexing
