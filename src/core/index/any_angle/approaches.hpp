#pragma once

#include <span>
#include <vector>

#include "index/any_angle/tables.hpp"

namespace leaper::any_angle {

/// Finds the taut routes from an end to hubs. For each fan in the end's sight, they are the entries
/// of that fan's label that are taut after the line from the end. Several may lead to one hub.
class Approaches {
 public:
  /// There are none for an end that is not free. The result lasts until the next call.
  std::span<const LabelEntry> of(Position end, const IndexTables& tables, const Grid& grid);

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
