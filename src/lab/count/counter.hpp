#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "count/budget_tracker.hpp"
#include "count/natural.hpp"
#include "count/route_graph.hpp"
#include "leaper/error.hpp"
#include "search/frontier.hpp"

namespace leaper::counting {

/// The cost of a space in which every step costs 1.
using MoveCount = std::int32_t;

/// A Counter's label for a square is its cost to go: the cost from there to a goal. While the
/// square is queued in the second pass, the label holds the bitwise complement of its tally's index
/// instead.
template <class Cost>
struct Label {
  static constexpr Cost unreached = Record<Square, Cost>::unreached;

  Cost value = unreached;
};

inline Error endless_routes(Square a, Square b) {
  return Error(
      "the cheapest routes cannot be counted: a route may step to and fro between the free "
      "squares " +
      to_string(a) + " and " + to_string(b) +
      " without end; give free squares a small cost, or ask for one route");
}

/// Counts the cheapest routes in two passes. The cost of any one route serves as a limit.
///
/// The first pass is Dijkstra's algorithm, backward from the goals. It skips a square if its cost
/// to go and a lower bound on the cost of getting there exceed the limit. That holds for no square
/// of a cheapest route, so by induction from the goal each of those gets its true cost to go. Any
/// other label is the cost of some route. Call a move tight if it lowers the label by exactly its
/// cost. A walk from a start with the least label is then a cheapest route if and only if all its
/// moves are tight.
///
/// The second pass follows the tight moves in order of cost. A square is taken after all that lead
/// to it, and its tally is then the number of routes to it. Only queued squares have a tally, so
/// long numbers take little memory. Costs are integers, so a tie is exact.
///
/// A route ends at the first goal that it reaches. If it can step between two free squares before
/// that, it can do so any number of times, and counting throws. Otherwise a move of cost 0 leads
/// from a square with a cost to a free one, or onto a goal. So among squares of equal cost to go,
/// those with a cost are taken first, then the free ones, and then the goals.
///
/// A Space provides for_each_neighbour(node, visit), whose moves must be reversible;
/// step_cost(from, to); is_free(node); least_from_start(node); and `labels`, with [], peek() and
/// peak_bytes().
template <class Space>
class Counter {
 public:
  using Node = typename Space::Node;
  using Cost = typename Space::Cost;

  /// Fills in the count, the squares, and the graph if there is one.
  Counter(Space& space, BudgetTracker& tracker, Routes::Data& result)
      : space_(space), tracker_(tracker), result_(result) {}

  /// The ends are open and sorted, and each comes once. Returns false if the budget runs out.
  bool count(std::span<const Node> starts, std::span<const Node> goals, const Path& any_route) {
    goals_ = goals;
    return label_from(goals, cost_of(any_route)) && tally_from(starts);
  }

 private:
  /// Adding numbers of so many bits takes about as long as expanding a node.
  static constexpr std::int64_t bits_per_node = 8192;

  struct Tally {
    Cost to_go = 0;
    Natural routes;
  };

  static constexpr bool counts_moves = std::is_same_v<Cost, MoveCount>;
  using Frontier =
      std::conditional_t<counts_moves, FifoFrontier<Node, Cost>, PriorityFrontier<Node, Cost>>;

  static Frontier new_frontier() {
    if constexpr (counts_moves) {
      return {};
    } else {
      return Frontier(Ties::oldest);
    }
  }

  Cost cost_of(const Path& path) const {
    Cost cost = 0;
    std::optional<Node> before;
    for (const Square square : path) {
      if (before) cost += space_.step_cost(*before, Space::node_of(square));
      before = Space::node_of(square);
    }
    return cost;
  }

  bool spend(std::int64_t nodes) {
    return tracker_.spend(nodes, [&] {
      return space_.labels.peak_bytes() + (result_.graph ? result_.graph->peak_bytes() : 0);
    });
  }

  void push(Node node, Cost cost) {
    frontier_.push({node, cost}, cost);
    ++result_.route.generated;
  }

