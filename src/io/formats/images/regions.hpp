#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "formats/images/border_gaps.hpp"

namespace leaper::formats {

/// The connected regions of a grid's open squares, numbered in reading order. Its memory follows
/// the number of runs, not of squares.
class Regions {
 public:
  /// Open squares side by side, from `first` to before `end`.
  struct Run {
    std::int32_t y = 0;
    std::int32_t first = 0;
    std::int32_t end = 0;
    std::int32_t region = 0;
  };
  enum class Joined { by_sides, by_corners_too };

  explicit Regions(const Grid& grid, Joined joined = Joined::by_sides);

  /// In reading order.
  const std::vector<Run>& runs() const { return runs_; }
  /// The number of squares in each region.
  const std::vector<std::int64_t>& sizes() const { return sizes_; }
  std::vector<Bounds> bounds() const;
  /// Nothing for a square that is not open.
  std::optional<std::int32_t> at(Square square) const;
  /// The regions that hold or lie beside any of the squares, in order and without repeats.
  std::vector<std::int32_t> touching(const std::vector<Square>& squares) const;

 private:
  void find_runs(const Grid& grid);

  std::vector<Run> runs_;
  std::vector<std::int64_t> sizes_;
};

}  // namespace leaper::formats
