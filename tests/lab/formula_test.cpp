#include <cmath>
#include <random>
#include <thread>

#include "helpers.hpp"
#include "leaper/heuristic.hpp"

namespace leaper::test {
namespace {

double value_of(std::string_view formula, std::int64_t dx, std::int64_t dy) {
  return Heuristic::parse(formula).function()(dx, dy);
}

TEST(Formula, NamesAreNotFormulas) {
  EXPECT_EQ(Heuristic::parse("zero").kind(), Heuristic::Kind::zero);
  EXPECT_EQ(Heuristic::parse("manhattan3").kind(), Heuristic::Kind::manhattan3);
  EXPECT_EQ(Heuristic::parse("bound").kind(), Heuristic::Kind::bound);
  EXPECT_EQ(Heuristic::parse(" exact\r\n").kind(), Heuristic::Kind::exact);
  EXPECT_EQ(Heuristic::parse("dx +\ndy\n").name(), "dx + dy");
}

TEST(Formula, HasFloorCeilAndRemainder) {
  EXPECT_EQ(value_of("floor(dx / 2) + 10 * ceil(dy / 3)", 5, 7), 32);
  EXPECT_EQ(value_of("1 + dx % 4 * 2", 7, 0), 7);
  EXPECT_EQ(value_of("mod(dx - dy, 2)", 0, 3), 1);
  EXPECT_EQ(value_of("max(dx, dy, 4)", 1, 2), 4);
  EXPECT_EQ(value_of("dx == 2 && dy >= 2 && dx <= 2 && dx != 1 ? 4 : 0", 2, 2), 4);
}

TEST(Formula, RoundingErrorDoesNotMoveAFloorOrACeil) {
  EXPECT_EQ(value_of("ceil(0.1 * dx * 10)", 3, 0), 3);
  EXPECT_EQ(value_of("floor(1 / dx * dx)", 49, 0), 1);
  EXPECT_EQ(value_of("ceil(dx / 2)", 2'000'000'000'001, 0), 1'000'000'000'001);
}

TEST(Formula, RefusalsNameTheFormula) {
  for (const char* text : {"dx+", "dz", "max(dx", "manhatan", "", "\"dx\"", "dx ÷ 2"}) {
    EXPECT_THAT([&] { Heuristic::parse(text); }, refuses("'" + std::string(text) + "'"));
  }
  for (const char* text : {"dx=5", "dx = 5 ? 1 : 0", "1 + (dy=dx)"}) {
    EXPECT_THAT([&] { Heuristic::parse(text); }, refuses(text, "=="));
  }
  EXPECT_THAT([] { Heuristic::parse("0,5*dx"); }, refuses("0,5*dx", "comma"));
  EXPECT_THAT([] { Heuristic::parse(std::string(30'000, '1')); }, refuses());
  EXPECT_THAT([] { value_of("sqrt(dx-dy)", 1, 2); }, refuses("sqrt(dx-dy)", "NaN", "dx=1, dy=2"));
  EXPECT_THAT([] { value_of("1/dx", 0, 2); }, refuses("1/dx", "infinity"));
}

TEST(Formula, RefusalsPointAtTheFault) {
  const std::vector<std::pair<const char*, const char*>> faults{
      {"dx dy", "'dy' at column 4"},   {"2dx", "'dx' at column 2"},
      {"dx * * 2", "'*' at column 6"}, {"(dx", "no ')'"},
      {"dx)", "')' at column 3"},      {"dx ? 1", "no ':'"},
      {"(dx ? 1) : 2", "no ':'"},      {"max(dx ? 1, 2)", "no ':'"},
      {"dx : 1", "':' at column 4"},   {"max()", "')' at column 5"},
      {"abs(dx, dy)", "one value"},    {"mod(dx)", "two values"},
      {"floor dx", "'(' after floor"}, {"(1, 2)", "comma"},
      {"1e999", "too large"},          {"dx + .", "'.' at column 6"},
      {"dx × 2", "'×' at column 4"}};
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { Heuristic::parse(fault.first); }, refuses(fault.second));
  }
}

TEST(Formula, OperatorsBindAsDocumented) {
  const std::vector<std::pair<const char*, double>> values{
      {"-dx^2", -49},
      {"2^dy^2", 512},
      {"2**dy**2", 512},
      {"2^-1*dx", 3.5},
      {"-dx % dy", 2},
      {"dx % -3", -2},
      {"-dx // 2", -4},
      {"2 * dx // 4", 3},
      {"dx // dy", 2},
      {"dx - dy - 1", 3},
      {"dx / 2 / 7", 0.5},
      {"dx - -dy", 10},
      {"dx > dy == 1", 1},
      {"1 == dx > dy", 0},
      {"1 || dx && 0", 1},
      {"dx && dy", 1},
      {"dx + 1 < dy * 3", 1},
      {"dx ? 1 : 0 ? 2 : 3", 1},
      {"1 ? 0 ? 2 : 3 : 4", 3},
      {"dx < 0 ? 1 : 2 + 3", 5},
      {"dx > 9 ? 1 / 0 : 2", 2},
      {".5 + 1. + 1e1 + 2.50E-1 + 1.e+1", 21.75}};
  for (const auto& [text, value] : values) EXPECT_EQ(value_of(text, 7, 3), value) << text;
}

TEST(Formula, HasEveryFunctionAndConstant) {
  const double x = 0.75;
  const std::vector<std::pair<std::string, double>> values{
      {"sin", std::sin(x)},     {"cos", std::cos(x)},   {"tan", std::tan(x)},
      {"asin", std::asin(x)},   {"acos", std::acos(x)}, {"atan", std::atan(x)},
      {"sinh", std::sinh(x)},   {"cosh", std::cosh(x)}, {"tanh", std::tanh(x)},
      {"asinh", std::asinh(x)}, {"exp", std::exp(x)},   {"atanh", std::atanh(x)},
      {"ln", std::log(x)},      {"log", std::log(x)},   {"log2", std::log2(x)},
      {"log10", std::log10(x)}, {"sqrt", std::sqrt(x)}, {"_pi * ", std::acos(-1) * x},
      {"_e ^ ", std::exp(x)}};
  for (const auto& [name, value] : values) {
    EXPECT_DOUBLE_EQ(value_of(name + "(dx / dy)", 3, 4), value) << name;
  }
  EXPECT_DOUBLE_EQ(value_of("acosh(dx)", 3, 4), std::acosh(3));
  EXPECT_DOUBLE_EQ(value_of("atan2(dx, dy)", 3, 4), std::atan2(3, 4));
}

/// A power that varies is worked out in floating point, and so is whatever uses it.
TEST(Formula, ExactAndFloatingOperationsAgree) {
  for (const std::string pattern :
       {"A+B",        "A-B",      "A*(B>1)",  "A/-4",    "A%3",        "A%-1.5",   "A//0.5",
        "A^1",        "A<B",      "A<=B",     "A>B",     "A>=B",       "A==B",     "A!=B",
        "A&&B",       "A||B",     "A?B:2",    "-A",      "min(A,B,1)", "max(A,B)", "abs(A)",
        "sum(A,B,1)", "avg(A,B)", "floor(A)", "ceil(A)", "rint(A)",    "sign(A)",  "mod(A,2)"}) {
    const auto spelt = [&](const std::string& suffix) {
      std::string text;
      for (const char c : pattern) {
        text += c == 'A' ? "(dx/4-2" + suffix : c == 'B' ? "(dy/2-1" + suffix : std::string(1, c);
      }
      return Heuristic::parse(text);
    };
    const Heuristic exact = spelt(")");
    const Heuristic floating = spelt("+0^(dx+1))");
    for (int i = 0; i < 17 * 7; ++i) {
      ASSERT_EQ(exact.function()(i / 7, i % 7), floating.function()(i / 7, i % 7)) << pattern;
    }
  }
  EXPECT_EQ(value_of("rint(-dx / 2) + 10 * sign(-dx) + avg(dx, dy, 1) + sum(dx)", 5, 3), -4);
  EXPECT_EQ(value_of("rint(dx / 2)", 5, 0), 2);  // a half goes to the even neighbour, as in C
  EXPECT_EQ(value_of("rint(dx / 2)", 7, 0), 4);
}

TEST(Formula, DecimalsAreExactFractions) {
  EXPECT_EQ(value_of("0.1 * dx == 0.3", 3, 0), 1);
  EXPECT_EQ(value_of("dx % 0.1", 1, 0), 0);
  EXPECT_EQ(value_of("floor(dx * 0.3333333333333333)", 3, 0), 0);
  EXPECT_EQ(value_of("(dx + dy) % 2", 1'000'000'000'000'000'001, 2), 1);
  EXPECT_EQ(value_of("dx * 0.1 - dy * 0.1", 1'000'000'000'000'000'010, 1'000'000'000'000'000'000),
            1);
  // Past 128 bits it goes on in floating point.
  EXPECT_DOUBLE_EQ(value_of("dx * 1e30 * 1e30", 2'000'000'000'000'000'000, 0), 2e78);
  EXPECT_DOUBLE_EQ(value_of("dx * 0." + std::string(60, '3'), 3, 0), 1);
}

TEST(Formula, RoundingNeverPassesTheTrueDistance) {
  std::mt19937_64 random(1);
  for (const char* text : {"(dx + dy) / 3", "max(dx, dy) * 0.1 * 5", "ceil((dx + dy) / 3)",
                           "sqrt(dx^2 + dy^2) / sqrt(5)", "ceil(sqrt((dx*dx + dy*dy) / 5))",
                           "ceil(max(dx / 2, (dx**2 + dy**2)**0.5 / 5**0.5))"}) {
    const Heuristic heuristic = Heuristic::parse(text);
    for (int i = 0; i < 3'000; ++i) {
      // Each is exactly the distance on the line of the move 2,1.
      const auto moves = static_cast<std::int64_t>(random() % 1'000'000'000'000'000'000 >> i % 60);
      const double estimate = heuristic.function()(2 * moves, moves);
      ASSERT_LE(static_cast<std::int64_t>(std::ceil(estimate)), moves) << text;
      ASSERT_GE(estimate, static_cast<double>(moves) * (1 - 1e-14)) << text;
    }
  }
}

TEST(Formula, NestsToAnyDepth) {
  EXPECT_EQ(value_of(std::string(9'000, '(') + "dx" + std::string(9'000, ')'), 5, 0), 5);
  std::string sum = "dy";
  for (int i = 0; i < 6'000; ++i) sum += "+dx";
  EXPECT_EQ(value_of(sum, 2, 1), 12'001);
}

TEST(Formula, ThreadsShareOneThatOutlivesItsOriginal) {
  auto original = std::make_optional(Heuristic::parse("1000 * dx + dy"));
  const Heuristic shared = *original;
  original.reset();
  std::array<int, 2> wrong{};
  const auto work = [&](int which) {
    for (int dy = 0; dy < 200'000; ++dy) {
      wrong[which] += shared.function()(which, dy) == 1000 * which + dy ? 0 : 1;
    }
  };
  std::thread other(work, 1);
  work(0);
  other.join();
  EXPECT_THAT(wrong, testing::Each(0));
}

}  // namespace
}  // namespace leaper::test
