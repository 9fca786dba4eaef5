// A prepared index: what it takes to make, and what a query then costs.

#include "leaper/index.hpp"

#include <fmt/format.h>

#include <optional>

#include "board/random.hpp"
#include "leaper/solver.hpp"
#include "scenarios.hpp"
#include "support/terrain.hpp"

namespace bench {
namespace {

using namespace leaper;

/// Nanoseconds an entry, on one thread.
double time_a_matrix(const Index& index, const Rows& rows) {
  std::vector<Square> starts;
  std::vector<Square> goals;
  for (const ScenarioRow& row : rows) {
    starts.push_back(row.query.from);
    goals.push_back(row.query.to);
  }
  std::vector<double> costs;
  const double seconds = race(3, {timed([&] { costs = index.matrix(starts, goals, 1); })})[0];
  for (std::size_t i = 0; i < rows.size(); ++i)
    require(rows[i].agrees_with(costs[i * rows.size() + i]), "the matrix");
  return seconds * 1e9 / static_cast<double>(costs.size());
}

/// Builds an index, and prints a row of times for random queries.
void time_an_index(const std::string& name, const Grid& grid, const Moves& moves, Random& random) {
  const Stopwatch building;
  const Index index(grid, moves);
  const double built_in = building.seconds();
  Solver solver(grid, moves);
  Rows rows;
  while (rows.size() < 1000) {
    ScenarioRow row;
    row.query = {{random.below(grid.width()), random.below(grid.height())},
                 {random.below(grid.width()), random.below(grid.height())}};
    row.cost = solver.solve(row.query.from, row.query.to).cost;
    if (row.cost > 0 && row.cost != no_route) rows.push_back(row);
  }
  const auto checked = [&](auto cost_of) {
    return from_cold(per_query(rows, [&, cost_of](const ScenarioRow& row) {
      if (cost_of(row.query.from, row.query.to) != row.cost) require(false, name);
    }));
  };
  const auto times = race(3, {checked([&](Square a, Square b) { return solver.solve(a, b).cost; }),
                              checked([&](Square a, Square b) { return index.solve(a, b).cost; }),
                              checked([&](Square a, Square b) { return index.cost(a, b); })});
  fmt::print("| {} | {:.2f} | {:.0f} | {:.0f} | {:.2f} | {:.2f} |\n", name, built_in,
             megabytes(index), times[0], times[1], times[2]);
}

/// Open ground with 1% of lone walls, at two sizes, of which the second has ten times the area.
void index_open_ground() {
  fmt::print("\n| Open ground | Built in, s | MB | No index, µs | Route, µs | Cost, µs |\n");
  fmt::print("|---|--:|--:|--:|--:|--:|\n");
  Random random(1);
  for (const int side : {200, 632}) {
    Grid grid(side, side);
    for (int wall = 0; wall < side * side / 100; ++wall)
      grid.set_open({random.below(side), random.below(side)}, false);
    time_an_index(fmt::format("{0}x{0}", side), grid, Moves::octile(), random);
  }
}

}  // namespace

void index_queries(const std::filesystem::path& folder) {
  fmt::print(
      "| Map | Built in, s | MB | Opened in, ms | No index, µs | Route, µs | Cost, µs | Matrix, ns "
      "|\n|---|--:|--:|--:|--:|--:|--:|--:|\n");
  const auto file = std::filesystem::path(BUILD_DIR) / "bench.index";
  const Moves moves = Moves::octile();
  for_each_map(folder, 1000, [&](const std::string& name, const Grid& grid, const Rows& rows) {
    const Stopwatch building;
    const Index index(grid, moves);
    const double built_in = building.seconds();
    index.save(file);
    const double opened_in =
        race(5, {timed([&] { Index::open(Source::file(file), grid, moves); })})[0];
    std::filesystem::remove(file);

    Solver solver(grid, moves);
    solver.prepare();
    const auto checked = [&](auto cost_of) {
      return from_cold(per_query(rows, [&, cost_of](const ScenarioRow& row) {
        if (!row.agrees_with(cost_of(row.query.from, row.query.to))) require(false, name);
      }));
    };
    const auto times =
        race(5, {checked([&](Square a, Square b) { return solver.solve(a, b).cost; }),
                 checked([&](Square a, Square b) { return index.solve(a, b).cost; }),
                 checked([&](Square a, Square b) { return index.cost(a, b); })});
    fmt::print("| {} | {:.2f} | {:.1f} | {:.1f} | {:.1f} | {:.2f} | {:.2f} | {:.0f} |\n", name,
               built_in, megabytes(index), opened_in * 1e3, times[0], times[1], times[2],
               time_a_matrix(index, rows));
  });
  index_open_ground();
}

void index_over_squares(std::uint64_t seed) {
  fmt::print("| Map | Built in, s | MB | No index, µs | Route, µs | Cost, µs |\n");
  fmt::print("|---|--:|--:|--:|--:|--:|\n");
  Random random(seed);
  constexpr int side = 256;
  std::vector<double> costs(std::size_t{side} * side);
  for (double& cost : costs) cost = static_cast<double>(random.between(1, 9));
  const Grid hills = Grid::from_costs(side, side, costs);
  const Grid streets = test::patterned(test::Pattern::streets, side, side, 6, seed);
  time_an_index("Costs 1 to 9, orthogonal", hills, Moves::orthogonal(), random);
  time_an_index("Costs 1 to 9, octile, mean", hills, Moves::octile().with(StepCost::mean), random);
  time_an_index("Streets, king", streets, Moves::king(), random);
}

}  // namespace bench
