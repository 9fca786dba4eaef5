#pragma once

#include <atomic>
#include <cstdint>

namespace leaper::inline board {

/// Returns a number above 0 that no other call returns. An object that takes a new stamp at each
/// edit, and passes it to its copies, can be compared with its earlier self in constant time.
inline std::uint64_t new_stamp() {
  static std::atomic<std::uint64_t> last = 0;
  return last.fetch_add(1, std::memory_order_relaxed) + 1;
}

}  // namespace leaper::inline board
