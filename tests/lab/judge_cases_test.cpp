#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "leaper/judge.hpp"
#include "support/board_oracle.hpp"

namespace leaper::test {
namespace {

struct JudgedMaze {
  explicit JudgedMaze(const std::string& input, std::string_view obstacles = "#!") {
    std::istringstream words(input);
    words >> size.height >> size.width;
    Grid grid(size.width, size.height);
    for (Square square; square.y < size.height; ++square.y) {
      for (square.x = 0; square.x < size.width; ++square.x) {
        char symbol = 0;
        words >> symbol;
        grid.set_open(square, obstacles.find(symbol) == std::string_view::npos);
        if (symbol == 'S') start = square;
        if (symbol == 'E') goal = square;
      }
    }
    const double cost = oracle_cost(grid, Moves::orthogonal(), {&start, 1}, {&goal, 1});
    steps = cost < 0 || cost == no_route ? -1 : static_cast<std::int64_t>(cost);
  }

  Size size;
  Square start;
  Square goal;
  std::int64_t steps = 0;
};

TEST(JudgeCases, MazesAreWellFormedAndRightlyAnswered) {
  for (const Size size : {Size{2, 1}, {1, 2}, {1, 9}, {2, 2}, {3, 2}, {12, 4}, {5, 17}}) {
    std::set<std::string> inputs;
    for (const auto& [input, answer] :
         judge_cases(Exercise::maze, {.cases = 2 * size.width * size.height - 2, .size = size})) {
      const JudgedMaze maze(input);
      ASSERT_EQ(answer, maze.steps) << input;
      ASSERT_TRUE(maze.size.width <= size.width && maze.size.height <= size.height) << input;
      ASSERT_EQ(std::count(input.begin(), input.end(), 'S'), 1) << input;
      ASSERT_EQ(std::count(input.begin(), input.end(), 'E'), 1) << input;
      ASSERT_TRUE(inputs.insert(input).second) << input;
    }
  }
}

TEST(JudgeCases, TenMazesAlreadyHoldTheHardKinds) {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const std::vector<JudgeCase> cases = judge_cases(Exercise::maze, {.cases = 10, .seed = seed});
    ASSERT_EQ(cases.size(), 10);
    const auto count = [&](auto test) { return std::count_if(cases.begin(), cases.end(), test); };
    EXPECT_GT(count([](const JudgeCase& c) { return c.answer > 240; }), 0);
    EXPECT_GT(count([](const JudgeCase& c) { return c.answer == -1; }), 0);
    EXPECT_GT(count([](const JudgeCase& c) { return JudgedMaze(c.input, "#").steps != c.answer; }),
              0);
  }
}

TEST(JudgeCases, KnightsCoverEverySmallTargetAndTheEndsOfTheRange) {
  const NearbyDistances distances(Board(), Moves::knight(), {0, 0}, 36);
  std::set<Square> targets;
  for (const auto& [input, answer] : judge_cases(Exercise::knight, {.range = 30})) {
    Square target;
    std::istringstream(input) >> target.x >> target.y;
    ASSERT_LE(std::max(std::abs(target.x), std::abs(target.y)), 30);
    ASSERT_EQ(answer, distances[target]) << input;
    targets.insert(target);
  }
  EXPECT_EQ(targets.size(), 200);
  for (int i = 0; i < 81; ++i) EXPECT_TRUE(targets.contains({i % 9 - 4, i / 9 - 4})) << i;
  for (const Square corner : {Square{30, 30}, {-30, 30}, {30, -30}, {-30, -30}})
    EXPECT_TRUE(targets.contains(corner)) << corner;
  EXPECT_EQ(judge_cases(Exercise::knight, {.range = 1}).size(), 9);
}

}  // namespace
}  // namespace leaper::test
