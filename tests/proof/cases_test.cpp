#include <sys/wait.h>
#include <unistd.h>

#include "formula/named_formulas.hpp"
#include "pieces/estimates.hpp"
#include "proof/child_process.hpp"
#include "proof/isl.hpp"
#include "support/board_oracle.hpp"
#include "support/errors.hpp"
#include "verdicts.hpp"

namespace leaper::test {
namespace {

/// e(p) as docs/knight.md defines it.
constexpr std::string_view knights_distance =
    "dx + dy == 1 ? 3 : dx == 2 && dy == 2 ? 4 : "
    "max(ceil(dx / 2), ceil(dy / 2), ceil((dx + dy) / 3)) + "
    "(max(ceil(dx / 2), ceil(dy / 2), ceil((dx + dy) / 3)) + dx + dy) % 2";

template <class Value>
Value given(const std::optional<Value>& value) {
  if (!value) throw Error("a value is missing");
  return *value;
}

TEST(Proof, Theorem7) { EXPECT_EQ(verdicts(prove(knights_distance)), "yes yes yes"); }

TEST(Proof, OneWrongSquareFarAwayIsFound) {
  // 1000 moves of 2,1 reach 2000,1000, and none takes more than 2 off dx.
  const std::string rest = " : " + std::string(knights_distance);
  const Proof high = prove("dx == 2000 && dy == 1000 ? 1000.001" + rest);
  ASSERT_EQ(verdicts(high), "no no no");
  EXPECT_EQ(given(high.counterexample).square, (Square{2000, 1000}));

  const Proof low = prove("dx == 2000 && dy == 1000 ? 1999 : dx + dy", "0,1");
  ASSERT_EQ(verdicts(low), "yes no no");
  EXPECT_EQ(given(low.inconsistency).back().square, (Square{2000, 1000}));

  const Proof capped = prove("min(dx + dy, 5000)", "0,1");
  ASSERT_EQ(verdicts(capped), "yes yes no");
  EXPECT_EQ(given(capped.underestimate).distance, 5001);
}

TEST(Proof, TheKnightsUsualHeuristics) {
  for (const char* formula : {"zero", "manhattan3", "bound", "(dx + dy) / 3", "max(dx, dy) // 2"}) {
    EXPECT_EQ(verdicts(prove(formula)), "yes yes no") << formula;
  }
  EXPECT_EQ(verdicts(prove("dx == 7 && dy == 7 ? 6 : 0")), "yes no no");
  EXPECT_EQ(verdicts(prove("dx == 7 && dy == 7 ? 6.000000000001 : 0")), "no no no");
  EXPECT_EQ(verdicts(prove("0.5")), "no no no");
}

TEST(Proof, TheNearestCounterexampleHoweverFar) {
  // n moves reach dx = 2n at most, where 2n · (1/2 + 1/k) - 1 > n needs n > k / 2.
  for (const std::int64_t k : {10'000LL, 1'000'000'000LL, 1'000'000'000'000'000'000LL}) {
    for (const char* piece : {"knight", "knight+0,1"}) {
      const Proof proof = prove("max(dx, dy) * (0.5 + 1 / " + std::to_string(k) + ") - 1", piece);
      ASSERT_EQ(verdicts(proof), "no no no") << k << piece;
      EXPECT_EQ(given(proof.counterexample).square, (Square{k + 2, 1}));
      EXPECT_EQ(given(proof.counterexample).distance_digits, std::to_string(k / 2 + 1));
      EXPECT_THAT(given(proof.counterexample).estimate_digits,
                  testing::StartsWith(std::to_string(k / 2 + 1) + ".000"));
    }
  }
  const Proof beyond = prove("dx > 3 * 10^18 ? dx : 0");
  EXPECT_EQ(verdicts(beyond), "? ? no");
  EXPECT_THAT(beyond.reason, HasSubstr("off the board"));
}

TEST(Proof, OnlySquaresThatThePieceReachesCount) {
  EXPECT_EQ(verdicts(prove("(dx + dy) % 2 ? 99 : max(dx, dy)", "1,1")), "yes yes yes");
  EXPECT_EQ(verdicts(prove("(dx + dy) % 2 ? 9 * dx : dx", "1,1")), "yes yes no");
  EXPECT_EQ(verdicts(prove("dx % 3 || dy % 3 ? -1 : (dx + dy) / 3", "0,3")), "yes yes yes");
  EXPECT_EQ(verdicts(prove("max(dx, dy)", "king")), "yes yes yes");
  EXPECT_EQ(verdicts(prove("max(dx, dy) / 100", "99,100")), "yes yes no");
  EXPECT_EQ(verdicts(prove("(dx + dy) / 198", "99,100")), "no no no");
}

TEST(Proof, StraightLines) {
  for (const char* formula :
       {"sqrt(dx^2 + dy^2) / sqrt(5)", "sqrt((dx*dx + dy*dy) / 5)", "0.44 * (dx**2 + dy**2)**0.5",
        "ceil(sqrt(dx^2 + dy^2) / sqrt(5))", "ceil(max(dx / 2, sqrt(dx^2 + dy^2) / 2.24))"}) {
    EXPECT_EQ(verdicts(prove(formula)), "yes yes no") << formula;
  }
  EXPECT_EQ(verdicts(prove("max(dx + dy, sqrt(dx^2 + dy^2))", "0,1")), "yes yes yes");

  const Proof steep = prove("sqrt(dx^2 + dy^2) / 2.236");
  ASSERT_EQ(verdicts(steep), "no no no");
  EXPECT_EQ(given(steep.counterexample).square, (Square{2, 1}));
  EXPECT_EQ(verdicts(prove("max(sqrt(dx^2 + dy^2) / 3, dx * 0.5001 - 1)")), "no no no");

  // Each overestimates, but only far away.
  for (const char* formula :
       {"floor(sqrt(dx^2 + dy^2) / 2.236)", "sqrt(dx^2 + dy^2) / 2.236 - 1",
        "sqrt(dx^2 + 1.01 * dy^2) / sqrt(5)", "sqrt(dx^2 + dy^2) / 3 + dx / 6.5",
        "sqrt(dx^2 + dy^2) / 2.2360679774997896"}) {
    EXPECT_EQ(verdicts(prove(formula)), "? ? no") << formula;
  }
}

TEST(Proof, NamesAreSpeltOutAsTheSearchWorksThemOut) {
  const auto expect_same = [](const Heuristic& named, const char* piece) {
    const Moves moves = Moves::parse(piece);
    const Heuristic formula =
        Heuristic::parse(given(leaper::formula::formula_for(named.name(), {moves})));
    check_heuristic(named, moves, 40, [&](const Estimate& here) {
      ASSERT_EQ(formula.function()(here.square.x, here.square.y), here.estimate) << piece;
    });
  };
  expect_same(Heuristic::manhattan3(), "knight");
  expect_same(Heuristic::bound(), "knight");
  for (const char* piece :
       {"knight", "0,1", "king", "knight+0,1", "camel+2,2", "2,4+0,2", "4,1+zebra"}) {
    expect_same(Heuristic::exact(), piece);
  }
  EXPECT_EQ(verdicts(prove("exact", "knight+camel")), "yes yes no");
  EXPECT_EQ(verdicts(prove("exact", "zebra")), "yes yes yes");
}

TEST(Proof, SaysWhatEachMoveTakesOff) {
  const std::string argument = prove("(2 * dx + dy) / 5").argument;
  EXPECT_THAT(argument, testing::ContainsRegex("-2,-1 +1\n"));
  EXPECT_THAT(argument, testing::ContainsRegex("-1,-2 +4/5\n"));
  EXPECT_THAT(argument, testing::ContainsRegex("\\+2,\\+1 +-1\n"));
  EXPECT_THAT(prove("dx % 2 ? 0 : dx / 2").argument, HasSubstr("no limit"));
  EXPECT_THAT(prove("sqrt(dx^2 + dy^2) / 3").argument, HasSubstr("sqrt(5/9)"));
}

TEST(Proof, AnythingElseIsUndecidedWithAReason) {
  std::string long_sum = "0";
  for (int i = 0; i < 1'000; ++i) long_sum += i % 2 == 0 ? "-dx" : "+dx";
  std::string many_leaps = "0,1";
  for (int i = 1; i <= 32; ++i) many_leaps += "+1," + std::to_string(i);
  const auto callable = [](std::int64_t /*dx*/, std::int64_t /*dy*/) { return 0.0; };
  const std::vector<std::pair<Proof, const char*>> cases{
      {prove("dx * dy / 1000"), "'*' at column 4"},
      {prove("dx / (dy + 2)"), "'/' at column 4"},
      {prove("dx / _pi"), "'_pi'"},
      {prove("dx", "octile"), "octile"},
      {prove(long_sum), "1000 numbers"},
      {prove("0", many_leaps), "32 leaps"},
      {prove_heuristic(callable, Moves::knight()), "write it as a formula"},
      {prove_heuristic(Heuristic::bound(), Moves::knight(), {.budget = 1}), "budget of 1 "}};
  for (const auto& [proof, reason] : cases) {
    EXPECT_THAT(proof.reason, HasSubstr(reason));
    EXPECT_EQ(proof.consistent, std::nullopt) << reason;
    EXPECT_THAT(to_string(proof), HasSubstr("Within a range")) << reason;
  }
  EXPECT_EQ(verdicts(prove_heuristic(Heuristic::parse("dx * dy"), Moves::knight())), "no no no");
}

TEST(Proof, TheTimeLimitCoversTheCheckToo) {
  int calls = 0;
  const auto counted = [&](std::int64_t /*dx*/, std::int64_t /*dy*/) { return 0.0 * ++calls; };
  for (const Heuristic& heuristic : {Heuristic(counted), Heuristic::exact()}) {
    const Proof proof = prove_heuristic(heuristic, Moves::knight(), {.seconds = 1e-9});
    EXPECT_EQ(verdicts(proof), "? ? ?");
    EXPECT_THAT(proof.reason, HasSubstr("1e-09 s"));
    EXPECT_FALSE(proof.check);
  }
  EXPECT_EQ(calls, 0);
}

TEST(Proof, ALineJustShortOfAWholeNumberIsNotRoundedToIt) {
  // The divisor is above sqrt(5) by 2 parts in 10^14, so n moves of 2,1 give just under n.
  const std::string line = "sqrt(dx^2 + dy^2) / 2.23606797749984";
  ASSERT_EQ(verdicts(prove("floor(" + line + ")")), "yes yes no");
  const Heuristic below = Heuristic::parse("floor(" + line + ")");
  const Heuristic above = Heuristic::parse("ceil(max(dx * 0.5000000000000001, " + line + "))");
  for (std::int64_t n = 1; n < 10'000'000'000'000; n += n / 3 + 1) {
    ASSERT_EQ(below.function()(2 * n, n), n - 1);
    ASSERT_EQ(above.function()(2 * n, n), n + 1);
  }
}

TEST(Proof, HoldsForTheSearchsOwnValuesHoweverFar) {
  using pieces::FixedPointEstimate;
  const Moves knight = Moves::knight();
  for (const char* text :
       {"(dx + dy) / 3", "max(dx, dy) / 2 - 0.3", "sqrt(dx^2 + dy^2) / sqrt(5)",
        "floor(sqrt(dx^2 + dy^2) / sqrt(5))", "ceil(sqrt(dx^2 + dy^2) / 2.2360679774998)",
        "floor(max((dx + dy) / 3, sqrt(dx^2 + dy^2) / 2.2360679774998))"}) {
    ASSERT_EQ(prove(text).consistent, true) << text;
    const Heuristic heuristic = Heuristic::parse(text);
    const FixedPointEstimate estimate(heuristic, {0, 0});
    for (std::int64_t n = 1; n < 400'000'000'000'000'000; n += n / 2 + 1) {
      // These formulas are tightest on and beside the line of the move 2,1.
      for (const Square square : {Square{2 * n, n}, Square{2 * n + 1, n}, Square{2 * n, n + 1}}) {
        const auto here = estimate(square);
        for (const Step move : knight.steps())
          ASSERT_TRUE(here - estimate(square + move) <= FixedPointEstimate::unit) << text << square;
      }
      const auto shortfall = n * FixedPointEstimate::unit - estimate({2 * n, n});
      ASSERT_TRUE(shortfall >= 0) << text << n;
      ASSERT_TRUE(shortfall <= (1 + n / 100'000'000'000'000) * FixedPointEstimate::unit)
          << text << n;
    }
  }
}

TEST(Proof, RunningOutOfStepsNeverChangesAVerdict) {
  for (std::int64_t budget = 1; budget < 100'000; budget *= 4) {
    const auto within = [&](const char* formula) {
      return prove_heuristic(Heuristic::parse(formula), Moves::knight(),
                             {.range = 1, .budget = budget});
    };
    EXPECT_NE(within("dx * 0.5001 - 1").admissible, true) << budget;
    EXPECT_NE(within("dx == 700 ? 3 : 0").consistent, true) << budget;
  }
}

TEST(Proof, PollCanStopIt) {
  const Poll while_isl_works = [] {
    siginfo_t child{};
    if (waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) == 0) throw Error("stop");
  };
  const auto attempt = [](const ProofOptions& options) {
    return error_from([&] { prove_heuristic(Heuristic::exact(), Moves::knight(), options); });
  };
  EXPECT_EQ(attempt({.range = 1, .poll = while_isl_works}), "stop");
  EXPECT_EQ(attempt({.poll = [] { throw Error("stop"); }}), "stop");
  EXPECT_THAT(attempt({.budget = 0}), HasSubstr("1 or more"));
  EXPECT_THAT(attempt({.seconds = 0}), HasSubstr("more than 0"));
  EXPECT_THAT(attempt({.range = 0}), HasSubstr("range"));
}

TEST(ChildProcess, OnlyWorkThatEndsGivesAResult) {
  const auto result_of = [](double seconds, const std::function<void()>& rest) {
    int result = -1;
    const auto work = [&] {
      result = 7;
      rest();
    };
    proof::run_in_child_process(
        work, std::as_writable_bytes(std::span(&result, 1)),
        std::chrono::steady_clock::now() + proof::Deadline::duration(seconds), {});
    return result;
  };
  EXPECT_EQ(result_of(HUGE_VAL, [] {}), 7);
  EXPECT_EQ(result_of(HUGE_VAL, [] { throw Error("in the child"); }), -1);
  EXPECT_EQ(result_of(HUGE_VAL, [] { _exit(0); }), -1);
  EXPECT_EQ(result_of(0.01, [] { pause(); }), -1);
  EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1) << "a child is left";
}

TEST(Isl, AnEmptyPieceHasNoExtreme) {
  const proof::IslContext isl(1'000'000);
  const proof::Function x = isl.coordinate(proof::Axis::x);
  const proof::Function y = isl.coordinate(proof::Axis::y);
  // A parallelogram that lies between the whole points.
  const proof::Function u = x * 11 + y * 13;
  const proof::Function v = x * 7 - y * 9;
  const proof::Set none = u.above(27) & u.below(45) & v.above(-10) & v.below(4);
  EXPECT_EQ((none | x.above(6)).least(proof::Axis::x), 7);
  EXPECT_EQ((none | x.below(-6)).greatest(proof::Axis::x), -7);
  EXPECT_TRUE(none.empty());
}

}  // namespace
}  // namespace leaper::test
