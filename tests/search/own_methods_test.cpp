// The textbook methods over a caller's own states.

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "leaper/state_search.hpp"
#include "support/errors.hpp"
#include "support/oracle.hpp"

namespace leaper::test {
namespace {

/// A directed graph. Its functions all have one type, so each search is compiled once.
struct RoadMap {
  using Roads = std::vector<std::pair<char, int>>;

  std::map<char, Roads> out;
  std::map<char, Roads> in;
  std::map<char, int> estimates;
  char goal = 0;

  void add(char from, char to, int cost) {
    out[from].emplace_back(to, cost);
    in[to].emplace_back(from, cost);
  }
  auto successors() {
    return [this](char town) { return out[town]; };
  }
  auto predecessors() {
    return [this](char town) { return in[town]; };
  }
  auto is_goal() {
    return [this](char town) { return town == goal; };
  }
  auto estimate() {
    return [this](char town) { return estimates[town]; };
  }

  /// By dfs, greedy, A*, weighted A*, IDA* and bidirectional search.
  std::array<StateRoute<char, std::int64_t>, 6> solve(char start,
                                                      const StateOptions& options = {}) {
    return {dfs(start, successors(), is_goal(), options),
            greedy(start, successors(), is_goal(), estimate(), options),
            astar(start, successors(), is_goal(), estimate(), options),
            weighted_astar(start, successors(), is_goal(), estimate(), 2, options),
            idastar(start, successors(), is_goal(), estimate(), options),
            bidirectional(start, successors(), predecessors(), goal, options)};
  }
};

/// The west of Romania, with straight-line distances to Bucharest, from Russell and Norvig's
/// Artificial Intelligence: A Modern Approach. Each town is its first letter.
RoadMap romania() {
  RoadMap map{.out = {},
              .in = {},
              .estimates = {{'A', 366},
                            {'B', 0},
                            {'C', 160},
                            {'D', 242},
                            {'F', 176},
                            {'L', 244},
                            {'M', 241},
                            {'O', 380},
                            {'P', 100},
                            {'R', 193},
                            {'S', 253},
                            {'T', 329},
                            {'Z', 374}},
              .goal = 'B'};
  const std::vector<std::pair<std::string, int>> roads{
      {"AZ", 75},  {"AS", 140}, {"AT", 118}, {"ZO", 71},  {"OS", 151}, {"SF", 99},
      {"SR", 80},  {"RP", 97},  {"RC", 146}, {"CP", 138}, {"FB", 211}, {"PB", 101},
      {"TL", 111}, {"LM", 70},  {"MD", 75},  {"DC", 120}};
  for (const auto& [towns, length] : roads) {
    map.add(towns[0], towns[1], length);
    map.add(towns[1], towns[0], length);
  }
  return map;
}

TEST(OwnMethods, CountAsATraceByHandDoes) {
  const auto outcome = [](const StateRoute<char, std::int64_t>& route) {
    return std::tuple(std::string(route.path.begin(), route.path.end()), route.cost, route.expanded,
                      route.generated, route.peak_frontier, route.cheapest());
  };
  using testing::FieldsAre;
  const auto [deep, hasty, plain, weighted, deepening, two_way] = romania().solve('A');
  EXPECT_THAT(outcome(deep), FieldsAre("ATLMDCPB", 733, 7, 11, 4, false));
  EXPECT_THAT(outcome(hasty), FieldsAre("ASFB", 450, 3, 8, 5, false));
  EXPECT_THAT(outcome(plain), FieldsAre("ASRPB", 418, 5, 11, 6, true));
  EXPECT_THAT(outcome(weighted), FieldsAre("ASFB", 450, 3, 8, 5, false));
  // The bounds are 366, 393, 413, 415, 417 and 418.
  EXPECT_THAT(outcome(deepening),
              FieldsAre("ASRPB", 418, 1 + 2 + 3 + 4 + 5 + 5, 4 + 7 + 9 + 10 + 12 + 12, 5, true));
  // The two sides first meet at Fagaras, on a route of 450.
  EXPECT_THAT(outcome(two_way), FieldsAre("ASRPB", 418, 7, 13, 7, true));
}

/// Each town's cost to the goal, or `far`.
std::vector<int> bellman_ford(const RoadMap& map, char towns, int far) {
  std::vector<int> to_go(towns, far);
  to_go[map.goal] = 0;
  for (char round = 0; round < towns; ++round) {
    for (const auto& [from, roads] : map.out) {
      for (const auto& [to, cost] : roads) to_go[from] = std::min(to_go[from], cost + to_go[to]);
    }
  }
  return to_go;
}

TEST(OwnMethods, AgreeWithBellmanFordOnOneWayRoads) {
  constexpr int far = 1000;
  Random random(24);
  int dearer = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const auto towns = static_cast<char>(random.between(1, 8));
    const auto any_town = [&] { return static_cast<char>(random.below(towns)); };
    RoadMap map;
    map.goal = any_town();
    std::array<std::array<int, 8>, 8> costs{};
    for (auto& row : costs) row.fill(far);
    for (int road = 0; road < 3 * towns; ++road) {
      const char from = any_town();
      const char to = any_town();
      if (costs.at(from).at(to) == far)
        map.add(from, to, costs.at(from).at(to) = static_cast<int>(random.below(6)));
    }
    const std::vector<int> to_go = bellman_ford(map, towns, far);
    // These are never too high, but seldom consistent.
    for (char town = 0; town < towns; ++town)
      map.estimates[town] = static_cast<int>(random.between(0, to_go[town]));

    const auto routes = map.solve(0);
    for (const auto& route : routes) {
      ASSERT_EQ(route.status, to_go[0] < far ? Status::found : Status::unreachable) << trial;
      if (!route.found()) continue;
      int sum = 0;
      for (std::size_t i = 1; i < route.path.size(); ++i)
        sum += costs.at(route.path[i - 1]).at(route.path[i]);
      ASSERT_EQ(std::tuple(route.path.front(), route.path.back(), route.cost),
                std::tuple(0, map.goal, sum));
      ASSERT_TRUE(route.may_miss || route.cost == to_go[0]) << trial;
      dearer += route.cost > to_go[0] ? 1 : 0;
    }
    ASSERT_LE(routes[3].cost, 2 * to_go[0]);
  }
  EXPECT_GT(dearer, 10);
}

TEST(OwnMethods, EndByTheirBudgetsAndGoOnInSlices) {
  RoadMap map = romania();
  for (const auto& route : map.solve('A', {.max_expanded = 2})) {
    EXPECT_EQ(route.status, Status::limit_reached);
    EXPECT_EQ(route.expanded, 2);
    EXPECT_FALSE(route.cheapest());
  }
  auto deepening = begin_idastar('A', map.successors(), map.is_goal(), map.estimate());
  auto two_way = begin_bidirectional('A', map.successors(), map.predecessors(), 'B');
  while (deepening.advance(1) == Status::searching) two_way.advance(1);
  EXPECT_EQ(deepening.route().generated, 54);
  EXPECT_EQ(two_way.route().generated, 13);

  EXPECT_THAT(
      error_from([&] { weighted_astar('A', map.successors(), map.is_goal(), map.estimate(), -1); }),
      testing::HasSubstr("weight"));
  map.add('Z', 'X', -1);
  map.add('X', 'P', -1);
  map.estimates.clear();
  EXPECT_THAT(error_from([&] { idastar('A', map.successors(), map.is_goal(), map.estimate()); }),
              testing::HasSubstr("negative"));
  EXPECT_THAT(error_from([&] { bidirectional('T', map.successors(), map.predecessors(), 'P'); }),
              testing::HasSubstr("negative"));
}

TEST(Branching, SolvesTheTextbookEquation) {
  EXPECT_EQ(effective_branching(3, 1 + 2 + 4 + 8), 2);
  EXPECT_EQ(effective_branching(1, 9), 8);
  EXPECT_EQ(effective_branching(1'000'000, 1'000'001), 1);
  EXPECT_NEAR(effective_branching(5, 1 + 52).value_or(0), 1.92,
              0.005);  // Russell and Norvig's example
  EXPECT_EQ(effective_branching(0, 1), std::nullopt);
  EXPECT_EQ(effective_branching(4, 0), std::nullopt);
}

}  // namespace
}  // namespace leaper::test
