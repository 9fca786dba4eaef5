// The checker's searches, and the numbers that an answer states. tests/rules holds its moves to the
// oracle under every rule.

#include "leaper/verify.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <queue>

#include "helpers.hpp"
#include "leaper/read.hpp"
#include "verify/least_cost.hpp"

namespace leaper::test {
namespace {

Map maze_to_verify(std::string rows, const Rules& rules = {}) {
  std::replace(rows.begin(), rows.end(), '/', '\n');
  return read_map(Source::memory(rows), {.rules = rules});
}

std::string verdict_on(const Map& map, std::string_view answer) {
  const RouteReport report = verify_answer(map, read_route(Source::memory(answer), map));
  return (report.cheapest ? "+" : "-") + to_string(report);
}

TEST(VerifyAnswer, ChecksTheStatedCostAndCount) {
  const Map map = maze_to_verify("S../..E");
  EXPECT_EQ(verdict_on(map, "3\nRRD\n3\n"), "+legal and cheapest: 3\n");
  EXPECT_EQ(verdict_on(map, "999\nRRD"),
            "-wrong: it states a cost of 999, but its route costs 3\n");
  EXPECT_THAT(verdict_on(map, "3\nRLRRD"), HasSubstr("-wrong: it states a cost of 3"));
  EXPECT_THAT(verdict_on(map, "5\nRLRRD"), HasSubstr("-legal but not cheapest"));
  EXPECT_THAT(verdict_on(map, "3\nRRR"), HasSubstr("-illegal: step 3"));
  EXPECT_THAT(verdict_on(map, "3\nRRD\n2\n"), HasSubstr("cheapest routes is 2, but it is 3"));
  EXPECT_THAT(verdict_on(map, "3"), HasSubstr("+right"));
  EXPECT_EQ(verdict_on(map, "4"), "-wrong: it states a cost of 4, but the least cost is 3\n");
  EXPECT_THAT(verdict_on(map, "-1"), HasSubstr("-wrong: it states that there is no route"));

  const Map sealed = maze_to_verify("S#E");
  EXPECT_EQ(verdict_on(sealed, "-1\n0\n"), "+right: there is no route\n");
  EXPECT_EQ(verdict_on(sealed, "2"), "-wrong: it states a cost of 2, but there is no route\n");
}

TEST(VerifyAnswer, TakesAFractionToThePrintedDigits) {
  Map map{Grid(2, 2), {{0, 0}}, {{1, 1}}, Moves::octile()};
  for (const char* right : {"1.414214", "1.4142135623730951"})
    EXPECT_EQ(verdict_on(map, right)[0], '+') << right;
  for (const char* wrong : {"1", "1.41", "1.414216"})
    EXPECT_EQ(verdict_on(map, wrong)[0], '-') << wrong;
  map.grid.set_cost({1, 1}, 3e-8);
  EXPECT_EQ(verdict_on(map, "4.24264e-08")[0], '+');
  EXPECT_EQ(verdict_on(map, "0.000000")[0], '-');
}

TEST(Verify, ObeysMetresFreeSquaresAndThinWalls) {
  Map map{Grid(3, 2), {{0, 0}}, {{2, 0}}};
  map.grid.set_thin_wall({1, 0}, {2, 0}, true);
  map.grid.set_cost({0, 1}, 0);
  EXPECT_THAT(verdict_on(map, "RR"), HasSubstr("step 2, from 1,0 to 2,0, crosses a wall"));
  EXPECT_EQ(verdict_on(map, "DRRU"), "+legal and cheapest: 3\n");
  map.frame = {.resolution = 0.5, .rows = 2};
  map.rules.turn_cost = 3;
  EXPECT_EQ(verdict_on(map, "DRRU"), "+legal and cheapest: 7.500000\n");
  map.moves = Moves::king();
  EXPECT_THROW(verdict_on(map, "DRRU"), Error);
}

TEST(Verify, RoundingATurnToSquaresBreaksNoTie) {
  // Three more turns of 0.1 m cost as much as a square of 0.3 m that costs 1 more.
  Map map{Grid(3, 3), {{0, 0}}, {{2, 2}}};
  map.frame = {.resolution = 0.3, .rows = 3};
  map.rules = {.turn_cost = 0.1, .facing = Step{1, 0}};
  for (const Square wall : {Square{1, 0}, Square{0, 2}}) map.grid.set_open(wall, false);
  map.starts.push_back({2, 0});
  map.grid.set_cost({2, 1}, 4);
  // From 0,0 it takes 4 squares and 4 turns, and from 2,0 it takes 5 squares and 1 turn.
  EXPECT_EQ(verdict_on(map, "DRDR"), "+legal and cheapest: 1.600000\n");
  EXPECT_EQ(verdict_on(map, "DD"), "+legal and cheapest: 1.600000\n");
}

TEST(VerifyKnight, AgreesWithBreadthFirstSearch) {
  std::map<Square, int> distances{{{0, 0}, 0}};
  for (std::queue<Square> queue({Square{}}); distances[queue.front()] < 9; queue.pop()) {
    const Moves knight = Moves::knight();
    for (const Step step : knight.steps()) {
      if (distances.emplace(queue.front() + step, distances[queue.front()] + 1).second)
        queue.push(queue.front() + step);
    }
  }
  for (const auto& [square, moves] : distances)
    EXPECT_TRUE(verify_knight({}, square, {.cost = std::to_string(moves)}).cheapest) << square;
}

TEST(VerifyKnight, ChecksEveryStepAndEveryDigit) {
  const auto verdict = [](Square goal, std::string_view answer) {
    return to_string(verify_knight({0, 0}, goal, read_route(Source::memory(answer))));
  };
  EXPECT_EQ(verdict({1, 1}, "2\n0,0 -1,2 1,1\n2\n"), "legal and cheapest: 2\n");
  EXPECT_THAT(verdict({1, 2}, "0,0 2,1 0,0 1,2"), HasSubstr("it costs 3, and the least is 1"));
  EXPECT_THAT(verdict({1, 1}, "0,0 2,1 1,1"), HasSubstr("step 2, from 2,1 to 1,1"));
  EXPECT_THAT(verdict({1, 1}, "0,0 2,1"), HasSubstr("not at the goal 1,1"));
  EXPECT_THAT(verdict({1, 1}, "-1,2 1,1"), HasSubstr("not at the start 0,0"));
  // Each move gains at most 2 in x, and 2,1 followed by 2,-1 does.
  constexpr Square far{1'000'000'000'000'000'000, 0};
  EXPECT_THAT(verdict(far, "500000000000000000"), HasSubstr("right"));
  EXPECT_THAT(verdict(far, "500000000000000002"), HasSubstr("least cost is 500000000000000000"));
}

/// How many times a check polls, which it does once in 4,096 states.
int polls_to_verify(const Map& map, const WrittenRoute& answer) {
  int polls = 0;
  EXPECT_TRUE(verify_answer(map, answer, [&] { ++polls; }).cheapest);
  return polls;
}

TEST(Verify, ARiderLooksAtEachSquareOnce) {
  const Map map{Grid(120, 120), {{0, 0}}, {{119, 40}}, Moves::queen()};
  EXPECT_LT(polls_to_verify(map, {.squares = {{0, 0}, {119, 0}, {119, 40}}}), 30);
}

TEST(Verify, LeavesOutKeysThatCannotMatter) {
  const Rules rules{.keys = "abcdfghijklmnopqrtuv"};
  const std::string rest = "/bcdfghijklmnopqrtuv.#./BCDFGHIJKLMNOPQRTUV.#.";
  EXPECT_LT(polls_to_verify(maze_to_verify("...................SAE" + rest, rules), {.cost = "-1"}),
            3);
  EXPECT_LT(polls_to_verify(maze_to_verify("a..................SAE" + rest, rules), {.cost = "40"}),
            3);
}

TEST(Verify, FindsTheBestOrderOfManyVisits) {
  Random random(5);
  constexpr int side = 12;
  std::vector<int> places(std::size_t{side} * side);
  std::iota(places.begin(), places.end(), 0);
  for (int i = 0; i < 13; ++i) std::swap(places[i], places[random.between(i, side * side - 1)]);
  std::string squares(places.size(), '.');
  for (int i = 0; i < 13; ++i) squares[places[i]] = "xxxxxxxxxxxSE"[i];
  for (int row = side - 1; row > 0; --row) squares.insert(row * std::size_t{side}, "/");

  // Held and Karp's table, on a map where distances are Manhattan distances.
  const auto between = [&](int a, int b) {
    return std::abs(places[a] % side - places[b] % side) +
           std::abs(places[a] / side - places[b] / side);
  };
  std::vector<std::array<int, 12>> rest(1 << 11);
  for (int left = 0; left < 1 << 11; ++left) {
    for (int here = 0; here < 12; ++here) {
      int& least = rest[left][here] = left == 0 ? between(here, 12) : 9999;
      for (int next = 0; next < 11; ++next) {
        if ((left >> next & 1) != 0)
          least = std::min(least, between(here, next) + rest[left ^ 1 << next][next]);
      }
    }
  }
  EXPECT_LT(polls_to_verify(maze_to_verify(squares, {.visit = "x"}),
                            {.cost = std::to_string(rest.back()[11])}),
            5);
}

/// A small maze with keys, doors, visits and some of the rules that go with them.
Map random_tour(Random& random) {
  const Rules rules{.wrap = random.chance(0.2),
                    .one_way = random.chance(0.3),
                    .portal = random.chance(0.3) ? "p" : "",
                    .keys = "ab",
                    .visit = random.chance(0.5) ? "x" : "xaB",
                    .breaks = random.chance(0.3) ? 2 : 0,
                    .turn_cost = random.chance(0.3) ? std::optional(1.5) : std::nullopt};
  std::string squares =
      std::string("SExxxabAAB#####") + (rules.one_way ? "^v<>" : "") + rules.portal + rules.portal;
  squares.resize(25, '.');
  for (int i = 0; i < 25; ++i) std::swap(squares[i], squares[random.between(i, 24)]);
  for (int row = 4; row > 0; --row) squares.insert(row * std::size_t{5}, "/");

  Map map = maze_to_verify(squares, rules);
  const std::array pieces{Moves::orthogonal(), Moves::octile(), Moves::rook()};
  map.moves = pieces[random.below(rules.one_way ? 2 : 3)];
  for (int i = 0; i < 6; ++i)
    map.grid.set_cost(random_square(random, map.grid), static_cast<double>(random.below(4)));
  if (random.chance(0.3)) map.goals = {random_square(random, map.grid)};
  if (random.chance(0.2)) map.goals.clear();
  return map;
}

TEST(Verify, ItsShortcutsAgreeWithPlainDijkstra) {
  Random random(2);
  int with_routes = 0;
  for (int round = 0; round < 100; ++round) {
    const Map map = random_tour(random);
    const checker::Problem problem(map, map.starts, map.goals);
    checker::Budget budget(map.grid, {});
    const auto cost_by = [&](auto search) {
      const std::optional<checker::Node> end = search(problem, 0, checker::unreachable, budget);
      return end ? end->cost : checker::unreachable;
    };
    const WideCost plain = cost_by(checker::search_states);
    with_routes += plain == checker::unreachable ? 0 : 1;
    EXPECT_TRUE(cost_by(checker::search_stops) == plain) << round;
    EXPECT_TRUE(least_cost(problem, checker::unreachable, budget) == plain) << round;
    EXPECT_TRUE(least_cost(problem, plain, budget) == plain) << round;
  }
  EXPECT_GT(with_routes, 30);
  EXPECT_LT(with_routes, 100);
}

TEST(Verify, StopsWithinItsBytes) {
  const Map map{Grid(60, 60), {{0, 0}}, {{59, 59}}};
  const checker::Problem problem(map, map.starts, map.goals);
  checker::Budget small(map.grid, {}, 4'000);
  EXPECT_THAT([&] { least_cost(problem, checker::unreachable, small); }, refuses("2 GiB"));
  // Only the frontier keeps its costs, and a second search has the memory of the first.
  checker::Budget enough(map.grid, {}, 60'000);
  for (int search = 0; search < 3; ++search)
    EXPECT_TRUE(least_cost(problem, checker::unreachable, enough) == 118 * checker::plain_step);
}

}  // namespace
}  // namespace leaper::test
