#include "board/quotient.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "board/random.hpp"

namespace leaper::test {
namespace {

TEST(Quotient, IsWhatTheProcessorGivesForTheSameFractionInLowerTerms) {
  Random random(1);
  for (int i = 0; i < 20'000; ++i) {
    const std::int64_t dividend = random.below(std::int64_t{1} << random.between(1, 53));
    const int divisor_bits = static_cast<int>(random.between(1, 52));
    const std::int64_t divisor = 1 + random.below(std::int64_t{1} << divisor_bits);
    const std::int64_t common = 1 + random.below(std::int64_t{1} << (62 - divisor_bits));
    const int doublings = static_cast<int>(random.between(0, 11));
    const double expected =
        std::ldexp(static_cast<double>(dividend) / static_cast<double>(divisor), doublings);
    const WideCost wide = WideCost{dividend} * common << doublings;
    ASSERT_EQ(nearest_quotient(wide, divisor * common), expected) << i;
    ASSERT_EQ(nearest_quotient(-wide, divisor * common), -expected) << i;
  }
}

TEST(Quotient, RoundsOnceOnEitherSideOfHalfway) {
  // Doubles from 2^53 are two apart, and a tie goes to a multiple of four.
  constexpr std::int64_t divisor = 1'311'738'121'000'000'000;
  constexpr WideCost low_tie = ((WideCost{1} << 53) + 1) * divisor;
  constexpr WideCost high_tie = ((WideCost{1} << 53) + 3) * divisor;
  EXPECT_EQ(nearest_quotient(low_tie, divisor), 0x1p53);
  EXPECT_EQ(nearest_quotient(low_tie + 1, divisor), 0x1p53 + 2);
  EXPECT_EQ(nearest_quotient(high_tie - 1, divisor), 0x1p53 + 2);
  EXPECT_EQ(nearest_quotient(high_tie, divisor), 0x1p53 + 4);
}

TEST(Quotient, ProductsAreRoundedDownExactly) {
  // The double 0.1 is 0.100000000000000005551..., and 0.3 is 0.299999999999999988897...
  constexpr std::int64_t multiplier = 1'000'000'000'000'000'000;
  EXPECT_TRUE(floor_of_product(0.1, multiplier) == 100'000'000'000'000'005);
  EXPECT_TRUE(floor_of_product(0.3, multiplier) == 299'999'999'999'999'988);
  EXPECT_TRUE(floor_of_product(0x1p62, multiplier) == WideCost{multiplier} << 62);
  EXPECT_TRUE(floor_of_product(1e-300, multiplier) == 0);
}

}  // namespace
}  // namespace leaper::test
