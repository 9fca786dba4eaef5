#pragma once

#include <cstdint>
#include <random>

namespace leaper::inline board {

/// The same numbers from the same seed everywhere: the standard fixes the engine's output, but
/// leaves that of its distributions to each library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// From 0 to limit - 1.
  std::int64_t below(std::int64_t limit) {
    return static_cast<std::int64_t>(__uint128_t{engine_()} * static_cast<std::uint64_t>(limit) >>
                                     64);
  }
  /// Both ends included.
  std::int64_t between(std::int64_t low, std::int64_t high) { return low + below(high - low + 1); }
  bool chance(double probability) {
    return static_cast<double>(engine_() >> 11) * 0x1p-53 < probability;
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace leaper::inline board
