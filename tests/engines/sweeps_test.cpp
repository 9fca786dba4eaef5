// The sweeps, aimed at the edges of their tiles, at plateaus, at ties and at every vector target.

#include <gmock/gmock.h>

#include <queue>

#include "board/vector_target.hpp"
#include "engines/sweeps/swept_tree.hpp"
#include "engines/trial.hpp"
#include "leaper/batch.hpp"
#include "leaper/field.hpp"
#include "support/errors.hpp"
#include "support/sample.hpp"
#include "support/terrain.hpp"

namespace leaper::test {
namespace {

using sweeps::SweptTree;

/// Calls check() once under each vector target, and expects it to return the same each time.
void on_every_target(auto check) {
  const VectorTarget best = vector_target();
  const auto expected = check();
  for (const VectorTarget target : supported_vector_targets()) {
    vector_target() = target;
    if (target != best) {
      EXPECT_TRUE(check() == expected) << "target " << static_cast<int>(target);
    }
  }
  vector_target() = best;
}

std::vector<Cell> cells_of_map(std::int64_t width, std::int64_t height) {
  std::vector<Cell> cells;
  for (Cell cell; cell.y < height; ++cell.y) {
    for (cell.x = 0; cell.x < width; ++cell.x) cells.push_back(cell);
  }
  return cells;
}

/// Every piece that the sweeps serve.
std::vector<Moves> sweeping_pieces() {
  std::vector<Moves> pieces;
  for (const StepCost step_cost : {StepCost::enter, StepCost::mean}) {
    pieces.push_back(Moves::orthogonal().with(step_cost));
    for (const auto rule : {CornerCutting::none, CornerCutting::one, CornerCutting::both}) {
      for (const Moves& moves : {Moves::octile(), Moves::king()})
        pieces.push_back(moves.with(rule).with(step_cost));
    }
  }
  return pieces;
}

std::vector<Square> distinct_open_squares(Random& random, const Grid& grid, int most) {
  std::vector<Square> squares;
  for (; most > 0; --most) {
    const Square square = random_open_square(random, grid);
    if (grid.is_open(square) && std::ranges::count(squares, square) == 0) squares.push_back(square);
  }
  return squares;
}

/// Whether each square has the oracle's distance, and parents that lead to a start at that cost.
testing::AssertionResult is_shortest_path_tree(const SweptTree& tree, const Grid& grid,
                                               const Moves& moves, std::span<const Square> starts) {
  const auto distances = oracle_distances(grid, moves, starts);
  const std::vector<Cell> cells = cells_of_map(grid.width(), grid.height());
  for (const Cell cell : cells) {
    const double expected = distances[cell.y][cell.x];
    const std::optional<Cell> parent = tree.parent(cell);
    bool is_right =
        std::abs(as_oracle(tree.distance(cell)) - expected) <= 1e-12 * std::abs(expected);
    if (parent) {
      const double step = oracle_step_cost(grid, moves, square_of(*parent), square_of(cell));
      is_right = is_right && step >= 0 &&
                 std::abs(tree.distance(*parent) + step - expected) <= 1e-12 * expected;
    } else if (expected >= 0) {
      is_right = is_right && std::ranges::count(starts, square_of(cell)) > 0;
    }
    // Only squares of one distance could form a cycle.
    std::size_t moves_on_plateau = 0;
    for (auto at = parent; is_right && at && tree.distance(*at) == tree.distance(cell);
         at = tree.parent(*at))
      is_right = ++moves_on_plateau < cells.size();
    if (is_right) continue;
    return testing::AssertionFailure()
           << to_string(moves) << " to " << to_string(square_of(cell)) << " costs "
           << tree.distance(cell) << ", not " << expected << ", or has a wrong parent";
  }
  return testing::AssertionSuccess();
}

SweptTree sweep_from(const Grid& grid, const Moves& moves, std::span<const Square> starts,
                     const FieldOptions& options = {}) {
  std::vector<Cell> cells(starts.size());
  std::ranges::transform(starts, cells.begin(), cell_of);
  return *SweptTree::grow(sweeps::GridCosts(GridGraph(grid, moves)), cells, options, false);
}

// In the last kind, rounding makes a small step add nothing to a large sum.
TEST(Sweeps, FieldsAgreeWithTheOracleOnEveryTarget) {
  Random random(1);
  const std::vector<std::vector<double>> kinds{{1, 2, 3, 9},
                                               {0.123456789, 1.0 / 3, 7.7},
                                               {0, 0, 1, 4},
                                               {1, 30, 1e3, 1e6},
                                               {1e-9, 1e-9, 1e9}};
  const std::vector<Moves> pieces = sweeping_pieces();
  for (int round = 0; round < sampled(70); ++round) {
    const int width = pick(random, std::array{1, 27, 28, 29, 30, 57, 70});
    const int height = pick(random, std::array{2, 28, 29, 58});
    Grid grid = round % 3 == 0 ? mixed_terrain(random, width, height)
                               : random_grid(random, width, height, round % 3 == 1 ? 0.2 : 0.001);
    scatter_costs(random, grid, kinds[round % kinds.size()]);
    if (!grid.stores_costs()) continue;
    const Moves& moves = pieces[round % pieces.size()];
    const std::vector<Square> starts = distinct_open_squares(random, grid, 1 + round % 4);
    ASSERT_TRUE(is_shortest_path_tree(sweep_from(grid, moves, starts), grid, moves, starts));
    on_every_target([&] {
      const SweptTree tree = sweep_from(grid, moves, starts);
      std::vector<std::pair<double, std::optional<Cell>>> all;
      for (const Cell cell : cells_of_map(width, height))
        all.emplace_back(tree.distance(cell), tree.parent(cell));
      return all;
    });
  }
}

TEST(Sweeps, TheFirstStartWinsATie) {
  Random random(2);
  const std::vector<std::vector<double>> kinds{{1, 1, 1, 2, 3}, {0, 1, 1}, {0.1, 0.2, 0.3}};
  const std::vector<Moves> pieces = sweeping_pieces();
  int ties = 0;
  for (int round = 0; round < sampled(21); ++round) {
    Grid grid = random_grid(random, 60, 33, 0.1);
    scatter_costs(random, grid, kinds[round % 3]);
    const Moves& moves = pieces[round % pieces.size()];
    const std::vector<Square> starts = distinct_open_squares(random, grid, 5);
    const SweptTree tree = sweep_from(grid, moves, starts, {.nearest = true});
    std::vector<std::vector<std::vector<double>>> from_each;
    from_each.reserve(starts.size());
    for (const Square& start : starts)
      from_each.push_back(oracle_distances(grid, moves, {&start, 1}));
    for (const Cell cell : cells_of_map(60, 33)) {
      const auto is_nearest = [&](const auto& distances) {
        return std::abs(distances[cell.y][cell.x] - tree.distance(cell)) < 1e-9;
      };
      const auto first = std::ranges::find_if(from_each, is_nearest);
      ASSERT_EQ(tree.nearest(cell), first == from_each.end() ? -1 : first - from_each.begin());
      ties += std::ranges::count_if(from_each, is_nearest) > 1 ? 1 : 0;
      if (const auto parent = tree.parent(cell)) {
        ASSERT_EQ(tree.nearest(*parent), tree.nearest(cell));
      }
    }
  }
  EXPECT_GT(ties, 100);
}

TEST(Sweeps, TellHundredsOfStartsApart) {
  Grid grid(100, 96);
  grid.set_cost({99, 95}, 2);
  std::vector<Square> starts;
  starts.reserve(300);
  for (std::int64_t i = 0; i < 300; ++i) starts.push_back({i % 30 * 3, i / 30 * 3});
  const Field field(grid, Moves::orthogonal(), starts, {.nearest = true});
  for (std::int64_t i = 0; i < 300; ++i) ASSERT_EQ(field.nearest(starts[i] + Step{1, 1}), i);
}

/// Each step has a cost of its own, whatever the step back costs. Some are free, and some illegal.
class ArbitrarySteps final : public sweeps::StepCosts {
 public:
  static constexpr int width = 61;
  static constexpr int height = 59;

