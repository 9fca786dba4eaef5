#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engines/squares/square_search.hpp"
#include "leaper/field.hpp"
#include "rules/puzzle.hpp"

namespace leaper::solver {

/// A field for any piece, under rules that remember nothing of the route.
class RuleField {
 public:
  /// Throws for any other rule. The starts are on the grid.
  RuleField(const rules::Puzzle& puzzle, std::span<const Square> starts,
            const FieldOptions& options);

  double distance(Cell cell) const {
    const WideCost cost = labels_.cost(cell);
    return cost < 0 ? no_route : unit_.to_double(cost);
  }
  void read_row(int y, std::span<double> distances) const { labels_.read_row(y, distances); }
  std::int64_t nearest(Cell cell) const {
    return labels_.cost(cell) < 0 ? -1 : labels_.start_of(cell);
  }
  std::optional<Cell> next(Cell cell) const;
  /// From a square that was reached to its start, against the moves.
  Path way_back(Cell cell) const { return labels_.way_back(cell); }
  std::vector<Cell> reached() const { return labels_.reached(); }

 private:
  CostUnit unit_;
  bool retraces_;
  squares::SquareSearch labels_;
};

}  // namespace leaper::solver
