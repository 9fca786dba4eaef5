#pragma once

#include <span>
#include <vector>

#include "index/any_angle/tables.hpp"

namespace leaper::any_angle {

/// An end of a query, with the views of the rectangle that it lies in. Making one starts to fetch
/// them, so that a query waits for both its ends at once.
struct IndexedEnd {
  IndexedEnd(Position end, const IndexTables& tables, const Grid& grid);

  Position position;
  bool is_free = false;
  /// It is empty for an end that is not free.
  std::span<const View> views;
};

/// Finds the taut routes from an end to hubs. For each fan in the end's sight, they are the entries
/// of that fan's label that are taut after the line from the end. Several may lead to one hub.
class Approaches {
 public:
  /// The result lasts until the next call.
  std::span<const LabelEntry> of(const IndexedEnd& from, const IndexTables& tables,
                                 const Grid& grid);

 private:
  struct FirstLeg {
    FanId fan;
    std::int32_t steepness;
    bool is_in_doubt;
  };

  std::span<const FirstLeg> first_legs(Position end, std::span<const View> views,
                                       const IndexTables& tables);
  void add(const LabelEntry* label, double first_length, Angle arrival);

  std::vector<FirstLeg> legs_;
  std::vector<LabelEntry> routes_;
  std::size_t count_ = 0;
};

}  // namespace leaper::any_angle
