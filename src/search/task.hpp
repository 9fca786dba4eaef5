#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "leaper/options.hpp"
#include "leaper/route.hpp"
#include "search/cell.hpp"

namespace leaper {

/// One query, as an engine receives it.
struct Task {
  /// Open squares, sorted, at least one of each.
  std::span<const Cell> starts;
  std::span<const Cell> goals;
  const SearchOptions& options;
  std::int64_t budget;
  /// If set: whether the goals lie in a sealed region of at most so many squares.
  std::function<bool(std::int64_t squares)> goals_are_sealed_off{};

  bool is_goal(Cell cell) const {
    return goals.size() == 1 ? cell == goals[0]
                             : std::binary_search(goals.begin(), goals.end(), cell);
  }
};

/// Runs a search, and each time that its work doubles spends a sixteenth as much looking out from
/// the goals, so that a goal in a small sealed room does not flood the map.
template <class Search>
Status run_in_stages(Search& search, const Task& task) {
  for (std::int64_t stage = 1024; task.goals_are_sealed_off && stage < task.budget / 2;
       stage *= 2) {
    if (const Status status = search.run(stage); status != Status::limit_reached) return status;
    if (task.goals_are_sealed_off(stage / 16)) return Status::unreachable;
  }
  return search.run(task.budget);
}

}  // namespace leaper
