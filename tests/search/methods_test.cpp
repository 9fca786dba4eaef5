// The textbook methods, weights and named heuristics, on boards and maps.

#include <gmock/gmock.h>

#include <array>
#include <cstdint>
#include <set>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

#include "leaper/batch.hpp"
#include "leaper/check.hpp"
#include "leaper/proof.hpp"
#include "leaper/routes.hpp"
#include "leaper/sliced_search.hpp"
#include "leaper/solver.hpp"
#include "support/board_oracle.hpp"
#include "support/errors.hpp"
#include "support/free_and_thin.hpp"

namespace leaper::test {
namespace {

using testing::FieldsAre;
using testing::HasSubstr;

constexpr std::array textbook_methods{Algorithm::dfs, Algorithm::greedy, Algorithm::idastar,
                                      Algorithm::bidirectional};

auto counts_of(const Route& route) {
  return std::tuple(route.moves, route.expanded, route.generated, route.peak_frontier);
}

TEST(Methods, CountAsATraceByHandDoes) {
  const Grid ring = grid_of(".../.#./...");
  const auto trace = [&](Algorithm algorithm) {
    return Solver(ring, Moves::orthogonal()).solve({0, 0}, {2, 2}, {.algorithm = algorithm});
  };
  EXPECT_THAT(counts_of(trace(Algorithm::bfs)), FieldsAre(4, 7, 8, 2));
  EXPECT_THAT(counts_of(trace(Algorithm::dfs)), FieldsAre(4, 4, 6, 2));
  EXPECT_THAT(counts_of(trace(Algorithm::greedy)), FieldsAre(4, 4, 6, 2));
  EXPECT_THAT(counts_of(trace(Algorithm::idastar)), FieldsAre(4, 4, 6, 6));
  EXPECT_THAT(counts_of(trace(Algorithm::bidirectional)), FieldsAre(4, 6, 10, 4));
  // The steps are listed east, south, west and north, and a stack gives the last one first.
  EXPECT_EQ(trace(Algorithm::dfs).path.squares()[1], (Square{0, 1}));
  EXPECT_EQ(trace(Algorithm::idastar).path.squares()[1], (Square{1, 0}));

  // The start of an empty 3x3 map has three neighbours, and the centre five more.
  for (const Algorithm algorithm : {Algorithm::astar, Algorithm::jps}) {
    const Grid empty(3, 3);
    EXPECT_EQ(Solver(empty, Moves::octile())
                  .solve({0, 0}, {2, 2}, {.algorithm = algorithm})
                  .peak_frontier,
              algorithm == Algorithm::astar ? 7 : 1);
  }
}

/// With unequal costs, the way back differs from the way out.
void give_random_costs(Random& random, Grid& grid) {
  for (int i = 0; i < 36; ++i)
    grid.set_cost(random_square(random, grid), static_cast<double>(random.between(1, 40)) / 4);
}

std::vector<Square> some_ends(Random& random, const Grid& grid) {
  std::vector<Square> ends(random.between(1, 2));
  for (Square& end : ends) end = random_square(random, grid);
  return ends;
}

std::vector<SearchOptions> every_choice() {
  std::vector<SearchOptions> choices{{.weight = 1.5},
                                     {.weight = 0.5},
                                     {.heuristic = Heuristic::euclidean()},
                                     {.heuristic = Heuristic::manhattan()},
                                     {.heuristic = Heuristic::chebyshev()},
                                     {.heuristic = Heuristic::octile()}};
  for (const Algorithm algorithm : textbook_methods)
    choices.push_back({.algorithm = algorithm, .max_expanded = 1000});
  return choices;
}

TEST(Methods, AgreeWithTheOracleOnMaps) {
  Random random(24);
  int dearer = 0;
  int solved_by_idastar = 0;
  for (int trial = 0; trial < 200; ++trial) {
    auto [grid, moves] = random_free_or_thin(random, 6);
    if (trial % 2 == 0) give_random_costs(random, grid);
    const std::vector<Square> starts = some_ends(random, grid);
    const std::vector<Square> goals = some_ends(random, grid);
    const double least = oracle_cost(grid, moves, starts, goals);

    for (SearchOptions& options : every_choice()) {
      SCOPED_TRACE(testing::Message() << "trial " << trial << ", " << to_string(options.algorithm));
      std::int64_t events = 0;
      std::set<Square> expanded;
      options.check_cheapest = true;
      options.observer = [&](const SearchEvent& event) {
        ++events;
        if (event.kind == SearchEvent::Kind::expanded) expanded.insert(event.square);
      };
      const Route route = Solver(grid, moves).solve(starts, goals, options);
      ASSERT_EQ(events, route.expanded + route.generated);
      if (options.algorithm == Algorithm::dfs || options.algorithm == Algorithm::greedy) {
        ASSERT_EQ(std::ssize(expanded), route.expanded);
      }
      if (options.algorithm == Algorithm::idastar && route.status == Status::limit_reached)
        continue;
      ASSERT_EQ(route.found(), least >= 0);
      if (!route.found()) continue;

      solved_by_idastar += options.algorithm == Algorithm::idastar ? 1 : 0;
      ASSERT_TRUE(replays(grid, moves, route));
      ASSERT_THAT(starts, testing::Contains(route.path.front()));
      ASSERT_THAT(goals, testing::Contains(route.path.back()));
      const bool is_least = route.cost <= least * (1 + 1e-12);
      ASSERT_EQ(route.cheapest(), is_least);
      ASSERT_NEAR(route.least_cost.value_or(route.cost), least, 1e-12 * least);
      ASSERT_TRUE(options.weight <= 1 || route.cost <= options.weight * least * (1 + 1e-12));
      dearer += static_cast<int>(!is_least);
    }
  }
  EXPECT_GT(dearer, 20);
  EXPECT_GT(solved_by_idastar, 100);
}

TEST(Methods, AgreeWithTheOracleOnBoards) {
  Random random(7);
  for (int trial = 0; trial < 60; ++trial) {
    const Moves moves =
        Moves::parse(std::array{"knight", "camel", "king", "knight+0,1"}[trial % 4]);
    Board board(6, 6);
    const auto any_square = [&] { return Square{random.below(6), random.below(6)}; };
    for (int i = 0; i < 8; ++i) board.block(any_square());
    const Query query{any_square(), any_square()};
    const std::int64_t least = NearbyDistances(board, moves, query.from, 6)[query.to];
    for (const Algorithm algorithm : textbook_methods) {
      const Route route = solve(board, moves, query.from, query.to,
                                {.algorithm = algorithm, .check_cheapest = true});
      ASSERT_EQ(route.found(), least >= 0) << trial;
      ASSERT_NE(route.status, Status::limit_reached);
      if (!route.found()) continue;
      ASSERT_TRUE(replays(board, moves, query, route));
      ASSERT_EQ(route.cheapest(), route.moves == least) << trial;
      ASSERT_EQ(route.least_cost.value_or(route.cost), least) << trial;
    }
  }
}

TEST(Methods, EndByTheirBudgetsAndCanBeStopped) {
  Grid grid(200, 200);
  for (int y = 0; y < 200; ++y) grid.set_open({198, y}, false);
  Solver solver(grid, Moves::orthogonal());
  Board walled;
  const Moves knight = Moves::knight();
  for (const Step step : knight.steps()) walled.block(Square{50, 50} + step);
  for (const Algorithm algorithm : textbook_methods) {
    const Route on_map =
        solver.solve({0, 0}, {199, 199}, {.algorithm = algorithm, .max_expanded = 30});
    EXPECT_EQ(on_map.status, Status::limit_reached);
    EXPECT_EQ(on_map.expanded, 30);
    EXPECT_EQ(solve(Board(), Moves::knight(), {0, 0}, {900, 7},
                    {.algorithm = algorithm, .max_expanded = 30})
                  .expanded,
              30);
    EXPECT_EQ(solve(walled, Moves::knight(), {0, 0}, {50, 50}, {.algorithm = algorithm}).status,
              Status::unreachable);
    const SearchOptions stopped{.algorithm = algorithm,
                                .poll = [] { throw std::range_error("stop"); }};
    EXPECT_THROW(solver.solve({0, 0}, {199, 199}, stopped), std::range_error)
        << to_string(algorithm);
  }
}

TEST(Methods, GreedySearchIsGuidedAmongFreeSquares) {
  Grid grid(30, 30);
  grid.set_cost({29, 0}, 0);
  EXPECT_EQ(Solver(grid, Moves::orthogonal())
                .solve({15, 15}, {20, 12}, {.algorithm = Algorithm::greedy})
                .expanded,
            8);
}

TEST(Methods, ADoubtfulRouteSaysSoInEveryCall) {
  // The straight way costs 3 + 1, and the way round 1 + 1 + 0.5 + 1.
  const Grid grid = Grid::from_costs(3, 2, std::vector<double>{1, 3, 1, 1, 1, 0.5});
  const Moves moves = Moves::orthogonal();
  const SearchOptions hasty{.weight = 10};
  const std::vector<Query> queries(5, Query{{0, 0}, {2, 0}});
  SlicedSearch sliced(grid, moves, {0, 0}, {2, 0}, hasty);
  sliced.advance(100);
  const Routes routes = count_routes(grid, moves, {0, 0}, {2, 0}, {.algorithm = Algorithm::greedy});
  EXPECT_EQ(routes.squares_on_routes(), 5);
  for (const Route& route :
       {Solver(grid, moves).solve({0, 0}, {2, 0}, hasty), sliced.route(), routes.route(),
        BatchSolver(grid, moves, 1).solve(queries, hasty)[4],
        Solver(grid, moves).solve({0, 0}, {2, 0}, {.heuristic = Heuristic::parse("9 * exact")})}) {
    EXPECT_EQ(route.cost, 4);
    EXPECT_TRUE(route.may_miss);
    EXPECT_FALSE(route.cheapest());
    EXPECT_EQ(route.least_cost, std::nullopt);
  }
}

TEST(Methods, AreRefusedByNameWhereTheyDoNotApply) {
  Map map(Grid(3, 3), {{0, 0}}, {{2, 2}});
  const auto refusal = [&](const SearchOptions& options) {
    return error_from([&] { solve(map, options); });
  };
  EXPECT_THAT(refusal({.algorithm = Algorithm::dfs, .heuristic = Heuristic::exact()}),
              HasSubstr("dfs takes no heuristic"));
  EXPECT_THAT(refusal({.algorithm = Algorithm::greedy, .weight = 2}),
              HasSubstr("greedy takes no weight"));
  EXPECT_THAT(refusal({.weight = -1}), HasSubstr("a weight of -1"));
  EXPECT_THAT(refusal({.weight = 2, .fewest_turns = true}), HasSubstr("weighted A*"));
  for (const Algorithm algorithm : textbook_methods) {
    const auto names_it = HasSubstr(std::string(to_string(algorithm)));
    EXPECT_THAT(refusal({.algorithm = algorithm, .fewest_turns = true}), names_it);
    EXPECT_THAT(error_from([&] {
                  SlicedSearch(map.grid, map.moves, {0, 0}, {2, 2}, {.algorithm = algorithm});
                }),
                names_it);
    EXPECT_THAT(error_from([&] {
                  solve(Board(8, 8), Moves::rook(), {0, 0}, {2, 2}, {.algorithm = algorithm});
                }),
                names_it);
  }
  map.rules.wrap = true;
  EXPECT_THAT(refusal({.algorithm = Algorithm::bidirectional}),
              HasSubstr("bidirectional does not go with the rules"));
  EXPECT_THAT(refusal({.weight = 2}), HasSubstr("--weight does not go with the rules"));
}

TEST(NamedHeuristics, HaveTheirUsualValues) {
  EXPECT_EQ(Heuristic::manhattan().function()(3, 4), 7);
  EXPECT_EQ(Heuristic::euclidean().function()(3, 4), 5);
  EXPECT_EQ(Heuristic::chebyshev().function()(3, 4), 4);
  EXPECT_NEAR(Heuristic::octile().function()(3, 4), 1 + 3 * 1.41421356237, 1e-9);
  EXPECT_EQ(Heuristic::parse("zero + 100 * manhattan3 + 10 * bound + exact").function()(2, 2), 124);
}

TEST(NamedHeuristics, ExactInAFormulaIsThePiecesOwnDistance) {
  for (const char* piece : {"knight", "zebra", "camel", "king", "orthogonal"}) {
    const Moves moves = Moves::parse(piece);
    const NearbyDistances distances(Board(), moves, {0, 0}, 20);
    check_heuristic(Heuristic::parse("2 * exact"), moves, 8, [&](const Estimate& here) {
      ASSERT_EQ(here.estimate, 2 * distances[here.square]) << piece << " at " << here.square;
    });
    const SearchOptions tripled{.weight = 3, .observer = [&](const SearchEvent& event) {
                                  ASSERT_EQ(event.h, 3 * distances[event.square]) << piece;
                                }};
    EXPECT_EQ(solve(Board(), moves, {4, 2}, {0, 0}, tripled).moves, (distances[{4, 2}]));
  }
}

TEST(NamedHeuristics, ArePricedAtTheCheapestSquare) {
  const Grid grid = Grid::from_costs(4, 1, std::vector<double>{0.1, 2, 2, 2});
  const auto first_estimate = [&](const char* formula) {
    std::vector<double> estimates;
    Solver(grid, Moves::king())
        .solve({0, 0}, {3, 0},
               {.heuristic = Heuristic::parse(formula),
                .observer = [&](const SearchEvent& event) { estimates.push_back(event.h); }});
    return estimates.front();
  };
  EXPECT_NEAR(first_estimate("euclidean"), 0.3, 1e-8);
  EXPECT_NEAR(first_estimate("2 * exact + dx"), 3.6, 1e-8);
}

TEST(NamedHeuristics, AreProvedOnlyWhereTheyHold) {
  const auto is_proved = [](const char* formula, const char* piece) {
    return is_proved_admissible(Heuristic::parse(formula), Moves::parse(piece));
  };
  EXPECT_TRUE(is_proved("manhattan / 3", "knight"));
  EXPECT_TRUE(is_proved("euclidean / sqrt(5)", "knight"));
  EXPECT_TRUE(is_proved("euclidean", "octile"));
  EXPECT_TRUE(is_proved("max(exact, chebyshev)", "orthogonal"));
  EXPECT_FALSE(is_proved("euclidean", "king"));
  EXPECT_FALSE(is_proved("manhattan", "octile"));
  EXPECT_FALSE(is_proved("1.001 * exact", "orthogonal"));
  EXPECT_FALSE(is_proved("1.001 * exact", "zebra"));
  const Heuristic renamed(Heuristic::parse("dx == 5 ? 99 : zero").function(), "manhattan");
  EXPECT_FALSE(is_proved_admissible(renamed, Moves::orthogonal()));
  const Proof zebra =
      prove_heuristic(Heuristic::parse("exact / 2"), Moves::parse("zebra"), {.range = 5});
  EXPECT_EQ(zebra.admissible, std::nullopt);
  EXPECT_THAT(zebra.reason, HasSubstr("'exact' at column 1"));
}

}  // namespace
}  // namespace leaper::test
