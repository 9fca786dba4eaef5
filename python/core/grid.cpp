// One search of a map, and reading and editing its squares.

#include <array>

#include "bindings.hpp"
#include "leaper/clearance.hpp"

namespace leaper::python {
namespace {

constexpr const char* grid_solve_doc = R"(Find a cheapest route from start to goal.

A square is (x, y): the column comes first, so it is array[y, x] in NumPy. With levels it is
(x, y, z). On a map in metres a bare pair is metres, and a Square is a square. Either end may be a
list of squares, and the cheapest pair wins. Each defaults to the squares that the map marks.

Keyword arguments:
    moves: 'orthogonal', 'octile', 'king', 'knight', a leap (a, b), a union 'knight+0,1',
        'sixteen', 'rook', 'bishop', 'queen' or 'hex'. The default is the map's own piece.
        'any' gives the shortest route at any angle, whose ends may be any points, as (3.25, 7.5).
    steps: in place of moves, exactly these steps: [(1, 0), (0, 1)] or '1,0 0,1'.
    footprint: (width, height), the squares that the piece covers. Its place is the top left one.
    corner_cutting: how many walls a diagonal step may pass: 'none', 'one' or 'both'.
    step_cost: a step pays for the square that it 'enter's, or for the 'mean' of its two squares.
    algorithm: 'auto', 'bfs', 'dijkstra', 'astar', 'jps', 'dfs', 'greedy', 'idastar' or
        'bidirectional'.
    heuristic: a name, a formula in dx and dy, or a function of them. It is for 'astar', which it
        implies, or for 'greedy' or 'idastar'.
    weight: A* multiplies its estimate by this.
    check_cheapest: where the route may not be the cheapest, search again to fill in least_cost.
    ties: 'deepest' or 'oldest'.
    max_expanded: the budget, past which the status is 'limit-reached'.
    path: False leaves out the squares.
    fewest_turns: among the cheapest routes, take one with the fewest turns.
    closest: without a route, go as near the goal as possible, with the status 'partial'.
    smooth: replace parts of the route by straight lines, where that costs no more.
    step_out: a blocked start first leaves the margin of the radius, or the wall that it is on.
    threads: the most threads for a large search with costs. By default it takes every core.
    observer: a function that is called with each SearchEvent.

Having no route is not an error: see Route.status. A square off the map raises ValueError.)";

nb::object solve_on_grid(nb::pointer_and_handle<SharedMap> self, nb::handle start, nb::handle goal,
                         const nb::kwargs& keywords) {
  const auto map = self.p->snapshot();
  Request request(keywords, Coordinates::of(*map));
  BorrowedSolvers solvers(*map, request.piece);
  const auto solve_between = [&](const auto& ends) {
    return request.run([&](const SearchOptions& options) {
      return solvers.solver().solve(ends.starts, ends.goals, options);
    });
  };
  Route route = solvers.is_any_angle() ? solve_between(PointEnds(*map, start, goal))
                                       : solve_between(Ends(*map, start, goal));
  return to_python(std::move(route), request, {}, self.h);
}

/// A square that may be off the map. Reading it may run Python code, so do that before any peek().
Square any_square(const SharedMap& map, nb::handle given) {
  return Coordinates::of(map.peek()).square({given, "square"});
}

// Each edit checks all of its arguments first, so that a refused edit changes nothing.

void set_open(SharedMap& map, nb::handle given, bool open) {
  const std::vector<Square> squares = squares_on(*map.snapshot(), {given, "square"});
  for (const Square square : squares) map.edit().grid.set_open(square, open);
}

void set_cost(SharedMap& map, nb::handle given, nb::handle cost) {
  const std::vector<Square> squares = squares_on(*map.snapshot(), {given, "square"});
  const Value value{cost, "cost"};
  std::vector<double> costs;
  for (const nb::handle each : value.length() < 0 ? nb::make_tuple(cost) : value.items())
    costs.push_back(Value{each, "cost"}.number());
  if (costs.size() == 1) costs.resize(squares.size(), double{costs[0]});
  if (costs.size() != squares.size()) {
    throw Error("there are " + std::to_string(squares.size()) + " squares and " +
                std::to_string(costs.size()) + " costs; give one cost, or one for each square");
  }
  Grid trial(1, 1);
  for (const double each : costs) trial.set_cost({0, 0}, each);
  for (std::size_t i = 0; i < squares.size(); ++i) map.edit().grid.set_cost(squares[i], costs[i]);
}

void set_thin_wall(SharedMap& map, nb::handle a, nb::handle b, bool present) {
  const Square first = square_on(*map.snapshot(), {a, "square"});
  const Square second = square_on(*map.snapshot(), {b, "square"});
  const Units units = map.peek().units();
  if (units.place(first).z != units.place(second).z)
    throw Error("a thin wall stands between two squares of one level");
  if (present && map.peek().radius() > 0)
    throw Error("a radius cannot follow thin walls; call keep_clear_of_walls(0) first");
  map.edit().grid.set_thin_wall(first, second, present);
}

void bind_squares(nb::class_<SharedMap>& grid) {
  grid.def(
      "is_open",
      [](const SharedMap& map, nb::handle given) {
        const Square square = any_square(map, given);
        return map.peek().grid.is_open(square);
      },
      "square"_a, "Whether the square (x, y) may be entered. It is False off the map.");
  grid.def("set_open", set_open, "square"_a, "open"_a,
           "Open or close the square (x, y), or several. A radius follows the edit.\n\n"
           "A search that is under way goes on with the map as it was.");
  grid.def(
      "cost",
      [](const SharedMap& shared, nb::handle given) {
        const auto map = shared.snapshot();
        return map->grid.cost(square_on(*map, {given, "square"}));
      },
      "square"_a, "What it costs to enter the square (x, y) when it is open.");
  grid.def("set_cost", set_cost, "square"_a, "cost"_a,
           "Set the cost of entering the square (x, y), or several. A wall stays a wall.\n\n"
           "Give one cost for all the squares, or an array with one for each. 0 is free.");
  grid.def(
      "has_thin_wall",
      [](const SharedMap& map, nb::handle a, nb::handle b) {
        const std::array squares{any_square(map, a), any_square(map, b)};
        return map.peek().grid.has_thin_wall(squares[0], squares[1]);
      },
      "a"_a, "b"_a, "Whether a thin wall stands between two squares.");
  grid.def("set_thin_wall", set_thin_wall, "a"_a, "b"_a, "present"_a,
           "Put up or take down the thin wall between two squares that share a side.");
  grid.def(
      "terrain",
      [](const SharedMap& map, nb::handle given) {
        constexpr std::array names{"open", "wall", "magma", "unknown", "near-wall"};
        const Square square = any_square(map, given);
        return names.at(static_cast<std::size_t>(map.peek().terrain(square)));
      },
      "square"_a, "'open', or why (x, y) is blocked: 'wall', 'magma', 'unknown' or 'near-wall'.");
}

std::optional<Zero> to_zero(nb::handle zero) {
  return zero.is_none() ? std::nullopt : std::optional(parse_zero(Value{zero, "zero"}.text()));
}

/// From the bits of the open squares, from costs, or from both.
SharedMap make_grid(nb::handle given_width, nb::handle given_height, std::int64_t levels,
                    const std::optional<Input<std::uint64_t>>& words,
                    const std::optional<Input<double>>& costs, nb::handle zero) {
  const std::int64_t width = Value{given_width, "width"}.integer();
  const std::int64_t height = Value{given_height, "height"}.integer();
  Map map(words   ? Grid::from_bits(width, height, {words->data(), words->data() + words->size()})
          : costs ? Grid::from_costs(width, height, values_of(*costs), to_zero(zero))
                  : Grid(width, height));
  if (words && costs) map.grid.set_costs(values_of(*costs), to_zero(zero));
  map.levels = levels;
  return SharedMap(PooledMap(std::move(map)));
}

bool are_equal(const SharedMap& first, const SharedMap& second, bool both_are_maps) {
  const Map& a = first.peek();
  const Map& b = second.peek();
  if (both_are_maps) return a == b;
  return a.grid == b.grid && !a.has_rules() && !b.has_rules() && a.frame == b.frame;
}

void bind_whole_grid(nb::module_& module) {
  module.def("check_grid_size", Grid::check_size);
  module.def("make_grid", make_grid, "width"_a, "height"_a, "levels"_a = 1, "words"_a = nb::none(),
             "costs"_a = nb::none(), "zero"_a = nb::none());
  module.def("are_equal", are_equal);
  module.def(
      "set_costs",
      [](SharedMap& map, const Input<double>& costs, nb::handle zero) {
        const std::optional<Zero> meaning = to_zero(zero);
        map.edit().grid.set_costs(values_of(costs), meaning);
      },
      "grid"_a, "costs"_a, "zero"_a.none());
  module.def("clearance", [](const SharedMap& shared) {
    const auto map = shared.snapshot();
    auto lengths = without_gil([&](const Poll& poll) { return clearance(*map, poll); });
    return to_array<double>(std::move(lengths), shape_of(*map));
  });
  module.def(
      "keep_clear_of_walls",
      [](SharedMap& map, nb::handle given) {
        const double radius = Value{given, "radius"}.number();
        keep_clear_of_walls(map.edit(), radius);
      },
      "grid"_a, "radius"_a.none());
  module.def("magma_times", [](const SharedMap& shared) {
    const auto map = shared.snapshot();
    return to_array<std::int32_t>(without_gil([&] { return magma_times(*map); }), shape_of(*map));
  });
}

}  // namespace

