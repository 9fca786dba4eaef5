#include "leaper/knight.hpp"
#include "support/board_oracle.hpp"

namespace leaper {
namespace {

std::vector<Square> squares_of(const Board& board) {
  std::vector<Square> squares;
  for (std::int64_t x = 0; x < board.width(); ++x) {
    for (std::int64_t y = 0; y < board.height(); ++y) squares.push_back({x, y});
  }
  return squares;
}

void expect_all_pairs_right(const Board& board) {
  const Moves knight = Moves::knight();
  const std::vector<Square> squares = squares_of(board);
  for (const Square from : squares) {
    const test::NearbyDistances truth(board, knight, from, 100);
    for (const Square to : squares) {
      const Route route = solve(board, knight, from, to);
      ASSERT_EQ(route.moves, truth[to]) << board.width() << 'x' << board.height() << ' '
                                        << to_string(from) << ' ' << to_string(to);
      ASSERT_EQ(route.algorithm, "formula");
      ASSERT_TRUE(!route.found() || test::replays(board, knight, {from, to}, route));
    }
  }
}

std::int64_t knight_on(std::int64_t width, std::int64_t height, Square from, Square to) {
  return solve(Board(width, height), Moves::knight(), from, to).moves;
}

TEST(BoundedKnight, KnownDistances) {
  EXPECT_EQ(knight_on(8, 8, {}, {}), 0);
  EXPECT_EQ(knight_on(8, 8, {}, {1, 1}), 4);
  EXPECT_EQ(knight_on(8, 8, {}, {7, 7}), 6);
  EXPECT_EQ(knight_on(4, 4, {}, {3, 0}), 5);
  EXPECT_EQ(knight_on(3, 3, {}, {1, 1}), -1);
  EXPECT_EQ(knight_on(9, 2, {}, {2, 0}), -1);
  EXPECT_EQ(knight_on(9, 2, {}, {8, 0}), 4);
}

void expect_base_case_from(const Board& board, Square from) {
  const bool is_3x3 = board.width() == 3 && board.height() == 3;
  const test::NearbyDistances truth(board, Moves::knight(), from, 6);
  for (const Square to : squares_of(board)) {
    EXPECT_LE(truth[to], 5);
    EXPECT_TRUE(truth[to] >= 0 || is_3x3);
    if (std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) >= 4) {
      EXPECT_EQ(truth[to], knight_distance(from, to));
    }
  }
}

// The finite facts on which the proof in docs/leapers.md rests.
TEST(BoundedKnight, BaseCaseOfTheProof) {
  for (int width = 3; width <= 6; ++width) {
    for (int height = 3; height <= 6; ++height) {
      const Board board(width, height);
      for (const Square from : squares_of(board)) expect_base_case_from(board, from);
    }
  }
}

TEST(BoundedKnight, AllPairsOnSmallBoards) {
  for (int width = 1; width <= 9; ++width) {
    for (int height = 1; height <= 9; ++height) expect_all_pairs_right(Board(width, height));
  }
  expect_all_pairs_right(Board(19, 20));
}

TEST(BoundedKnight, AllPairsOnNarrowBoards) {
  for (int narrow = 1; narrow <= 5; ++narrow) {
    expect_all_pairs_right(Board(30, narrow));
    expect_all_pairs_right(Board(narrow, 31));
  }
}

TEST(BoundedKnight, RunsTheLengthOfTheLongestNarrowBoards) {
  constexpr std::int64_t side = Board::max_side;
  EXPECT_EQ(knight_on(side, 1, {}, {side - 4, 0}), -1);
  EXPECT_EQ(knight_on(side, 2, {}, {side - 4, 0}), side / 2 - 2);
  EXPECT_EQ(knight_on(2, side, {}, {1, side - 2}), side / 2 - 1);
  EXPECT_EQ(knight_on(2, side, {}, {0, side - 2}), -1);
  EXPECT_EQ(knight_on(side, 3, {}, {side - 1, 2}), side / 2 + 1);
  EXPECT_EQ(knight_on(4, side, {3, side - 1}, {}), side / 2);
}

TEST(BoundedKnight, FarSquaresOfHugeBoardsAreAsNearAsWithoutEdges) {
  Random random(5);
  for (int trial = 0; trial < 5000; ++trial) {
    const Board board(Board::max_side, random.between(3, Board::max_side >> random.below(28)));
    const Square from{random.below(3), random.below(board.height())};
    const Square to{random.between(6, board.width() - 1), random.below(board.height())};
    const Route route = solve(board, Moves::knight(), from, to);
    ASSERT_EQ(route.moves, knight_distance(from, to));
    ASSERT_EQ(route.path.back(), to);
  }
}

}  // namespace
}  // namespace leaper
