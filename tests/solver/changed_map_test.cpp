// Maps that are changed after they were made: under a solver, or in a part that another depends on.

#include <string_view>
#include <vector>

#include "formats/reading.hpp"
#include "leaper/leaper.hpp"

namespace leaper::test {
namespace {

TEST(ChangedMap, IsFollowedWhenAnotherIsAssignedToIt) {
  const auto with_rules = [](std::string_view text) {
    return map_of(text, {.rules = {.portal = "1", .keys = "ab", .visit = "x"}});
  };
  Map map = with_rules("a.S.A...E");
  Solver solver{map};
  BatchSolver batch{map, 2};
  const auto expect_cost = [&](std::string_view text, double cost) {
    const Map next = with_rules(text);
    map = next;
    EXPECT_EQ(solver.solve().cost, cost) << text;
    EXPECT_EQ(batch.matrix(map.starts, map.goals), std::vector{cost}) << text;
  };
  expect_cost("a.S.A...E", 10);
  expect_cost("b.S.B...E", 10);
  expect_cost(".xS.....E", 8);
  expect_cost("..S1...1E", 3);
  expect_cost(".1S...1.E", 4);
}

TEST(ChangedMap, RefusesARuleThatItsRadiusForbids) {
  const auto expect_refusal = [](const Rules& rules, std::string_view option) {
    Map map = map_of("...!...\n.......\nS.....E");
    map.rules = rules;
    Solver solver{map};
    map.rules = {};
    keep_clear_of_walls(map, 1);
    map.rules = rules;
    const auto names_both = testing::AllOf(HasSubstr("--radius"), HasSubstr(option));
    EXPECT_THAT(error_from([&] { solver.solve(); }), names_both);
    EXPECT_THAT(error_from([&] { verify_route(map, map.starts); }), names_both);
    EXPECT_THAT(error_from([&] { to_saved_map(map); }), names_both);
  };
  expect_refusal({.spread = true}, "--spread");
  expect_refusal({.wrap = true}, "--wrap");
  expect_refusal({.breaks = 1}, "--break");
}

TEST(ChangedMap, RefusesAThinWallBesideItsRadius) {
  Map map = map_of("S..\n..E", {.radius = 1});
  EXPECT_THAT(error_from([&] {
                map.grid.set_thin_wall({1, 0}, {2, 0}, true);
              }),
              HasSubstr("--radius"));
  EXPECT_FALSE(map.grid.has_thin_walls());
}

TEST(ChangedMap, MeasuresHexagonsAlikeOnEveryLevel) {
  Map map(Grid(4, 6));
  map.levels = 2;
  map.moves = Moves::hex();
  for (const std::int64_t top : {0, 3}) {
    EXPECT_DOUBLE_EQ(Solver{map}.solve({1, top}, {0, top + 1}).length(), 1) << top;
    EXPECT_DOUBLE_EQ(Solver{map}.solve({1, top + 1}, {2, top + 2}).length(), 1) << top;
  }
}

TEST(ChangedMap, HasItsTurnsAndPortalsVerifiedInItsNewUnit) {
  Map map = map_of("S1#1\n###E", {.rules = {.portal = "1", .turn_cost = 0.5}});
  map.grid.set_cell_size(3000);
  const RouteReport report = verify_route(map, solve(map).path.squares());
  EXPECT_TRUE(report.cheapest);
  EXPECT_DOUBLE_EQ(report.cost, 3000 + 1 + 0.5 + 3000);
}

}  // namespace
}  // namespace leaper::test
