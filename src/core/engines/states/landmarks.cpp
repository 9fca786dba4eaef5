#include "engines/states/landmarks.hpp"

#include <algorithm>
#include <utility>

#include "engines/states/rule_search.hpp"
#include "engines/states/tour.hpp"
#include "engines/walk/walk.hpp"
#include "rules/book.hpp"

namespace leaper::states {
namespace {

constexpr std::size_t most_landmarks = 256;

bool legs_depend_on_their_ends_alone(const rules::Maze& maze) {
  using namespace rules;
  const Moves& moves = maze.moves();
  const bool doors_bar_passing =
      moves.rides() || (moves.corner_cutting() != CornerCutting::both &&
                        std::any_of(moves.steps().begin(), moves.steps().end(), is_unit_diagonal));
  return has_only(maze, {&keys_entry, &visit_entry, &levels_entry, &wrap_entry, &one_way_entry,
                         &portal_entry, &rider_entry, &border_entry}) &&
         (maze.rules().keys.empty() || !doors_bar_passing);
}

/// Searches in which every door may be stepped on, and none passed.
class Legs {
 public:
  Legs(const rules::Game& game, const SearchOptions& options) : game_(game), options_(options) {}

  std::int64_t expanded() const { return expanded_; }
  SearchOptions options_left() const {
    SearchOptions options{.poll = options_.poll};
    if (options_.max_expanded)
      options.max_expanded = std::max<std::int64_t>(*options_.max_expanded - expanded_, 0);
    return options;
  }

  std::optional<std::vector<WideCost>> costs(std::span<const Square> from,
                                             std::span<const Square> to) {
    const SearchOptions options = options_left();
    if (walk::serves_legs(game_.maze()))
      return walk::costs(game_.maze(), from, to, options, expanded_);
    RuleSearch search(game_, from, {}, options, Keep::one, everything);
    search.space().stop_at_doors();
    auto costs = search.costs_to(to);
    expanded_ += search.loop().expanded();
    return costs;
  }

  Route route(std::span<const Square> from, std::span<const Square> to) {
    const SearchOptions options = options_left();
    Route route;
    if (walk::serves_legs(game_.maze())) {
      route = walk::solve(game_.maze(), from, to, options);
    } else {
      RuleSearch search(game_, from, to, options, Keep::one, everything);
      search.space().stop_at_doors();
      route = search.solve(to);
    }
    expanded_ += route.expanded;
    return route;
  }

 private:
  static constexpr std::uint64_t everything = ~std::uint64_t{0};

  const rules::Game& game_;
  const SearchOptions& options_;
  std::int64_t expanded_ = 0;
};

/// What standing on each square gives and needs is asked of the rules themselves.
std::vector<Stop> stops_on(const rules::Game& game, std::span<const Square> squares) {
  std::vector<Stop> stops;
  for (const Square square : squares) {
    const rules::Mark mark = game.maze().mark(game.maze().place_of(square));
    const std::uint64_t needs =
        game.maze().roles().door[mark] ? std::uint64_t{1} << (rules::key_of(mark) - 'a') : 0;
    const std::optional<rules::State> state = game.start_at(square, needs);
    stops.push_back({needs, state ? state->held & ~needs : 0});
  }
  return stops;
}

/// False if the budget runs out.
bool measure(Tour& tour, Legs& legs, std::span<const Square> marked, std::span<const Square> starts,
             std::span<const Square> goals) {
  std::vector<Square> targets(marked.begin(), marked.end());
  targets.insert(targets.end(), goals.begin(), goals.end());
  for (std::size_t from = 0; from <= marked.size(); ++from) {
    const auto costs = legs.costs(from < marked.size() ? marked.subspan(from, 1) : starts, targets);
    if (!costs) return false;
    std::vector<WideCost>& row =
        tour.legs.emplace_back(marked.size() + 1, goals.empty() ? 0 : Tour::no_leg);
    for (std::size_t to = 0; to < targets.size(); ++to) {
      const WideCost cost = (*costs)[to] < 0 ? Tour::no_leg : (*costs)[to];
      row[std::min(to, marked.size())] = to < marked.size() ? cost : std::min(row.back(), cost);
    }
  }
  return true;
}

}  // namespace

std::optional<Route> solve_by_landmarks(const rules::Game& game, std::span<const Square> starts,
                                        std::span<const Square> goals,
                                        const SearchOptions& options) {
  const rules::Maze& maze = game.maze();
  const rules::Roles& roles = maze.roles();
  if ((roles.key | roles.visit).none() || !legs_depend_on_their_ends_alone(maze))
    return std::nullopt;
  const std::vector<Square> marked = maze.squares_marked(roles.key | roles.door | roles.visit);
  if (marked.empty() || marked.size() > most_landmarks) return std::nullopt;

  const auto is_closed = [&](Square square) { return !maze.grid().is_open(square); };
  if (std::any_of(marked.begin(), marked.end(), is_closed)) return std::nullopt;
  const auto is_door = [&](Square square) { return roles.door[maze.mark(maze.place_of(square))]; };
  if (std::any_of(goals.begin(), goals.end(), is_door)) return std::nullopt;

  Legs legs(game, options);
  Tour tour{stops_on(game, marked), {}};
  Route route{.status = Status::limit_reached, .algorithm = "astar", .engine = "landmarks"};
  Tour::Order order;
  if (measure(tour, legs, marked, starts, goals)) order = tour.cheapest_order(legs.options_left());
  route.status = order.status;
  route.generated = order.generated;

  // The legs are searched again, as the number of moves is not known from their costs.
  std::span<const Square> from = starts;
  for (std::size_t leg = 0; route.found() && leg <= order.stops.size(); ++leg) {
    const std::span<const Square> to =
        leg < order.stops.size() ? std::span(marked).subspan(order.stops[leg], 1) : goals;
    if (to.empty()) break;
    const Route part = legs.route(std::exchange(from, to), to);
    route.status = part.status;
    for (const Square square : part.path) {
      if (route.path.empty() || square != route.path.back()) go_to(route.path, square);
    }
    route.directions += part.directions;
  }
  route.expanded = legs.expanded() + order.expanded;
  if (!route.found())
    return Route{.status = route.status,
                 .algorithm = route.algorithm,
                 .expanded = route.expanded,
                 .generated = route.generated,
                 .engine = route.engine};
  route.cost = maze.unit().to_double(order.cost);
  route.moves = route.path.size() - 1;
  return route;
}

}  // namespace leaper::states
