#pragma once

// Small random mazes under mixtures of rules, and the checks that the tests of rules share.

#include <gmock/gmock.h>

#include "board/random.hpp"
#include "exact/known_pieces.hpp"
#include "rules/naive_puzzle.hpp"
#include "support/errors.hpp"
#include "support/oracle.hpp"

namespace leaper::test {

#ifdef LEAPER_SANITIZED
constexpr int puzzles_each = 12;
#else
constexpr int puzzles_each = 150;
#endif

constexpr std::array rule_names{"levels", "spread", "border", "wrap", "one-way", "portal",
                                "keys",   "visit",  "break",  "turn", "slide",   "none"};

inline Moves random_piece(Random& random) {
  constexpr std::array names{"king",
                             "octile",
                             "knight",
                             "rook",
                             "bishop",
                             "queen",
                             "hex",
                             "steps 1,0 0,1 -2,-2",
                             "steps -1,0 0,-1 2,1 0,1"};
  const Moves piece =
      random.chance(0.5) ? Moves::orthogonal() : Moves::parse(names[random.below(names.size())]);
  return piece.with(static_cast<CornerCutting>(random.below(3)))
      .with(static_cast<StepCost>(random.below(2)));
}

inline void scatter_thin_walls(Random& random, NaivePuzzle& puzzle,
                               const std::vector<NaivePuzzle::Spot>& spots) {
  for (const auto spot : spots) {
    for (const NaivePuzzle::Spot beside : {NaivePuzzle::Spot{spot[0] + 1, spot[1], spot[2]},
                                           NaivePuzzle::Spot{spot[0], spot[1] + 1, spot[2]}}) {
      if (puzzle.at(beside) != 0 && random.chance(0.2)) puzzle.thin_walls.emplace(spot, beside);
    }
  }
}

/// It has this rule, and perhaps others.
inline NaivePuzzle random_puzzle(Random& random, std::string_view rule, double others) {
  const auto has = [&](std::string_view name) { return name == rule || random.chance(others); };
  NaivePuzzle puzzle{.levels = {}, .moves = random_piece(random)};
  Rules& rules = puzzle.rules;
  std::string squares = random.chance(0.3) ? "........###!22h" : "........###!";
  std::string placed = "SE";
  rules.spread = has("spread");
  rules.to_border = has("border");
  rules.wrap = has("wrap");
  rules.slide = has("slide");
  if (rules.spread) squares = "..........###" + squares.substr(12), placed += '!';
  rules.one_way = has("one-way");
  if (rules.one_way) squares += "^v<>";
  if (has("portal")) rules.portal = "pq", placed += "pppqq";
  if (has("keys")) rules.keys = "ab", placed += "aAAbbB";
  if (has("visit")) rules.visit = rules.keys.empty() ? "x" : "xB", placed += "xx";
  if (has("break")) rules.breaks = random.between(1, 3), squares += "####";
  if (has("turn")) rules.turn_cost = 0.75 * static_cast<double>(random.below(5));
  if (rules.turn_cost && random.chance(0.5))
    rules.facing = Moves::orthogonal().steps()[random.below(4)];
  if (random.chance(0.2)) placed += "SE";
  if (random.chance(0.15)) squares += "0000";

  const std::int64_t levels = has("levels") ? random.between(2, 3) : 1;
  const std::int64_t width = random.between(1, 7 - levels);
  const std::int64_t rows = random.between(width == 1 ? 3 : 1, 7 - levels);
  std::string all(levels * rows * width, '.');
  for (char& c : all) c = squares[random.below(std::ssize(squares))];
  for (auto c = placed.rbegin(); c != placed.rend(); ++c) all[random.below(std::ssize(all))] = *c;
  if (all.find('x') != std::string::npos && random.chance(0.4))
    std::replace(all.begin(), all.end(), 'E', '.');
  puzzle.levels.resize(levels);
  for (std::int64_t y = 0; y < levels * rows; ++y)
    puzzle.levels[y / rows].push_back(all.substr(y * width, width));

  if (rules.breaks == 0 && is_orthogonal(puzzle.moves) && random.chance(0.25))
    scatter_thin_walls(random, puzzle, puzzle.all(all));
  return puzzle;
}

/// Nothing if its rules are refused.
inline std::optional<Route> route_or_refusal(const Map& map) {
  try {
    return solve(map);
  } catch (const Error& error) {
    EXPECT_THAT(error.what(),
                testing::AnyOf(testing::HasSubstr("not go"), testing::HasSubstr("needs at least")));
    return std::nullopt;
  }
}

inline void expect_verified(const Map& map, const Route& route, double cost) {
  ASSERT_NEAR(as_oracle(route.cost), cost, 1e-9) << route.engine;
  if (cost < 0) {
    EXPECT_EQ(verify_route(map, {}).least_cost, no_route);
    return;
  }
  EXPECT_EQ(route.moves, route.path.size() - 1);
  const RouteReport report = verify_route(map, route.path.squares());
  EXPECT_TRUE(report.cheapest) << route.engine << ": " << to_string(report);
  EXPECT_NEAR(report.cost, cost, 1e-9);
  std::vector<Step> directions;
  for (const char letter : route.directions) directions.push_back(parse_facing({&letter, 1}));
  if (directions.empty()) return;
  EXPECT_TRUE(verify_directions(map, directions).cheapest)
      << route.engine << ": " << route.directions;
}

inline void expect_counted(const Map& map, const NaivePuzzle::Answer& expected) {
  if (expected.is_cut) return;
  if (expected.is_endless) {
    EXPECT_THAT(error_from([&] { count_routes(map, map.starts, map.goals_in_force()); }),
                testing::HasSubstr("without end"));
    return;
  }
  const Routes routes = count_routes(map, map.starts, map.goals_in_force());
  EXPECT_EQ(routes.count(), std::to_string(expected.routes.size()));
  std::set<std::vector<Square>> listed;
  std::set<Square> squares;
  for (const Path& path : routes) EXPECT_TRUE(listed.insert(path.squares()).second);
  for (const auto& route : expected.routes) squares.insert(route.begin(), route.end());
  EXPECT_EQ(listed, expected.routes);
  EXPECT_EQ(routes.squares(), std::vector(squares.begin(), squares.end()));
  EXPECT_EQ(routes.squares_on_routes(), std::ssize(squares));
}

}  // namespace leaper::test
