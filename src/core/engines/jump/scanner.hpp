#pragma once

#include "engines/jump/runs.hpp"
#include "search/map_rules.hpp"

namespace leaper::jump {

/// Gives the answers of a JumpMap from the grid's own words, with no set-up.
class Scanner {
 public:
  explicit Scanner(const MapRules& rules) : rules_(rules) {}

  Stop run(Cell from, unsigned heading);
  std::int64_t steps_to_stop(Cell from, unsigned heading) { return run(from, heading).steps; }
  Slant slant(Cell from, unsigned n, int steps);
  unsigned surroundings(Cell cell) const { return rules_.surroundings(cell); }

  /// About how many words it has looked at.
  std::int64_t work() const { return work_; }

 private:
  const Grid& grid() const { return rules_.grid(); }
  std::int64_t steps_to_rest(Cell from, unsigned heading) const;
  // The steps to a stop, or at least `limit`.
  std::int64_t along_row(Cell from, int dx, std::int64_t limit);
  std::int64_t along_column(Cell from, int dy, std::int64_t limit);
  /// Slant::turns for the heading along a column, over so many steps of diagonal n.
  std::uint64_t turns_into_columns(Cell from, unsigned n, int length);

  const MapRules& rules_;
  std::int64_t work_ = 0;
};

}  // namespace leaper::jump
