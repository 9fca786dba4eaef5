#pragma once

#include <optional>
#include <vector>

#include "engines/waves/label_pages.hpp"
#include "search/grid_graph.hpp"

namespace leaper::waves {

/// The cheapest routes that a search has found. It needs the grid no longer.
///
/// From its highest bits down, a square's label holds its cost, the number of its start if starts
/// are told apart, the step that reached it, and whether it waits to be expanded. So one comparison
/// prefers the cheaper route, and then the earlier start.
struct Labels {
  static constexpr unsigned waiting = 1;

  LabelPages pages;
  /// The compass, then the piece's longer leaps.
  std::vector<Step> steps{};
  int start_shift = 0;
  int cost_shift = 0;
  CostUnit unit{};

  bool has_reached(Cell cell) const {
    return pages.covers(cell) && pages[cell] != pages.unreached();
  }

  // The rest is for squares that were reached.

  WideCost cost(Cell cell) const { return static_cast<WideCost>(pages[cell] >> cost_shift); }
  std::int64_t start_of(Cell cell) const { return bits(cell, start_shift, cost_shift); }
  /// Nothing on a start.
  std::optional<Cell> before(Cell cell) const {
    if (cost(cell) == 0) return std::nullopt;
    const Step step = steps[bits(cell, 1, start_shift)];
    return Cell{cell.x - step.dx, cell.y - step.dy};
  }

 private:
  std::int64_t bits(Cell cell, int low, int end) const {
    return static_cast<std::int64_t>(pages[cell] % (WideLabel{1} << end) >> low);
  }
};

}  // namespace leaper::waves
