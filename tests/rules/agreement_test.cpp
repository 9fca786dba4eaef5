#include <gmock/gmock.h>

#include "rules/random_puzzle.hpp"

namespace leaper::test {
namespace {

std::map<Square, double> naive_distances(NaivePuzzle& puzzle, NaivePuzzle::Spot start) {
  std::map<Square, double> least;
  for (const auto& [state, cost] : puzzle.settle({start})) {
    if (!puzzle.has_visited_all(state)) continue;
    double& known = least.try_emplace(puzzle.square(state.spot), cost).first->second;
    known = std::min(known, cost);
  }
  return least;
}

void expect_row_and_field(NaivePuzzle& puzzle, const Map& map) {
  const Rules& rules = map.rules;
  if (rules.to_border) return;
  std::vector<Square> everywhere;
  for (const auto spot : puzzle.all(".#!SE2h0^v<>pqaAbBx"))
    everywhere.push_back(puzzle.square(spot));
  const std::vector<double> costs = BatchSolver(map, 1).matrix(map.starts, everywhere);
  std::vector<std::pair<double, std::int64_t>> nearest(everywhere.size(), {-1, -1});
  for (std::size_t from = 0; from < map.starts.size(); ++from) {
    const auto expected = naive_distances(puzzle, puzzle.all("S")[from]);
    for (std::size_t i = 0; i < everywhere.size(); ++i) {
      const double cost = expected.contains(everywhere[i]) ? expected.at(everywhere[i]) : -1;
      ASSERT_NEAR(as_oracle(costs[from * everywhere.size() + i]), cost, 1e-9) << everywhere[i];
      if (cost >= 0 && (nearest[i].first < 0 || cost < nearest[i].first - 1e-9))
        nearest[i] = {cost, from};
    }
  }
  if (rules.spread || rules.breaks > 0 || rules.turn_cost || !(rules.keys + rules.visit).empty())
    return;
  const Field field(map, map.starts, {.nearest = true});
  const Field near(map, map.starts, {.max_cost = 2.5});
  std::set<Square> in_range;
  for (std::size_t i = 0; i < everywhere.size(); ++i) {
    const auto [cost, start] = nearest[i];
    EXPECT_NEAR(as_oracle(field.distance(everywhere[i])), cost, 1e-9);
    EXPECT_EQ(field.nearest(everywhere[i]), start);
    EXPECT_NEAR(as_oracle(near.distance(everywhere[i])), cost <= 2.5 ? cost : -1, 1e-9);
    if (cost >= 0 && cost <= 2.5) in_range.insert(everywhere[i]);
  }
  EXPECT_THAT(near.reached(), testing::UnorderedElementsAreArray(in_range));
  std::vector<double> row(puzzle.width());
  field.read_row(0, row);
  for (Square at; at.x < puzzle.width(); ++at.x) EXPECT_EQ(row[at.x], field.distance(at));
  if (field.distance(map.goals.front()) == no_route) return;
  Map to_one = map;
  to_one.goals.resize(1);
  EXPECT_TRUE(verify_route(to_one, field.path_to(map.goals.front()).squares()).cheapest);
}

TEST(RulesTest, EachAloneAndInCompanyAgreesWithTheNaiveRules) {
  Random random(16);
  std::map<std::string_view, int> answered_by;
  for (const std::string_view rule : rule_names) {
    int found = 0;
    for (int trial = 0; trial < 2 * puzzles_each && !HasFailure(); ++trial) {
      NaivePuzzle puzzle = random_puzzle(random, rule, trial % 2 == 0 ? 0 : 0.17);
      SCOPED_TRACE(testing::Message()
                   << rule << ' ' << trial << ' ' << to_string(puzzle.moves) << '\n'
                   << puzzle.text());
      const Map map = puzzle.map();
      const std::optional<Route> route = route_or_refusal(map);
      if (!route) continue;
      const NaivePuzzle::Answer expected = puzzle.answer();
      expect_verified(map, *route, expected.cost);
      expect_verified(map, solve(map, {.algorithm = Algorithm::astar}), expected.cost);
      EXPECT_NEAR(as_oracle(solve(map, {.algorithm = Algorithm::dijkstra}).cost), expected.cost,
                  1e-9);
      EXPECT_NEAR(as_oracle(solve(map, {.path = false}).cost), expected.cost, 1e-9);
      expect_counted(map, expected);
      if (trial % 3 == 0) expect_row_and_field(puzzle, map);
      found += route->found() ? 1 : 0;
      ++answered_by[route->engine];
    }
    EXPECT_GT(found, puzzles_each / 5) << rule;
  }
  for (const char* engine : {"magma", "walk", "tour", "squares", "states", "formula"})
    EXPECT_GT(answered_by[engine], puzzles_each / 15) << engine;
}

// The fast paths work a word at a time and treat the middle of a map apart from its edges, which
// small maps hardly try. The general search, which the test above holds to the naive rules, is
// the judge here, and the referee checks both.
TEST(RulesTest, FastPathsAgreeOnMapsWiderThanAWord) {
  Random random(17);
  for (int trial = 0; trial < puzzles_each / 2 && !HasFailure(); ++trial) {
    NaivePuzzle puzzle = random_puzzle(random, rule_names[trial % rule_names.size()], 0.1);
    puzzle.moves = Moves::orthogonal();
    puzzle.thin_walls.clear();
    const std::int64_t width = random.between(60, 135);
    for (auto& level : puzzle.levels) {
      level.resize(9);
      for (std::string& row : level) {
        std::erase_if(row, [](char c) { return c == '2' || c == 'h' || c == '0'; });
        while (std::ssize(row) < width)
          row.insert(row.begin() + random.below(std::ssize(row) + 1),
                     random.chance(0.25) ? '#' : '.');
      }
      std::swap(level[0], level[4]);
    }
    SCOPED_TRACE(puzzle.text());
    const Map map = puzzle.map();
    const std::optional<Route> route = route_or_refusal(map);
    if (!route) continue;
    const double cost = solve(map, {.algorithm = Algorithm::dijkstra}).cost;
    expect_verified(map, *route, as_oracle(cost));
    EXPECT_EQ(solve(map, {.path = false}).cost, cost);
  }
}

}  // namespace
}  // namespace leaper::test
