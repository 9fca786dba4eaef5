#pragma once

// Proves cheaply that there is no route, by flooding the squares of an easier puzzle.
//
// The easier puzzle has no headings and no magma, a rider or a slide may stop on any square that it
// passes, and doors do not bar corners. Every legal route is therefore a route of it. One flood
// goes forward from the starts, and passes a door once it has reached that key anywhere. Another
// goes backward from the goals, and passes every door whose key is on the map. Each enters rock
// only when it has nowhere else to go, and so reaches a square with no more breaks than any route
// needs. If the first ends without a goal or without a visit, or the second without a start, no
// route exists.

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "rules/rule.hpp"
#include "rules/square_graph.hpp"
#include "search/paged_store.hpp"

namespace leaper::states {

class Reachability {
 public:
  /// Whether the argument above covers every rule in force.
  static bool serves(const rules::Puzzle& puzzle);

  explicit Reachability(const rules::Tables& tables) : tables_(tables), graph_(tables.puzzle) {}

  /// Forgets the last query. The forward flood is of no use beside a search that is itself one.
  /// The ends must last until the next call.
  void begin(std::span<const Square> starts, std::span<const Square> goals, bool floods_forward);
  /// Goes on until each flood has taken so many squares. Returns true if there is no route.
  bool rules_out_a_route(std::int64_t squares);

 private:
  struct Flood {
    rules::Direction direction;
    /// Its bits in a square's flags: that it has come there, and that it seeks the square.
    std::uint8_t seen;
    std::uint8_t sought;
    rules::Items held = 0;
    bool has_arrived = false;
    std::int64_t taken = 0;
    std::int64_t breaks = 0;
    std::deque<rules::Place> queue{};
    std::vector<rules::Place> rock{};
    std::array<std::vector<rules::Place>, rules::first_visit_bit> doors{};
    rules::MarkSet portals_taken{};
  };

  void start_floods();
  std::uint8_t& flags(Square square);
  void offer(Flood& flood, rules::Place place);
  void take(Flood& flood, rules::Place place);
  /// Returns false if the flood has ended without success. On success it is discarded.
  bool advance(std::optional<Flood>& flood, std::int64_t squares);

  const rules::Tables& tables_;
  rules::SquareGraph graph_;
  std::span<const Square> starts_;
  std::span<const Square> goals_;
  bool floods_forward_ = false;
  bool has_started_ = false;
  std::optional<PagedArray<std::uint8_t, 64>> flags_;
  std::optional<Flood> forward_;
  std::optional<Flood> backward_;
};

}  // namespace leaper::states
