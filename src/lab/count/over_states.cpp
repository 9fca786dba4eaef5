#include "count/over_states.hpp"

#include <algorithm>
#include <map>

#include "count/natural.hpp"
#include "engines/states/rule_search.hpp"
#include "rules/book.hpp"

namespace leaper {
namespace counting {
namespace {

using states::Node;
using NodePair = std::pair<Node, Node>;

/// The pairs whose first is this node, in a sorted list.
std::span<const NodePair> pairs_from(std::span<const NodePair> pairs, Node node) {
  const auto* const first =
      std::lower_bound(pairs.data(), pairs.data() + pairs.size(), NodePair{node, 0});
  return {first, std::upper_bound(first, pairs.data() + pairs.size(), NodePair{node, UINT32_MAX})};
}

/// Drops what leads to no end, and turns the moves to run from, then to.
void keep_useful(TightGraph& graph) {
  std::sort(graph.moves.begin(), graph.moves.end());
  std::vector<bool> is_useful(graph.size);
  for (const Node end : graph.ends) is_useful[end] = true;
  std::vector<NodePair> forwards;
  for (std::vector<Node> waiting = graph.ends; !waiting.empty();) {
    const Node node = waiting.back();
    waiting.pop_back();
    for (const auto& [to, from] : pairs_from(graph.moves, node)) {
      forwards.emplace_back(from, to);
      if (!is_useful[from]) waiting.push_back(from);
      is_useful[from] = true;
    }
  }
  std::sort(forwards.begin(), forwards.end());
  graph.moves = std::move(forwards);
  std::erase_if(graph.starts, [&](Node start) { return !is_useful[start]; });
}

class SubsetCounter {
 public:
  SubsetCounter(const TightGraph& graph, ListedRoutes* listed)
      : graph_(graph), listed_(listed), seen_by_(graph.size) {
    Natural one;
    one.set_to_one();
    branch(graph.starts, one, 0);
  }

  bool is_done() const { return waiting_.empty(); }
  std::int64_t bytes() const { return bytes_; }
  std::string total() const { return total_.digits(); }
  std::vector<Square> squares() && {
    std::sort(squares_.begin(), squares_.end());
    squares_.erase(std::unique(squares_.begin(), squares_.end()), squares_.end());
    return std::move(squares_);
  }

  /// Every move costs something, so a subset is taken after all that lead to it. Gives the work.
  std::int64_t take_next() {
    const auto subset = waiting_.extract(waiting_.begin());
    const std::vector<Node>& nodes = subset.key().second;
    const auto& [routes, number] = subset.mapped();
    bytes_ -= bytes_of(nodes);
    squares_.push_back(graph_.place_of(nodes.front()).square);
    if (std::any_of(nodes.begin(), nodes.end(),
                    [&](Node node) { return graph_.place_of(node).is_end; })) {
      total_.add(routes);
      if (listed_) listed_->stops[number].is_end = true;
    }
    const std::vector<Node> next = one_move_on(nodes);
    branch(next, routes, number);
    return 1 + std::ssize(next) / 8 + routes.bits() / 8192;
  }

 private:
  /// The least g of its nodes, and then those in order.
  using Subset = std::pair<WideCost, std::vector<Node>>;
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
      for (const auto& [from, to] : pairs_from(graph_.moves, node)) {
        if (std::exchange(seen_by_[to], visit_) != visit_)
          (graph_.place_of(to).stands ? standing : moving).push_back(to);
      }
    }
    return standing;
  }

  /// Hands the routes on to one subset for each square among the nodes.
  void branch(const std::vector<Node>& nodes, const Natural& routes, std::uint32_t from) {
    std::map<Square, Subset> by_square;
    for (const Node node : nodes) {
      const TightGraph::Place place = graph_.place_of(node);
      Subset& subset =
          by_square.try_emplace(place.square, place.g, std::vector<Node>{}).first->second;
      subset.first = std::min(subset.first, place.g);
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
  std::vector<std::uint32_t> seen_by_;
  std::uint32_t visit_ = 0;
  std::vector<Square> squares_;
  Natural total_;
  std::int64_t bytes_ = 0;
};

}  // namespace

bool count_by_squares(TightGraph graph, states::Allowance allowance, std::int64_t& expanded,
                      std::int64_t bytes, const SearchOptions& options, Routes::Data& result) {
  keep_useful(graph);
  SubsetCounter counter(graph, result.listed ? &*result.listed : nullptr);
  while (!counter.is_done()) {
    const std::int64_t pause = expanded + allowance.grant(expanded, bytes + counter.bytes());
    if (pause == expanded) return false;
    while (expanded < pause && !counter.is_done()) expanded += counter.take_next();
    if (options.poll) options.poll();
  }
  result.count = counter.total();
  std::vector<Square> squares = std::move(counter).squares();
  result.squares = std::ssize(squares);
  if (result.listed) result.listed->squares = std::move(squares);
  return true;
}

SearchOptions options_to_count(const SearchOptions& options, const Route& route) {
  SearchOptions left{.path = options.path, .poll = options.poll};
  if (options.max_expanded)
    left.max_expanded = std::max<std::int64_t>(*options.max_expanded - route.expanded, 0);
  return left;
}

Routes count_under_rules(Route route, const rules::Maze& maze, std::span<const Square> starts,
                         std::span<const Square> goals, const SearchOptions& options) {
  const SearchOptions left = options_to_count(options, route);
  const rules::Game game(maze);
  const std::vector<Square> ends = rules::goals_of(maze, goals);
  states::RuleSearch search(game, starts, ends, left, states::Keep::all);
  search.set_goals(ends);
  return count_over_states(
      std::move(route), search.space(), search.loop(),
      [&](Node node) { return search.is_goal(node); }, states::Allowance(left.max_expanded), left);
}

}  // namespace counting

}  // namespace leaper
