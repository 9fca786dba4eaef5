// With 20 squares to visit, each square has a million states, which is too many. But the keys and
// visits held change only on a few squares, the stops, and the way from one stop to the next does
// not depend on the visits. So each such leg is found once, and the search goes from stop to stop.

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "verify/least_cost.hpp"
#include "verify/open_list.hpp"

namespace leaper::checker {
namespace {

WideCost sum(WideCost a, WideCost b) { return std::min(a + b, unreachable); }

template <class Key, class Value>
using BudgetMap = std::map<Key, Value, std::less<>, BudgetAllocator<std::pair<const Key, Value>>>;

class StopSearch {
 public:
  StopSearch(const Problem& problem, Letters given, WideCost limit, Budget& budget)
      : problem_(problem),
        given_(given),
        limit_(limit),
        budget_(budget),
        legs_(BudgetAllocator<Node>(budget)),
        distances_(BudgetAllocator<Node>(budget)),
        tour_bounds_(BudgetAllocator<Node>(budget)) {}

  /// The estimate is consistent, so A* is Dijkstra's algorithm with the estimate added to each
  /// cost.
  std::optional<Node> run() {
    OpenList open = new_list();
    const auto take_legs = [&](const Node& from, std::span<const Node> legs) {
      for (const Node& leg : legs) {
        if (const std::optional<State> state = after_leg(from.state, leg.state))
          open.push({*state, sum(from.cost + leg.cost, estimate(*state))});
      }
    };
    std::vector<Node> starts;
    for (const Square start : problem_.starts()) {
      if (const std::optional<State> state = problem_.start_on(start, given_))
        starts.push_back({*state});
    }
    take_legs({{.square = {}, .keys = given_}}, find_legs(starts));

    while (const std::optional<Node> node = open.pop()) {
      const State& state = node->state;
      if (problem_.is_finished(state)) return node;
      take_legs({state, node->cost - estimate(state)}, legs_from(state));
    }
    return std::nullopt;
  }

 private:
  /// Lower bounds on the cost from one stop.
  struct Distances {
    std::array<WideCost, Rules::max_visits> to_visit;
    WideCost to_goal;
  };
  struct VisitsHash {
    std::size_t operator()(std::uint64_t visits) const {
      return std::hash<Square>()({static_cast<std::int64_t>(visits), 0});
    }
  };

  OpenList new_list() const { return {problem_.map().grid(), limit_, budget_}; }
  bool stops_on(Square square) const { return is_stop(problem_, given_, square); }

  /// The ends of the cheapest ways from these nodes to each next stop, and to the nearest goal.
  BudgetVector<Node> find_legs(std::vector<Node> nodes) const {
    BudgetVector<Node> ends{BudgetAllocator<Node>(budget_)};
    OpenList open = new_list();
    bool has_goal = false;
    while (true) {
      for (const Node& next : nodes) open.push(next);
      nodes.clear();
      const std::optional<Node> node = open.pop();
      if (!node) return ends;
      const bool stands = node->state.phase == State::standing;
      if (stands && stops_on(node->state.square)) {
        ends.push_back(*node);
        continue;
      }
      if (stands && problem_.is_goal(node->state.square) && !std::exchange(has_goal, true))
        ends.push_back(*node);
      problem_.add_successors(*node, nodes);
    }
  }

  /// The legs from a stop. What cannot affect them is left out, so that many states share them.
  /// That includes the keys, where only a move that lands on a door needs one: doors are stops,
  /// and after_leg() tests the lock.
  std::span<const Node> legs_from(State state) {
    state.visited = 0;
    state.doors = 0;
    if (!problem_.doors_block_passing_moves()) state.keys = all_letters;
    auto known = legs_.find(state);
    if (known == legs_.end()) {
      std::vector<Node> first_moves;
      problem_.add_successors({state}, first_moves);
      known = legs_.emplace(state, find_legs(std::move(first_moves))).first;
    }
    return known->second;
  }

