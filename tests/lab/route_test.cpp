#include <nlohmann/json.hpp>

#include <map>

#include "helpers.hpp"
#include "leaper/solver.hpp"
#include "leaper/trace.hpp"
#include "leaper/verify.hpp"
#include "verify/report.hpp"

namespace leaper::test {
namespace {

/// From the top left to the bottom right.
RouteReport verify(const Grid& grid, const Moves& moves, const std::vector<Square>& route) {
  const Square start{0, 0};
  const Square goal{grid.width() - 1, grid.height() - 1};
  return verify_route(grid, moves, {&start, 1}, {&goal, 1}, route);
}

TEST(Verify, TellsTheCheapestFromTheMerelyLegal) {
  const Grid grid = grid_of("../..");
  EXPECT_EQ(to_string(verify(grid, Moves::octile(), {{0, 0}, {1, 1}})),
            "legal and cheapest: 1.414214\n");
  EXPECT_EQ(to_string(verify(grid, Moves::octile(), {{0, 0}, {1, 0}, {1, 1}})),
            "legal but not cheapest: it costs 2, and the least is 1.414214\n");
  EXPECT_TRUE(verify(grid_of("."), Moves::king(), {{0, 0}}).cheapest);
}

TEST(Verify, ABillionthIsADifference) {
  Grid grid(2, 2);
  grid.set_cost({1, 0}, 1.000000001);
  const RouteReport report = verify(grid, Moves::orthogonal(), {{0, 0}, {1, 0}, {1, 1}});
  EXPECT_FALSE(report.cheapest);
  EXPECT_THAT(to_string(report), HasSubstr("2.000000001"));
}

TEST(Verify, ARouteThatBeatsTheLeastCostIsAFaultInLeaper) {
  const std::vector<Square> route{{0, 0}, {1, 0}};
  const Map map{Grid(2, 1)};
  // No search here is known to be wrong, so the report is handed wrong least costs.
  for (const WideCost wrong : {checker::unreachable, 2 * checker::plain_step}) {
    const RouteReport report = checker::report_on({.cost = checker::plain_step}, wrong, map);
    EXPECT_TRUE(report.beats_leaper);
    EXPECT_FALSE(report.cheapest);
    EXPECT_THAT(to_string(report), HasSubstr("fault in leaper"));
  }
  EXPECT_FALSE(verify(Grid(2, 1), Moves::orthogonal(), route).beats_leaper);
}

TEST(Verify, DirectionsTakeTheCheapestStartToTheLastBillionth) {
  const std::vector<double> costs{1, 1e9, 2e-9, 0, 0, 0, 1, 1e9, 1e-9};
  const std::vector<Square> starts{{0, 0}, {0, 2}};
  const std::vector<Square> goals{{2, 0}, {2, 2}};
  const std::vector<Step> right{{1, 0}, {1, 0}};
  EXPECT_TRUE(verify_directions(Grid::from_costs(3, 3, costs, Zero::wall), Moves::orthogonal(),
                                starts, goals, right)
                  .cheapest);
}

TEST(Verify, NamesTheFirstBadStep) {
  const Grid grid = grid_of("..#/...");
  const auto expect_fault = [&](const std::vector<Square>& route, std::optional<std::int64_t> step,
                                const std::string& words) {
    const RouteReport report = verify(grid, Moves::king().with(CornerCutting::none), route);
    EXPECT_EQ(report.bad_step, step);
    EXPECT_THAT(report.fault, HasSubstr(words));
    EXPECT_FALSE(report.cheapest);
    EXPECT_EQ(report.least_cost, 2);
  };
  expect_fault({}, 0, "no squares");
  expect_fault({{1, 1}, {2, 1}}, 0, "not at the start 0,0");
  expect_fault({{0, 0}, {1, 0}, {2, 0}, {9, 9}}, 2, "step 2, from 1,0 to 2,0, lands on a blocked");
  expect_fault({{0, 0}, {1, 0}, {2, 1}}, 2, "cuts a corner");
  expect_fault({{0, 0}, {2, 1}}, 1, "not among the king moves");
  expect_fault({{0, 0}, {0, 0}}, 1, "not among the king moves");
  expect_fault({{0, 0}, {0, -1}}, 1, "leaves the map");
  expect_fault({{0, 0}, {(std::int64_t{1} << 32) + 1, 0}}, 1, "leaves the map");
  expect_fault({{0, 0}, {1, 1}}, std::nullopt, "ends at 1,1, not at the goal 2,1");
  EXPECT_THAT(verify(grid_of("#."), Moves::king(), {{0, 0}, {1, 0}}).fault, HasSubstr("blocked"));
}

TEST(Verify, TheCheapestPairOfEndsCounts) {
  const std::vector<Square> starts{{2, 0}};
  const std::vector<Square> goals{{0, 0}, {3, 0}};
  const std::vector<Square> route{{2, 0}, {1, 0}, {0, 0}};
  const RouteReport report = verify_route(Grid(4, 1), Moves::orthogonal(), starts, goals, route);
  EXPECT_TRUE(report.legal());
  EXPECT_FALSE(report.cheapest);
}

void expect_the_oracles_verdict(const Grid& grid, const Moves& moves,
                                const std::vector<Square>& walk) {
  const std::span start(&walk.front(), 1);
  const std::span goal(&walk.back(), 1);
  const RouteReport report = verify_route(grid, moves, start, goal, walk);
  double cost = 0;
  for (std::size_t step = 1; step < walk.size(); ++step) {
    const double step_cost = oracle_step_cost(grid, moves, walk[step - 1], walk[step]);
    if (step_cost < 0) {
      EXPECT_EQ(report.bad_step, step);
      return;
    }
    cost += step_cost;
  }
  EXPECT_NEAR(report.cost, cost, 1e-9);
  EXPECT_EQ(report.cheapest, cost < oracle_cost(grid, moves, start, goal) + 1e-9);
}

TEST(Verify, AgreesWithTheOracleOnRandomWalks) {
  Random random(1);
  const std::array pieces{Moves::orthogonal(), Moves::octile(), Moves::king(), Moves::knight()};
  for (int round = 0; round < 1000; ++round) {
    Grid grid = random_grid(random, 17, 17, 0.15);
    for (int i = 0; i < round % 2 * 200; ++i) {
      grid.set_cost(random_square(random, grid), static_cast<double>(random.between(1, 9)) / 4);
    }
    const Moves moves = pieces[random.below(4)].with(static_cast<CornerCutting>(random.below(3)));
    std::vector<Square> walk{{8, 8}};
    grid.set_open(walk.front(), true);
    for (auto left = random.between(0, 4); left > 0; --left) {
      walk.push_back(walk.back() + moves.steps()[random.below(std::ssize(moves.steps()))]);
    }
    expect_the_oracles_verdict(grid, moves, walk);
  }
}

nlohmann::json traced(const Grid& grid, Square start, Square goal, Route& route) {
  std::ostringstream out;
  TraceWriter trace(out, {&start, 1}, {&goal, 1});
  route = Solver(grid, Moves::octile()).solve(start, goal, {.observer = std::ref(trace)});
  trace.finish(route);
  return nlohmann::json::parse(out.str());
}

TEST(Trace, HoldsEveryEventAndTheViewerCanFollowItsParents) {
  Route route;
  const auto trace = traced(grid_of("...#../.#.#../.#..../.#.##."), {0, 0}, {5, 0}, route);
  EXPECT_EQ(trace["version"], "1.4.0");
  EXPECT_EQ(trace["views"]["main"][0]["$"], "rect");

  std::map<std::string, int> count;
  std::map<std::string, std::string> parents;
  for (const auto& event : trace["events"]) {
    ++count[event["type"]];
    EXPECT_EQ(event["id"], to_string(Square{event["x"], event["y"]}));
    if (event.contains("pId") && !event["pId"].is_null()) parents[event["id"]] = event["pId"];
  }
  EXPECT_EQ(count["source"], 1);
  EXPECT_EQ(count["destination"], 1);
  EXPECT_EQ(count["expanding"], route.expanded);
  EXPECT_EQ(count["closing"], route.expanded);

  const auto& end = trace["events"].back();
  EXPECT_EQ(end["type"], "end");
  std::string id = end["id"];
  for (const Square square : route.path.reversed()) {
    EXPECT_EQ(id, to_string(square));
    id = parents[id];
  }
  EXPECT_EQ(id, "");
}

TEST(Trace, HasNoEndWithoutARoute) {
  Route route;
  const auto trace = traced(grid_of("..#."), {0, 0}, {3, 0}, route);
  EXPECT_NE(trace["events"].back()["type"], "end");
}

}  // namespace
}  // namespace leaper::test
