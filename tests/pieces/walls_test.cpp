#include "pieces/walls.hpp"

#include <array>
#include <cstdlib>

#include "support/board_oracle.hpp"
#include "support/sample.hpp"

namespace leaper {
namespace {

using namespace pieces;

void expect_no_route_either_way(const Board& board, const Moves& moves, Square a, Square b) {
  for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::bfs, Algorithm::astar}) {
    EXPECT_EQ(solve(board, moves, a, b, {.algorithm = algorithm}).status, Status::unreachable);
    EXPECT_EQ(solve(board, moves, b, a, {.algorithm = algorithm}).status, Status::unreachable);
  }
}

TEST(Walls, ASquareWhoseNeighboursAreAllBlocked) {
  for (const auto* name : {"knight", "king", "99,100", "knight+0,1"}) {
    const Moves moves = Moves::parse(name);
    for (const Square cell : {Square{500, 500}, {Board::max_coordinate - 100, 77}}) {
      Board board;
      for (const Step step : moves.steps()) board.block(cell + step);
      expect_no_route_either_way(board, moves, {}, cell);
      EXPECT_EQ(solve(board, moves, {}, cell, {.max_expanded = 5}).status, Status::unreachable);
    }
  }
}

TEST(Walls, ALargeRoomUntilItsWallHasAHole) {
  Board board;
  for (std::int64_t x = -61; x <= 61; ++x) {
    for (std::int64_t y = -61; y <= 61; ++y) {
      board.set_open({x, y}, std::max(std::abs(x), std::abs(y)) < 60);
    }
  }
  expect_no_route_either_way(board, Moves::knight(), {}, {1'000'000'000'000, 5});
  board.set_open({-60, 0}, true);
  EXPECT_EQ(solve(board, Moves::knight(), {100, 0}, {}).moves,
            (test::NearbyDistances(board, Moves::knight(), {}, 120)[{100, 0}]));
}

TEST(Walls, ACutAcrossALongNarrowBoard) {
  constexpr std::int64_t side = Board::max_side;
  for (const std::int64_t narrow : {2, 3, 4, 50}) {
    Board wide(side, narrow);
    Board tall(narrow, side);
    for (std::int64_t i = 0; i < 2 * narrow; ++i) {
      wide.block({side / 2 + i % 2, i / 2});
      tall.block({i / 2, side / 3 + i % 2});
    }
    expect_no_route_either_way(wide, Moves::knight(), {}, {side - 4, 0});
    expect_no_route_either_way(tall, Moves::parse("knight+0,1"), {}, {0, side - 4});
  }
}

TEST(Walls, OneSquareCutsJustOneChainOfABoardTwoWide) {
  Board board(Board::max_side, 2);
  board.block({400'000'000, 0});
  expect_no_route_either_way(board, Moves::knight(), {}, {800'000'000, 0});
  EXPECT_EQ(solve(board, Moves::knight(), {1, 0}, {800'000'001, 0}, {.max_expanded = 9999}).status,
            Status::limit_reached);
}

TEST(Walls, EdgesAloneMayKeepAPieceFromASquare) {
  expect_no_route_either_way(Board(Board::max_side, 2), Moves::leaper(1, 3), {}, {600'000'002, 0});
}

/// A strip with a few dense clumps of blocked squares.
Board clumpy_strip(Random& random, bool upright) {
  const std::int64_t narrow = random.between(1, 7);
  Board board = upright ? Board(narrow, 250) : Board(250, narrow);
  for (std::int64_t clumps = random.below(4); clumps > 0; --clumps) {
    const std::int64_t start = random.below(245);
    for (std::int64_t n = random.below(8 * narrow); n > 0; --n) {
      const Square square{start + random.below(5), random.below(narrow)};
      board.block(upright ? Square{square.y, square.x} : square);
    }
  }
  return board;
}

TEST(Walls, ShrinkingABoardKeepsItsRoutesAndItsBarriers) {
  constexpr std::array<std::string_view, 8> names{"knight",  "camel",   "zebra",   "giraffe",
                                                  "0,3+2,2", "1,1+0,4", "2,3+1,4", "orthogonal"};
  Random random(10);
  int apart = 0;
  int shrunk = 0;
  for (int trial = 0; trial < test::sampled(4000); ++trial) {
    const Moves moves = Moves::parse(names.at(random.below(names.size())));
    Board board = clumpy_strip(random, trial % 2 == 0);
    const Square from{random.below(board.width()), random.below(board.height())};
    const Square to{random.below(board.width()), random.below(board.height())};
    board.set_open(from, true);
    board.set_open(to, true);
    const BoardProblem small = shrink(board, moves, from, to);
    const bool joined = test::NearbyDistances(board, moves, from, 250)[to] >= 0;
    ASSERT_EQ(test::NearbyDistances(small.board, moves, small.from, 250)[small.to] >= 0, joined);
    apart += joined ? 0 : 1;
    shrunk += small.board.width() + small.board.height() < 150 ? 1 : 0;
  }
  EXPECT_GT(apart, test::sampled(1000));
  EXPECT_LT(apart, test::sampled(3000));
  EXPECT_GT(shrunk, test::sampled(3000));
}

}  // namespace
}  // namespace leaper
