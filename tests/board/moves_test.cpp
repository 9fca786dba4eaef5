#include "leaper/moves.hpp"

#include <gtest/gtest.h>

#include <set>

#include "board/cost.hpp"
#include "leaper/error.hpp"

namespace leaper::test {
namespace {

TEST(Moves, ALeaperHasEveryRotationAndReflectionOnce) {
  for (const auto& [a, b] : {std::pair{1, 2}, {0, 3}, {4, 4}, {-7, 2}}) {
    const std::set<Step> expected{{a, b}, {a, -b}, {-a, b}, {-a, -b},
                                  {b, a}, {b, -a}, {-b, a}, {-b, -a}};
    const Moves moves = Moves::leaper(a, b);
    EXPECT_EQ(std::set(moves.steps().begin(), moves.steps().end()), expected);
    EXPECT_EQ(moves.steps().size(), expected.size());
  }
}

TEST(Moves, ParsesNamesLeapersAndUnions) {
  EXPECT_EQ(Moves::parse("Camel"), Moves::leaper(3, 1));
  EXPECT_EQ(Moves::parse("zebra"), Moves::leaper(2, 3));
  EXPECT_EQ(Moves::parse("giraffe"), Moves::leaper(1, 4));
  EXPECT_EQ(Moves::parse("1, 0 + 1,1"), Moves::king());
  EXPECT_NE(Moves::parse("octile"), Moves::king());
  for (const char* text : {"orthogonal", "octile", "king", "orthogonal+knight", "99,100", "rook",
                           "bishop", "queen", "hex", "steps -1,2 1,0"}) {
    EXPECT_EQ(to_string(Moves::parse(text)), text);
  }
}

TEST(Moves, APieceWithTheLeapOneOnePassesCornersUnlessItIsOctile) {
  for (const char* text : {"king", "1,1", "knight+1,1", "0,1+1,1"})
    EXPECT_EQ(Moves::parse(text).corner_cutting(), CornerCutting::both) << text;
  EXPECT_EQ(Moves::octile().corner_cutting(), CornerCutting::none);
  EXPECT_EQ(to_string(Moves::king().with(CornerCutting::none)), "king");
}

TEST(Moves, AChosenPieceTakesOverOnlyACornerRuleThatTheMapSet) {
  EXPECT_EQ(Moves::king().instead_of(Moves::octile()), Moves::king());
  EXPECT_EQ(Moves::octile().instead_of(Moves::king()), Moves::octile());
  EXPECT_EQ(Moves::octile().instead_of(Moves::queen()), Moves::octile());
  const Moves careful_king = Moves::king().with(CornerCutting::none);
  EXPECT_EQ(Moves::king().instead_of(careful_king), careful_king);
  const Moves on_a_raster = Moves::octile().with(CornerCutting::both).with(StepCost::mean);
  EXPECT_EQ(Moves::octile().instead_of(on_a_raster), on_a_raster);
}

TEST(Moves, AListOfStepsKeepsItsSignsAndHasNoCornerRule) {
  const Moves moves = Moves::parse_steps(" +1 , 0\t-1,2 1,0\n").with(CornerCutting::none);
  EXPECT_EQ(std::vector(moves.steps().begin(), moves.steps().end()),
            (std::vector<Step>{{-1, 2}, {1, 0}}));
  EXPECT_EQ(moves.corner_cutting(), CornerCutting::both);
}

TEST(Moves, HexagonsListTheSameDirectionsOnEveryRow) {
  const Moves hex = Moves::hex();
  const std::vector<Step> in_half_squares{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}};
  for (const Square from : {Square{5, 2}, Square{5, 3}}) {
    std::vector<Step> found;
    for (const Step step : hex.steps_from(from))
      found.push_back({2 * step.dx + static_cast<int>((from + step).y % 2 - from.y % 2), step.dy});
    EXPECT_EQ(found, in_half_squares);
  }
}

TEST(Moves, RefusesWhatIsNoPiece) {
  for (const char* text :
       {"", "0,0", "1", "1,2,3", "knight+", "pawn", "10001,1", "1,99999999999", "-2147483648,1",
        "octile+knight", "rook+knight", "king+hex", "steps", "steps 0,0", "steps 1", "steps 1,2,3",
        "steps 1,0+0,1", "steps 1,10001"}) {
    EXPECT_THROW(Moves::parse(text), Error) << text;
  }
}

TEST(Moves, TheDiagonalsLengthIsAConvergentOfRootTwo) {
  EXPECT_EQ(diagonal_length * diagonal_length - 2 * straight_length * straight_length, -1);
  EXPECT_GT(straight_length, std::int64_t{1} << 30);
}

}  // namespace
}  // namespace leaper::test
