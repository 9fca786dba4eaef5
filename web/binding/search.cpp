// One search on a maze or on the unbounded board, with its events for the player.

#include <algorithm>
#include <functional>

#include "calls.hpp"
#include "leaper/knight.hpp"
#include "leaper/values.hpp"

namespace leaper::web {
namespace {

/// These keep a worker within the 2 GiB that it may address.
constexpr std::int64_t max_recorded_steps = 300'000;
constexpr std::size_t max_recorded_events = 2'000'000;
/// Recording more than this at every move of a drag would make the route lag.
constexpr std::int64_t max_dragged_steps = 10'000;
constexpr double short_search = 0.05;

using Solve = std::function<Route(const SearchOptions&)>;

SearchOptions options_of(const val& search) {
  SearchOptions options{.algorithm = parse_algorithm(text_of(search["algorithm"]))};
  // The page sends only the settings that its algorithm takes.
  if (is_given(search["heuristic"]))
    options.heuristic = Heuristic::parse(text_of(search["heuristic"]));
  if (is_given(search["ties"])) options.ties = parse_ties(text_of(search["ties"]));
  if (is_given(search["weight"])) options.weight = search["weight"].as<double>();
  return options;
}

/// Depth-first search on the unbounded board has a smaller budget of its own.
SearchOptions within(std::int64_t budget, SearchOptions options) {
  if (options.algorithm != Algorithm::dfs)
    options.max_expanded = std::min(budget, options.max_expanded.value_or(budget));
  return options;
}

/// dx, dy and the count of each leg in turn.
std::vector<double> legs_of(const Path& path) {
  std::vector<double> numbers;
  for (const Leg leg : path.legs()) {
    numbers.insert(numbers.end(), {number(leg.step.dx), number(leg.step.dy), number(leg.count)});
  }
  return numbers;
}

/// x and y of each waypoint in turn.
std::vector<double> line_of(const Route& route) {
  std::vector<double> numbers;
  for (const Point point : route.line) numbers.insert(numbers.end(), {point.x, point.y});
  return numbers;
}

/// Beyond 2^53 a number is not exact, so the page walks a route from the end that is in its view.
Path from_nearer_end(const Path& path, Square origin) {
  return rings_apart(path.back(), origin) < rings_apart(path.front(), origin) ? path.reversed()
                                                                              : path;
}

/// Adds the events to an answer, seven numbers each, as src/engine/trace.ts reads them.
void record(const Solve& solve, SearchOptions options, Square origin, val& result) {
  std::vector<double> numbers;
  std::size_t count = 0;
  const std::int64_t steps = integer_of(result["expanded"]);
  if (steps > max_recorded_steps) options.max_expanded = max_recorded_steps;
  options.observer = [&](const SearchEvent& event) {
    if (++count > max_recorded_events) return;
    const Square square = seen_from(origin, event.square);
    const Square parent = seen_from(origin, event.parent);
    numbers.insert(numbers.end(),
                   {static_cast<double>(event.kind), number(square.x), number(square.y),
                    number(parent.x), number(parent.y), event.g, event.h});
  };
  solve(options);
  result.set("events", typed_array(numbers));
  result.set("cut", steps > max_recorded_steps || count > max_recorded_events);
}

/// Adds whether the route is the cheapest, if its method could miss that. Without room for the
/// exact search, that stays unknown.
void compare_with_cheapest(Route route, const Solve& solve, val& result) {
  if (!route.found() || !route.may_miss) return;
  const Route least = solve({.path = false});
  if (!least.found()) return result.set("cheapest", std::string("unknown"));
  route.least_cost = least.cost;
  result.set("cheapest", std::string(route.cheapest() ? "yes" : "no"));
  result.set("leastCost", format_cost(least));
}

/// Recording takes a run of its own, so that it does not count towards the time. Without a view
/// of the unbounded board, the route is given start first.
val answer(const Solve& solve, const val& request, const Moves& moves, std::optional<Square> view) {
  const SearchOptions options = options_of(request["search"]);
  const Square origin = view.value_or(Square{});
  const bool unhurried = !request["dragging"].as<bool>();
  Route route = solve(options);
  // Compiling at first use, or the page's own drawing, can outlast a short search.
  for (int runs = 1; unhurried && runs < 5 && runs * route.seconds < short_search; ++runs)
    route.seconds = std::min(route.seconds, solve(options).seconds);
  val result = val::object();
  result.set("status", std::string(to_string(route.status)));
  result.set("cost", format_cost(route));
  result.set("moves", std::to_string(route.moves));
  result.set("algorithm", std::string(route.algorithm));
  result.set("expanded", number(route.expanded));
  result.set("generated", number(route.generated));
  result.set("seconds", route.seconds);
  result.set("peakFrontier", number(route.peak_frontier));
  if (const auto branching = route.branching()) result.set("branching", *branching);
  result.set("rounded", route.found() && route.cost > 1e9 &&
                            (moves.is_octile() || route.cost != number(route.moves)));
  compare_with_cheapest(route, solve, result);
  const Path path = view ? from_nearer_end(route.path, origin) : route.path;
  result.set("from", to_js(seen_from(origin, path.front())));
  result.set("legs", typed_array(legs_of(path)));
  if (!route.line.empty()) {
    result.set("line", typed_array(line_of(route)));
    result.set("length", format_cost(route.length()));
  }
  if (options.algorithm != Algorithm::automatic &&
      (unhurried || route.expanded <= max_dragged_steps)) {
    record(solve, options, origin, result);
  }
  return result;
}

}  // namespace

val MazeSolver::solve(const val& request) {
  if (const std::string identity = text_of(request["identity"]);
      !solver_ || identity != identity_) {
    solver_.reset();
    map_ = map_of(request);
    solver_.emplace(*map_);
    identity_ = identity;
  }

  const std::vector<Square> starts = squares_of(request["starts"]);
  const std::vector<Square> goals = squares_of(request["goals"]);
  const auto run = [&](const SearchOptions& options) {
    return solver_->solve(starts, goals, is_plain(*map_) ? options : within(max_states, options));
  };
  val result = answer(run, request, map_->moves, std::nullopt);
  if (map_->rules.spread) result.set("magmaTimes", typed_array(magma_times(*map_)));
  return result;
}

Board board_of(const val& request) {
  Board board;
  for (const val& square : emscripten::vecFromJSArray<val>(request["blocked"])) {
    board.block(place_of(square));
  }
  return board;
}

val solve_board(const val& request) {
  const Board board = board_of(request);
  const Moves moves = Moves::parse(text_of(request["moves"]));
  const Square start = place_of(request["start"]);
  const Square target = place_of(request["target"]);
  const auto run = [&](const SearchOptions& options) {
    return solve(board, moves, start, target, within(board_budget(moves), options));
  };
  return answer(run, request, moves, place_of(request["origin"]));
}

val explain_board(const val& request) {
  const Moves moves = Moves::parse(text_of(request["moves"]));
  const Square start = place_of(request["start"]);
  const Square target = place_of(request["target"]);
  val result = val::object();
  result.set(
      "text",
      moves.is_leaper()
          ? explain(board_of(request), moves, start, target)
          : std::string(
                "Parity and these bounds are for leapers, whose moves go in every direction.\n"));
  if (moves != Moves::knight()) return result;

  val bounds = val::object();
  for (const Heuristic& heuristic :
       {Heuristic::zero(), Heuristic::manhattan3(), Heuristic::bound(), Heuristic::exact()}) {
    bounds.set(heuristic.name(), std::to_string(knight_lower_bound(heuristic, start, target)));
  }
  result.set("bounds", bounds);
  result.set("parity", std::string(knight_parity(start, target) == Parity::even ? "even" : "odd"));
  return result;
}

}  // namespace leaper::web
