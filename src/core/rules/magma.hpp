#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "rules/puzzle.hpp"
#include "search/zeroed_array.hpp"

namespace leaper::rules {

constexpr std::uint32_t never = UINT32_MAX;

/// When spreading magma covers each square. Time is counted in moves. The magma is followed only as
/// far as the latest time that has been asked about. Threads may share it.
class Magma {
 public:
  explicit Magma(const Puzzle& puzzle) : puzzle_(puzzle) {}

  /// Starts afresh if the grid has been edited. Call it at the start of every query.
  void follow_grid() const;

  /// The time at which the square is covered. It may be `never` if that is after `horizon`.
  std::uint32_t time_of(Place place, std::uint32_t horizon) const {
    if (horizon >= known_.load(std::memory_order_acquire)) spread_until(horizon);
    return (*times_)[puzzle_.index_of(place)].load(std::memory_order_relaxed) - 1;
  }
  bool covers(Place place, std::uint32_t time) const { return time_of(place, time) <= time; }
  /// The time at which it stops spreading. It may be `never` if that is after all times asked
  /// about.
  std::uint32_t end_time() const { return end_time_.load(std::memory_order_relaxed); }

 private:
  void spread_until(std::uint32_t horizon) const;
  void cover(Place place, std::uint32_t time) const;

  const Puzzle& puzzle_;
  mutable std::mutex mutex_;
  mutable std::uint64_t revision_ = 0;
  /// Every time below this has been worked out.
  mutable std::atomic<std::uint32_t> known_ = 0;
  mutable std::atomic<std::uint32_t> end_time_ = never;
  /// Each is one more than the time, so that 0 stands for `never`.
  mutable std::optional<ZeroedArray<std::atomic<std::uint32_t>>> times_;
  mutable std::vector<Place> front_;
};

/// The time of every square, row after row.
std::vector<std::uint32_t> covering_times(const Puzzle& puzzle);

}  // namespace leaper::rules
