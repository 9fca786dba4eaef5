#include "leaper/path.hpp"
#include "support/oracle.hpp"

namespace leaper {
namespace {

TEST(Zigzag, IsThePathThatItsMovesMakeOneByOne) {
  const std::vector<std::pair<Step, Step>> mirror_images{
      {{2, 1}, {2, -1}}, {{2, -1}, {2, 1}}, {{1, -2}, {-1, -2}}, {{-3, 0}, {-3, 0}}};
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    Path packed({3, 4});
    Path plain({3, 4});
    for (int part = 0; part < 5; ++part) {
      const auto [step, mirror] = mirror_images[random.below(4)];
      const bool zigzags = random.chance(0.5);
      const std::int64_t count = random.below(4);
      zigzags ? packed.append_zigzag(step, count) : packed.append(step, count);
      for (int i = 0; i < count; ++i) {
        plain.append(step);
        if (zigzags) plain.append(mirror);
      }
    }
    ASSERT_EQ(packed.squares(), plain.squares());
    ASSERT_EQ(packed.legs(), plain.legs());
    ASSERT_EQ(packed.reversed().squares(), plain.reversed().squares());
    ASSERT_TRUE(packed == plain);
  }
}

TEST(Zigzag, OfAnyLengthIsStoredAtOnce) {
  Path path({0, 0});
  path.append_zigzag({2, 1}, 100'000'000'000'000'000);
  EXPECT_EQ(path.back(), (Square{400'000'000'000'000'000, 0}));
  EXPECT_EQ(*++path.reversed().begin(), (Square{399'999'999'999'999'998, 1}));
}

}  // namespace
}  // namespace leaper
