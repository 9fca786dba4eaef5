// Turns and portals cost metres and steps cost squares, yet their sums must tie exactly.

#include <cstdint>

#include "board/random.hpp"
#include "formats/reading.hpp"
#include "leaper/leaper.hpp"

namespace leaper::test {
namespace {

Routes routes_between_ends(const Map& map) { return count_routes(map, map.starts, map.goals); }

/// Two corridors of six steps, with no room for a diagonal. The upper one makes one turn and has a
/// square that costs 2. The lower one makes four, with the turn at the start.
Map two_corridors() {
  Map map = map_of("S...\n.##.\n..#.\n#..E");
  map.moves = Moves::octile();
  map.grid.set_cost({1, 0}, 2);
  map.grid.set_cell_size(30);
  map.rules = {.turn_cost = 10, .facing = {{1, 0}}};
  return map;
}

TEST(TiesInMetres, JoinThreeTurnsAndAStep) {
  const Routes routes = routes_between_ends(two_corridors());
  EXPECT_EQ(routes.route().cost, 7 * 30 + 10);
  EXPECT_EQ(routes.count(), "2");
}

TEST(TiesInMetres, AreRefusedWhereTheyWouldBeRounded) {
  Map map = two_corridors();
  map.grid.set_cost({3, 3}, Grid::max_cost);
  EXPECT_THAT(error_from([&] { routes_between_ends(map); }), HasSubstr("lower the greatest cost"));
}

/// On squares of side 1 nothing is rounded, so the same map with its costs multiplied by the side
/// has the true count.
TEST(TiesInMetres, AreThoseOfTheSameCostsOnUnitSquares) {
  struct Case {
    double side;
    double turn_cost;
  };
  Random random(30);
  for (const auto [side, turn_cost] : {Case{30, 10}, {30, 20}, {0.3, 0.1}, {3, 1}}) {
    for (int round = 0; round < 20; ++round) {
      Map scaled{Grid(7, 5), {{0, 0}}, {{6, 4}}, Moves::octile()};
      scaled.rules.turn_cost = turn_cost;
      if (round % 2 == 0) {
        scaled.rules.portal = "1";
        for (const std::int64_t x : {0, 2}) scaled.set_mark({x, random.below(5)}, '1');
      }
      Map plain = scaled;
      scaled.grid.set_cell_size(side);
      for (std::int64_t index = 0; index < 35; ++index) {
        const auto cost = static_cast<double>(random.between(1, 2));
        scaled.grid.set_cost({index % 7, index / 7}, cost);
        plain.grid.set_cost({index % 7, index / 7}, cost * side);
      }
      ASSERT_EQ(routes_between_ends(scaled).count(), routes_between_ends(plain).count())
          << to_saved_map(scaled);
    }
  }
}

}  // namespace
}  // namespace leaper::test
