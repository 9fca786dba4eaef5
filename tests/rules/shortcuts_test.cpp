// Each shortcut by itself against the naive rules. The choice of engine would hide most of them on
// maps small enough for the oracle.

#include <gmock/gmock.h>

#include "board/sort_unique.hpp"
#include "engines/states/assumed_keys.hpp"
#include "rules/random_puzzle.hpp"
#include "rules/registry.hpp"
#include "solver/rule_query.hpp"

namespace leaper::test {
namespace {

/// A puzzle's query, as the engines take it.
struct Posed {
  explicit Posed(const Map& map)
      : shared(rules::Puzzle(map)),
        starts(map.starts),
        goals(rules::goals_of(shared.tables.puzzle, map.goals_in_force())) {
    sort_unique(goals);
  }

  double in_squares(WideCost cost) const { return shared.tables.puzzle.unit().to_double(cost); }

  solver::SharedRuleTables shared;
  std::vector<Square> starts;
  std::vector<Square> goals;
  SearchOptions options;
  states::Budget budget{options};
};

bool can_be_posed(const Map& map) {
  const std::optional<Route> route = route_or_refusal(map);
  return route && route->engine != "none";
}

/// Several keys, doors and visits on a map with room for them to be taken in many orders.
NaivePuzzle random_errands(Random& random) {
  NaivePuzzle puzzle = random_puzzle(random, "none", 0.12);
  Rules& rules = puzzle.rules;
  rules.slide = rules.to_border = false;
  rules.keys = random.chance(0.7) ? "abc" : "";
  rules.visit = rules.keys.empty() ? "x" : std::array{"", "xa", "abc"}[random.below(3)];
  if (!rules.keys.empty() && random.chance(0.7))
    puzzle.moves = puzzle.moves.with(CornerCutting::both);
  std::string placed = rules.keys.empty() ? "xxxx" : "abcAABBCC";
  if (rules.visit == "xa") placed += 'x';
  if (rules.visit.empty()) placed += 'b';
  if (!rules.portal.empty()) placed += "pp";
  if (rules.spread) placed += '!';
  placed += rules.visit.empty() || random.chance(0.5) ? "SE" : "S";
  const std::string_view floors = random.chance(0.3) ? ".....##2h0"
                                  : rules.one_way    ? ".....##>v"
                                                     : ".....##";
  while (placed.size() < 30) placed += floors[random.below(std::ssize(floors))];
  for (std::size_t i = 1; i < placed.size(); ++i)
    std::swap(placed[i], placed[random.below(static_cast<std::int64_t>(i) + 1)]);
  puzzle.levels.assign(1, {});
  for (std::size_t y = 0; y < 6; ++y) puzzle.levels[0].push_back(placed.substr(5 * y, 5));
  puzzle.thin_walls.clear();
  return puzzle;
}

TEST(ShortcutsTest, ProofsOfNoRouteAreSoundAndSettleMostCases) {
  Random random(23);
  int without_route = 0;
  int by_floods = 0;
  int by_steps = 0;
  for (int trial = 0; trial < 12 * puzzles_each && !HasFailure(); ++trial) {
    NaivePuzzle puzzle = random_puzzle(random, rule_names[trial % rule_names.size()], 0.15);
    SCOPED_TRACE(to_string(puzzle.moves) + '\n' + puzzle.text());
    const Map map = puzzle.map();
    if (!can_be_posed(map)) continue;
    const Posed posed(map);
    states::Reachability floods(posed.shared.tables);
    floods.begin(posed.starts, posed.goals, true);
    bool is_flooded_out = false;
    for (std::int64_t squares = 1; squares < 200 && !is_flooded_out; squares *= 2)
      is_flooded_out = floods.rules_out_a_route(squares);
    const bool is_off_lattice = posed.shared.step_sums.rules_out_a_route(posed.starts, posed.goals);

    const bool has_route = puzzle.least_cost() >= 0;
    EXPECT_FALSE(has_route && (is_flooded_out || is_off_lattice));
    // Without these rules the easier puzzle is the puzzle itself.
    const Rules& rules = map.rules;
    if (!rules.slide && !rules.spread && (rules.keys + rules.visit + rules.portal).empty()) {
      EXPECT_EQ(is_flooded_out, !has_route);
    }
    without_route += has_route ? 0 : 1;
    by_floods += is_flooded_out ? 1 : 0;
    by_steps += is_off_lattice ? 1 : 0;
  }
  EXPECT_GT(by_floods, without_route * 2 / 3);
  EXPECT_GT(by_steps, 0);
}

/// Along a cheapest route, the estimate is never more than what is left.
void expect_admissible(Posed& posed, states::RuleEstimate& estimate, double cost) {
  states::RuleSearch search(posed.shared.generator, {posed.starts, posed.goals}, posed.options,
                            posed.budget, {});
  ASSERT_NEAR(as_oracle(search.solve().cost), cost, 1e-9);
  if (cost < 0) return;
  for (const rules::State& state : search.states_of_route()) {
    const WideCost g = search.space()[search.space().node_of(state)].g;
    EXPECT_LE(g + estimate(state), search.loop().goal().g);
  }
}

TEST(ShortcutsTest, BoundsToursAndAssumedKeysAgreeWithTheNaiveRules) {
  Random random(24);
  int tours = 0;
  int corrected = 0;
  for (int trial = 0; trial < 2 * puzzles_each && !HasFailure(); ++trial) {
    NaivePuzzle puzzle = random_errands(random);
    SCOPED_TRACE(testing::Message() << trial << ' ' << to_string(puzzle.moves) << '\n'
                                    << puzzle.text());
    const Map map = puzzle.map();
    if (!can_be_posed(map)) continue;
    const NaivePuzzle::Answer expected = puzzle.answer();
    const double cost = expected.cost;
    expect_verified(map, solve(map), cost);
    expect_counted(map, expected);

    Posed posed(map);
    const rules::Tables& tables = posed.shared.tables;
    states::RuleEstimate estimate(tables, posed.starts, posed.goals);
    expect_admissible(posed, estimate, cost);
    estimate.measure_distances(posed.budget);
    expect_admissible(posed, estimate, cost);

    // A route that is said to lack none of the keys that it assumed must be the true answer.
    states::RuleSearch relaxed(posed.shared.generator, {posed.starts, posed.goals}, posed.options,
                               posed.budget, {&estimate, tables.marked.keys()});
    const Route route = relaxed.solve();
    if (!route.found() || states::keys_lacked(tables, relaxed.states_of_route()) == 0) {
      expect_verified(map, route, cost);
    } else {
      ++corrected;
    }

    if (!tour::Tour::serves(tables)) continue;
    tour::LegSearch legs(posed.shared.generator);
    tour::Tour tour(legs, posed.shared.legs, posed.budget);
    ASSERT_TRUE(tour.prepare(posed.starts, posed.goals));
    expect_verified(map, tour.solve(0, true), cost);
    expect_verified(map, tour.solve(tables.marked.optional_keys(), true), cost);
    tours += cost >= 0 ? 1 : 0;
  }
  EXPECT_GT(tours, puzzles_each / 3);
  EXPECT_GT(corrected, puzzles_each / 15);
}

TEST(ShortcutsTest, SquareSearchAgreesWithTheNaiveRulesBothWays) {
  Random random(25);
  for (int trial = 0; trial < 4 * puzzles_each && !HasFailure(); ++trial) {
    constexpr std::array memoryless{"levels", "wrap", "one-way", "portal", "slide", "none"};
    NaivePuzzle puzzle = random_puzzle(random, memoryless[trial % memoryless.size()], 0);
    puzzle.rules.wrap = puzzle.rules.wrap || random.chance(0.3);
    SCOPED_TRACE(to_string(puzzle.moves) + '\n' + puzzle.text());
    const Map map = puzzle.map();
    if (!can_be_posed(map)) continue;
    const double cost = puzzle.least_cost();
    Posed posed(map);
    squares::SquareSearch search;
    expect_verified(
        map, search.solve(posed.shared.tables, {posed.starts, posed.goals}, posed.budget), cost);
    if (map.rules.slide) continue;

    sort_unique(posed.starts);
    const states::Arrivals back = search.arrivals(
        posed.shared.tables,
        {.starts = posed.goals, .targets = posed.starts, .direction = rules::Direction::backward},
        posed.budget);
    double least = no_route;
    for (const states::Arrival& arrival : back.value())
      least = std::min(least, posed.in_squares(arrival.cost));
    EXPECT_NEAR(as_oracle(least), cost, 1e-9);
  }
}

/// Grows the map to a little more than a page each way, with squares drawn from these.
void fill_out(NaivePuzzle& puzzle, std::string_view squares, Random& random) {
  for (auto& level : puzzle.levels) {
    level.resize(36 / puzzle.levels.size());
    for (std::string& row : level) {
      while (row.size() < 37) row += squares[random.below(std::ssize(squares))];
      if (!puzzle.rules.one_way) std::ranges::replace(row, '>', '.');
    }
  }
}

// Inside a page of its labels, a search takes a quicker way to the neighbours. The search over the
// states, which is held to the naive rules on small maps, is the judge here.
TEST(ShortcutsTest, FieldsAgreeWithTheStatesAcrossPages) {
  Random random(27);
  for (int trial = 0; trial < puzzles_each / 3 && !HasFailure(); ++trial) {
    constexpr std::array memoryless{"levels", "wrap", "one-way", "portal"};
    NaivePuzzle puzzle = random_puzzle(random, memoryless[trial % memoryless.size()], 0);
    if (trial % 3 == 0 && puzzle.thin_walls.empty()) puzzle.moves = Moves::octile();
    const std::string_view squares = trial % 3 == 0 ? "......#>2h0" : "..........#>";
    fill_out(puzzle, squares, random);
    SCOPED_TRACE(to_string(puzzle.moves) + '\n' + puzzle.text());
    const Map map = puzzle.map();
    if (!can_be_posed(map)) continue;
    Posed posed(map);
    std::vector<Square> everywhere;
    for (const auto spot : puzzle.all(".SE2h0^v<>pq")) everywhere.push_back(puzzle.square(spot));
    sort_unique(everywhere);
    const states::Arrivals expected =
        states::RuleSearch(posed.shared.generator, {posed.starts, everywhere}, posed.options,
                           posed.budget, {})
            .arrivals();
    const Field field(map, map.starts);
    ASSERT_EQ(field.reached().size(), expected.value().size());
    for (const states::Arrival& arrival : expected.value())
      ASSERT_EQ(field.distance(arrival.square), posed.in_squares(arrival.cost)) << arrival.square;
  }
}

void expect_same_route(const Route& route, const Route& fresh) {
  EXPECT_EQ(route.status, fresh.status);
  EXPECT_EQ(route.cost, fresh.cost);
  EXPECT_EQ(route.path, fresh.path);
  if (route.found()) {
    EXPECT_EQ(route.expanded, fresh.expanded) << route.engine;
  }
}

// The map is large enough for a short walk to undo its own squares, and not lay out the map again.
TEST(ShortcutsTest, AWalkUndoesItsSquaresAndFollowsEdits) {
  Random random(28);
  for (const std::int64_t breaks : {0, 1}) {
    Map map{Grid(150, 150)};
    map.rules = {.wrap = true, .breaks = breaks};
    const auto near_a_corner = [&] { return Square{random.below(7), random.below(7)}; };
    Solver solver(map);
    for (int query = 0; query < 60; ++query) {
      map.grid.set_open(near_a_corner(), random.chance(0.3));
      const Square from = near_a_corner();
      const Square to = near_a_corner();
      ASSERT_EQ(solver.solve(from, to, {.path = query % 2 == 0}).cost,
                solver.solve(from, to, {.algorithm = Algorithm::astar, .max_expanded = 2000}).cost);
    }
  }
}

TEST(ShortcutsTest, WhatASolverKeepsChangesNoAnswer) {
  Random random(26);
  for (int trial = 0; trial < puzzles_each / 2 && !HasFailure(); ++trial) {
    NaivePuzzle puzzle = random_puzzle(random, rule_names[trial % rule_names.size()], 0.08);
    const std::int64_t corner = std::min(puzzle.width(), puzzle.rows()) + 2;
    for (auto& level : puzzle.levels) {
      level.resize(24);
      for (std::string& row : level) row.resize(24, '.');
    }
    SCOPED_TRACE(to_string(puzzle.moves) + '\n' + puzzle.text());
    Map map = puzzle.map();
    if (!route_or_refusal(map)) continue;
    const auto anywhere = [&] { return Square{random.below(corner), random.below(corner)}; };
    Solver solver(map);
    BatchSolver batch(map, 2);
    for (int round = 0; round < 3; ++round) {
      std::vector<Query> queries(3);
      for (Query& query : queries) query = {anywhere(), anywhere()};
      const std::vector<Route> routes = batch.solve(queries);
      for (std::size_t i = 0; i < queries.size(); ++i) {
        const auto [from, to] = queries[i];
        const Route fresh = Solver(map).solve(from, to);
        expect_same_route(solver.solve(from, to), fresh);
        expect_same_route(routes[i], fresh);
      }
      for (int edit = 0; edit < 3; ++edit) map.grid.set_open(anywhere(), random.chance(0.4));
      const Square from = anywhere();
      const Square to = anywhere();
      EXPECT_EQ(solver.solve(from, to).cost,
                Solver(map).solve(from, to, {.algorithm = Algorithm::dijkstra}).cost);
    }
  }
}

}  // namespace
}  // namespace leaper::test
