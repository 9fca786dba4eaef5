#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "leaper/grid.hpp"

namespace leaper::test {

/// The fuzzer's bytes, read as a series of choices.
class Script {
 public:
  explicit Script(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  bool is_over() const { return bytes_.empty(); }
  /// The next byte, which stays to be read.
  int peek() const { return is_over() ? 0 : bytes_.front(); }
  /// From 0 to limit - 1, and 0 once the bytes have run out.
  int below(std::int64_t limit) {
    if (is_over()) return 0;
    const int byte = bytes_.front();
    bytes_ = bytes_.subspan(1);
    return static_cast<int>(byte % limit);
  }
  auto among(const auto& choices) { return choices[below(std::ssize(choices))]; }
  Square square(const Grid& grid) { return {below(grid.width()), below(grid.height())}; }

  /// One square more often than not.
  std::vector<Square> squares(const Grid& grid) {
    std::vector<Square> all(among(std::array{1, 1, 1, 1, 1, 2, 4, 7}));
    for (Square& each : all) each = square(grid);
    return all;
  }

 private:
  std::span<const std::uint8_t> bytes_;
};

/// Plays the rest of a script with Moves::any(), and stops the fuzzer at a wrong answer.
void play_any_angle(Script& script);

}  // namespace leaper::test
