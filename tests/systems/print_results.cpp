// Prints the answers to seeded queries, with every bit of each number. Every system must print the
// same. It shows only that they agree: the other tests show that the answers are right.

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "board/random.hpp"
#include "leaper/core.hpp"

namespace leaper {
namespace {

/// Stands for many numbers, so that a line stays short.
struct Digest {
  std::uint64_t value = 0;

  void add(double number) {
    value = std::rotl(value, 7) * 31 + std::bit_cast<std::uint64_t>(number);
  }
};

void print_route(std::string_view label, const Route& route) {
  Digest places;
  for (const Point point : route.waypoints()) {
    places.add(point.x);
    places.add(point.y);
  }
  fmt::print("{}: {} costs {} in {} moves of length {}, expanding {}; {:x}\n", label, route.engine,
             route.cost, route.moves, route.length(), route.expanded, places.value);
}

Square any_square(Random& random, const Grid& grid) {
  return {random.below(grid.width()), random.below(grid.height())};
}

Map seeded_map(Random& random, std::int64_t side, const Moves& moves, bool has_costs) {
  Map map = generate_map(MazeKind::random, side, side,
                         {.seed = static_cast<std::uint64_t>(random.below(1000)), .density = 0.15});
  map.moves = moves;
  if (has_costs) {
    std::vector<double> costs(side * side);
    for (double& cost : costs) cost = static_cast<double>(random.between(100, 9999)) / 997;
    map.grid.set_costs(costs);
  }
  map.frame = Frame{.resolution = 0.05, .origin = {-1.7, 3.3}, .rows = side};
  return map;
}

void print_searches(Random& random, const Map& map) {
  Solver solver{map};
  print_route("across", solver.solve());
  for (int query = 0; query < 4; ++query) {
    const Square start = any_square(random, map.grid);
    print_route("query", solver.solve(start, any_square(random, map.grid)));
  }
}

void print_field(const Map& map) {
  const Field field{map, map.starts};
  std::vector<double> row(field.width());
  Digest distances;
  for (std::int64_t y = 0; y < field.height(); ++y) {
    field.read_row(y, row);
    for (const double distance : row) distances.add(distance);
  }
  Digest clearances;
  for (const double length : clearance(map)) clearances.add(length);
  fmt::print("field: {:x}; clearance: {:x}\n", distances.value, clearances.value);
}

void print_rules(Random& random) {
  for (const Rules& rules :
       {Rules{.wrap = true}, Rules{.breaks = 2}, Rules{.turn_cost = 0.37}, Rules{.slide = true},
        Rules{.visit = "v"}, Rules{.keys = "a"}, Rules{.portal = "p"}}) {
    for (const bool has_costs : {false, true}) {
      Map map = seeded_map(random, 30, Moves::orthogonal(), has_costs);
      map.rules = rules;
      for (const char mark :
           rules.visit + rules.portal + rules.keys + (rules.keys.empty() ? "" : "A")) {
        for (int copy = 0; copy < 4; ++copy) {
          const Square square = any_square(random, map.grid);
          map.grid.set_open(square, true);
          map.set_mark(square, mark);
        }
      }
      print_searches(random, map);
    }
  }
}

void print_index(Random& random, const Moves& moves) {
  const Map map = seeded_map(random, 40, moves, false);
  const Index index{map};
  Digest bytes;
  for (const char byte : index.bytes()) bytes.add(static_cast<unsigned char>(byte));
  fmt::print("index file: {:x}\n", bytes.value);
  print_route("index", index.solve(map.starts, map.goals));
}

void print_straight_routes(Random& random) {
  const Map map = seeded_map(random, 150, Moves::any(), false);
  print_searches(random, map);
  std::vector<Point> points(6);
  for (Point& point : points) {
    const auto in_squares = [&] { return static_cast<double>(random.below(149'000)) / 1000; };
    point = map.units().from_squares({in_squares(), in_squares()});
  }
  print_route("points", Solver{map}.solve(points[0], std::span(points).subspan(1)));
  Digest costs;
  for (const double cost : BatchSolver{map}.matrix(points, points)) costs.add(cost);
  fmt::print("matrix: {:x}\n", costs.value);
  print_index(random, Moves::any());
  print_route("smooth", solve(seeded_map(random, 60, Moves::octile(), true), {.smooth = true}));
}

void print_results() {
  Random random(1);
  for (const char* piece : {"orthogonal", "octile", "king", "knight"}) {
    for (const bool has_costs : {false, true}) {
      for (const std::int64_t side : {20, 300}) {
        const Map map = seeded_map(random, side, Moves::parse(piece), has_costs);
        print_searches(random, map);
        print_field(map);
      }
    }
  }
  print_rules(random);
  print_index(random, Moves::orthogonal());
  print_index(random, Moves::octile());
  print_straight_routes(random);
  for (int query = 0; query < 20; ++query) {
    const Square goal{random.between(-1'000'000'000, 1'000'000'000), random.below(1'000'000'000)};
    fmt::print("leapers: {} {}\n", knight_distance({0, 0}, goal),
               leaper_distance(2, 5, {0, 0}, goal));
  }
}

}  // namespace
}  // namespace leaper

int main() { leaper::print_results(); }
