#include <gmock/gmock.h>

#include "leaper/error.hpp"
#include "leaper/knight.hpp"

namespace leaper {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string explained(std::string_view moves, Square to, const Board& board = {}) {
  return explain(board, Moves::parse(moves), {}, to);
}

TEST(Explain, GivesTheKnightsParityAndEachBound) {
  EXPECT_THAT(explained("knight", {-7, 7}),
              AllOf(HasSubstr("an even number of moves"), Not(HasSubstr("odd")),
                    HasSubstr("zero = 0"), HasSubstr("manhattan3 = 4"), HasSubstr("bound = 5"),
                    HasSubstr("exact = 6: bound, raised"), testing::EndsWith("\n")));
  EXPECT_THAT(explained("knight", {0, 1}),
              AllOf(HasSubstr("an odd number of moves"), Not(HasSubstr("even")),
                    HasSubstr("exact = 3: one of the two exceptions")));
}

TEST(Explain, SaysWhyAPieceNeverArrives) {
  EXPECT_THAT(explained("camel", {1, 0}),
              AllOf(HasSubstr("x + y by a multiple of 2"), HasSubstr("no route")));
  EXPECT_THAT(explained("3,6", {1, 0}), AllOf(HasSubstr("multiples of 3"), HasSubstr("no route")));
}

TEST(Explain, SuitsOtherPieces) {
  EXPECT_THAT(explained("camel", {1, 1}),
              AllOf(HasSubstr("an odd number"), HasSubstr("exact = 3")));
  EXPECT_THAT(explained("2,4", {2, 0}), HasSubstr("(dx + dy)/2 = 1 is odd"));
  EXPECT_THAT(explained("king", {2, 9}),
              AllOf(HasSubstr("parity says nothing"), HasSubstr("at most 1 off dy")));
  EXPECT_THAT(explained("octile", {1, 3}), HasSubstr("exact = 3.414214"));
  EXPECT_THAT(explained("2,2+0,3", {9, 5}),
              HasSubstr("At least 4: a move takes at most 6 off 2*dx + dy"));
}

TEST(Explain, WarnsThatEdgesAndBlockedSquaresMayCostMore) {
  Board board(8, 8);
  EXPECT_THAT(explained("knight", {1, 1}, board), HasSubstr("edges can only lengthen"));
  board.block({1, 2});
  EXPECT_THAT(explained("knight", {1, 1}, board), HasSubstr("blocked squares can only lengthen"));
  EXPECT_THAT(explained("knight", {1, 2}, board), HasSubstr("The goal is blocked"));
  EXPECT_THROW(explained("knight", {8, 0}, board), Error);
}

}  // namespace
}  // namespace leaper
