#pragma once

#include "engines/jump/bit_string.hpp"
#include "engines/jump/runs.hpp"

namespace leaper::jump {

/// A grid padded with walls, and turned so that one straight heading runs toward the higher bits.
/// Each row or column in that direction is called a lane.
class Lanes : public LaneLayout {
 public:
  Lanes() = default;
  Lanes(LaneLayout layout, BitString open);

  const BitString& open() const { return open_; }
  bool is_stop(std::int64_t position) const { return stops_.test(position); }

  std::int64_t steps_to_stop(std::int64_t position) const {
    return stops_.distance_to_next(position);
  }
  Stop run(std::int64_t position) const {
    const std::int64_t steps = steps_to_stop(position);
    return {steps, open_.test(position + steps)};
  }
  /// Every position whose run() ends on an open square.
  BitString runs_to_jump_points() const;

  void set_open(Cell cell, bool open);

 private:
  void find_stops(std::int64_t word);

  BitString open_;
  BitString stops_;
};

}  // namespace leaper::jump
