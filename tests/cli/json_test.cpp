#include <nlohmann/json.hpp>

#include "cli/program.hpp"

namespace leaper::test {
namespace {

using nlohmann::json;

class Json : public Program {
 protected:
  /// Whether the command prints one object that has these members, among others.
  void expect_members(const std::string& command, const std::string& members,
                      const std::string& input = "") const {
    const auto lines = split(run(command + " --json", input).out);
    ASSERT_THAT(lines, SizeIs(1)) << command;
    const json printed = json::parse(lines[0]);
    const json expected = json::parse('{' + members + '}');
    for (const auto& member : expected.items()) {
      EXPECT_EQ(printed.at(member.key()).dump(), member.value().dump()) << command;
    }
  }
};

TEST_F(Json, AnAnswerHasEveryMember) {
  const json route = json::parse(answer("leaper knight 4 2 --algorithm astar --json"));
  EXPECT_EQ(route.size(), 9);
  EXPECT_GT(route.at("generated").get<int>(), 2);
  EXPECT_GT(route.at("seconds").get<double>(), 0);
  expect_members("leaper knight a1 e3 --algorithm astar --path",
                 R"("status": "found", "cost": 2, "moves": 2, "algorithm": "astar", "expanded": 2,
                    "path": [[0, 0], [2, 1], [4, 2]])");
}

TEST_F(Json, CostsAreExact) {
  expect_members("leaper knight 1000000000000000000 1000000000000000000",
                 R"("cost": 666666666666666668, "moves": 666666666666666668)");
  expect_members("leaper maze --moves octile", R"("cost": 1.4142135623730951, "moves": 1)",
                 "S.\n.E\n");
}

TEST_F(Json, EveryStatus) {
  expect_members("leaper maze --path", R"("status": "unreachable", "cost": null, "path": [])",
                 "S!E");
  expect_members("leaper maze --from 1,0", R"("status": "start-blocked", "cost": null)", "S!E");
  expect_members("leaper maze --to 1,0", R"("status": "goal-blocked", "moves": null)", "S!E");
  expect_members("leaper maze --closest --path",
                 R"("status": "partial", "cost": 1, "path": [[0, 0], [1, 0]])", "S.#E");
  expect_members("leaper knight 99 99 --algorithm bfs --max-expanded 5",
                 R"("status": "limit-reached", "cost": null)");
}

TEST_F(Json, Extras) {
  expect_members("leaper maze magma.txt --directions", R"("directions": "RRDD")");
  expect_members("leaper maze --fewest-turns", R"("moves": 4, "turns": 1)", rows("S../.../..E"));
  expect_members("leaper knight 1 1 --explain --stats", R"("cost": 2)");
}

TEST_F(Json, OtherCommands) {
  expect_members("leaper heuristic exact --range 9",
                 R"("admissible": true, "consistent": true, "range": 9, "mean_ratio": 1)");
  expect_members("leaper field", R"("width": 3, "distances": [[0, -1, 4], [1, 2, 3]])", "S#.\n...");
  expect_members("leaper verify magma.txt --route RD",
                 R"("legal": false, "bad_step": 2, "cost": null, "least_cost": 4)");
  expect_members("leaper verify magma.txt --route RRDD", R"("cheapest": true, "fault": null)");
}

TEST_F(Json, ACounterexampleIsOneMoveAway) {
  for (const auto& [formula, estimate] : {std::pair("dx+dy", 3), std::pair("max(dx,dy)", 2)}) {
    const Outcome outcome = run("leaper heuristic --json '" + std::string(formula) + "'");
    EXPECT_EQ(outcome.status, 1);
    const json example = json::parse(outcome.out).at("counterexample");
    EXPECT_THAT(example.at("square").dump(), testing::AnyOf("[1,2]", "[2,1]"));
    EXPECT_EQ(example.at("estimate").get<double>(), estimate);
    EXPECT_EQ(example.at("distance").get<double>(), 1);
  }
}

TEST_F(Json, ATraceHoldsEveryExpansion) {
  for (const std::string command :
       {"leaper knight 9 4 --heuristic bound", "leaper maze magma.txt"}) {
    const json route = json::parse(answer(command + " --json --trace a.trace.json --draw a.svg"));
    const json trace = json::parse(read("a.trace.json"));
    EXPECT_EQ(trace.at("version").get<std::string>(), "1.4.0");
    int expanded = 0;
    for (const json& event : trace.at("events"))
      expanded += event.at("type") == "expanding" ? 1 : 0;
    EXPECT_EQ(expanded, route.at("expanded").get<int>());
  }
}

}  // namespace
}  // namespace leaper::test
