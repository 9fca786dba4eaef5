// Moves::any() against the naive visibility graph: one solver and one batch through any number of
// edits, an index that is saved and opened, and the checker.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "check.hpp"
#include "leaper/batch.hpp"
#include "leaper/index.hpp"
#include "leaper/line_of_sight.hpp"
#include "leaper/solver.hpp"
#include "leaper/verify.hpp"
#include "script.hpp"
#include "support/awkward_sight.hpp"
#include "support/naive_sight.hpp"
#include "support/terrain.hpp"

namespace leaper::test {
namespace {

using fuzz::require;

/// The ends of a query, as the oracle and as the library take them.
struct Ends {
  std::vector<Position> positions;
  std::vector<Point> points;
};

class AnyAnglePlayer {
 public:
  AnyAnglePlayer(Script& script, Grid grid) : script_(script), grid_(std::move(grid)) {}

  void play() {
    constexpr int most_queries = 6;
    for (int queries = 0; queries < most_queries && !script_.is_over();) {
      const int action = script_.below(8);
      if (action == 0) paint_patch();
      if (action > 0 && action < 5) {
        const Square square = script_.square(grid_);
        grid_.set_open(square, !grid_.is_open(square));
      }
      if (action < 5) continue;
      query(action == 7);
      ++queries;
    }
  }

 private:
  void paint_patch() {
    const Pattern pattern = script_.among(patterns);
    const Square corner = script_.square(grid_);
    const auto [width, height] = script_.square(grid_);
    Random random(script_.below(256));
    paint(grid_, pattern, {corner, width + 1, height + 1}, 2 + script_.below(8), random);
  }

  Ends ends() {
    constexpr std::array offsets{0, 0, 0, 5000, 5000, 1, 9999, 10'000, 2500, 3333, 4999};
    Ends ends;
    for (const Square square : script_.squares(grid_)) {
      const Position corner = any_angle::top_left_of(square);
      ends.positions.push_back(
          {corner.x + script_.among(offsets), corner.y + script_.among(offsets)});
      ends.points.push_back(as_point(ends.positions.back()));
    }
    return ends;
  }

  void query(bool with_index) {
    const Ends starts = ends();
    const Ends goals = ends();
    NaiveSight oracle(grid_);
    std::vector<double> lengths;
    for (const Position start : starts.positions) {
      const std::vector<double> row = oracle.lengths({&start, 1}, goals.positions);
      lengths.insert(lengths.end(), row.begin(), row.end());
    }
    const auto check_route = [&](const Route& route) {
      const std::string fault = oracle.fault_of(route, starts.positions, goals.positions,
                                                *std::min_element(lengths.begin(), lengths.end()));
      require(fault.empty(), fmt::format("{}: {}", route.engine, fault).c_str());
    };
    const auto check_matrix = [&](const std::vector<double>& matrix, const char* what) {
      require(
          std::equal(matrix.begin(), matrix.end(), lengths.begin(), lengths.end(), is_same_length),
          what);
    };

    SearchOptions options;
    if (script_.below(4) == 1) options.algorithm = Algorithm::dijkstra;
    const Route route = solver_.solve(starts.points, goals.points, options);
    check_route(route);
    const Route fresh = Solver(map_).solve(starts.points, goals.points, options);
    require(route.line == fresh.line && route.expanded == fresh.expanded &&
                route.generated == fresh.generated,
            "a new solver answers alike");
    const WrittenRoute answer{.points = route.waypoints(), .cost = format_cost(route)};
    require(verify_line(map_, starts.points, goals.points, answer).passes(), "verify passes it");
    require(line_of_sight(map_, starts.points[0], goals.points[0]) ==
                oracle.is_legal(starts.positions[0], goals.positions[0]),
            "the line of sight is right");

    check_matrix(batch_.matrix(starts.points, goals.points), "the matrix is right");
    std::vector<PointQuery> queries;
    for (const Point start : starts.points) {
      for (const Point goal : goals.points) queries.push_back({start, goal});
    }
    std::vector<double> costs;
    for (const Route& each : batch_.solve(queries)) costs.push_back(each.cost);
    check_matrix(costs, "the batch is right");
    if (!with_index) return;

    const Index built(map_, {.threads = 1});
    const Index index = Index::open(Source::memory(built.bytes()), map_);
    check_route(index.solve(starts.points, goals.points));
    check_matrix(index.matrix(starts.points, goals.points, 1), "the index's matrix is right");
    check_matrix(index.costs(queries, 1), "the index's costs are right");
  }

  Script& script_;
  Grid grid_;
  MapView map_{grid_, Moves::any()};
  Solver solver_{map_};
  BatchSolver batch_{map_, 1};
};

}  // namespace

void play_any_angle(Script& script) {
  constexpr std::array sides{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 17, 20, 63, 65, 130};
  const int width = script.among(sides);
  const int height = std::min(script.among(sides), 400 / width);
  Random random(script.below(256));
  AnyAnglePlayer(script, awkward_grid(random, width, height)).play();
}

}  // namespace leaper::test
