#include "count/over_states.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "board/sort_unique.hpp"
#include "count/counter.hpp"
#include "count/natural.hpp"
#include "engines/states/rule_space.hpp"
#include "engines/states/tight_moves.hpp"
#include "pieces/step_space.hpp"
#include "search/stopwatch.hpp"
#include "solver/rule_engines.hpp"

namespace leaper::counting {
namespace {

using states::Node;

/// The cheapest routes, and what the counter has to know of their nodes.
struct TightGraph {
  struct Place {
    Square square;
    WideCost g;
    bool stands;
  };

  const states::TightMoves& tight;
  std::function<Place(Node)> place_of;
  /// Every node's number is less than this.
  std::size_t size;
  /// The memory that the search still holds.
  std::int64_t bytes;
  bool has_free_moves;
};

template <class Space>
TightGraph graph_in(Space& space, const states::TightMoves& tight, bool has_free_moves) {
  const auto place_of = [&space](Node node) {
    return TightGraph::Place{space.square_of(node), space[node].g, space.stands(node)};
  };
  return {tight, place_of, space.size(), space.peak_bytes(), has_free_moves};
}

class SubsetCounter {
 public:
  /// Throws if the routes are endless.
  SubsetCounter(const TightGraph& graph, ListedRoutes* listed)
      : graph_(graph), listed_(listed), seen_by_(graph.size) {
    if (graph.has_free_moves) rank_nodes();
    Natural one;
    one.set_to_one();
    branch(graph.tight.starts, one, 0);
  }

  bool is_done() const { return waiting_.empty(); }
  std::int64_t bytes() const { return bytes_; }
  std::string total() const { return total_.digits(); }
  std::vector<Square> squares() && {
    sort_unique(squares_);
    return std::move(squares_);
  }

  /// Takes the next subset, which comes after all that lead to it. Returns the work that it took.
  std::int64_t take_next() {
    const auto subset = waiting_.extract(waiting_.begin());
    const std::vector<Node>& nodes = subset.key().second;
    const auto& [routes, number] = subset.mapped();
    bytes_ -= bytes_of(nodes);
    squares_.push_back(graph_.place_of(nodes.front()).square);
    if (std::any_of(nodes.begin(), nodes.end(), [&](Node node) {
          return std::ranges::binary_search(graph_.tight.ends, node);
        })) {
      total_.add(routes);
      if (listed_) listed_->stops[number].is_end = true;
    }
    const std::vector<Node> next = one_move_on(nodes);
    branch(next, routes, number);
    return 1 + std::ssize(next) / 8 + routes.bits() / 8192;
  }

 private:
  /// A node's g and its rank. Every move leads to a greater one.
  using Order = std::pair<WideCost, std::uint32_t>;
  /// The least order among its nodes, and then those nodes, sorted.
  using Subset = std::pair<Order, std::vector<Node>>;
  struct Tally {
    Natural routes;
    std::uint32_t number = 0;
  };

  static std::int64_t bytes_of(const std::vector<Node>& nodes) {
    return 256 + 4 * std::ssize(nodes);
  }

  std::vector<Node> one_move_on(std::vector<Node> moving) {
    std::vector<Node> standing;
    ++visit_;
    while (!moving.empty()) {
      const Node node = moving.back();
      moving.pop_back();
      for (const auto& [from, to] : states::pairs_from(graph_.tight.moves, node)) {
        if (std::exchange(seen_by_[to], visit_) != visit_)
          (graph_.place_of(to).stands ? standing : moving).push_back(to);
      }
    }
    return standing;
  }

  /// A free move leaves g as it is, so the nodes are put in topological order too, by a depth-first
  /// search. A move back to a node that is still on its stack closes a free round trip.
  void rank_nodes() {
    constexpr std::uint32_t unseen = 0;
    constexpr std::uint32_t on_the_stack = UINT32_MAX;
    ranks_.assign(graph_.size, unseen);
    std::uint32_t next_rank = on_the_stack;
    std::vector<std::pair<Node, std::vector<Node>>> stack;
    const auto enter = [&](Node node) {
      if (ranks_[node] != unseen) return;
      ranks_[node] = on_the_stack;
      stack.emplace_back(node, one_move_on({node}));
    };
    for (const Node start : graph_.tight.starts) {
      for (enter(start); !stack.empty();) {
        auto& [node, onward] = stack.back();
        if (onward.empty()) {
          ranks_[node] = --next_rank;
          stack.pop_back();
          continue;
        }
        const Node next = onward.back();
        onward.pop_back();
        if (ranks_[next] == on_the_stack)
          throw endless_routes(graph_.place_of(node).square, graph_.place_of(next).square);
        enter(next);
      }
    }
  }