  ArbitrarySteps(int step_count, double least, bool is_reversed)
      : step_count_(step_count), least_(least), is_reversed_(is_reversed) {}

  static bool contains(Cell cell) {
    return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
  }

  double cost(Cell from, Cell to) const {
    if (!contains(from) || !contains(to)) return sweeps::infinity;
    if (is_reversed_) std::swap(from, to);
    // Only a knight's step crosses these columns, from one tile to the second column of the next.
    if (step_count_ == 16 && (to.x == 27 || to.x == 56)) return sweeps::infinity;
    std::uint64_t hash = ((from.x * 64 + from.y) * 64 + to.x) * 64 + to.y;
    for (int i = 0; i < 2; ++i) hash = (hash ^ hash >> 29) * 0x9e37'79b9'7f4a'7c15;
    const int kind = static_cast<int>(hash >> 60);
    return kind < 3 ? sweeps::infinity : least_ + (kind - 3) / 7.0;
  }

  Summary summary() const override {
    return {.width = width, .height = height, .step_count = step_count_, .straight = least_ / 2};
  }

  void fill(Cell corner, sweeps::CostTable& table) const override {
    for (int i = 0; i < step_count_; ++i) {
      const Step back{-sweeps::steps[i].dx, -sweeps::steps[i].dy};
      sweeps::Plane& plane = table.plane(i);
      for (int y = 0; y < sweeps::window_side; ++y) {
        for (int x = 0; x < sweeps::window_side; ++x)
          plane[y][x] = cost(corner + Step{x, y} + back, corner + Step{x, y});
      }
      table.of_step[i] = &plane;
    }
  }

