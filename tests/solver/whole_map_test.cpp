// Every call on every kind of map: it gives the right answer, or it throws.

#include <array>
#include <cmath>
#include <functional>
#include <numbers>
#include <set>

#include "formats/reading.hpp"
#include "leaper/leaper.hpp"

namespace leaper::test {
namespace {

struct MapKind {
  std::string name;
  Map map;
  /// These three are worked out by hand from the map.
  double cost;
  std::int64_t moves;
  int routes;
  /// The calls that must throw. Every other must answer.
  std::set<std::string> refused_by{};
};

Map map_with(std::string_view text, const std::function<void(Map&)>& change,
             const ReadOptions& options = {}) {
  Map map = map_of(text, options);
  change(map);
  return map;
}

void in_metres(Map& map) { map.frame = Frame{.resolution = 0.05, .rows = map.grid.height()}; }

/// From its top left to its top right corner.
Map raster_of(const std::string& cells, const ReadOptions& options = {}) {
  Map map = map_of("ncols 3\nnrows 2\nxllcorner 70\nyllcorner -9\n" + cells, options);
  map.georeference->crs = "PROJCS[\"50% odd\",\n]";
  map.georeference->keys = {{1, 1, 0, 0}, {0.1}, " a|"};
  map.starts = {{0, 0}};
  map.goals = {{2, 0}};
  return map;
}

constexpr std::string_view thin_wall_maze =
    "+--+--+--+\n"
    "|S |E    |\n"
    "+  +--+  +\n"
    "|        |\n"
    "+--+--+--+\n";

std::vector<MapKind> every_kind_of_map() {
  const std::set<std::string> needing_no_rules{"index", "slices", "bare grid", "copied grid"};
  const std::set<std::string> needing_no_memory{"index", "slices", "bare grid", "copied grid",
                                                "field"};
  const std::set<std::string> needing_two_lengths{"index", "slices", "count", "copied grid"};
  const std::set<std::string> needing_steps{"field", "slices", "count"};
  const auto any_in_metres = [](Map& map) {
    map.moves = Moves::any();
    in_metres(map);
  };
  const auto ruled = [](std::string_view text, const Rules& rules) {
    return map_of(text, {.rules = rules});
  };
  const auto piece = [](const Moves& moves) { return [=](Map& map) { map.moves = moves; }; };
  const auto tall = [](Map& map) { map.moves = map.moves.with(Footprint{1, 2}); };
  const auto made_tall = [=](Map map) {
    tall(map);
    return map;
  };
  // A tall piece has to pass below the wall.
  constexpr std::string_view pillar = "S.E\n.#.\n...\n...";
  return {
      {"plain", map_of("S.#\n..E"), 3, 3, 2},
      {"costs", map_of("S~E\n...", {.costs = {{"~", 5}}}), 4, 4, 1},
      {"a free square", map_of("S~E", {.costs = {{"~", 0}}}), 1, 2, 1},
      {"octile", map_with("S..\n..E", piece(Moves::octile())), 1 + std::numbers::sqrt2, 2, 2},
      {"rook", map_with("S..\n..E", piece(Moves::rook())), 2, 2, 2, {"slices"}},
      {"metres", map_with("S..E", in_metres), 0.15, 3, 1},
      {"a cell size", map_with("S..E", [](Map& map) { map.grid.set_cell_size(30); }), 90, 3, 1},
      {"a raster", raster_of("cellsize 2\n1 2 3 9 9 9"), 8, 2, 1},
      {"oblong cells", raster_of("dx 4\ndy 3\n1 9 1 1 1 1"), 10, 2, 1, needing_two_lengths},
      {"heights alone", raster_of("0 9 0 0 0 0", {.coords = Coords::map, .heights = true}), 2, 2,
       1},
      {"a climb", raster_of("0 9 2 0 1 0", {.heights = true, .climb = 1}), std::sqrt(8), 2, 1,
       needing_two_lengths},
      {"a hike", raster_of("cellsize 20\n2 1 0 9 9 9", {.heights = true, .hike = true}), 24, 2, 1,
       needing_two_lengths},
      {"sixteen", map_with("S..\n..E", piece(Moves::sixteen())), std::sqrt(5), 1, 1,
       needing_two_lengths},
      {"any angle", map_with("S#E\n...", piece(Moves::any())), 1 + std::numbers::sqrt2, 3, 0,
       needing_steps},
      {"any angle in metres, at a cost of 2",
       map_with("S..\n..E", any_in_metres, {.costs = {{"S", 2}, {".", 2}, {"E", 2}}}),
       0.1 * std::sqrt(5), 1, 0, needing_steps},
      {"any angle with a radius",
       map_with("S.#.E\n.....\n.....", piece(Moves::any()), {.radius = 1}),
       1 + 3 * std::numbers::sqrt2, 3, 0, needing_steps},
      {"a radius", map_of("S.#.E\n.....\n.....", {.radius = 1}), 8, 8, 4},
      {"a footprint", map_with(pillar, tall), 6, 6, 1},
      {"a footprint in metres", made_tall(map_with("S.E\n.~.", in_metres, {.costs = {{"~", 5}}})),
       0.3, 2, 1},
      {"a rook's footprint",
       made_tall(map_with(pillar, piece(Moves::rook()))),
       3,
       3,
       1,
       {"slices"}},
      {"a footprint on oblong cells", made_tall(raster_of("dx 4\ndy 3\n1 1 1 1 9 1")), 40, 2, 1,
       needing_two_lengths},
      {"a footprint on levels", map_with("2 2 3\nS.E\n.#.\n\n...\n...", tall), 4, 4, 1,
       needing_no_rules},
      {"a footprint that slides", made_tall(ruled(pillar, {.slide = true})), 6, 3, 1,
       needing_no_rules},
      {"a footprint that turns", made_tall(ruled(pillar, {.turn_cost = 1})), 8, 6, 1,
       needing_no_memory},
      {"thin walls", map_of(thin_wall_maze), 5, 5, 1},
      {"keys", ruled("a.S.AE", {.keys = "a"}), 7, 7, 1, needing_no_memory},
      {"visits", ruled("x.S.E", {.visit = "x"}), 6, 6, 1, needing_no_memory},
      {"breaks", ruled("S#E", {.breaks = 1}), 2, 2, 1, needing_no_memory},
      {"magma", ruled("!...S.E", {.spread = true}), 2, 2, 1, needing_no_memory},
      {"a portal", ruled("Sp#pE", {.portal = "p"}), 3, 3, 1, needing_no_rules},
      {"wrapping", ruled("S#.E\n####", {.wrap = true}), 1, 1, 1, needing_no_rules},
      {"one-way squares", ruled("S<E\n...", {.one_way = true}), 4, 4, 1, needing_no_rules},
      {"sliding", ruled("S..E", {.slide = true}), 3, 1, 1, needing_no_rules},
      // Stacked as one level, the start would be next to the goal.
      {"levels", map_of("2 2 2\n..\nS#\n\nE.\n#."), 2, 2, 1, needing_no_rules},
      {"turns in metres", map_with("S.\n#E", in_metres, {.rules = {.turn_cost = 2}}), 2.1, 2, 1,
       needing_no_memory},
      {"a portal in metres", map_with("Sp#pE", in_metres, {.rules = {.portal = "p"}}), 1.1, 3, 1,
       needing_no_rules},
      {"turns among thin walls", ruled(thin_wall_maze, {.turn_cost = 10}), 35, 5, 1,
       needing_no_memory},
      {"breaks set after reading", map_with("S!E\n.#.", [](Map& map) { map.rules.breaks = 1; }), 4,
       4, 1, needing_no_memory},
  };
}

using CostCall = std::function<double(const MapKind&, Square start, Square goal)>;

std::vector<std::pair<std::string, CostCall>> every_call() {
  const auto checked = [](const MapKind& kind, const Route& route) {
    EXPECT_EQ(route.moves, kind.moves);
    EXPECT_EQ(route.waypoints().at(0), kind.map.units().place(kind.map.starts[0]));
    EXPECT_EQ(route.waypoints().back(), kind.map.units().place(kind.map.goals[0]));
    EXPECT_EQ(std::ssize(route.waypoints()), kind.moves + 1);
    return route.cost;
  };
  return {
      {"solve", [=](auto& kind, auto, auto) { return checked(kind, solve(kind.map)); }},
      {"solver",
       [=](auto& kind, auto a, auto b) { return checked(kind, Solver{kind.map}.solve(a, b)); }},
      {"batch",
       [=](auto& kind, auto a, auto b) {
         return checked(kind, BatchSolver{kind.map}.solve(std::vector(5, Query{a, b})).back());
       }},
      {"matrix",
       [](auto& kind, auto a, auto b) {
         return BatchSolver{kind.map}.matrix(std::array{a}, std::vector(5, b)).back();
       }},
      {"points",
       [=](auto& kind, auto a, auto b) {
         const Point from = kind.map.units().place(a);
         const Point to = kind.map.units().place(b);
         const Route route = Solver{kind.map}.solve(from, to);
         BatchSolver batch{kind.map};
         EXPECT_EQ(batch.solve(std::array{PointQuery{from, to}})[0].cost, route.cost);
         EXPECT_DOUBLE_EQ(batch.matrix(std::array{from}, std::array{to})[0], route.cost);
         return checked(kind, route);
       }},
      {"field",
       [](auto& kind, auto a, auto b) {
         return Field{kind.map, a}.distance(b);
       }},
      {"index",
       [=](auto& kind, auto a, auto b) {
         const Index index{kind.map};
         const Route route = index.solve(a, b);
         EXPECT_EQ(index.cost(a, b), route.cost);
         EXPECT_EQ(index.matrix(std::vector(8, a), std::vector(8, b)).back(), route.cost);
         const Units units = kind.map.units();
         EXPECT_EQ(index.cost(units.place(a), units.place(b)), route.cost);
         return checked(kind, route);
       }},
      {"slices",
       [=](auto& kind, auto a, auto b) {
         SlicedSearch search{kind.map, a, b};
         while (search.advance(2) == Status::searching) {
         }
         return checked(kind, search.route());
       }},
      {"count",
       [=](auto& kind, auto a, auto b) {
         const Routes routes = count_routes(kind.map, a, b);
         EXPECT_EQ(routes.count(), std::to_string(kind.routes));
         EXPECT_EQ(count_many(kind.map, std::array{Query{a, b}})[0].count(), routes.count());
         return checked(kind, routes.route());
       }},
      {"verify",
       [](auto& kind, auto, auto) {
         const Route route = solve(kind.map);
         const RouteReport report = route.line.empty()
                                        ? verify_route(kind.map, route.path.squares())
                                        : verify_answer(kind.map, {.points = route.waypoints()});
         EXPECT_TRUE(report.cheapest) << to_string(report);
         return report.least_cost;
       }},
      {"draw",
       [](auto& kind, auto, auto) {
         const Route route = solve(kind.map);
         EXPECT_THAT(draw(kind.map, route, {.format = PictureFormat::text}),
                     HasSubstr(std::to_string(kind.moves) +
                               (route.line.empty() ? " move" : " straight leg")));
         return route.cost;
       }},
      {"save",
       [=](auto& kind, auto, auto) {
         const Map again = map_of(to_saved_map(kind.map));
         EXPECT_TRUE(again == kind.map) << to_saved_map(kind.map);
         return checked(kind, solve(again));
       }},
      // A bare grid has no frame, so its costs are in squares.
      {"bare grid",
       [](auto& kind, auto a, auto b) {
         return Solver(kind.map.grid, kind.map.moves).solve(a, b).cost *
                (kind.map.scale() / kind.map.grid.cell_size());
       }},
      {"copied grid",
       [](auto& kind, auto a, auto b) {
         const Grid grid = Map(kind.map).grid;
         return Index(grid, kind.map.moves).cost(a, b) *
                (kind.map.scale() / kind.map.grid.cell_size());
       }},
  };
}

TEST(WholeMap, IsObeyedOrRefusedByEveryCall) {
  for (const MapKind& kind : every_kind_of_map()) {
    for (const auto& [name, call] : every_call()) {
      SCOPED_TRACE(name + " with " + kind.name);
      try {
        EXPECT_DOUBLE_EQ(call(kind, kind.map.starts[0], kind.map.goals[0]), kind.cost);
        EXPECT_FALSE(kind.refused_by.contains(name));
      } catch (const Error& error) {
        EXPECT_TRUE(kind.refused_by.contains(name)) << error.what();
      }
    }
  }
}

TEST(WholeMap, TakesAPointForTheSquareThatHoldsIt) {
  const Map map = map_of("2 2 2\n..\nS#\n\nE.\n#.");
  Solver solver{map};
  const Route route = solver.solve(Point{-0.5, 0.5}, Point{1.49, 0.49, 1});
  EXPECT_EQ(route.path.front(), (Square{0, 1}));
  EXPECT_EQ(route.path.back(), (Square{1, 2}));
  for (const Point goal : {Point{0, 1.5}, Point{-0.51, 0}, Point{0, 0, 2}, Point{0, 0, 0.5}})
    EXPECT_THAT(error_from([&] { solver.solve(Point{}, goal); }), HasSubstr("off the map"));
}

TEST(WholeMap, RefusesOtherPiecesAmongThinWalls) {
  Map map = map_of(thin_wall_maze);
  for (const Moves& moves :
       {Moves::king(), Moves::knight(), Moves::rook(), Moves::hex(), Moves::any()}) {
    map.moves = moves;
    for (const auto& [name, call] : every_call()) {
      EXPECT_THROW(call({"", map, 0, 0, 0}, map.starts[0], map.goals[0]), Error)
          << name << " with " << to_string(moves);
    }
  }
}

TEST(WholeMap, IsFollowedWhenItsPieceOrRulesChange) {
  Map map = map_of("S#E\n...\n!..");
  Solver solver{map};
  BatchSolver batch{map, 2};
  Solver bare(map.grid, map.moves);
  const Index index{map};
  const std::vector<Query> queries(8, {{0, 0}, {2, 0}});
  const auto expect_cost = [&](double cost) {
    EXPECT_EQ(solver.solve().cost, cost);
    for (const Route& route : batch.solve(queries)) EXPECT_EQ(route.cost, cost);
  };
  expect_cost(4);
  map.rules.breaks = 1;
  expect_cost(2);
  EXPECT_THAT(error_from([&] { bare.solve({0, 0}, {2, 0}); }), HasSubstr("Solver{map}"));
  EXPECT_THROW(index.cost({0, 0}, {2, 0}), Error);
  map.rules = {.spread = true};
  expect_cost(no_route);
  map.rules = {};
  map.moves = Moves::king();
  expect_cost(2);
  EXPECT_THAT(error_from([&] { index.cost({0, 0}, {2, 0}); }), HasSubstr("piece has changed"));
}

TEST(WholeMap, RefusesARuleWhoseCharactersWereNotRead) {
  Map map = map_of("a.S.AE", {.open = "aA"});
  map.rules.keys = "a";
  EXPECT_THAT(error_from([&] { solve(map); }), HasSubstr("read without that --keys"));
}

TEST(WholeMap, GoesToTheBorderInPlaceOfItsGoals) {
  constexpr std::string_view text = "#####\n#ES..\n#####";
  EXPECT_EQ(solve(map_of(text, {.rules = {.to_border = true}})).cost, 2);
  EXPECT_EQ(solve(map_with(text, [](Map& map) { map.rules.to_border = true; })).cost, 2);
}

TEST(WholeMap, GivesWaypointsLengthsAndLimitsInItsUnit) {
  Map map = map_of("S~~\n##E", {.costs = {{"~", 3}}});
  map.frame = Frame{.resolution = 0.1, .origin = {1, 2}, .rows = 2};
  std::vector<double> seen;
  const Route route = solve(map, {.observer = [&](auto event) { seen.push_back(event.g); }});
  EXPECT_EQ(route.cost, 0.7);
  EXPECT_EQ(route.length(), 0.3);
  EXPECT_EQ(seen.back(), 0.7);
  EXPECT_DOUBLE_EQ(route.waypoints().back().x, 1.25);
  EXPECT_DOUBLE_EQ(route.waypoints().back().y, 2.05);
  EXPECT_EQ(Field(map, {0, 0}, {.max_cost = 0.3}).reached().size(), 2);
  EXPECT_EQ(Field(map, {0, 0}, {.max_cost = 0.29}).distance({1, 0}), no_route);

  EXPECT_EQ(solve(map_of("2 1 2\nS#\n\n.E")).waypoints().back(), (Point{1, 0, 1}));
  EXPECT_EQ(solve(map_of("S#.E", {.rules = {.wrap = true}})).length(), 1);
  EXPECT_EQ(solve(map_of("S#E")).length(), no_route);
  EXPECT_DOUBLE_EQ(solve(Board(), Moves::knight(), {0, 0}, {2000, 1000}).length(),
                   1000 * std::sqrt(5));
}

// The slide goes 8 squares to the right, yet its ends are 2 apart across the edge.
TEST(WholeMap, RefusesALengthThatWrappingHides) {
  Map slide = map_of("S.......E#", {.rules = {.wrap = true, .slide = true}});
  slide.frame = Frame{.resolution = 0.5, .rows = 1};
  Map rook = map_of("S.......E#", {.rules = {.wrap = true}});
  rook.moves = Moves::rook();
  Map leap = rook;
  leap.moves = Moves::from_steps({{8, 0}});
  for (Map map : {slide, rook, leap}) {
    const Route route = solve(map);
    ASSERT_EQ(route.moves, 1);
    EXPECT_THAT([&] { route.length(); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("--wrap")));
    EXPECT_THAT(draw(map, route), testing::Not(testing::HasSubstr("length")));
    map.rules.wrap = false;
    EXPECT_EQ(solve(map).length(), 8 * map.scale());
  }
}

/// Whether a wall of the square's own level is within the radius, which is at most 3.
bool is_near_a_wall(const Grid& walls, std::int64_t level_rows, double radius, Square at) {
  for (int i = 0; i < 49; ++i) {
    const Square wall = at + Step{i % 7 - 3, i / 7 - 3};
    if (walls.contains(wall) && !walls.is_open(wall) && wall.y / level_rows == at.y / level_rows &&
        std::hypot(wall.x - at.x, wall.y - at.y) <= radius)
      return true;
  }
  return false;
}

TEST(WholeMap, KeepsItsRadiusThroughEdits) {
  Random random(3);
  for (int round = 0; round < 30; ++round) {
    const std::int64_t rows = random.between(1, 6);
    Grid walls = random_grid(random, random.chance(0.2) ? 67 : 9, 2 * rows, 0.04);
    Map map(walls);
    map.levels = random.chance(0.5) ? 2 : 1;
    const double radius = static_cast<double>(random.between(1, 6)) / 2;
    keep_clear_of_walls(map, radius);
    for (int edit = 0; edit < 8; ++edit) {
      const Square square = random_square(random, walls);
      const bool open = random.chance(0.5);
      walls.set_open(square, open);
      map.grid.set_open(square, open);
      if (edit == 4) map = Map(map);
    }
    const std::int64_t level_rows = walls.height() / map.levels;
    for (Square at; at.y < walls.height(); ++at.y) {
      for (at.x = 0; at.x < walls.width(); ++at.x) {
        const Terrain margin =
            is_near_a_wall(walls, level_rows, radius, at) ? Terrain::near_wall : Terrain::open;
        ASSERT_EQ(map.terrain(at), walls.is_open(at) ? margin : Terrain::wall) << round << at;
      }
    }
  }
}

}  // namespace
}  // namespace leaper::test
