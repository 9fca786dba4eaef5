#include <gmock/gmock.h>

#include <array>
#include <functional>

#include "board/grid_internals.hpp"
#include "board/place_grid.hpp"
#include "board/place_map.hpp"
#include "leaper/core.hpp"
#include "places/naive_unit.hpp"
#include "support/errors.hpp"
#include "support/sample.hpp"

namespace leaper::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(Footprint, GivesTheOraclesRoutesThroughEdits) {
  int routes = 0;
  for (int seed = 0; seed < sampled(120); ++seed) {
    SCOPED_TRACE(seed);
    UnitTrial trial(seed, seed % 4 == 0);
    const Map& map = trial.map;
    Solver solver{map};
    BatchSolver batch{map, 2};
    for (int round = 0; round < 4; ++round) {
      const NaiveUnit naive(map, map.moves);
      const Square start = trial.place();
      const NaiveUnit::Costs costs = naive.distances(naive.beginnings({&start, 1}, false));
      const std::vector<Square> goals{trial.place(), trial.place(), trial.place(), trial.square()};
      const std::vector<double> row = batch.matrix({&start, 1}, goals);
      const Field field{map, start};
      for (std::size_t i = 0; i < goals.size(); ++i) {
        const double least = costs.contains(goals[i]) ? costs.at(goals[i]) : no_route;
        const Route route = solver.solve(start, goals[i]);
        ASSERT_PRED2(is_same_cost, route.cost, least);
        ASSERT_PRED2(is_same_cost, row[i], least);
        ASSERT_PRED2(is_same_cost, field.distance(goals[i]), least);
        ASSERT_EQ(piece_fits(map, goals[i]), naive.fits(goals[i]));
        ASSERT_EQ(route.status == Status::start_blocked, !naive.fits(start));
        if (!route.found()) continue;
        ASSERT_PRED2(is_same_cost, naive.cost_of(route), least);
        ++routes;
      }
      for (std::int64_t edits = trial.random.between(1, 3); edits > 0; --edits) trial.edit();
      if (trial.random.chance(0.2)) trial.choose_piece();
    }
  }
  EXPECT_GT(routes, sampled(600));
}

TEST(Footprint, IsFollowedByASearchInSlices) {
  for (int seed = 0; seed < sampled(60); ++seed) {
    UnitTrial trial(seed, false);
    if (!trial.map.moves.is_leaper()) continue;
    const std::array ends{trial.place(), trial.place()};
    SlicedSearch search{trial.map, ends[0], ends[1]};
    for (int slice = 0; slice < 4; ++slice) {
      search.advance(2);
      trial.edit();
    }
    search.advance(1000);
    const NaiveUnit naive(trial.map, trial.map.moves);
    ASSERT_PRED2(is_same_cost, search.route().cost,
                 naive.least_cost(naive.beginnings({ends.data(), 1}, false), {&ends[1], 1}))
        << seed;
  }
}

// Wide footprints reach across words, and tall ones across the blocks in which rows are combined.
TEST(Footprint, MeasuresPlacesOfAnySizeOnEachLevel) {
  Random random(5);
  int open_places = 0;
  for (int round = 0; round < sampled(20); ++round) {
    const std::int64_t rows = random.between(1, 7);
    const Footprint size{random.between(1, round % 2 == 0 ? 140 : 5), random.between(1, 4)};
    Map map(random_grid(random, random.between(120, 200), 2 * rows, 0.003));
    map.levels = 2;
    map.moves = map.moves.with(size);
    for (int i = 0; i < 30; ++i) map.grid.set_cost(random_square(random, map.grid), i);
    PlaceMap followed(map);
    for (int edit = 0; edit < 6; ++edit) {
      map.grid.set_open(random_square(random, map.grid), false);
      map.grid.set_cost(random_square(random, map.grid), 40 + edit);
      if (edit % 2 == 0) followed.follow_map();
    }
    followed.follow_map();
    const Grid& places = followed.view().grid();
    ASSERT_TRUE(places == grid_of_places(map.grid, size, rows)) << round;
    for (int i = 0; i < 200; ++i) {
      const Square place = random_square(random, map.grid);
      bool fits = place.y % rows + size.height <= rows;
      double dearest = 0;
      for (int j = 0; fits && j < size.width * size.height; ++j) {
        const Square square{place.x + j % size.width, place.y + j / size.width};
        fits = map.grid.is_open(square);
        if (fits) dearest = std::max(dearest, map.grid.cost(square));
      }
      ASSERT_EQ(places.is_open(place), fits) << round << ' ' << place;
      ASSERT_EQ(piece_fits(map, place), fits);
      if (!fits) continue;
      ASSERT_EQ(places.cost(place), dearest);
      ++open_places;
    }
  }
  EXPECT_GT(open_places, sampled(600));
}

