#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "engines/tour/leg_search.hpp"

namespace leaper::tour {

/// A way to a stop that passes through no other stop.
struct LegToStop {
  WideCost cost;
  /// Its place in MarkedSquares::stops().
  std::uint32_t stop;
  std::uint32_t breaks;
  rules::Heading heading;
};

/// The legs from one place and heading.
struct Legs {
  std::vector<LegToStop> to_stops;
  /// Sorted by square. No goal among them is a stop.
  std::vector<states::Arrival> to_goals;
  /// The work that it took to measure them.
  std::int64_t expanded = 0;
  std::int64_t generated = 0;
};

/// Measures the legs from some starts to every stop, and to some sorted goals that are not stops.
/// Returns nothing if the budget runs out.
std::optional<Legs> measure_legs(LegSearch& search, std::span<const Square> starts,
                                 std::optional<rules::Heading> heading,
                                 std::span<const Square> goals, states::Budget& budget);

/// The legs from every stop, each measured when it is first wanted. Threads may share it.
class LegTable {
 public:
  /// A stop is left with one of eight headings, or with none.
  static constexpr std::size_t headings = 9;

  /// It holds the legs to these goals too.
  LegTable(const rules::Tables& tables, std::span<const Square> goals);

  /// Whether it is for these goals, and for the grid as it now stands.
  bool fits(const Grid& grid, std::span<const Square> goals) const;
  /// Returns null if the budget runs out.
  const Legs* from(std::size_t stop, rules::Heading heading, LegSearch& search,
                   states::Budget& budget);

 private:
  struct Slot {
    std::mutex mutex;
    std::optional<Legs> legs;
  };

  std::uint64_t revision_;
  std::vector<Square> goals_;
  std::vector<Slot> slots_;
};

/// Keeps the latest table for a solver and the copies of it in other threads.
class LegCache {
 public:
  bool has(const rules::Tables& tables, std::span<const Square> goals);
  std::shared_ptr<LegTable> table_for(const rules::Tables& tables, std::span<const Square> goals);

 private:
  std::mutex mutex_;
  std::shared_ptr<LegTable> latest_;
};

}  // namespace leaper::tour
