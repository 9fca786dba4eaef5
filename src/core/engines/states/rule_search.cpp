#include "engines/states/rule_search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/turns.hpp"
#include "search/method_choice.hpp"
#include "search/option_checks.hpp"

namespace leaper::states {

using rules::State;

RuleSearch::RuleSearch(const rules::MoveGenerator& generator, const Request& request,
                       const SearchOptions& options, Budget& budget, Settings settings)
    : generator_(generator),
      request_(request),
      space_(generator, settings.estimate, settings.keep),
      loop_(space_, options, budget, GridInternals::has_free_squares(generator.puzzle().grid())) {
  if (request.stops.any() || request.breaks)
    space_.set_filter([this](Node node, const State& state) { return may_pass(node, state); });
  for (const Square start : request.starts) {
    std::optional<State> state = generator.start_at(start, settings.held);
    if (!state) continue;
    state->heading = request.heading.value_or(state->heading);
    loop_.add_start(space_.node_of(*state));
  }
}

bool RuleSearch::may_pass(Node node, const State& state) {
  if (request_.breaks && state.spent > *request_.breaks) return false;
  return !state.stands() || !request_.stops[generator_.puzzle().mark(state.at)] ||
         space_[node].parent == node;
}

bool RuleSearch::is_goal(Node node) const {
  const State state = space_.state_of(node);
  return (request_.targets.empty() ||
          number_among(request_.targets, generator_.puzzle().square_of(state.at))) &&
         state.spent <= request_.breaks.value_or(UINT32_MAX) && generator_.may_end(state);
}

Route RuleSearch::solve(std::optional<rules::Heading> last_heading) {
  Route route = loop_.route(loop_.run([&](Node node) {
    return is_goal(node) && (!last_heading || space_.state_of(node).heading == *last_heading);
  }));
  if (route.found()) route.directions = space_.directions_of(loop_.nodes_of_route());
  return route;
}

std::vector<State> RuleSearch::states_of_route() const {
  std::vector<State> states;
  for (const Node node : loop_.nodes_of_route()) states.push_back(space_.state_of(node));
  return states;
}

// An earlier arrival makes a later one needless if it has broken no more walls, and could turn to
// the same heading for the difference in cost. So once every target has been reached without a
// break, the search need only go on for the cost of a half turn.
Arrivals RuleSearch::arrivals() {
  const rules::TurnCosts turns(generator_.puzzle());
  const bool wants_every_way = request_.wants_every_way;
  const auto outdoes = [&](const Arrival& earlier, const Arrival& later) {
    const WideCost turn = later.heading == rules::no_heading && earlier.heading != later.heading
                              ? turns.half_turn()
                              : turns.between(earlier.heading, later.heading);
    return !wants_every_way || (earlier.spent <= later.spent && earlier.cost + turn <= later.cost);
  };

  std::vector<std::vector<Arrival>> by_target(request_.targets.size());
  std::vector<bool> is_settled(by_target.size());
  std::size_t unsettled = by_target.size();
  WideCost horizon = unsettled == 0 ? 0 : NodeRecord::unreached;
  const Status status = loop_.run([&](Node node) {
    const WideCost g = space_[node].g;
    if (g >= horizon) return true;
    if (!is_goal(node)) return false;
    const State state = space_.state_of(node);
    const Arrival arrival{space_.square_of(node), g, state.spent, state.heading};
    const std::size_t target = *number_among(request_.targets, arrival.square);
    std::vector<Arrival>& known = by_target[target];
    if (std::none_of(known.begin(), known.end(),
                     [&](const Arrival& earlier) { return outdoes(earlier, arrival); }))
      known.push_back(arrival);
    if (!is_settled[target] && (state.spent == 0 || !wants_every_way)) {
      is_settled[target] = true;
      if (--unsettled == 0) horizon = g + (wants_every_way ? turns.half_turn() : 0);
    }
    return g >= horizon;
  });
  if (status == Status::limit_reached) return std::nullopt;

  std::vector<Arrival> all;
  for (const std::vector<Arrival>& known : by_target)
    all.insert(all.end(), known.begin(), known.end());
  return all;
}

void check_rule_options(const Moves& moves, bool has_rules, bool has_equal_moves,
                        const SearchOptions& options) {
  const auto refuse = [&](std::string_view what, const std::string& option) {
    throw Error(fmt::format("{} does not go with {}; leave it out", what,
                            has_rules ? "the rules of a maze" : to_string(moves) + " moves"))
        .naming({option});
  };
  if (options.algorithm == Algorithm::jps || is_textbook_method(options.algorithm))
    refuse(fmt::format("--algorithm {}", to_string(options.algorithm)), "algorithm");
  if (options.weight != 1) refuse("--weight", "weight");
  if (options.fewest_turns) refuse("--fewest-turns", "fewest-turns");
  if (options.closest) refuse("--closest", "closest");
  if (options.heuristic && options.heuristic->kind() != Heuristic::Kind::zero &&
      options.heuristic->kind() != Heuristic::Kind::exact) {
    refuse("a --heuristic other than zero or exact", "heuristic");
  }
  check_options(options, moves, has_equal_moves);
}

}  // namespace leaper::states