  /// By the textbook's algorithm, row after row.
  std::vector<double> distances_from(Cell start) const {
    std::vector<double> distances(std::size_t{width} * height, sweeps::infinity);
    using Entry = std::pair<double, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (queue.emplace(0, start); !queue.empty();) {
      const auto [distance, cell] = queue.top();
      queue.pop();
      double& known = distances[cell.y * width + cell.x];
      if (distance >= known) continue;
      known = distance;
      for (const Step step : std::span(sweeps::steps).first(step_count_)) {
        const double through = distance + cost(cell, cell + step);
        if (through < sweeps::infinity) queue.emplace(through, cell + step);
      }
    }
    return distances;
  }

 private:
  int step_count_;
  double least_;
  bool is_reversed_;
};

void expect_the_textbooks_bits(int step_count, double least) {
  const ArbitrarySteps costs(step_count, least, false);
  const std::array start{Cell{29, 27}};
  const std::vector<double> expected = costs.distances_from(start[0]);
  on_every_target([&] {
    const SweptTree tree = *SweptTree::grow(costs, start, {}, false);
    std::vector<double> distances(expected.size());
    for (int y = 0; y < ArbitrarySteps::height; ++y)
      tree.read_row(y, std::span(distances).subspan(std::size_t{ArbitrarySteps::width} * y,
                                                    ArbitrarySteps::width));
    EXPECT_TRUE(distances == expected) << step_count << " steps";

    const std::array goal{Cell{58, 1}};
    sweeps::RouteFinder finder(costs.summary());
    EXPECT_EQ(finder.find_nearest({costs, start, goal, no_budget, false, 1, {}},
                                  ArbitrarySteps(step_count, least, true)),
              Status::found);
    std::vector<Cell> route =
        finder.route_to(goal[0], std::span(sweeps::steps).first(step_count), {});
    double sum = 0;
    for (std::size_t i = 1; i < route.size(); ++i) sum += costs.cost(route[i - 1], route[i]);
    EXPECT_EQ(route.front(), start[0]);
    EXPECT_EQ(sum, expected[ArbitrarySteps::width + 58]);
    return route;
  });
}

TEST(Sweeps, TakeAnyCostForEachOfSixteenDirections) {
  for (const int step_count : {4, 8, 16}) {
    for (const double least : {0.0, 0.5}) expect_the_textbooks_bits(step_count, least);
  }
}

// Few kinds of cost make many cheapest routes.
TEST(Sweeps, PickTheRouteThatTheWavesDo) {
  Random random(3);
  const std::vector<std::vector<double>> kinds{
      {1, 2}, {1, 1, 1, 1, 9}, {0.1, 0.25, 0.3}, {1, 2, 3, 900}};
  const std::vector<Moves> pieces = sweeping_pieces();
  for (int round = 0; round < sampled(42); ++round) {
    Grid grid = round % 3 == 0 ? mixed_terrain(random, 150, 70) : random_grid(random, 150, 70, 0.1);
    scatter_costs(random, grid, kinds[round % 4]);
    const Moves& moves = pieces[round % pieces.size()];
    const std::vector<Square> starts = distinct_open_squares(random, grid, 1 + round % 2);
    const std::vector<Square> goals = distinct_open_squares(random, grid, 1);
    std::map<std::string_view, Route> routes;
    EachEngine(grid, moves).solve(starts, goals, [&](std::string_view name, const Route& route) {
      routes[name] = route;
    });
    EXPECT_EQ(std::tie(routes["sweeps"].status, routes["sweeps"].cost, routes["sweeps"].path),
              std::tie(routes["waves"].status, routes["waves"].cost, routes["waves"].path));
  }
}

Grid field_of_costs(std::int64_t width, std::int64_t height, const std::vector<double>& costs,
                    double walls = 0) {
  Random random(4);
  Grid grid = random_grid(random, width, height, walls);
  for (const Square corner : {Square{0, 0}, Square{width - 1, height - 1}})
    grid.set_open(corner, true);
  scatter_costs(random, grid, costs);
  return grid;
}

TEST(Sweeps, KeepWholeCostsExact) {
  const Grid grid = field_of_costs(100, 100, {999'999'937, 999'999'999, 1e9, 1});
  for (const Moves& moves : {Moves::orthogonal(), Moves::king().with(StepCost::mean)}) {
    const Field field(grid, moves, {0, 0});
    for (std::int64_t x = 9; x < 100; x += 30)
      EXPECT_EQ(
          field.distance({x, 99}),
          Solver(grid, moves).solve({0, 0}, {x, 99}, {.algorithm = Algorithm::dijkstra}).cost);
  }
}

TEST(Sweeps, ARangeHoldsJustTheSquaresWithinItsCost) {
  for (const auto& costs : {std::vector{0.1, 0.2, 0.7}, {0, 1.0 / 3, 1.0 / 7, 2}}) {
    const Grid grid = field_of_costs(170, 100, costs, 0.05);
    const Field whole(grid, Moves::octile(), {0, 0});
    const double most = whole.distance({169, 99}) * 0.9;
    std::vector<Square> within;
    double farthest = 0;
    for (const Cell cell : cells_of_map(170, 100)) {
      const double distance = whole.distance(square_of(cell));
      if (distance > most) continue;
      within.push_back(square_of(cell));
      farthest = std::max(farthest, distance);
    }
    const std::array start{Square{0, 0}};
    EXPECT_EQ(Field(grid, Moves::octile(), start, {.max_cost = farthest}).reached(), within);
    EXPECT_EQ(sweep_from(grid, Moves::octile(), start, {.max_cost = farthest}).reached().size(),
              within.size());
    EXPECT_LT(sweep_from(grid, Moves::octile(), start, {.max_cost = std::nextafter(farthest, 0)})
                  .reached()
                  .size(),
              within.size());
  }
}

TEST(Sweeps, NextFollowsACheapestWayBack) {
  Random random(5);
  for (const auto& costs : {std::vector<double>{1, 2, 9}, {0, 0, 1, 5}, {1.0 / 3, 0.77, 1e5}}) {
    const Grid grid = field_of_costs(100, 96, costs, 0.1);
    const Moves moves = Moves::octile();
    const std::vector<Square> starts = distinct_open_squares(random, grid, 3);
    const Field field(grid, moves, starts, {.nearest = true});
    for (const Square start : starts) EXPECT_EQ(field.next(start), std::nullopt);
    for (const Square from : distinct_open_squares(random, grid, 4)) {
      const Route best =
          Solver(grid, moves).solve(from, starts, {.algorithm = Algorithm::dijkstra});
      double cost = 0;
      Square at = from;
      for (int left = 9600; left > 0 && field.next(at); --left) {
        cost += oracle_step_cost(grid, moves, at, *field.next(at));
        at = *field.next(at);
      }
      EXPECT_THAT(starts, testing::Contains(at));
      EXPECT_NEAR(cost, best.cost, 1e-11 * best.cost);
      EXPECT_EQ(field.path_to(from).front(), starts[field.nearest(from)]);
    }
  }
}

TEST(Sweeps, ASharedSearchChangesNoRoute) {
  Random random(6);
  for (const auto& costs : {std::vector<double>{1, 2, 5}, {0, 0, 1, 2, 2}}) {
    const Grid grid = field_of_costs(330, 96, costs, 0.05);
    const std::vector<Square> goals = distinct_open_squares(random, grid, 12);
    std::vector<Query> queries;
    queries.reserve(goals.size());
    for (const Square goal : goals) queries.push_back({{0, 0}, goal});
    queries.push_back({{0, 0}, {3, 2}});
    BatchSolver batch(grid, Moves::octile(), 1);
    const std::vector<Route> routes = batch.solve(queries);
    const std::vector<double> row = batch.matrix(std::array{Square{0, 0}}, goals);
    int shared = 0;
    for (std::size_t i = 0; i < queries.size(); ++i) {
      const Route alone = Solver(grid, Moves::octile()).solve({0, 0}, queries[i].to);
      EXPECT_EQ(std::tie(routes[i].cost, routes[i].path), std::tie(alone.cost, alone.path));
      if (i < row.size()) {
        EXPECT_DOUBLE_EQ(row[i], alone.cost);
      }
      shared += routes[i].engine == "sweeps" && routes[i].algorithm == "dijkstra" ? 1 : 0;
    }
    EXPECT_GE(shared, 8);
  }
}

TEST(Sweeps, ARouteCostsWhatItExplores) {
  const Square start{40, 100};
  const Square goal{170, 100};
  Grid grid = field_of_costs(2000, 200, {2, 3, 4});
  const auto expanded = [&](Status status) {
    const Route route = Solver(grid, Moves::octile()).solve(start, goal);
    EXPECT_EQ(route.engine, "sweeps");
    EXPECT_EQ(route.status, status);
    return route.expanded;
  };
  EXPECT_LT(expanded(Status::found), 40'000);

  // Every route pays for the swamp around the goal, and so the rest of the map is of no use.
  for (const Cell offset : cells_of_map(61, 61))
    grid.set_cost(goal + Step{offset.x - 30, offset.y - 30}, 1000);
  EXPECT_LT(expanded(Status::found), 200'000);
  EXPECT_DOUBLE_EQ(Solver(grid, Moves::octile()).solve(start, goal).cost,
                   Field(grid, Moves::octile(), start).distance(goal));

  for (const Step step : compass) grid.set_open(goal + step, false);
  EXPECT_LT(expanded(Status::unreachable), 3000);
}

TEST(Sweeps, HandOverInCorridors) {
  for (const Pattern pattern : {Pattern::serpent, Pattern::corridors}) {
    Random random(7);
    Grid grid = patterned(pattern, 201, 201, 2);
    scatter_costs(random, grid, {1, 4, 9});
    const std::array start{Square{0, 0}};
    const std::array goal{Square{200, 200}};
    const Route route = Solver(grid, Moves::orthogonal()).solve(start, goal);
    EXPECT_EQ(route.engine, "waves");
    EXPECT_TRUE(agrees(grid, Moves::orthogonal(), start, goal, route,
                       oracle_cost(grid, Moves::orthogonal(), start, goal)));
    EXPECT_EQ(Field(grid, Moves::orthogonal(), start).distance(goal[0]), route.cost);
    EXPECT_FALSE(SweptTree::grow(sweeps::GridCosts(GridGraph(grid, Moves::orthogonal())),
                                 std::array{Cell{0, 0}}, {}, true));
  }
}

TEST(Sweeps, KeepToTheBudgetAndStopAtAPoll) {
  const Grid grid = field_of_costs(150, 100, {1, 4, 9});
  Solver solver(grid, Moves::octile());
  int polls = 0;
  const Route whole = solver.solve({0, 0}, {149, 99}, {.poll = [&] { ++polls; }});
  ASSERT_EQ(whole.engine, "sweeps");
  EXPECT_GT(polls, 5);
  const Route cut = solver.solve({0, 0}, {149, 99}, {.max_expanded = whole.expanded / 2});
  EXPECT_EQ(std::tie(cut.status, cut.expanded),
            std::tuple(Status::limit_reached, whole.expanded / 2));

  const Poll stop = [&] {
    if (--polls == 3) throw std::runtime_error("stopped");
  };
  EXPECT_THROW(solver.solve({0, 0}, {149, 99}, {.poll = stop}), std::runtime_error);
  const Route again = solver.solve({0, 0}, {149, 99}, {.max_expanded = whole.expanded});
  EXPECT_EQ(std::tie(again.path, again.expanded), std::tie(whole.path, whole.expanded));

  EXPECT_THAT(error_from([&] {
                solver.solve({0, 0}, {1, 1}, {.threads = -1});
              }),
              testing::HasSubstr("-1 threads"));
  EXPECT_THAT(error_from([&] {
                Field(grid, Moves::octile(), {0, 0}, {.threads = -1});
              }),
              testing::HasSubstr("-1 threads"));
}

}  // namespace
}  // namespace leaper::test
