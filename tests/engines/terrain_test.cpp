// Seeded mixtures of corridors, streets, halls, combs, spirals and staircases, at sizes where each
// engine starts, gives up and hands over.

#include <gmock/gmock.h>

#include "engines/trial.hpp"
#include "support/terrain.hpp"

namespace leaper::test {
namespace {

using testing::Contains;
using testing::Gt;
using testing::Pair;

Grid any_terrain(Random& random) {
  constexpr std::array sides{5, 9, 14, 23, 40, 61, 64, 66, 100, 131};
  const int width = pick(random, sides);
  return mixed_terrain(random, width, pick(random, sides));
}

/// How often each engine answered, gave up on its own, or was handed another's unfinished query.
class Trial {
 public:
  void run(Random& random, const Grid& grid, const Moves& moves, int most_ends, int queries) {
    Solver solver(grid, moves);
    EachEngine each(grid, moves);
    const std::vector<Square> starts = some_squares(random, grid, std::min(most_ends, 3));
    const auto distances = oracle_distances(grid, moves, starts);
    for (; queries > 0 && !testing::Test::HasFailure(); --queries) {
      const std::vector<Square> goals = some_squares(random, grid, most_ends);
      const double least = least_among(distances, goals);
      const Route chosen = solver.solve(starts, goals);
      ASSERT_TRUE(agrees(grid, moves, starts, goals, chosen, least)) << '\n' << rows_of(grid);
      ++tally[fmt::format("auto by {}", chosen.engine)];

      each.solve(starts, goals, [&](std::string_view name, const Route& route) {
        if (route.status == Status::limit_reached) {
          tally[fmt::format("{} gave up", name)] += route.expanded > 0 ? 1 : 0;
          return;
        }
        EXPECT_TRUE(agrees(grid, moves, starts, goals, route, least)) << name << '\n'
                                                                      << rows_of(grid);
        tally[std::string(name)] += route.found() ? 1 : 0;
        if (name == chosen.engine && chosen.expanded > route.expanded)
          ++tally[fmt::format("handed to {}", name)];
      });
    }
  }

  void expect_often(std::initializer_list<const char*> events, int times) const {
    for (const char* event : events) EXPECT_THAT(tally, Contains(Pair(event, Gt(times))));
  }

 private:
  static std::vector<Square> some_squares(Random& random, const Grid& grid, int most) {
    std::vector<Square> squares(random.between(1, most));
    for (Square& square : squares) square = random_open_square(random, grid);
    return squares;
  }

  Tally tally;
};

TEST(Terrain, Orthogonal) {
  Random random(1);
  Trial trial;
  for (int round = 0; round < 300; ++round)
    trial.run(random, any_terrain(random), Moves::orthogonal(), 1, 8);
  trial.expect_often({"auto by corridors", "auto by layers", "tiles", "full", "reduced", "loop"},
                     300);
  trial.expect_often({"corridors gave up", "handed to layers", "auto by buckets"}, 10);
}

TEST(Terrain, Octile) {
  Random random(2);
  Trial trial;
  for (int round = 0; round < 300; ++round)
    trial.run(random, any_terrain(random), Moves::octile(), 1, 8);
  trial.expect_often({"auto by corridors", "auto by jump", "full", "reduced", "loop"}, 300);
  trial.expect_often({"corridors gave up", "handed to jump"}, 50);
}

// Ends among corridors, with a hall that only one of many equally long ways passes through.
TEST(Terrain, StreetsWithOneHall) {
  Random random(3);
  Trial trial;
  for (int round = 0; round < 150; ++round) {
    Grid grid = patterned(Pattern::streets, 70, 70, static_cast<int>(random.between(6, 34)));
    paint(grid, Pattern::hall,
          {random_square(random, grid), random.between(2, 20), random.between(2, 20)}, 2, random);
    trial.run(random, grid, Moves::octile(), 1, 10);
  }
  trial.expect_often({"auto by corridors"}, 200);
  trial.expect_often({"handed to jump"}, 30);
}

TEST(Terrain, CorridorsLongerThanAWalk) {
  Random random(4);
  Trial trial;
  for (int round = 0; round < 12; ++round) {
    Grid grid = patterned(round % 2 == 0 ? Pattern::serpent : Pattern::spiral, 190, 130, 2);
    for (int doors = round; doors > 0; --doors) grid.set_open(random_square(random, grid), true);
    trial.run(random, grid, round % 3 == 0 ? Moves::octile() : Moves::orthogonal(), 1, 8);
  }
  trial.expect_often({"auto by corridors"}, 40);
}

TEST(Terrain, SeveralEndsAndEveryPiece) {
  Random random(5);
  Trial trial;
  for (const Moves& moves : every_kind_of_piece()) {
    for (int round = 0; round < (moves == Moves::octile() ? 80 : 12); ++round)
      trial.run(random, any_terrain(random), moves, round % 2 == 0 ? 4 : 12, 4);
  }
  trial.expect_often({"auto by buckets", "auto by jump", "tiles", "reduced", "loop"}, 100);
  trial.expect_often({"handed to tiles"}, 30);
}

TEST(Terrain, CostsFinerAndWiderThanABucket) {
  Random random(6);
  Trial trial;
  const std::vector<std::vector<double>> kinds{
      {1, 1.0001, 1.0003, 1.0007}, {1, 3, 512}, {1, 2, 600}, {1e-9, 1e-9, 1e-9, 1e-9, 2e-9}};
  for (const char* piece : {"orthogonal", "octile", "king", "knight"}) {
    for (int round = 0; round < 24; ++round) {
      Grid grid = round % 8 == 0 ? Grid(70, 70) : mixed_terrain(random, 50, 40);
      scatter_costs(random, grid, kinds[round % 4]);
      const StepCost step_cost = round % 5 == 4 ? StepCost::mean : StepCost::enter;
      trial.run(random, grid, Moves::parse(piece).with(step_cost), round % 3 == 2 ? 6 : 1, 6);
    }
  }
  trial.expect_often({"auto by waves", "handed to waves", "sweeps", "reduced", "loop"}, 100);
  trial.expect_often({"direct", "direct gave up", "full gave up"}, 10);
}

TEST(Terrain, ThinMapsAndStartsTooFarApartForTheRing) {
  Random random(7);
  Trial trial;
  for (const char* piece : {"orthogonal", "octile", "king", "knight"}) {
    for (const int across : {1, 2, 3, 5, 9, 17}) {
      const bool is_wide = random.chance(0.5);
      Grid grid = random_grid(random, is_wide ? 2300 : across, is_wide ? across : 2300,
                              0.002 * (across - 1));
      trial.run(random, grid, Moves::parse(piece), 3, 3);
    }
  }
  trial.expect_often({"full", "reduced", "waves", "loop"}, 40);
  trial.expect_often({"jump", "tiles"}, 10);
}

}  // namespace
}  // namespace leaper::test