TEST(Footprint, TurnsAnEditIntoEditsOfItsOwnPlacesOnly) {
  Grid grid(60, 60);
  const Moves piece = Moves::octile().with(Footprint{3, 2});
  PlaceMap places({grid, piece});
  SlicedSearch search(grid, piece, {0, 0}, {12, 0});
  search.advance(3);
  const std::uint64_t revision = GridInternals::revision(places.view().grid());
  grid.set_open({40, 40}, false);
  places.follow_map();
  EXPECT_EQ(GridInternals::revision(places.view().grid()) - revision, 6);
  EXPECT_EQ(search.restarts(), 0);
  grid.set_open({4, 1}, false);
  EXPECT_EQ(search.restarts(), 1);
  EXPECT_EQ(Solver(grid, piece).solve({30, 30}, {55, 58}).engine, "jump");
}

TEST(Footprint, LetsUnitsOfSeveralSizesShareAGrid) {
  Grid grid = grid_of("...#.../......./...#.../......./.......");
  Solver small(grid, Moves::orthogonal());
  Solver large(grid, Moves::orthogonal().with(Footprint{2, 2}));
  EXPECT_EQ(small.solve({0, 0}, {5, 0}).cost, 7);
  EXPECT_EQ(large.solve({0, 0}, {5, 0}).cost, 11);
  grid.set_open({3, 4}, false);
  EXPECT_EQ(small.solve({0, 0}, {5, 0}).cost, 7);
  EXPECT_EQ(large.solve({0, 0}, {5, 0}).status, Status::unreachable);
  EXPECT_EQ(large.solve({0, 0}, {6, 0}).status, Status::goal_blocked);
  grid = Grid(9, 2);
  grid.set_cell_size(10);
  EXPECT_EQ(large.solve({0, 0}, {7, 0}).cost, 70);
  const Moves huge = Moves::orthogonal().with(Footprint{Grid::max_side, Grid::max_side});
  EXPECT_EQ(Solver(grid, huge).solve({0, 0}, {0, 0}, {.step_out = true}).status,
            Status::start_blocked);
}

TEST(Footprint, IsPartOfAnIndexsIdentity) {
  Grid grid = grid_of("...#.../......./...#.../......./.......");
  const Moves large = Moves::orthogonal().with(Footprint{2, 2});
  const Index index(grid, large);
  EXPECT_EQ(Index::open(Source::memory(index.bytes()), grid, large).cost({0, 0}, {5, 0}), 11);
  for (const Moves& other : {Moves::orthogonal(), large.with(Footprint{2, 1})}) {
    EXPECT_THAT(error_from([&] { Index::open(Source::memory(index.bytes()), grid, other); }),
                HasSubstr("--footprint"));
  }
  grid.set_open({3, 4}, false);
  EXPECT_THAT(error_from([&] { index.cost({0, 0}, {5, 0}); }), HasSubstr("has changed"));
  grid.set_open({3, 4}, true);
  EXPECT_EQ(index.cost({0, 0}, {5, 0}), 11);
}

TEST(Footprint, StaysWithAPieceThatIsJoinedOrAdapted) {
  const Moves wide = Moves::knight().with(Footprint{3, 1});
  const Moves tall = Moves::king().with(Footprint{1, 2});
  EXPECT_EQ((Moves::king() + wide).footprint(), wide.footprint());
  EXPECT_EQ((wide + Moves::king()).footprint(), wide.footprint());
  EXPECT_THAT(error_from([&] { return wide + tall; }), HasSubstr("footprint"));
  EXPECT_EQ(Moves::octile().instead_of(wide).footprint(), wide.footprint());
  EXPECT_EQ(tall.instead_of(wide).footprint(), tall.footprint());
}

TEST(Footprint, IsRefusedByNameWhereItHasNoMeaning) {
  const Footprint size{2, 2};
  const auto refusal_after = [&](const std::function<void(Map&)>& change) {
    Map map(Grid(4, 4), {{0, 0}}, {{2, 2}}, Moves::orthogonal().with(size));
    Solver solver{map};
    change(map);
    EXPECT_THROW(Field(map, {0, 0}), Error);
    return error_from([&] { solver.solve(); });
  };
  const std::vector<std::pair<std::string, std::function<void(Map&)>>> changes{
      {"--moves hex", [&](Map& map) { map.moves = Moves::hex().with(size); }},
      {"--moves any", [&](Map& map) { map.moves = Moves::any().with(size); }},
      {"--wrap", [](Map& map) { map.rules.wrap = true; }},
      {"--to border", [](Map& map) { map.rules.to_border = true; }},
      {"--break", [](Map& map) { map.rules.breaks = 1; }},
      {"--keys", [](Map& map) { map.rules.keys = "a"; }},
      {"--climb", [](Map& map) {
         map.grid.set_heights(std::vector<double>(16));
         map.grid.set_slopes({.climb = 1});
       }}};
  for (const auto& [name, change] : changes)
    EXPECT_THAT(refusal_after(change), AllOf(HasSubstr("--footprint"), HasSubstr(name)));

  const Moves knight = Moves::knight().with(size);
  EXPECT_THAT(error_from([&] { solve(Board(), knight, {0, 0}, {1, 2}); }), HasSubstr("footprint"));
  EXPECT_THAT(error_from([&] { can_reach(knight, {0, 0}, {1, 2}); }), HasSubstr("footprint"));
}

}  // namespace
}  // namespace leaper::test
