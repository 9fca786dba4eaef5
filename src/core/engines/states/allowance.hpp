#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <system_error>

#include "leaper/error.hpp"
#include "leaper/path.hpp"
#include "search/loop.hpp"

namespace leaper::states {

/// When a search over states must give up: at the caller's budget, or else before 2 GiB of memory.
class Allowance {
 public:
  /// Without a budget, it may also be held to so many expansions.
  explicit Allowance(std::optional<std::int64_t> max_expanded, std::int64_t usual = no_budget)
      : most_expanded_(max_expanded.value_or(usual)),
        most_bytes_(max_expanded ? std::int64_t{64} << 30 : std::int64_t{1700} << 20) {}

  /// How many more nodes may be expanded before asking again; 0 when it is spent.
  std::int64_t grant(std::int64_t expanded, std::int64_t bytes) const {
    return bytes > most_bytes_ ? 0 : std::clamp<std::int64_t>(most_expanded_ - expanded, 0, 2048);
  }

 private:
  std::int64_t most_expanded_;
  /// Even with a budget, as nodes are numbered in 32 bits.
  std::int64_t most_bytes_;
};

/// For a call that has no Status to give.
inline Error too_many_states() {
  return Error("this needs more than 2 GiB for its states; give a smaller map, or fewer rules", {},
               std::make_error_code(std::errc::not_enough_memory));
}

/// Adds one move, or the first square.
inline void go_to(Path& path, Square square) {
  if (path.empty()) {
    path = Path(square);
  } else {
    path.append(
        {static_cast<int>(square.x - path.back().x), static_cast<int>(square.y - path.back().y)});
  }
}

}  // namespace leaper::states
