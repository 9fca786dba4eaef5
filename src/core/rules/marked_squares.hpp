#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "rules/puzzle.hpp"

namespace leaper::rules {

/// A set of keys and visits: a bit for each key's letter, and then one for each square to visit.
using Items = std::uint64_t;
constexpr int first_visit_bit = 26;
constexpr Items every_key = (Items{1} << first_visit_bit) - 1;
static_assert(first_visit_bit + Rules::max_visits <= 64);

/// Where the keys, doors, visits and portals are. It depends on the marks alone, so it stays true
/// when the grid is edited. Threads may share it.
class MarkedSquares {
 public:
  explicit MarkedSquares(const Puzzle& puzzle);

  /// The keys that have a door, the doors and the squares to visit, sorted. These are the squares
  /// that give or need an item.
  std::span<const Square> stops() const { return stops_; }
  const MarkSet& stop_marks() const { return stop_marks_; }
  /// Sorted, and so in the order of their bits.
  std::span<const Square> visits() const { return visits_; }

  /// What a piece gains by standing here. A key without a door is left out, as it opens nothing.
  Items gives(Place place) const {
    const Mark mark = puzzle_.mark(place);
    return puzzle_.roles().visit[mark] ? key_on_[mark] | visit_on(place) : key_on_[mark];
  }
  /// The key of a door, and nothing for any other square.
  Items needs(Place place) const { return key_to_[puzzle_.mark(place)]; }

  Items all_visits() const { return ((Items{1} << visits_.size()) - 1) << first_visit_bit; }
  /// The keys that lie somewhere on the map and have a door.
  Items keys() const { return keys_; }
  /// Those of them that are not also squares to visit, so that a route may do without them.
  Items optional_keys() const { return optional_keys_; }

  /// The index of each square of one portal, open or not. They are found at the first call.
  std::span<const std::uint32_t> exits(Mark portal) const;

 private:
  struct Exits {
    std::once_flag is_found;
    std::vector<std::uint32_t> squares;
  };

  Items visit_on(Place place) const;

  const Puzzle& puzzle_;
  MarkSet stop_marks_;
  std::vector<Square> stops_;
  std::vector<Square> visits_;
  std::array<Items, 256> key_on_{};
  std::array<Items, 256> key_to_{};
  Items keys_ = 0;
  Items optional_keys_ = 0;
  mutable std::vector<Exits> exits_;
};

}  // namespace leaper::rules
