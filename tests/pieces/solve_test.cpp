#include <gmock/gmock.h>

#include <array>
#include <cmath>

#include "leaper/error.hpp"
#include "support/board_oracle.hpp"
#include "support/sample.hpp"

namespace leaper {
namespace {

constexpr std::array<std::string_view, 12> piece_names{
    "knight", "orthogonal", "king",      "camel",      "zebra",   "1,1",
    "2,4",    "knight+0,1", "camel+2,2", "knight+2,2", "0,2+0,3", "1,4+3,3+0,5"};

void expect_every_algorithm_to_give(std::int64_t distance, const Board& board, const Moves& moves,
                                    Query query) {
  for (const Algorithm algorithm :
       {Algorithm::automatic, Algorithm::bfs, Algorithm::dijkstra, Algorithm::astar}) {
    const Route route = solve(board, moves, query.from, query.to, {.algorithm = algorithm});
    ASSERT_EQ(route.moves, distance) << to_string(moves) << ' ' << to_string(algorithm) << ' '
                                     << to_string(query.from) << ' ' << to_string(query.to);
    ASSERT_EQ(route.cost, distance < 0 ? no_route : static_cast<double>(distance));
    ASSERT_NE(route.status, Status::limit_reached);
    ASSERT_TRUE(!route.found() || test::replays(board, moves, query, route));
  }
}

TEST(SolveBoard, EveryAlgorithmMatchesTheOracleOnRandomBoards) {
  Random random(8);
  for (int trial = 0; trial < test::sampled(1500); ++trial) {
    const Moves moves = Moves::parse(piece_names.at(trial % piece_names.size()));
    const std::int64_t width = random.between(1, 24);
    const std::int64_t height = random.between(1, 24);
    const auto any_square = [&] { return Square{random.below(width), random.below(height)}; };
    Board board = random.chance(0.3) ? Board() : Board(width, height);
    const Query query{any_square(), any_square()};
    for (std::int64_t n = random.below(4) * width * height / 2; n > 0; --n)
      board.block(any_square());
    board.set_open(query.from, true);
    board.set_open(query.to, true);
    const test::NearbyDistances truth(board, moves, query.from, 45);
    ASSERT_NO_FATAL_FAILURE(expect_every_algorithm_to_give(truth[query.to], board, moves, query));
  }
}

TEST(SolveBoard, OctileMovesMatchTheOracleOnAMapWithCornersCut) {
  Random random(9);
  for (int trial = 0; trial < 300; ++trial) {
    const Grid grid = test::random_grid(random, 13, 9, 0.2 * (trial % 3));
    Board board(13, 9);
    for (int i = 0; i < 13 * 9; ++i)
      board.set_open({i % 13, i / 13}, grid.is_open({i % 13, i / 13}));
    const Square from = test::random_square(random, grid);
    const Square to = test::random_square(random, grid);
    const double cost =
        test::oracle_cost(grid, Moves::octile().with(CornerCutting::both), {&from, 1}, {&to, 1});
    for (const SearchOptions& options :
         {SearchOptions{}, SearchOptions{.algorithm = Algorithm::dijkstra},
          SearchOptions{.algorithm = Algorithm::astar},
          SearchOptions{.heuristic = [](auto dx, auto dy) { return std::hypot(dx, dy); }}}) {
      ASSERT_NEAR(test::as_oracle(solve(board, Moves::octile(), from, to, options).cost), cost,
                  1e-9);
    }
  }
}

TEST(SolveBoard, ASquareOffTheLatticeIsRefusedWithoutSearch) {
  for (const auto* name : {"camel", "camel+2,2", "0,2+2,4"}) {
    const Route route = solve(Board(), Moves::parse(name), {}, {Board::max_coordinate, 1},
                              {.algorithm = Algorithm::astar});
    EXPECT_EQ(route.status, Status::unreachable);
    EXPECT_EQ(route.generated, 0);
  }
}

TEST(SolveBoard, AFarGoalNeedsNoSearchIfSomeOrderOfTheLegsIsClear) {
  Board board;
  board.block({2, 1});
  const Square to{3'000'000'000'000, 3'000'000'000'000};
  const Route route = solve(board, Moves::knight(), {}, to);
  EXPECT_EQ(route.moves, 2'000'000'000'000);
  EXPECT_TRUE(test::replays(board, Moves::knight(), {{}, to}, route));

  board.block({1'000'000'000, 2'000'000'000});
  EXPECT_EQ(solve(board, Moves::knight(), {}, to, {.max_expanded = 10}).status,
            Status::limit_reached);
}

TEST(SolveBoard, ReportsBlockedEndsAndTheRouteOfOneSquare) {
  Board board;
  board.block({1, 1});
  EXPECT_EQ(solve(board, Moves::knight(), {1, 1}, {}).status, Status::start_blocked);
  EXPECT_EQ(solve(board, Moves::knight(), {}, {1, 1}).status, Status::goal_blocked);
  for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::bfs}) {
    EXPECT_THAT(
        solve(board, Moves::knight(), {4, 5}, {4, 5}, {.algorithm = algorithm}).path.squares(),
        testing::ElementsAre(Square{4, 5}));
  }
  const Route bare = solve(board, Moves::knight(), {}, {4, 2}, {.path = false});
  EXPECT_EQ(bare.moves, 2);
  EXPECT_TRUE(bare.path.empty());
}

