#pragma once

#include <algorithm>
#include <bit>
#include <functional>
#include <span>

#include "leaper/options.hpp"
#include "leaper/route.hpp"
#include "search/cell.hpp"
#include "search/traits.hpp"

namespace leaper::inline search {

/// Tests whether the goals lie in a sealed region that has at most so many squares and no start.
using SealTest = std::function<bool(std::int64_t squares)>;

/// One query, as an engine receives it.
///
/// An engine has a `name`, a static serves(Traits) and solve(SearchProblem). If it gives up, it
/// returns Status::limit_reached with its counts, and the next engine starts afresh.
struct SearchProblem {
  /// Both lists hold open squares, are sorted, and are not empty.
  std::span<const Cell> starts;
  std::span<const Cell> goals;
  const SearchOptions& options;
  Traits traits;
  std::int64_t budget;
  /// If this is empty, the engine must not test for it.
  const SealTest& goals_are_sealed_off;

  bool is_goal(Cell cell) const {
    return goals.size() == 1 ? cell == goals[0]
                             : std::binary_search(goals.begin(), goals.end(), cell);
  }
};

/// Runs a search, and pauses now and then to poll. Each time that its work doubles, it spends a
/// sixteenth as much on a search from the goals, so that a goal in a small sealed room does not
/// make it explore the whole map.
template <class Search>
Status run_in_stages(Search& search, std::int64_t budget, const Poll& poll,
                     const SealTest& goals_are_sealed_off = {}) {
  constexpr std::int64_t first_stage = 1 << 10;
  constexpr std::int64_t longest_stage = 1 << 13;
  for (std::int64_t done = first_stage; done < budget; done += std::min(done, longest_stage)) {
    const Status status = search.run(done);
    if (status != Status::limit_reached || search.expanded() < done) return status;
    if (poll) poll();
    const bool has_doubled = std::has_single_bit(static_cast<std::uint64_t>(done));
    if (has_doubled && goals_are_sealed_off && goals_are_sealed_off(done / 16))
      return Status::unreachable;
  }
  return search.run(budget);
}

template <class Search>
Status run_in_stages(Search& search, const SearchProblem& problem) {
  return run_in_stages(search, problem.budget, problem.options.poll, problem.goals_are_sealed_off);
}

}  // namespace leaper::inline search