Shape shape_of(const Map& map) {
  Shape shape{static_cast<std::size_t>(map.units().rows),
              static_cast<std::size_t>(map.grid.width())};
  if (map.levels > 1) shape.insert(shape.begin(), static_cast<std::size_t>(map.levels));
  return shape;
}

void bind_grid(nb::module_& module) {
  nb::class_<SharedMap> grid(module, "Grid");
  grid.def(nb::init<const SharedMap&>())
      .def_prop_ro(
          "width", [](const SharedMap& map) { return map.peek().grid.width(); },
          "The number of columns: x runs from 0 to width - 1.")
      .def_prop_ro(
          "height", [](const SharedMap& map) { return map.peek().units().rows; },
          "The number of rows in one level: y runs from 0 to height - 1.")
      .def_prop_ro(
          "levels", [](const SharedMap& map) { return map.peek().levels; },
          "The number of levels. With more than one, a square is (x, y, z).")
      .def_prop_ro(
          "radius", [](const SharedMap& map) { return map.peek().radius(); },
          "How far the piece keeps from walls: see keep_clear_of_walls().")
      .def("solve", solve_on_grid, "start"_a = nb::none(), "goal"_a = nb::none(), "options"_a,
           nb::sig("def solve(self, start=None, goal=None, **options) -> Route"), grid_solve_doc);
  bind_squares(grid);
  bind_whole_grid(module);
}

}  // namespace leaper::python
