// `auto` and an index against the naive search, over maps, edits and options. The bytes are a
// script: a size, a piece, and then any number of paintings, edits and queries, all on one Solver.
// A quarter of the first bytes choose the piece that moves at any angle: see any_angle.cpp.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "leaper/field.hpp"
#include "leaper/index.hpp"
#include "leaper/solver.hpp"
#include "script.hpp"
#include "support/naive_search.hpp"
#include "support/terrain.hpp"

namespace leaper::test {
namespace {

void require(bool holds, const char* what, const Route& route) {
  if (holds) return;
  fmt::print(stderr, "{}: {} by {}, at cost {}\n", what, to_string(route.status), route.engine,
             route.cost);
  std::abort();
}

/// The oracle gives -1 for no route.
bool is_near(double cost, double expected) {
  return expected < 0 ? cost == no_route : std::abs(cost - expected) <= 1e-11 * expected;
}

class Player {
 public:
  Player(Script& script, Grid grid, const Moves& moves)
      : script_(script), grid_(std::move(grid)), moves_(moves), solver_(grid_, moves) {}

  void play() {
    constexpr int most_queries = 4;
    for (int queries = 0; queries < most_queries && !script_.is_over();) {
      const int action = script_.below(8);
      if (action < 2) paint_patch();
      if (action == 2) toggle_square();
      if (action == 3) takes_thin_walls() ? scatter_thin_walls() : toggle_square();
      if (action == 4) set_costs();
      if (action == 5) solver_.prepare();
      if (action < 6) continue;
      query();
      ++queries;
    }
  }

 private:
  Patch patch() {
    const Square corner = script_.square(grid_);
    const auto [width, height] = script_.square(grid_);
    return {corner, width + 1, height + 1};
  }

  void paint_patch() {
    const Pattern pattern = script_.among(patterns);
    const Patch where = patch();
    const int spacing = 2 + script_.below(32);
    Random random(script_.below(256));
    paint(grid_, pattern, where, spacing, random);
  }

  void toggle_square() {
    const Square square = script_.square(grid_);
    grid_.set_open(square, !grid_.is_open(square));
  }

  bool takes_thin_walls() const {
    return moves_.with(CornerCutting::none).with(StepCost::enter) == Moves::orthogonal();
  }

  /// Sets or clears both kinds of thin wall all over a patch; a density of 0 takes them all down.
  void scatter_thin_walls() {
    const double density = script_.among(std::array{0.0, 0.02, 0.3, 0.5});
    const auto [corner, width, height] = patch();
    Random random(script_.below(256));
    for (std::int64_t i = 0; i < width * height; ++i) {
      const Square square{corner.x + i % width, corner.y + i / width};
      for (const Square beside : {square + Step{1, 0}, square + Step{0, 1}}) {
        if (grid_.contains(beside)) grid_.set_thin_wall(square, beside, random.chance(density));
      }
    }
  }

  void set_costs() {
    constexpr std::array costs{1.0, 1.0, 1.0001, 1.003, 0.5, 2.0, 3.0, 511.0, 1e-9, 1e5, 0.0, 0.0};
    const std::array pair{script_.among(costs), script_.among(costs)};
    const auto [corner, width, height] = patch();
    Random random(1);
    for (std::int64_t i = 0; i < width * height; ++i) {
      const Square square{corner.x + i % width, corner.y + i / width};
      if (grid_.contains(square)) grid_.set_cost(square, pair[random.below(2)]);
    }
  }

  SearchOptions options() {
    SearchOptions options;
    const int flags = script_.below(2) == 0 ? 0 : script_.below(256);
    options.path = (flags & 1) == 0;
    options.closest = (flags & 2) != 0;
    options.fewest_turns = (flags & 4) != 0;
    if ((flags & 8) != 0) options.ties = Ties::oldest;
    if ((flags & 16) != 0) options.heuristic = Heuristic::exact();
    if ((flags & 32) != 0) options.observer = [](const SearchEvent& /*event*/) {};
    if ((flags & 64) != 0) options.max_expanded = script_.below(256) * script_.below(16);
    return options;
  }

  void query() {
    const std::vector<Square> starts = script_.squares(grid_);
    const std::vector<Square> goals = script_.squares(grid_);
    const SearchOptions chosen = options();
    const Route route = solver_.solve(starts, goals, chosen);

    const Route fresh = Solver(grid_, moves_).solve(starts, goals, chosen);
    require(route.path == fresh.path && route.expanded == fresh.expanded, "a new solver differs",
            route);
    require(chosen.closest || route.expanded <= chosen.max_expanded.value_or(route.expanded),
            "over budget", route);
    if (route.status == Status::limit_reached)
      return require(chosen.max_expanded.has_value(), "gave up", route);

    const auto distances = oracle_distances(grid_, moves_, starts);
    const double least = least_among(distances, goals);
    if (!chosen.path) check_field(starts, distances, route.moves < 0 ? 0 : route.cost, route);
    if (chosen.path && !chosen.closest) check_index(starts, goals, distances);
    require(route.found() == (least >= 0), "wrong status", route);
    if (route.moves < 0) return;
    const std::vector<Square> ends = route.found() ? goals : nearest_reached(distances, goals);
    require(is_near(route.cost, least_among(distances, ends)), "not the least", route);
    if (chosen.path) check_path(route, starts, ends);
  }

