// Seeded maps and boards, against plain enumeration.

#include <array>

#include "count/listing.hpp"
#include "leaper/read.hpp"
#include "support/errors.hpp"
#include "support/free_and_thin.hpp"
#include "support/sample.hpp"

namespace leaper::test {
namespace {

constexpr std::array counted_pieces{"orthogonal", "octile", "king",       "knight",      "camel",
                                    "1,1",        "2,5",    "knight+0,1", "0,1+0,2+0,3", "1,9+0,1"};

template <class List>
auto drawn_from(Random& random, const List& list) {
  return list[static_cast<std::size_t>(random.below(std::ssize(list)))];
}

std::vector<Square> ends_to_count(Random& random, const Grid& grid) {
  std::vector<Square> squares(random.chance(0.6) ? 1 : random.between(2, 7));
  for (Square& square : squares) square = random_square(random, grid);
  return squares;
}

/// None of these may change the count, though the formula makes the first route longer.
SearchOptions options_to_count_with(Random& random) {
  const std::array<SearchOptions, 4> choices{{{},
                                              {.algorithm = Algorithm::dijkstra},
                                              {.ties = Ties::oldest},
                                              {.heuristic = Heuristic::parse("3 * dx + 9 * dy")}}};
  return drawn_from(random, choices);
}

TEST(CountedRoutes, AgreeWithEnumerationOnMaps) {
  const std::array<std::vector<double>, 7> cost_lists{{{1},
                                                       {2.5},
                                                       {1, 1, 2},
                                                       {0.1, 0.2, 0.3},  // ties that doubles miss
                                                       {1, 1, 1.000000001},
                                                       {1, 1, 1, 1000},
                                                       {1e9, 5e8, 5e8}}};  // sums past 64 bits
  int with_ties = 0;
  int from_a_dearer_route = 0;
  for (int seed = 0; seed < sampled(4000); ++seed) {
    Random random(seed);
    const bool is_long = random.chance(0.2);  // across pages
    Grid grid = random_grid(random, random.between(1, is_long ? 40 : 10),
                            random.between(1, is_long ? 2 : 10), random.chance(0.5) ? 0.05 : 0.25);
    const std::vector<double> costs = drawn_from(random, cost_lists);
    for (Square square; square.y < grid.height(); ++square.y) {
      for (square.x = 0; square.x < grid.width(); ++square.x) {
        grid.set_cost(square, drawn_from(random, costs));
      }
    }
    const Moves moves = Moves::parse(drawn_from(random, counted_pieces))
                            .with(static_cast<CornerCutting>(random.below(3)))
                            .with(static_cast<StepCost>(random.below(2)));
    const std::vector<Square> starts = ends_to_count(random, grid);
    const std::vector<Square> goals = ends_to_count(random, grid);
    const Routes routes = count_routes(grid, moves, starts, goals, options_to_count_with(random));

    const std::vector<Walk> walks = every_cheapest_walk(grid, moves, starts, goals);
    ASSERT_TRUE(are_just(routes, walks)) << "seed " << seed;
    with_ties += walks.size() > 1 ? 1 : 0;
    const double least = oracle_cost(grid, moves, starts, goals);
    if (!walks.empty() && routes.route().cost > 1.01 * least) ++from_a_dearer_route;
  }
  EXPECT_GT(with_ties, sampled(700));
  EXPECT_GT(from_a_dearer_route, sampled(30));
}

TEST(CountedRoutes, AreRightOrEndlessAmongFreeSquaresAndThinWalls) {
  int endless = 0;
  int with_ties = 0;
  for (int seed = 0; seed < sampled(3000); ++seed) {
    Random random(seed);
    const FreeOrThin map = random_free_or_thin(random, 7);
    const std::vector<Square> starts = ends_to_count(random, map.grid);
    const std::vector<Square> goals = ends_to_count(random, map.grid);
    const auto count = [&] { return count_routes(map.grid, map.moves, starts, goals); };
    try {
      const std::vector<Walk> walks = every_cheapest_walk(map.grid, map.moves, starts, goals);
      ASSERT_TRUE(are_just(count(), walks)) << "seed " << seed;
      with_ties += walks.size() > 1 ? 1 : 0;
    } catch (const EndlessWalks&) {
      ASSERT_NE(error_from(count).find("without end"), std::string::npos) << "seed " << seed;
      ++endless;
    }
  }
  EXPECT_GT(endless, sampled(300));
  EXPECT_GT(with_ties, sampled(200));
}

TEST(CountedRoutes, IncludeThoseThatJoinAnotherForFree) {
  // One route begins on the free square, and the other steps onto it from the second start.
  const Grid row = Grid::from_costs(3, 1, std::array{1.0, 0.0, 1.0}, Zero::free);
  const Walk starts{{1, 0}, {2, 0}};
  EXPECT_TRUE(are_just(count_routes(row, Moves::orthogonal(), starts, Walk{{0, 0}}),
                       {Walk{{1, 0}, {0, 0}}, Walk{{2, 0}, {1, 0}, {0, 0}}}));
  // The free goal is reached directly, and by way of the other free square.
  const Grid block = Grid::from_costs(2, 2, std::array{1.0, 0.0, 0.0, 1.0}, Zero::free);
  EXPECT_TRUE(are_just(count_routes(block, Moves::king(), Square{0, 0}, Square{1, 0}),
                       {Walk{{0, 0}, {1, 0}}, Walk{{0, 0}, {0, 1}, {1, 0}}}));
}

TEST(CountedRoutes, AgreeWithEnumerationOnBoards) {
  constexpr std::int64_t side = 8;
  constexpr std::array<std::int64_t, 3> corners{-4, Board::max_coordinate - side,
                                                -Board::max_coordinate};
  int with_ties = 0;
  for (int seed = 0; seed < sampled(600); ++seed) {
    Random random(seed);
    const Moves moves = Moves::parse(drawn_from(random, counted_pieces)).with(CornerCutting::both);
    const bool is_bounded = random.chance(0.6);
    const Grid scene(side, is_bounded ? random.between(1, side) : side);
    // The oracle has a map that is too large for any cheapest route to reach its edge.
    const int margin = is_bounded ? 0 : 7 * moves.leaps().back().major + 9;
    Grid grid(margin + scene.width() + margin, margin + scene.height() + margin);
    Board board = is_bounded ? Board(scene.width(), scene.height()) : Board();
    const std::int64_t shift = is_bounded ? 0 : drawn_from(random, corners);
    const auto on_grid = [&](Square square) { return square + Step{margin, margin}; };
    const auto on_board = [&](Square square) { return Square{square.x + shift, square.y + shift}; };
    for (auto left = random.chance(0.5) ? random.below(14) : 0; left > 0; --left) {
      const Square square = random_square(random, scene);
      board.block(on_board(square));
      grid.set_open(on_grid(square), false);
    }

    const Square from = random_square(random, scene);
    const Square to = random_square(random, scene);
    std::vector<Walk> walks = every_cheapest_walk(grid, moves, {on_grid(from)}, {on_grid(to)});
    for (Walk& walk : walks) {
      for (Square& square : walk) square = on_board(square - Step{margin, margin});
    }
    ASSERT_TRUE(are_just(count_routes(board, moves, on_board(from), on_board(to)), walks))
        << "seed " << seed;
    with_ties += walks.size() > 1 ? 1 : 0;
  }
  EXPECT_GT(with_ties, sampled(200));
}

TEST(CountedRoutes, AmongThinWallsAreInCells) {
  const std::string sketch =
      "+--+--+--+--+\n"
      "|S          |\n"
      "+  +  +--+  +\n"
      "|     |     |\n"
      "+--+  +  +  +\n"
      "|          E|\n"
      "+--+--+--+--+\n";
  const Map map = read_map(Source::memory(sketch));
  const Routes cells = count_routes(map, map.starts, map.goals);
  EXPECT_EQ(cells.route().moves, 5);
  EXPECT_TRUE(are_just(cells, {{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 1}, {3, 2}},
                               {{0, 0}, {1, 0}, {1, 1}, {1, 2}, {2, 2}, {3, 2}},
                               {{0, 0}, {0, 1}, {1, 1}, {1, 2}, {2, 2}, {3, 2}}}));
}

TEST(CountedRoutes, ABatchGivesEachQueryItsOwn) {
  Random random(1);
  const Grid grid = random_grid(random, 9, 9, 0.15);
  std::vector<Query> queries(40);
  for (Query& query : queries) query = {random_square(random, grid), random_square(random, grid)};
  const std::vector<Routes> answers = count_many(grid, Moves::king(), queries, {}, 2);
  ASSERT_EQ(answers.size(), queries.size());
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const auto [from, to] = queries[i];
    EXPECT_TRUE(are_just(answers[i], every_cheapest_walk(grid, Moves::king(), {from}, {to})));
  }
}

}  // namespace
}  // namespace leaper::test
