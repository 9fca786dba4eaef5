// Questions that a person answers at a glance. Each must be settled within a small budget, which
// stands in for time.

#include <gmock/gmock.h>

#include "rules/random_puzzle.hpp"
#include "support/errors.hpp"

namespace leaper::test {
namespace {

constexpr std::string_view many_keys = "abcdfghijklmnopqrtuvwxyz";

NaivePuzzle open_ground(int side, Rules rules) {
  return {.levels = {std::vector(side, std::string(side, '.'))}, .rules = std::move(rules)};
}

void scatter_on_floor(NaivePuzzle& puzzle, std::string_view characters, Random& random) {
  for (const char character : characters) {
    char* square = nullptr;
    while (square == nullptr || *square != '.')
      square = &puzzle.levels[0][random.below(puzzle.rows())][random.below(puzzle.width())];
    *square = character;
  }
}

/// The goal is in the bottom right corner, behind this square.
void guard_the_goal(NaivePuzzle& puzzle, char gate) {
  puzzle.levels[0].end()[-2].back() = '#';
  puzzle.levels[0].back().replace(puzzle.width() - 2, 2, {gate, 'E'});
}

TEST(EasyQuestionsTest, KeysThatCannotMatterAreLeftOut) {
  for (const std::optional<double> turn_cost : {std::optional<double>(), std::optional(0.0)}) {
    Random random(1);
    NaivePuzzle puzzle = open_ground(30, {.keys = std::string(many_keys), .turn_cost = turn_cost});
    guard_the_goal(puzzle, 'A');
    puzzle.levels[0][29][26] = 'S';
    // The way along the left and the bottom edge stays clear.
    for (std::string& row : puzzle.levels[0]) row[0] = ',';
    std::ranges::replace(puzzle.levels[0][29], '.', ',');
    scatter_on_floor(puzzle, "bcdfgijklmnopqrtuvwxyzBCDFGHIJKLMNOPQRTUVWXYZ", random);
    for (std::string& row : puzzle.levels[0]) std::ranges::replace(row, ',', '.');
    EXPECT_EQ(solve(puzzle.map(), {.max_expanded = 20'000}).status, Status::unreachable);
    puzzle.levels[0][0][0] = 'a';
    EXPECT_EQ(solve(puzzle.map(), {.max_expanded = 100'000}).cost, 26 + 29 + 29 + 29);
  }
}

TEST(EasyQuestionsTest, ANearGoalAndAWalledInOneCostWhatTheyExplore) {
  const std::vector<Rules> all_rules{{.spread = true, .wrap = true},
                                     {.wrap = true},
                                     {.one_way = true},
                                     {.portal = "A"},
                                     {.keys = "a"},
                                     {.turn_cost = 1},
                                     {.keys = "a", .turn_cost = 1}};
  for (const Rules& rules : all_rules) {
    NaivePuzzle puzzle = open_ground(200, rules);
    std::vector<std::string>& rows = puzzle.levels[0];
    rows[100].replace(100, 3, "S.E");
    rows[20].replace(20, 3, "###");
    rows[21].replace(20, 3, "#.#");
    rows[22].replace(20, 3, "###");
    if (!rules.keys.empty() || !rules.portal.empty()) rows[150].replace(0, 40, 40, 'A');
    if (!rules.keys.empty()) rows[160][0] = 'a';
    Map map = puzzle.map();
    for (const Moves& moves : {Moves::orthogonal(), Moves::king()}) {
      map.moves = moves;
      EXPECT_EQ(solve(map, {.max_expanded = 30}).cost, 2);
      EXPECT_EQ(Solver(map).solve(map.starts[0], {21, 21}, {.max_expanded = 1100}).status,
                Status::unreachable);
    }
  }
}

TEST(EasyQuestionsTest, ABishopKeepsItsColour) {
  const Route route =
      solve(Board(4000, 4000), Moves::bishop(), {0, 0}, {1, 0}, {.max_expanded = 0});
  EXPECT_EQ(route.status, Status::unreachable);
}

// The visits lie round the edge of a square, so the cheapest round trip is its perimeter, one way
// or the other, with three corners to turn.
TEST(EasyQuestionsTest, TheMostVisitsKeepTheirBoundWithTurnsBreaksAndCounting) {
  NaivePuzzle puzzle = open_ground(17, {.visit = "x"});
  std::vector<std::string>& rows = puzzle.levels[0];
  for (int i = 0; i < 17; i += 2) rows[0][i] = rows[16][i] = rows[i][0] = rows[i][16] = 'x';
  rows[0][1] = 'S';
  ASSERT_EQ(std::ssize(puzzle.all("x")), Rules::max_visits);
  const SearchOptions options{.max_expanded = 400'000};
  const Square home{0, 0};

  const Routes routes = count_routes(puzzle.map(), home, home, options);
  EXPECT_EQ(routes.route().cost, 64);
  EXPECT_EQ(routes.count(), "2");
  puzzle.rules.turn_cost = 0.5;
  const Map with_turns = puzzle.map();
  EXPECT_EQ(Solver(with_turns).solve(home, home, options).cost, 65.5);

  puzzle.rules = {.visit = "x", .breaks = 2};
  rows[0][7] = rows[16][7] = rows[7][0] = '#';
  const Map map = puzzle.map();
  EXPECT_EQ(Solver(map).solve(home, home, options).cost, 66);

  rows[8][8] = 'x';
  EXPECT_THAT(error_from([&] { solve(puzzle.map()); }), testing::HasSubstr("the most is 32"));
}

TEST(EasyQuestionsTest, DoorsNeverStopMagma) {
  NaivePuzzle puzzle{.levels = {{"!.A..E..S", "########a"}},
                     .rules = {.spread = true, .keys = "a"}};
  EXPECT_EQ(solve(puzzle.map()).cost, 3);
  puzzle.levels[0][0] = "!.AE....S";
  EXPECT_EQ(solve(puzzle.map()).status, Status::unreachable);
}

TEST(EasyQuestionsTest, FieldsHoldCostsThatNeed128Bits) {
  Map map{Grid(40, 1)};
  map.moves = Moves::octile();
  map.rules.wrap = true;
  for (Square at; at.x < 40; ++at.x) map.grid.set_cost(at, at.x == 38 ? 1e-9 : 1e9);
  const Field field(map, std::vector<Square>{{20, 0}, {0, 0}}, {.nearest = true});
  EXPECT_EQ(field.distance({10, 0}), 1e10);
  EXPECT_EQ(field.nearest({10, 0}), 0);
  EXPECT_EQ(field.nearest({30, 0}), 1);
  EXPECT_EQ(field.distance({30, 0}), 9e9);
}

TEST(EasyQuestionsTest, BreaksAreRefusedAmongThinWalls) {
  Map map = NaivePuzzle{.levels = {{"S.E"}}, .rules = {.breaks = 1}}.map();
  Solver solver(map);
  EXPECT_EQ(solver.solve({0, 0}, {2, 0}).cost, 2);
  map.grid.set_thin_wall({0, 0}, {1, 0}, true);
  EXPECT_THAT(error_from([&] {
                solver.solve({0, 0}, {2, 0});
              }),
              testing::HasSubstr("--break does not go with thin walls"));
}

}  // namespace
}  // namespace leaper::test