  bool label_from(std::span<const Node> goals, Cost limit) {
    const auto offer = [&](Node node, Cost to_go) {
      if (to_go >= space_.labels.peek(node).value) return;  // first, as a leaper's bound is slow
      if (to_go + space_.least_from_start(node) > limit) return;
      space_.labels[node].value = to_go;
      push(node, to_go);
    };
    for (const Node goal : goals) offer(goal, 0);
    while (!frontier_.empty()) {
      const Candidate<Node, Cost> taken = frontier_.top();
      frontier_.pop();
      if (taken.g > space_.labels.peek(taken.node).value) continue;  // a stale entry
      if (!spend(1)) return false;
      space_.for_each_neighbour(taken.node, [&](Node before) {
        offer(before, taken.g + space_.step_cost(before, taken.node));
      });
    }
    return true;
  }

  bool tally_from(std::span<const Node> starts) {
    frontier_ = new_frontier();
    for (const Node start : starts) least_ = std::min(least_, space_.labels.peek(start).value);
    std::vector<Square> first;
    for (const Node start : starts) {
      if (space_.labels.peek(start).value != least_) continue;
      open_tally(start, least_).set_to_one();
      first.push_back(Space::square_of(start));
    }

    Natural total;
    std::vector<Square> last;
    while (!frontier_.empty()) {
      const Node node = frontier_.top().node;
      frontier_.pop();
      const Cost to_go = close_tally(node);
      if (!spend(1 + current_count_.bits() / bits_per_node)) return false;
      ++result_.squares;
      if (!is_goal(node, to_go)) {
        add_to_successors(node, to_go);
      } else {
        total.add(current_count_);
        last.push_back(Space::square_of(node));
      }
    }
    result_.count = total.digits();
    if (result_.graph) result_.graph->set_ends(std::move(first), std::move(last));
    return true;
  }

  /// Adds the current square's count to the tally at the end of each tight move.
  void add_to_successors(Node node, Cost to_go) {
    // The count is moved into one of the new tallies, so along a corridor nothing is copied.
    std::optional<Candidate<Node, Cost>> moved_to;
    space_.for_each_neighbour(node, [&](Node next) {
      const Cost label = space_.labels.peek(next).value;
      const Cost next_to_go = label < 0 ? tally_of(label).to_go : label;
      if (next_to_go != to_go - space_.step_cost(node, next)) return;
      if (space_.is_free(node) && space_.is_free(next) && !is_goal(next, next_to_go))
        throw endless_routes(Space::square_of(node), Space::square_of(next));
      if (result_.graph) result_.graph->add_move(Space::square_of(node), Space::square_of(next));
      if (label < 0) {
        tally_of(label).routes.add(current_count_);
      } else if (moved_to) {
        open_tally(next, next_to_go).set_to(current_count_);
      } else {
        moved_to = {next, next_to_go};
      }
    });
    if (moved_to) std::swap(open_tally(moved_to->node, moved_to->g), current_count_);
  }

  bool is_goal(Node node, Cost to_go) const {
    return to_go == 0 && std::binary_search(goals_.begin(), goals_.end(), node);
  }

  /// The second pass takes squares in the order of this key.
  Cost order_of(Node node, Cost to_go) const {
    if constexpr (counts_moves) {
      return least_ - to_go;
    } else {
      if (is_goal(node, to_go)) return 3 * least_ + 2;
      return 3 * (least_ - to_go) + (space_.is_free(node) ? 1 : 0);
    }
  }

  Tally& tally_of(Cost label) { return tallies_[~static_cast<std::size_t>(label)]; }

  /// Queues a square and returns its tally, which the caller must set.
  Natural& open_tally(Node node, Cost to_go) {
    if (spare_labels_.empty()) {
      spare_labels_.push_back(~static_cast<Cost>(tallies_.size()));
      tallies_.emplace_back();
    }
    Tally& tally = tally_of(space_.labels[node].value = spare_labels_.back());
    spare_labels_.pop_back();
    tally.to_go = to_go;
    push(node, order_of(node, to_go));
    return tally.routes;
  }

  /// Makes a square's tally the current count, and returns its cost to go.
  Cost close_tally(Node node) {
    Cost& label = space_.labels[node].value;
    Tally& tally = tally_of(label);
    spare_labels_.push_back(label);
    std::swap(tally.routes, current_count_);
    return label = tally.to_go;
  }

  Space& space_;
  BudgetTracker& tracker_;
  Routes::Data& result_;
  std::span<const Node> goals_;
  Frontier frontier_ = new_frontier();
  Cost least_ = Label<Cost>::unreached;
  std::vector<Tally> tallies_;
  std::vector<Cost> spare_labels_;
  Natural current_count_;
};

}  // namespace leaper::counting