  /// Hands the routes on to one subset for each square among the nodes.
  void branch(const std::vector<Node>& nodes, const Natural& routes, std::uint32_t from) {
    std::map<Square, Subset> by_square;
    for (const Node node : nodes) {
      const TightGraph::Place place = graph_.place_of(node);
      const Order order{place.g, ranks_.empty() ? 0 : ranks_[node]};
      Subset& subset =
          by_square.try_emplace(place.square, order, std::vector<Node>{}).first->second;
      subset.first = std::min(subset.first, order);
      subset.second.push_back(node);
    }
    for (auto& [square, subset] : by_square) {
      std::sort(subset.second.begin(), subset.second.end());
      const auto [entry, is_new] = waiting_.try_emplace(std::move(subset));
      entry->second.routes.add(routes);
      if (is_new) bytes_ += bytes_of(entry->first.second) + 2 * std::int64_t{sizeof(Square)};
      if (!listed_) continue;
      if (is_new) {
        entry->second.number = static_cast<std::uint32_t>(listed_->stops.size());
        listed_->stops.push_back({square});
        bytes_ += 3 * std::int64_t{sizeof(ListedRoutes::Stop)};
      }
      listed_->stops[from].next.push_back(entry->second.number);
      bytes_ += 8;
    }
  }

  const TightGraph& graph_;
  ListedRoutes* listed_;
  std::map<Subset, Tally> waiting_;
  /// Empty unless moves can be free.
  std::vector<std::uint32_t> ranks_;
  std::vector<std::uint32_t> seen_by_;
  std::uint32_t visit_ = 0;
  std::vector<Square> squares_;
  Natural total_;
  std::int64_t bytes_ = 0;
};

/// Fills in the status, the count, the squares and any list of routes, unless the budget runs out.
void count_by_squares(const TightGraph& graph, states::Budget& budget, Routes::Data& result) {
  std::optional<ListedRoutes> listed = result.listed;
  SubsetCounter counter(graph, listed ? &*listed : nullptr);
  while (!counter.is_done()) {
    if (budget.grant(graph.bytes + counter.bytes(), states::state_work) == 0) return;
    const std::int64_t work = counter.take_next();
    budget.spend(work, 0, work * states::state_work);
  }
  result.status = Status::found;
  result.count = counter.total();
  std::vector<Square> squares = std::move(counter).squares();
  result.squares = std::ssize(squares);
  if (listed) listed->squares = std::move(squares);
  result.listed = std::move(listed);
}

/// If there is a route, calls count(options, budget, result) with what is left of the budget.
Routes count_after(Route route, const SearchOptions& options, std::int64_t usual_budget,
                   auto count) {
  auto result = std::make_shared<Routes::Data>();
  result->status = route.status;
  if (options.path) result->listed.emplace();
  if (route.found()) {
    const Stopwatch stopwatch;
    SearchOptions left{.poll = options.poll};
    if (options.max_expanded)
      left.max_expanded = std::max<std::int64_t>(*options.max_expanded - route.expanded, 0);
    states::Budget budget(left, usual_budget);
    result->status = Status::limit_reached;
    result->count.clear();
    result->squares = -1;
    count(left, budget, *result);
    route.expanded += budget.expanded();
    route.seconds += stopwatch.seconds();
  }
  result->route = std::move(route);
  return Routes(std::move(result));
}

}  // namespace

Routes count_under_rules(Route route, const rules::Puzzle& puzzle, std::span<const Square> starts,
                         std::span<const Square> goals, const SearchOptions& options) {
  const bool has_free_moves =
      GridInternals::has_free_squares(puzzle.grid()) ||
      (!puzzle.rules().portal.empty() && puzzle.fixed_cost(unit_weight) == 0);
  const double least_cost = route.cost;
  const auto count = [&](const SearchOptions& left, states::Budget& budget, Routes::Data& result) {
    solver::RuleEngines(puzzle.with_exact_ties(least_cost))
        .find_all(starts, goals, left, budget,
                  [&](states::RuleSpace& space, const states::TightMoves& tight) {
                    count_by_squares(graph_in(space, tight, has_free_moves), budget, result);
                  });
  };
  return count_after(std::move(route), options, no_budget, count);
}

Routes count_for_step_list(Route route, const Board& board, const Moves& moves, Square from,
                           Square to, const SearchOptions& options) {
  pieces::StepSpace space(board, moves, to);
  const auto count = [&](const SearchOptions& left, states::Budget& budget, Routes::Data& result) {
    states::StateLoop loop(space, left, budget);
    loop.add_start(space.node_of(from));
    const auto is_goal = [&](Node node) { return space.is_goal(node); };
    const std::optional<std::vector<Node>> taken = loop.take_cheapest_routes(is_goal);
    if (!taken) return;
    const states::TightMoves tight = states::tight_moves(space, *taken, is_goal, options.poll);
    count_by_squares(graph_in(space, tight, false), budget, result);
  };
  return count_after(std::move(route), options, space.usual_budget(), count);
}

}  // namespace leaper::counting
