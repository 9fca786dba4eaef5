#pragma once

#include <cstdint>
#include <vector>

#include "board/cost.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"

namespace leaper::states {

/// A key, a door or a square to visit, in bits of State::held.
struct Stop {
  std::uint64_t needs = 0;
  std::uint64_t gives = 0;
};

/// Some stops, and the legs between them.
struct Tour {
  static constexpr WideCost no_leg = WideCost{1} << 118;

  struct Order {
    Status status = Status::limit_reached;
    WideCost cost = 0;
    std::vector<std::size_t> stops;
    std::int64_t expanded = 0;
    std::int64_t generated = 0;
  };

  std::vector<Stop> stops;
  /// A row and a column for each stop. The last row is from the start, and the last column to the
  /// end.
  std::vector<std::vector<WideCost>> legs;

  /// The cheapest way from the start to the end that makes every visit, by A* over a stop and what
  /// is held.
  Order cheapest_order(const SearchOptions& options) const;
};

}  // namespace leaper::states