  /// Nothing if the leg ends on a locked door, or on a goal too early.
  std::optional<State> after_leg(const State& from, State end) const {
    end.visited = from.visited;
    end.keys = from.keys;
    end.doors |= from.doors;
    if (problem_.is_locked(end, end.square)) return std::nullopt;
    problem_.pick_up(end);
    return stops_on(end.square) || problem_.is_finished(end) ? std::optional(end) : std::nullopt;
  }

  /// Distances for a piece that leaves each stop with every key, nothing spent and a free turn.
  const Distances& distances_from(Square stop) {
    if (const auto known = distances_.find(stop); known != distances_.end()) return known->second;
    const std::span<const Square> visits = problem_.visits();
    Distances distances{.to_visit = {}, .to_goal = unreachable};
    distances.to_visit.fill(unreachable);
    OpenList open = new_list();
    open.push({{.square = stop, .keys = all_letters}});
    while (const std::optional<Node> node = open.pop()) {
      const Square square = node->state.square;
      if (problem_.is_goal(square)) distances.to_goal = std::min(distances.to_goal, node->cost);
      if (!stops_on(square)) continue;
      const auto visit = std::find(visits.begin(), visits.end(), square);
      if (visit != visits.end()) distances.to_visit[visit - visits.begin()] = node->cost;
      for (const Node& leg : legs_from(node->state))
        open.push({{.square = leg.state.square, .keys = all_letters}, node->cost + leg.cost});
    }
    return distances_.emplace(stop, distances).first->second;
  }

  /// A route through these visits joins them all and then goes to a goal. So it costs at least
  /// their minimum spanning tree, found here by Prim's algorithm, plus the shortest way to a goal.
  WideCost tour_bound(std::uint64_t visits) {
    if (const auto known = tour_bounds_.find(visits); known != tour_bounds_.end())
      return known->second;
    struct Outside {
      int number;
      const Distances* distances;
      WideCost to_tree;
    };
    std::vector<Outside> outside;
    WideCost bound = unreachable;
    for (std::uint64_t rest = visits; rest != 0; rest &= rest - 1) {
      const int number = std::countr_zero(rest);
      const Distances& distances = distances_from(problem_.visits()[number]);
      outside.push_back({number, &distances, outside.empty() ? 0 : unreachable});
      bound = std::min(bound, distances.to_goal);
    }
    while (!outside.empty()) {
      const auto nearest = std::min_element(outside.begin(), outside.end(),
                                            [](auto& a, auto& b) { return a.to_tree < b.to_tree; });
      const Outside joined = std::exchange(*nearest, outside.back());
      outside.pop_back();
      bound = sum(bound, joined.to_tree);
      for (Outside& other : outside) {
        other.to_tree = std::min({other.to_tree, joined.distances->to_visit[other.number],
                                  other.distances->to_visit[joined.number]});
      }
    }
    return tour_bounds_[visits] = bound;
  }

  /// The way to the nearest visit that is left, and the bound for all of those.
  WideCost estimate(const State& state) {
    if (problem_.is_finished(state)) return 0;
    const Distances& distances = distances_from(state.square);
    const std::uint64_t left = problem_.all_visits() & ~state.visited;
    if (left == 0) return distances.to_goal;
    WideCost nearest = unreachable;
    for (std::uint64_t rest = left; rest != 0; rest &= rest - 1)
      nearest = std::min(nearest, distances.to_visit[std::countr_zero(rest)]);
    return sum(nearest, tour_bound(left));
  }

  const Problem& problem_;
  Letters given_;
  WideCost limit_;
  Budget& budget_;
  BudgetMap<State, BudgetVector<Node>> legs_;
  BudgetMap<Square, Distances> distances_;
  BudgetTable<std::uint64_t, WideCost, VisitsHash> tour_bounds_;
};

}  // namespace

std::optional<Node> search_stops(const Problem& problem, Letters given, WideCost limit,
                                 Budget& budget) {
  return StopSearch(problem, given, limit, budget).run();
}

}  // namespace leaper::checker
