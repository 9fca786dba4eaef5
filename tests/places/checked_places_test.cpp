// The checker, the count and the pictures, for pieces that have a footprint or step out.

#include <gmock/gmock.h>

#include "leaper/leaper.hpp"
#include "places/naive_unit.hpp"
#include "support/errors.hpp"
#include "support/sample.hpp"
#include "verify/places.hpp"

namespace leaper::test {
namespace {

using testing::HasSubstr;

TEST(CheckedPlaces, AgreeWithTheOracle) {
  int legal = 0;
  int illegal = 0;
  for (int seed = 0; seed < sampled(200); ++seed) {
    SCOPED_TRACE(seed);
    const bool steps_out = seed % 2 == 0;
    UnitTrial trial(seed + 1000, steps_out);
    Map& map = trial.map;
    map.starts = {steps_out ? trial.square() : trial.place()};
    map.goals = {trial.place()};
    // The route is found before an edit, which may spoil it or open a better one.
    Route route = solve(map, {.step_out = steps_out});
    for (int edit = 0; edit < 3; ++edit) trial.edit();
    const NaiveUnit naive(map, map.moves);
    const RouteReport report = verify_answer(map, {.squares = route.path.squares(),
                                                   .cost = route.found() ? "" : "-1",
                                                   .step_out = steps_out});
    const NaiveUnit::Costs beginnings = naive.beginnings(map.starts, steps_out);
    ASSERT_PRED2(is_same_cost, report.least_cost, naive.least_cost(beginnings, map.goals));
    if (!route.found()) continue;
    route.steps_out = steps_out ? naive.exits(map.starts[0]).second : 0;
    const double cost = naive.cost_of(route);
    const bool is_legal = !beginnings.empty() && naive.fits(map.goals[0]) && !std::isnan(cost);
    ASSERT_EQ(report.legal(), is_legal) << report.fault;
    if (is_legal) {
      ASSERT_PRED2(is_same_cost, report.cost, cost);
    }
    ++(is_legal ? legal : illegal);
  }
  EXPECT_GT(legal, sampled(50));
  EXPECT_GT(illegal, sampled(10));
}

TEST(CheckedPlaces, AreOpenJustWhereThePieceFits) {
  for (int seed = 0; seed < sampled(60); ++seed) {
    const UnitTrial trial(seed, true);
    const NaiveUnit naive(trial.map, trial.map.moves);
    const Grid places = checker::places_of_piece(trial.map);
    for (Square place; place.y < places.height(); ++place.y) {
      for (place.x = 0; place.x < places.width(); ++place.x)
        ASSERT_EQ(places.is_open(place), naive.fits(place)) << seed << ' ' << place;
    }
  }
}

TEST(CheckedPlaces, FailAWayOutThatIsLongerThanItNeedBe) {
  Map map(grid_of("#.../#.../#..."), {{1, 0}}, {{2, 2}});
  keep_clear_of_walls(map, 1);
  const Step right{1, 0};
  const Step down{0, 1};
  EXPECT_TRUE(verify_answer(map, {.directions = {right, down, down}, .step_out = true}).cheapest);
  EXPECT_THAT(verify_answer(map, {.directions = {down, right, down}, .step_out = true}).fault,
              HasSubstr("fewest"));
  EXPECT_THAT(verify_answer(map, {.directions = {right, down, down}}).fault, HasSubstr("blocked"));
  EXPECT_THAT(error_from([&] {
                count_routes(map, {1, 0}, {2, 2}, {.step_out = true});
              }),
              HasSubstr("--step-out"));
}

TEST(CheckedPlaces, AreDrawnAtTheirSize) {
  const Map map(grid_of("........./........./#........"), {{0, 0}}, {{6, 0}},
                Moves::orthogonal().with(Footprint{3, 2}));
  const std::string picture = draw(map, solve(map), {.format = PictureFormat::text});
  EXPECT_THAT(picture, HasSubstr("S*****Eee\nsss,,,eee\n#........\n"));
  EXPECT_THAT(picture, HasSubstr("3x2 piece"));
}

TEST(CheckedPlaces, AreRefusedByWhatTakesOnlyABoard) {
  const Moves knight = Moves::knight().with(Footprint{2, 2});
  EXPECT_THAT(error_from([&] {
                count_routes(Board(8, 8), knight, {0, 0}, {1, 2});
              }),
              HasSubstr("footprint"));
  EXPECT_THAT(error_from([&] { check_heuristic(Heuristic::exact(), knight); }),
              HasSubstr("footprint"));
}

}  // namespace
}  // namespace leaper::test
