// Maps that are changed after they were made: under a solver, or in a part that another depends on.

#include <cstdint>
#include <functional>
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

/// A solver and a batch that outlive the changes to their map.
struct LiveSolvers {
  explicit LiveSolvers(const Map& changing) : map(changing), solver(map), batch(map, 2) {}

  void expect_cost(double cost) {
    EXPECT_EQ(solver.solve().cost, cost);
    const std::vector<Query> queries(4, {map.starts[0], map.goals[0]});
    for (const Route& route : batch.solve(queries)) EXPECT_EQ(route.cost, cost);
  }

  const Map& map;
  Solver solver;
  BatchSolver batch;
};

TEST(ChangedMap, IsFollowedWhenAMarkChanges) {
  Map map = map_of("a.S.A...E", {.rules = {.portal = "1", .keys = "a"}});
  const Marks first = map.marks;
  LiveSolvers live(map);
  live.expect_cost(10);
  map.set_mark({0, 0}, 0);
  live.expect_cost(no_route);
  map.set_mark({1, 0}, 'a');
  live.expect_cost(8);
  map.set_mark({3, 0}, '1');
  map.set_mark({7, 0}, '1');
  live.expect_cost(3);
  map.marks = first;
  live.expect_cost(10);
  map.marks = {};
  live.expect_cost(6);

  EXPECT_THAT(error_from([&] { map.set_mark({9, 0}, 'a'); }), HasSubstr("off the map"));
  map.marks = std::vector<std::uint8_t>(3);
  EXPECT_THAT(error_from([&] { map.set_mark({8, 0}, 'a'); }), HasSubstr("3 marks for 9 squares"));
}

TEST(ChangedMap, IsFollowedWhenRockBecomesMagma) {
  // The wrap keeps these queries from the one engine that has no table of the magma.
  Map spreading =
      map_of("#S...E#\n#######\n##!####\n#######", {.rules = {.spread = true, .wrap = true}});
  LiveSolvers fleeing(spreading);
  fleeing.expect_cost(4);
  spreading.magma.insert({6, 0});
  fleeing.expect_cost(no_route);
  spreading.magma.erase({6, 0});
  fleeing.expect_cost(4);

  Map breaking = map_of("S#E\n.#.\n...", {.rules = {.breaks = 1}});
  LiveSolvers digging(breaking);
  digging.expect_cost(2);
  breaking.magma.insert({1, 0});
  digging.expect_cost(4);
  breaking.unknown.insert({1, 1});
  digging.expect_cost(6);
  breaking.magma = SquareSet(3);
  digging.expect_cost(2);
}

TEST(ChangedMap, LeavesAFieldAsItWas) {
  Map map = map_of("S1....1E", {.rules = {.portal = "1"}});
  const Field field{map, map.starts};
  map.marks = {};
  EXPECT_EQ(field.distance({7, 0}), 3);
  EXPECT_THAT(field.path_to({7, 0}).squares(), testing::SizeIs(4));
  EXPECT_EQ(Field(map, map.starts).distance({7, 0}), 7);
}

TEST(ChangedMap, RefusesEverySearchWhileItsMarginIsOutOfDate) {
  const auto expect_refusal = [](const auto& change, std::string_view squares_afterwards) {
    Map map = map_of("#.....\n......", {.radius = 1});
    map.starts = {{5, 0}};
    map.goals = {{5, 1}};
    Solver solver{map};
    BatchSolver batch{map, 2};
    SlicedSearch sliced{map, Square{3, 0}, Square{5, 1}};
    const Index index{map};
    const std::vector<Square> ends{{5, 0}, {5, 1}};
    change(map);
    const Map copy = map;
    const std::vector<std::function<void()>> calls{[&] { solver.solve(); },
                                                   [&] { solve(copy); },
                                                   [&] { batch.matrix(ends, ends); },
                                                   [&] { sliced.advance(1); },
                                                   [&] { index.cost(ends[0], ends[1]); },
                                                   [&] { const Index fresh{map}; },
                                                   [&] {
                                                     const Field field{map, ends};
                                                   },
                                                   [&] { count_routes(map, ends[0], ends[1]); },
                                                   [&] { verify_route(map, ends); },
                                                   [&] { to_saved_map(map); }};
    for (const auto& call : calls)
      EXPECT_THAT(error_from(call), HasSubstr("keep_clear_of_walls")) << &call - calls.data();
    keep_clear_of_walls(map, 1);
    EXPECT_EQ(picture_of(map), squares_afterwards);
    EXPECT_EQ(solver.solve({5, 1}, {4, 1}).moves, 1);
  };
  expect_refusal([](Map& map) { map.grid = map_of(".#....\n......").grid; }, "+#+..S/.+...E");
  expect_refusal([](Map& map) { map.frame = Frame{.resolution = 0.5, .rows = 2}; },
                 "#++..S/++...E");
  expect_refusal([](Map& map) { keep_clear_of_walls(map.grid, 0.5); }, "##+..S/#+...E");
}

TEST(ChangedMap, KeepsItsMarginThroughChangesThatLeaveItTrue) {
  Map map = map_of("#.S..E", {.radius = 1});
  Grid priced = map.grid;
  priced.set_cost({4, 0}, 5);
  map.grid = priced;
  map.frame = Frame{.resolution = 1, .origin = {3, 4}, .rows = 1};
  EXPECT_EQ(solve(Map(map)).cost, 7);

  // An edit measures the margin again, in the new unit.
  map.frame->resolution = 0.5;
  map.grid.set_open({5, 0}, true);
  EXPECT_EQ(map.terrain({2, 0}), Terrain::near_wall);
  EXPECT_EQ(Solver{map}.solve({3, 0}, {5, 0}).cost, 3);

  // Rows that become levels of their own no longer share a margin.
  Map stacked = map_of("#.S\n..E", {.radius = 1});
  stacked.levels = 2;
  EXPECT_THAT(error_from([&] { solve(stacked); }), HasSubstr("keep_clear_of_walls"));
  keep_clear_of_walls(stacked, 1);
  EXPECT_TRUE(stacked.grid.is_open({0, 1}));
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
