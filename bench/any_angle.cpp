// Routes at any angle on the Moving AI maps. As in the any-angle track of the Grid-based Path
// Planning Competition, the ends are the top left corners of the squares that a scenario names.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "board/random.hpp"
#include "leaper/error.hpp"
#include "leaper/index.hpp"
#include "leaper/solver.hpp"
#include "scenarios.hpp"

namespace bench {
namespace {

using namespace leaper;

Point top_left(Square square) {
  return {static_cast<double>(square.x) - 0.5, static_cast<double>(square.y) - 0.5};
}

/// Asks a Solver or an Index for a route with its waypoints, and returns its length.
double length_by(auto&& finder, const ScenarioRow& row) {
  return finder.solve(top_left(row.query.from), top_left(row.query.to)).cost;
}

/// Replaces each row's octile cost by its length at any angle, which is never more.
Rows with_straight_lengths(const std::string& name, const Grid& grid, Rows rows) {
  Solver solver(grid, Moves::any());
  for (ScenarioRow& row : rows) {
    const double length = length_by(solver, row);
    require(length < row.cost || row.agrees_with(length), name);
    row.cost = length;
  }
  return rows;
}

/// Returns random walls that have an open square to their right.
std::vector<Square> choose_doors(const Grid& grid, std::size_t count) {
  std::vector<Square> walls;
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    for (std::int64_t x = 0; x + 1 < grid.width(); ++x) {
      if (!grid.is_open({x, y}) && grid.is_open({x + 1, y})) walls.push_back({x, y});
    }
  }
  if (walls.empty()) throw std::runtime_error("the suite any-angle needs maps that have walls");
  Random random(1);
  std::vector<Square> doors(count);
  for (Square& door : doors) door = walls[random.below(std::ssize(walls))];
  return doors;
}

/// Returns no index for a map that needs more than the default memory, or over ten seconds.
std::optional<Index> index_if_quick(const Grid& grid) {
  const Stopwatch stopwatch;
  const auto watch_the_time = [&] {
    if (stopwatch.seconds() > 10)
      throw Error("too slow", {}, std::make_error_code(std::errc::timed_out));
  };
  try {
    return Index(grid, Moves::any(), {.poll = watch_the_time});
  } catch (const Error& error) {
    if (error.code() != std::errc::timed_out && error.code() != std::errc::not_enough_memory) throw;
    return std::nullopt;
  }
}

void time_any_angle(const std::string& name, const Grid& grid, const Rows& octile_rows) {
  constexpr double rounding = 1e-6;
  const Rows rows = with_straight_lengths(name, grid, octile_rows);
  const auto checked = [&](auto length_of) {
    return per_query(rows, [&, length_of](const ScenarioRow& row) {
      if (std::abs(length_of(row) - row.cost) > rounding) require(false, name);
    });
  };

  // A solver keeps the lines of sight that it finds, so each round makes one, within the timing.
  const Run one_solver = [&] {
    std::optional<Solver> solver;
    return checked([&](const ScenarioRow& row) {
      if (!solver) solver.emplace(grid, Moves::any());
      return length_by(*solver, row);
    })();
  };
  const Run new_solvers =
      checked([&](const ScenarioRow& row) { return length_by(Solver(grid, Moves::any()), row); });

  // Each door opens before one query and shuts before the next. An open one may shorten a route.
  const std::vector<Square> doors = choose_doors(grid, rows.size());
  const Run with_doors = [&] {
    Grid edited = grid;
    std::optional<Solver> solver;
    std::size_t asked = 0;
    return checked([&](const ScenarioRow& row) {
      if (!solver) solver.emplace(edited, Moves::any());
      const bool opens = asked % 2 == 0;
      edited.set_open(doors[asked++ / 2], opens);
      const double length = length_by(*solver, row);
      return opens ? std::max(length, row.cost) : length;
    })();
  };
  const auto times = race(3, {one_solver, new_solvers, with_doors});
  fmt::print("| {} | {:.1f} | {:.1f} | {:.1f} |", name, times[0], times[1], times[2]);

  const Stopwatch building;
  const std::optional<Index> index = index_if_quick(grid);
  const double built_in = building.seconds();
  if (!index) return fmt::print(" | | |\n");
  const Run indexed = checked([&](const ScenarioRow& row) { return length_by(*index, row); });
  fmt::print(" {:.2f} | {:.1f} | {:.1f} |\n", built_in, megabytes(*index),
             race(5, {from_cold(indexed)})[0]);
}

}  // namespace

void any_angle_queries(const std::filesystem::path& folder) {
  fmt::print(
      "| Map | One solver, µs | A solver a query, µs | A door a query, µs | Index built in, s | MB "
      "| With it, µs |\n|---|--:|--:|--:|--:|--:|--:|\n");
  for_each_map(folder, 450, time_any_angle);
}

}  // namespace bench
