#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "count/meter.hpp"
#include "count/natural.hpp"
#include "count/route_graph.hpp"
#include "leaper/error.hpp"
#include "search/frontier.hpp"

namespace leaper::counting {

/// The cost of a space in which every step costs 1.
using MoveCount = std::int32_t;

/// What a Counter keeps for a square: the cost of the rest of the way, from there to a goal. While
/// the square waits in the second pass, it holds the complement of its tally's number instead.
template <class Cost>
struct Mark {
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

/// Counts the cheapest routes in two passes, given the cost of any one route: the limit.
///
/// The first is Dijkstra's algorithm, backward from the goals. It passes over a square if the rest
/// of the way and a lower bound on the way there exceed the limit. That holds for no square of a
/// cheapest route, so by induction from its goal each of those gets its true rest. Any other mark
/// is the cost of some route. Call a move tight if it lowers the mark by just its price: a walk
/// from a start of least mark is then a cheapest route if and only if all its moves are tight.
///
/// The second follows the tight moves, in order of cost. A square is taken after all that lead to
/// it, and its tally is then the number of ways there. Only the squares that wait have a tally, so
/// long numbers take little memory. Costs are integers, so a tie is exact.
///
/// A route ends at the first goal that it reaches. If it can step between two free squares before
/// that, it can do so any number of times, and counting throws. Otherwise a move of price 0 leads
/// from a square with a cost to a free one, or onto a goal. So among squares of equal cost, those
/// with a cost are taken first, then the free ones, and then the goals.
///
/// A Space gives for_each_neighbour(node, visit), for moves that can all be taken back;
/// price(from, to); is_free(node); least_from_start(node); and `marks`, with [], peek() and
/// peak_bytes().
template <class Space>
class Counter {
 public:
  using Node = typename Space::Node;
  using Cost = typename Space::Cost;

  /// Fills in the count, the squares, and the graph if there is one.
  Counter(Space& space, Meter& meter, Routes::Data& result)
      : space_(space), meter_(meter), result_(result) {}

  /// The ends are open and sorted, and each comes once. Returns false if the budget runs out.
  bool count(std::span<const Node> starts, std::span<const Node> goals, const Path& any_route) {
    goals_ = goals;
    return mark_from(goals, price_of(any_route)) && tally_from(starts);
  }

 private:
  /// Adding numbers of so many bits takes about as long as expanding a node.
  static constexpr std::int64_t bits_a_node = 8192;

  struct Tally {
    Cost rest = 0;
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

  Cost price_of(const Path& path) const {
    Cost cost = 0;
    std::optional<Node> before;
    for (const Square square : path) {
      if (before) cost += space_.price(*before, Space::node_of(square));
      before = Space::node_of(square);
    }
    return cost;
  }

  bool spend(std::int64_t nodes) {
    return meter_.spend(nodes, [&] {
      return space_.marks.peak_bytes() + (result_.graph ? result_.graph->peak_bytes() : 0);
    });
  }

  void push(Node node, Cost cost) {
    frontier_.push({node, cost}, cost);
    ++result_.route.generated;
  }

  bool mark_from(std::span<const Node> goals, Cost limit) {
    const auto offer = [&](Node node, Cost rest) {
      if (rest >= space_.marks.peek(node).value) return;  // first, as a leaper's bound is slow
      if (rest + space_.least_from_start(node) > limit) return;
      space_.marks[node].value = rest;
      push(node, rest);
    };
    for (const Node goal : goals) offer(goal, 0);
    while (!frontier_.empty()) {
      const Candidate<Node, Cost> taken = frontier_.top();
      frontier_.pop();
      if (taken.g > space_.marks.peek(taken.node).value) continue;  // overtaken
      if (!spend(1)) return false;
      space_.for_each_neighbour(taken.node, [&](Node before) {
        offer(before, taken.g + space_.price(before, taken.node));
      });
    }
    return true;
  }

  bool tally_from(std::span<const Node> starts) {
    frontier_ = new_frontier();
    for (const Node start : starts) least_ = std::min(least_, space_.marks.peek(start).value);
    std::vector<Square> first;
    for (const Node start : starts) {
      if (space_.marks.peek(start).value != least_) continue;
      open_tally(start, least_).set_to_one();
      first.push_back(Space::square_of(start));
    }

    Natural total;
    std::vector<Square> last;
    while (!frontier_.empty()) {
      const Node node = frontier_.top().node;
      frontier_.pop();
      const Cost rest = close_tally(node);
      if (!spend(1 + in_hand_.bits() / bits_a_node)) return false;
      ++result_.squares;
      if (!is_goal(node, rest)) {
        pass_on(node, rest);
      } else {
        total.add(in_hand_);
        last.push_back(Space::square_of(node));
      }
    }
    result_.count = total.digits();
    if (result_.graph) result_.graph->set_ends(std::move(first), std::move(last));
    return true;
  }

  /// Adds the number in hand to the tally at the end of each tight move.
  void pass_on(Node node, Cost rest) {
    // One new tally takes the number itself, so along a corridor nothing is copied.
    std::optional<Candidate<Node, Cost>> heir;
    space_.for_each_neighbour(node, [&](Node next) {
      const Cost mark = space_.marks.peek(next).value;
      const Cost next_rest = mark < 0 ? tally_of(mark).rest : mark;
      if (next_rest != rest - space_.price(node, next)) return;
      if (space_.is_free(node) && space_.is_free(next) && !is_goal(next, next_rest))
        throw endless_routes(Space::square_of(node), Space::square_of(next));
      if (result_.graph) result_.graph->add_move(Space::square_of(node), Space::square_of(next));
      if (mark < 0) {
        tally_of(mark).routes.add(in_hand_);
      } else if (heir) {
        open_tally(next, next_rest).set_to(in_hand_);
      } else {
        heir = {next, next_rest};
      }
    });
    if (heir) std::swap(open_tally(heir->node, heir->g), in_hand_);
  }

  bool is_goal(Node node, Cost rest) const {
    return rest == 0 && std::binary_search(goals_.begin(), goals_.end(), node);
  }

  /// The second pass takes squares in the order of this key.
  Cost order_of(Node node, Cost rest) const {
    if constexpr (counts_moves) {
      return least_ - rest;
    } else {
      if (is_goal(node, rest)) return 3 * least_ + 2;
      return 3 * (least_ - rest) + (space_.is_free(node) ? 1 : 0);
    }
  }

  Tally& tally_of(Cost mark) { return tallies_[~static_cast<std::size_t>(mark)]; }

  /// Makes the square wait. The caller sets its number.
  Natural& open_tally(Node node, Cost rest) {
    if (spare_marks_.empty()) {
      spare_marks_.push_back(~static_cast<Cost>(tallies_.size()));
      tallies_.emplace_back();
    }
    Tally& tally = tally_of(space_.marks[node].value = spare_marks_.back());
    spare_marks_.pop_back();
    tally.rest = rest;
    push(node, order_of(node, rest));
    return tally.routes;
  }

  /// Takes the square's number in hand, and gives its rest.
  Cost close_tally(Node node) {
    Cost& mark = space_.marks[node].value;
    Tally& tally = tally_of(mark);
    spare_marks_.push_back(mark);
    std::swap(tally.routes, in_hand_);
    return mark = tally.rest;
  }

  Space& space_;
  Meter& meter_;
  Routes::Data& result_;
  std::span<const Node> goals_;
  Frontier frontier_ = new_frontier();
  Cost least_ = Mark<Cost>::unreached;
  std::vector<Tally> tallies_;
  std::vector<Cost> spare_marks_;
  Natural in_hand_;
};

}  // namespace leaper::counting
