#include "verify/least_cost.hpp"

#include <bit>
#include <cmath>
#include <vector>

#include "verify/open_list.hpp"

namespace leaper::checker {
namespace {

/// search_states() covers the map once for each set of keys and visits, and search_stops() a few
/// times for each stop. This tells whether the second is less work.
bool has_few_stops(const Problem& problem, Letters given) {
  const int remembered = std::popcount(all_letters & ~given) + std::popcount(problem.all_visits());
  if (remembered <= 4) return false;
  const Grid& grid = problem.map().grid();
  double stops = 0;
  for (Square square; square.y < grid.height(); ++square.y) {
    for (square.x = 0; square.x < grid.width(); ++square.x)
      stops += is_stop(problem, given, square) ? 1 : 0;
  }
  return 4 * stops < std::exp2(remembered);
}

}  // namespace

std::optional<Node> search_states(const Problem& problem, Letters given, WideCost limit,
                                  Budget& budget) {
  OpenList open(problem.map().grid(), limit, budget);
  std::optional<Node> best;
  const auto reach = [&](const Node& node) {
    if (!problem.is_finished(node.state)) return open.push(node);
    if (!best || node.cost < best->cost) best = node;
  };
  for (const Square start : problem.starts()) {
    if (const std::optional<State> state = problem.start_on(start, given)) reach({*state});
  }
  std::vector<Node> successors;
  while (const std::optional<Node> node = open.pop()) {
    if (best && best->cost <= node->cost) break;
    successors.clear();
    problem.add_successors(*node, successors);
    for (const Node& successor : successors) reach(successor);
  }
  return best;
}

// Each key doubles the number of states, though most keys do not matter. So the piece is first
// given all of them, which can only make routes cheaper. If its cheapest route relies on no key
// that it was given, that route is legal and the answer. Otherwise those keys are taken back and
// the search is repeated. Keys on squares to visit are never given, as they add no states.
WideCost least_cost(const Problem& problem, WideCost limit, Budget& budget) {
  Letters given = all_letters;
  for (const Square visit : problem.visits()) given &= ~problem.key_on(visit);
  while (true) {
    const auto search = has_few_stops(problem, given) ? search_stops : search_states;
    const std::optional<Node> end = search(problem, given, limit, budget);
    if (!end) return unreachable;
    if ((end->state.doors & given) == 0 || end->cost == limit) return end->cost;
    given &= ~end->state.doors;
  }
}

}  // namespace leaper::checker