TEST(SolveBoard, RefusesWhatItCannotDoExactly) {
  const auto refusal = [](const Moves& moves, const SearchOptions& options) -> std::string {
    try {
      solve(Board(), moves, {}, {1, 1}, options);
    } catch (const Error& error) {
      return error.what();
    }
    return "none";
  };
  using testing::HasSubstr;
  const Moves knight = Moves::knight();
  EXPECT_THAT(refusal(Moves::king(), {.heuristic = Heuristic::bound()}), HasSubstr("knight only"));
  EXPECT_THAT(refusal(Moves::parse("knight+0,1"), {.heuristic = Heuristic::manhattan3()}),
              HasSubstr("knight only"));
  EXPECT_THAT(refusal(Moves::octile(), {.algorithm = Algorithm::bfs}), HasSubstr("not exact"));
  EXPECT_THAT(refusal(knight, {.algorithm = Algorithm::jps}), HasSubstr("needs a map"));
  EXPECT_THAT(refusal(knight, {.algorithm = Algorithm::bfs, .heuristic = Heuristic::exact()}),
              HasSubstr("takes no heuristic"));
  EXPECT_THAT(refusal(knight, {.max_expanded = -1}), HasSubstr("negative"));
  EXPECT_THAT(refusal(knight, {.closest = true}), HasSubstr("need a map"));
}

TEST(Board, KeepsItsLimits) {
  EXPECT_THROW(Board(0, 5), Error);
  EXPECT_THROW(Board(5, Board::max_side + 1), Error);
  EXPECT_THROW(Board(3, 2).block({2, 2}), Error);
  EXPECT_THROW(Board().block({Board::max_coordinate + 1, 0}), Error);
  EXPECT_THAT(
      [] {
        solve(Board(3, 2), Moves::knight(), {}, {1, 2});
      },
      testing::ThrowsMessage<Error>(testing::HasSubstr("goal 1,2 is off the 3x2 board")));
}

TEST(Board, OpensAndBlocksSquares) {
  Board board;
  for (const Square square : {Square{5, 1}, {-3, 2}, {5, 1}, {0, 0}}) board.block(square);
  board.set_open({0, 0}, true);
  EXPECT_THAT(board.blocked(), testing::ElementsAre(Square{-3, 2}, Square{5, 1}));
  EXPECT_FALSE(board.is_open({5, 1}));
  EXPECT_TRUE(board.is_open({1, 5}));
}

}  // namespace
}  // namespace leaper
