#include <algorithm>

#include "leaper/path.hpp"
#include "support/oracle.hpp"

namespace leaper::test {
namespace {

TEST(Path, GivesBackShortAndLongLegsInBothDirections) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    std::vector<Square> squares{{3, -4}};
    Path path(squares[0]);
    for (auto legs = random.below(12); legs > 0; --legs) {
      const int most = random.chance(0.7) ? 1 : 200;
      const Step step{static_cast<int>(random.between(-most, most)),
                      static_cast<int>(random.between(1, most))};
      const std::int64_t count =
          random.chance(0.02) ? random.between(32766, 32770) : random.below(4);
      path.append(step, count);
      for (std::int64_t i = 0; i < count; ++i) squares.push_back(squares.back() + step);
    }
    ASSERT_EQ(path.squares(), squares);
    ASSERT_EQ(path.back(), squares.back());
    std::reverse(squares.begin(), squares.end());
    ASSERT_EQ(path.reversed().squares(), squares);
  }
}

TEST(Path, OneSquareIsNotNone) {
  EXPECT_TRUE(Path().squares().empty());
  EXPECT_EQ(Path({1, 2}).squares(), (std::vector<Square>{{1, 2}}));
}

}  // namespace
}  // namespace leaper::test
