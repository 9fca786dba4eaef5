// Stopping long work from its poll.

#include "leaper/board.hpp"
#include "leaper/check.hpp"
#include "leaper/field.hpp"
#include "leaper/solver.hpp"
#include "solver/agreement.hpp"
#include "support/terrain.hpp"

namespace leaper::test {
namespace {

struct Stop {};

Poll stop_at_call(int call) {
  return [call]() mutable {
    if (--call == 0) throw Stop{};
  };
}

TEST(Poll, StopsEveryEngineAndLeavesTheSolverFit) {
  struct Case {
    Pattern pattern;
    int spacing;
    const char* piece;
    double one_cost;
    const char* engine;
    Algorithm algorithm = Algorithm::automatic;
  };
  for (const auto& [pattern, spacing, piece, one_cost, engine, algorithm] :
       {Case{Pattern::serpent, 2, "orthogonal", 1, "corridors"},
        Case{Pattern::spiral, 3, "orthogonal", 1, "layers"},
        Case{Pattern::rubble, 4, "octile", 1, "jump"},
        Case{Pattern::serpent, 2, "king", 1, "tiles"},
        Case{Pattern::serpent, 2, "king", 2, "waves"},
        Case{Pattern::serpent, 2, "king", 2, "buckets", Algorithm::astar},
        Case{Pattern::serpent, 2, "king", 2, "loop", Algorithm::dijkstra}}) {
    Grid grid = patterned(pattern, 301, 301, spacing);
    const Square goal = pattern == Pattern::spiral ? Square{150, 150} : Square{300, 300};
    for (const Square end : {Square{0, 0}, goal}) grid.set_open(end, true);
    grid.set_cost(goal, one_cost);
    int calls = 0;
    SearchOptions options{.algorithm = algorithm, .poll = [&] { ++calls; }};
    const Route whole = Solver(grid, Moves::parse(piece)).solve({0, 0}, goal, options);
    EXPECT_EQ(whole.engine, engine);
    ASSERT_GE(calls, 2) << engine;

    Solver solver(grid, Moves::parse(piece));
    options.poll = stop_at_call(calls);
    EXPECT_THROW(solver.solve({0, 0}, goal, options), Stop) << engine;
    const Route again = solver.solve({0, 0}, goal, {.algorithm = algorithm});
    EXPECT_EQ(std::tie(again.path, again.expanded), std::tie(whole.path, whole.expanded)) << engine;
  }
}

TEST(Poll, StopsABoardAFieldAndACheck) {
  EXPECT_THROW(solve(Board(), Moves::knight(), {0, 0}, {1'000'000, 0},
                     {.algorithm = Algorithm::bfs, .poll = stop_at_call(50)}),
               Stop);
  const Grid grid(200, 200);
  const std::array start{Square{0, 0}};
  const std::array goal{Square{199, 199}};
  EXPECT_THROW(Field(grid, Moves::king(), start, {.poll = stop_at_call(1)}), Stop);
  EXPECT_THROW(Field(grid, Moves::octile(), start, {.poll = stop_at_call(2)}), Stop);
  EXPECT_THROW(verify_route(grid, Moves::king(), start, goal, start, stop_at_call(2)), Stop);
}

}  // namespace
}  // namespace leaper::test