  /// Only on grids that take a moment to index.
  void check_index(const std::vector<Square>& starts, std::vector<Square> goals,
                   const std::vector<std::vector<double>>& distances) const {
    const bool is_over_corners = !grid_.has_costs() && !grid_.has_thin_walls() &&
                                 (moves_ == Moves::octile() || moves_ == Moves::orthogonal());
    if (grid_.width() * grid_.height() > (is_over_corners ? 1200 : 160)) return;
    const Index index(grid_, moves_, {.threads = 1});
    Random random(1);
    while (goals.size() < 12)
      goals.push_back({random.below(grid_.width()), random.below(grid_.height())});
    std::vector<Square> rows;
    while (rows.size() < 8) rows.insert(rows.end(), starts.begin(), starts.end());
    const std::vector<double> matrix = index.matrix(rows, goals, 1);
    for (std::size_t column = 0; column < goals.size(); ++column) {
      const Square goal = goals[column];
      Route best;
      for (std::size_t row = 0; row < starts.size(); ++row) {
        const Route route = index.solve(starts[row], goal);
        require(route.cost == index.cost(starts[row], goal) &&
                    route.cost == matrix[row * goals.size() + column],
                "the index differs from itself", route);
        if (route.found()) check_path(route, {starts[row]}, {goal});
        if (route.found() && (!best.found() || route.cost < best.cost)) best = route;
      }
      require(is_near(best.cost, distances[goal.y][goal.x]), "not the least", best);
    }
  }

  void check_field(std::span<const Square> starts,
                   const std::vector<std::vector<double>>& distances, double most,
                   const Route& route) const {
    const Field field(grid_, moves_, starts, {.max_cost = most, .nearest = true});
    for (std::int64_t i = 0; i < grid_.width() * grid_.height(); ++i) {
      const Square at{i % grid_.width(), i / grid_.width()};
      const double least = distances[at.y][at.x];
      if (field.distance(at) == no_route) {
        require(least < 0 || least > most * (1 - 1e-11), "left out of range", route);
      } else {
        require(is_near(field.distance(at), least) && field.distance(at) <= most, "wrong in range",
                route);
      }
    }
    for (const Square end : {Square{}, Square{grid_.width() - 1, grid_.height() - 1}}) {
      std::int64_t moves = 0;
      for (auto at = field.next(end); at; at = field.next(*at))
        require(++moves < grid_.width() * grid_.height(), "next() goes round in circles", route);
    }
  }

  std::vector<Square> nearest_reached(const std::vector<std::vector<double>>& distances,
                                      std::span<const Square> goals) const {
    std::vector<Square> nearest;
    std::int64_t least = INT64_MAX;
    for (std::int64_t i = 0; i < grid_.width() * grid_.height(); ++i) {
      const Square at{i % grid_.width(), i / grid_.width()};
      if (distances[at.y][at.x] < 0) continue;
      for (const auto [x, y] : goals) {
        const std::int64_t squared = (x - at.x) * (x - at.x) + (y - at.y) * (y - at.y);
        if (squared < least) nearest.clear();
        if (squared <= least) nearest.push_back(at);
        least = std::min(least, squared);
      }
    }
    return nearest;
  }

  void check_path(const Route& route, const std::vector<Square>& starts,
                  const std::vector<Square>& ends) const {
    const std::vector<Square> squares = route.path.squares();
    require(std::ssize(squares) == route.moves + 1, "wrong length", route);
    require(std::count(starts.begin(), starts.end(), squares.front()) > 0 &&
                std::count(ends.begin(), ends.end(), squares.back()) > 0,
            "wrong ends", route);
    double cost = 0;
    for (std::size_t i = 1; i < squares.size(); ++i) {
      const double step = oracle_step_cost(grid_, moves_, squares[i - 1], squares[i]);
      require(step >= 0, "illegal step", route);
      cost += step;
    }
    require(is_near(cost, route.cost), "the steps cost otherwise", route);
  }

  Script& script_;
  Grid grid_;
  Moves moves_;
  Solver solver_;
};

void play(Script script) {
  constexpr std::array sides{1, 2, 3, 4, 5, 6, 8, 9, 12, 13, 16, 17, 24, 33, 63, 66, 130};
  constexpr std::array pieces{"orthogonal", "orthogonal", "octile", "octile",  "octile", "king",
                              "knight",     "camel",      "1,1",    "0,1+0,2", "0,2",    "2,9"};
  constexpr std::array rules{CornerCutting::none, CornerCutting::none, CornerCutting::one,
                             CornerCutting::both};
  if (script.peek() >= 192) return play_any_angle(script);
  const int width = script.among(sides);
  const int height = std::min(script.among(sides), 5000 / width);
  const Moves piece = Moves::parse(script.among(pieces));
  const int rule = script.below(8);
  const Moves moves = piece.with(rules[rule % 4]).with(rule < 4 ? StepCost::enter : StepCost::mean);
  const Pattern ground = script.among(patterns);
  Player(script, patterned(ground, width, height, 2 + script.below(32)), moves).play();
}

}  // namespace
}  // namespace leaper::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  leaper::test::play(leaper::test::Script({data, size}));
  return 0;
}
