#pragma once

// Answers arrays of queries, and returns the answers as columns.

#include <algorithm>

#include "bindings.hpp"

namespace leaper::python {

using SquareArray = Input<std::int64_t>;

/// Checks every query before any search, so that a fault is found at once.
template <class Place>
std::vector<Query> checked_queries(const Place& place, const SquareArray& start_array,
                                   const SquareArray& goal_array) {
  const std::vector<Square> starts = squares_of(start_array);
  const std::vector<Square> goals = squares_of(goal_array);
  std::vector<Query> queries(std::min(starts.size(), goals.size()));
  for (std::size_t i = 0; i < queries.size(); ++i) try {
      check_place(place, starts[i], "start");
      check_place(place, goals[i], "goal");
      queries[i] = {starts[i], goals[i]};
    } catch (const Error& error) {
      throw Error("query " + std::to_string(i) + ": " + error.cause());
    }
  return queries;
}

/// Calls solve(queries, options) without the GIL. It passes a slice of the queries at a time,
/// because routes take more memory than their columns.
using SolveMany = std::function<std::vector<Route>(std::span<const Query>, const SearchOptions&)>;
nb::dict solve_all(std::span<const Query> queries, Request& request, const SolveMany& solve);

/// The array that measure(starts, goals, poll) gives. Without goals, the points serve as both.
nb::object cost_matrix(const Map& map, nb::handle points, nb::handle goals, auto measure) {
  const std::vector<Square> rows = squares_on(map, {points, "point"});
  const std::vector<Square> columns = goals.is_none() ? rows : squares_on(map, {goals, "goal"});
  auto costs = without_gil([&](const Poll& poll) { return measure(rows, columns, poll); });
  return to_array<double>(std::move(costs), {rows.size(), columns.size()});
}

}  // namespace leaper::python
