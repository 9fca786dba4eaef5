#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "engines/any_angle/corners.hpp"

namespace leaper::any_angle {

/// Keeps a box round all that each fan has seen, and finds the boxes that hold a square. It is a
/// loose quadtree: a box is widened to a square whose side is a power of two, and filed in the
/// block of that size which holds the square's top left. Nothing is filed until the first edit
/// asks.
class FanFinder {
 public:
  /// Makes the fan's box reach at least this far from its corner.
  void widen(FanId fan, Cell corner, Step quadrant, Step reach);
  void forget(FanId fan);

  /// The fans whose boxes hold this square or touch it.
  std::vector<FanId> fans_that_may_see(Square square);
  /// How many squares lie between the fan's corner and this one, toward the fan's quadrant. It is
  /// -1 for the squares just behind an axis.
  Step offset_of(Square square, FanId fan) const;

 private:
  struct Box {
    Cell corner;
    Step quadrant;
    Step reach;
    /// It is filed as a square of side 2^level, or not at all if this is 0.
    std::int16_t level = 0;
    bool is_waiting = false;

    Cell top_left() const;
  };

  struct Filed {
    FanId fan;
    Cell top_left;
  };

  void file(FanId fan);
  void unfile(FanId fan);

  std::vector<Box> boxes_;
  /// The fans whose boxes have grown since the last edit.
  std::vector<FanId> waiting_;
  std::unordered_map<std::uint64_t, std::vector<Filed>> blocks_;
  int highest_level_ = 0;
};

}  // namespace leaper::any_angle
