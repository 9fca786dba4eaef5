#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>

#include "leaper/moves.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"

namespace leaper::pieces {

/// Returns the shift for a HashedArray. Tiles pay only where a piece lands on most of their
/// squares.
inline int tile_shift(const Moves& moves) {
  const auto is_short = [](Leap leap) { return leap.major <= 4; };
  return std::all_of(moves.leaps().begin(), moves.leaps().end(), is_short) ? 2 : 0;
}

/// The most memory that a search has taken, from its counts alone, so that a query gives up at the
/// same point on every run.
template <class Search, class Store>
std::int64_t peak_bytes(const Search& search, const Store& store) {
  // An entry holds a square and up to four costs, and a growing heap has room for three times all.
  constexpr std::int64_t entry_bytes = sizeof(Square) + 4 * sizeof(typename Search::Cost);
  return store.peak_bytes() + 3 * entry_bytes * (search.generated() - search.expanded());
}

/// Decides when a search must give up. If the caller gives no limit, that is after a few seconds'
/// work or before 2 GiB of memory, however many moves the piece has.
class Budget {
 public:
  /// Trying a move takes several times as long with fractional costs, or without tiles.
  Budget(const Moves& moves, std::optional<std::int64_t> max_expanded, bool fractional = false)
      : steps_(static_cast<std::int64_t>(moves.steps().size())),
        watches_memory_(!max_expanded),
        max_expanded_(max_expanded.value_or(
            expansions_for(fractional || tile_shift(moves) == 0 ? 1 << 25 : 1 << 27))) {}

  /// How many expansions it takes to try this many moves.
  std::int64_t expansions_for(std::int64_t moves_tried) const { return moves_tried / steps_ + 1; }

  /// How many more nodes a search may expand before it asks again; 0 when the budget is spent.
  std::int64_t grant(std::int64_t expanded, std::int64_t bytes) const {
    if (watches_memory_ && bytes > max_bytes) return 0;
    return std::clamp<std::int64_t>(max_expanded_ - expanded, 0, expansions_for(1 << 11));
  }

 private:
  static constexpr std::int64_t max_bytes = std::int64_t{1700} << 20;

  std::int64_t steps_;
  bool watches_memory_;
  std::int64_t max_expanded_;
};

/// A search never ends on an unbounded board if the goal is walled in. This test can tell, but it
/// takes time, so it is made once, after so many expansions.
struct DisconnectionTest {
  std::function<bool()> are_disconnected{};
  std::int64_t after = 0;
};

/// Runs a search until it ends or its budget does. bytes() gives the memory that it has taken.
template <class Search, class Bytes>
Status run_within(const Budget& budget, Search& search, Bytes bytes, const Poll& poll,
                  const DisconnectionTest& test) {
  for (bool is_test_due = test.are_disconnected != nullptr;;) {
    std::int64_t grant = budget.grant(search.expanded(), bytes());
    const bool is_spent = grant == 0;
    if (is_test_due) grant = std::min(grant, test.after - search.expanded());
    const Status status = search.run(search.expanded() + grant);
    if (status != Status::limit_reached) return status;
    if (grant == 0 && is_test_due && test.are_disconnected()) return Status::unreachable;
    if (is_spent) return status;
    if (grant == 0) is_test_due = false;
    if (poll) poll();
  }
}

}  // namespace leaper::pieces
