#include "engines/tour/tour.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "board/sort_unique.hpp"
#include "engines/states/assumed_keys.hpp"
#include "engines/states/tight_moves.hpp"
#include "rules/registry.hpp"

namespace leaper::tour {

using rules::Items;
using states::Node;

bool Tour::serves(const rules::Tables& tables) {
  using namespace rules;
  constexpr std::size_t most_stops = 512;
  const rules::Puzzle& puzzle = tables.puzzle;
  const std::span<const Square> stops = tables.marked.stops();
  const auto is_awkward = [&](Square stop) {
    // A search cannot start on rock, where a break could end a leg.
    return (puzzle.rules().breaks > 0 && !puzzle.grid().is_open(stop)) ||
           (tables.marked.needs(puzzle.place_of(stop)) != 0 && states::doors_bar_passing(puzzle));
  };
  return stops.size() <= most_stops && std::none_of(stops.begin(), stops.end(), is_awkward) &&
         has_only(puzzle, {&keys_rule, &visit_rule, &levels_rule, &wrap_rule, &one_way_rule,
                           &portal_rule, &rider_rule, &border_rule, &turns_rule, &breaking_rule});
}

std::vector<Square> Tour::goals_between_stops(const rules::Tables& tables,
                                              std::span<const Square> goals) {
  const std::span<const Square> stops = tables.marked.stops();
  std::vector<Square> between;
  std::set_difference(goals.begin(), goals.end(), stops.begin(), stops.end(),
                      std::back_inserter(between));
  return between;
}

bool Tour::prepare_for_each(std::span<const Square> starts, std::span<const Square> goals) {
  starts_ = starts;
  goals_between_stops_ = goals_between_stops(tables_, goals);
  return build_graph(goals_between_stops_);
}

// One search backward from the goals finds the last legs, so that the table serves any goals.
bool Tour::prepare(std::span<const Square> starts, std::span<const Square> goals) {
  starts_ = starts;
  goals_between_stops_ = goals_between_stops(tables_, goals);
  const bool looks_back = search_.searches_backward() && !goals_between_stops_.empty();
  if (!build_graph(looks_back ? std::span<const Square>() : goals_between_stops_)) return false;
  aim_at(goals);
  if (!looks_back) return true;

  const states::Arrivals last_legs = search_.arrivals({.starts = goals_between_stops_,
                                                       .targets = tables_.marked.stops(),
                                                       .stops = tables_.marked.stop_marks(),
                                                       .direction = rules::Direction::backward},
                                                      budget_);
  if (!last_legs) return false;
  for (const states::Arrival& leg : *last_legs) {
    const std::size_t stop = *states::number_among(tables_.marked.stops(), leg.square);
    for (StopGraph::Vertex& vertex : graph_.vertices) {
      if (vertex.stop == stop) vertex.endings.push_back({leg.cost, StopGraph::end, 0});
    }
  }
  return true;
}

bool Tour::build_graph(std::span<const Square> goals_in_table) {
  const rules::MarkedSquares& marked = tables_.marked;
  graph_.all_visits = marked.all_visits();
  graph_.most_breaks =
      static_cast<std::uint32_t>(std::min(tables_.puzzle.rules().breaks, Grid::max_squares));
  for (const Square stop : marked.stops()) {
    const rules::Place place = tables_.puzzle.place_of(stop);
    graph_.stops.push_back({marked.needs(place), marked.gives(place)});
  }
  graph_.vertices.push_back({static_cast<std::uint32_t>(graph_.stops.size()), rules::no_heading});
  graph_.stops.emplace_back();

  table_ = cache_.table_for(tables_, goals_in_table);
  from_starts_ = measure_legs(search_, starts_, std::nullopt, goals_between_stops_, budget_);
  if (!from_starts_) return false;

  // The number of each stop's vertex for each heading, or 0 until a leg has come to it.
  std::vector<std::uint32_t> numbers(marked.stops().size() * LegTable::headings);
  for (std::uint32_t from = 0; from < graph_.vertices.size(); ++from) {
    const Legs* const legs = from == 0
                                 ? &*from_starts_
                                 : table_->from(graph_.vertices[from].stop,
                                                graph_.vertices[from].heading, search_, budget_);
    if (!legs) return false;
    legs_.push_back(legs);
    for (const LegToStop& leg : legs->to_stops) {
      if ((graph_.stops[leg.stop].needs & ~marked.keys()) != 0) continue;  // its key is nowhere
      std::uint32_t& to =
          numbers[leg.stop * LegTable::headings + static_cast<std::size_t>(leg.heading + 1)];
      if (to == 0) {
        to = static_cast<std::uint32_t>(graph_.vertices.size());
        graph_.vertices.push_back({leg.stop, leg.heading});
      }
      if (to != from) graph_.vertices[from].edges.push_back({leg.cost, to, leg.breaks});
    }
  }
  return true;
}

void Tour::aim_at(std::span<const Square> goals) {
  goals_ = goals;
  for (std::size_t number = 0; number < graph_.vertices.size(); ++number) {
    StopGraph::Vertex& vertex = graph_.vertices[number];
    vertex.endings.clear();
    if (number > 0 &&
        (goals.empty() || states::number_among(goals, tables_.marked.stops()[vertex.stop])))
      vertex.endings.push_back({0, StopGraph::end, 0});
    for (const Square goal : goals) {
      const std::vector<states::Arrival>& legs = legs_[number]->to_goals;
      for (auto leg = std::ranges::lower_bound(legs, goal, {}, &states::Arrival::square);
           leg != legs.end() && leg->square == goal; ++leg) {
        const auto is_as_good = [&](const StopGraph::Edge& other) {
          return other.cost <= leg->cost && other.breaks <= leg->spent;
        };
        if (std::ranges::none_of(vertex.endings, is_as_good))
          vertex.endings.push_back({leg->cost, StopGraph::end, leg->spent});
      }
    }
  }
}

StopSpace Tour::space_for(Items assumed) {
  return {graph_, StopBound(graph_, distances_, assumed, tables_.puzzle.cost_of(unit_weight))};
}

Route Tour::solve(Items assumed, bool wants_moves) {
  const SearchOptions options;
  for (;;) {
    StopSpace space = space_for(assumed);
    states::StateLoop loop(space, options, budget_);
    loop.add_start(space.node_of({.held = assumed}));
    Route route{.status = loop.run([&](Node node) { return space.is_end(node); }),
                .algorithm = "astar",
                .engine = "tour"};
    if (!route.found()) return route;

    std::vector<StopSpace::State> order;
    for (const Node node : loop.nodes_of_route()) order.push_back(space.state_of(node));
    if (const Items lacked = states::keys_lacked(tables_, on_the_map(order)) & assumed) {
      assumed &= ~lacked;
      continue;
    }
    if (wants_moves) add_moves(route, order);
    if (route.found()) route.cost = tables_.puzzle.unit().to_double(loop.goal().g);
    return route;
  }
}

std::vector<rules::State> Tour::on_the_map(std::span<const StopSpace::State> route) const {
  std::vector<rules::State> states;
  for (const StopSpace::State& state : route.subspan(1, route.size() - 2)) {
    const StopGraph::Vertex& vertex = graph_.vertices[state.vertex];
    states.push_back({.at = tables_.puzzle.place_of(tables_.marked.stops()[vertex.stop]),
                      .spent = state.breaks,
                      .heading = vertex.heading});
  }
  return states;
}

void Tour::add_moves(Route& route, std::span<const StopSpace::State> order) {
  states::Request request{.starts = starts_, .stops = tables_.marked.stop_marks()};
  const auto add_leg = [&](std::optional<rules::Heading> last_heading) {
    const Route leg = search_.solve(request, last_heading, budget_);
    if (!leg.found()) {
      route = {.status = leg.status, .algorithm = route.algorithm, .engine = route.engine};
      return false;
    }
    if (route.path.empty()) route.path = Path(leg.path.front());
    for (const auto [step, count] : leg.path.legs()) route.path.append(step, count);
    route.directions += leg.directions;
    route.moves = route.path.size() - 1;
    return true;
  };

  const std::span<const Square> stops = tables_.marked.stops();
  std::uint32_t spent = 0;
  for (const rules::State& state : on_the_map(order)) {
    request.targets =
        stops.subspan(*states::number_among(stops, tables_.puzzle.square_of(state.at)), 1);
    request.breaks = state.spent - std::exchange(spent, state.spent);
    if (!add_leg(state.heading)) return;
    request.starts = request.targets;
    request.heading = state.heading;
  }
  if (!route.path.empty() && (goals_.empty() || states::number_among(goals_, route.path.back())))
    return;
  request.targets = goals_between_stops_;
  request.breaks = graph_.most_breaks - spent;
  add_leg(std::nullopt);
}

std::optional<std::vector<Items>> Tour::held_on_cheapest_routes(Items assumed) {
  const SearchOptions options;
  StopSpace space = space_for(assumed);
  states::StateLoop loop(space, options, budget_);
  loop.add_start(space.node_of({.held = assumed}));
  const auto is_end = [&](Node node) { return space.is_end(node); };
  const std::optional<std::vector<Node>> taken = loop.take_cheapest_routes(is_end);
  if (!taken) return std::nullopt;

  std::vector<Items> sets;
  for (const auto& [from, to] : states::tight_moves(space, *taken, is_end, {}).moves)
    sets.push_back(space.state_of(from).held);
  sort_unique(sets);
  return sets;
}

}  // namespace leaper::tour
