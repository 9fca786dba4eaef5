#pragma once

// Answers arrays of queries, and returns the answers as columns.

#include <algorithm>
#include <functional>

#include "bindings.hpp"

namespace leaper::python {

using SquareArray = Input<std::int64_t>;
using PointArray = Input<double>;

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

/// The library checks points itself, also before any search.
inline std::vector<PointQuery> checked_queries(const Map& /*map*/, const PointArray& start_array,
                                               const PointArray& goal_array) {
  const std::vector<Point> starts = points_of(start_array);
  const std::vector<Point> goals = points_of(goal_array);
  std::vector<PointQuery> queries(std::min(starts.size(), goals.size()));
  for (std::size_t i = 0; i < queries.size(); ++i) queries[i] = {starts[i], goals[i]};
  return queries;
}

/// Calls solve(first, count, options) without the GIL. It asks for a slice of the queries at a
/// time, because routes take more memory than their columns.
using SolveSlice =
    std::function<std::vector<Route>(std::size_t, std::size_t, const SearchOptions&)>;
nb::dict solve_in_slices(std::size_t queries, Request& request, const SolveSlice& solve);

/// The same for a function that takes the queries of a slice, and the options.
template <class Question>
nb::dict solve_all(const std::vector<Question>& queries, Request& request, auto solve) {
  return solve_in_slices(queries.size(), request,
                         [&](std::size_t first, std::size_t count, const SearchOptions& options) {
                           return solve(std::span(queries).subspan(first, count), options);
                         });
}

/// The array that measure(starts, goals, poll) gives. Without goals, the points serve as both.
nb::object cost_matrix(const Map& map, bool is_any_angle, nb::handle points, nb::handle goals,
                       auto measure) {
  const auto matrix_of = [&](auto read) {
    const auto rows = read({points, "point"});
    const auto columns = goals.is_none() ? rows : read({goals, "goal"});
    auto costs = without_gil([&](const Poll& poll) { return measure(rows, columns, poll); });
    return to_array<double>(std::move(costs), {rows.size(), columns.size()});
  };
  if (is_any_angle)
    return matrix_of([&](Value value) { return Coordinates::of(map).points(value).list; });
  return matrix_of([&](Value value) { return squares_on(map, value); });
}

}  // namespace leaper::python
