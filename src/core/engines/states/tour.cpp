#include "engines/states/tour.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "engines/states/state_loop.hpp"
#include "leaper/detail/state_table.hpp"
#include "rules/rule.hpp"

namespace leaper::states {
namespace {

/// A lower bound on the rest of a tour: to the nearest visit still to be made, along a spanning
/// tree of those (Held and Karp, 1970), and from the nearest of them to the end. It takes every
/// door for open, and each pair's cheaper direction.
class TourBound {
 public:
  explicit TourBound(const Tour& tour) : least_(tour.legs), end_(tour.stops.size()) {
    for (std::size_t via = 0; via < end_; ++via) {
      if (tour.stops[via].gives >> rules::first_visit_bit != 0)
        visits_.emplace_back(via, tour.stops[via].gives >> rules::first_visit_bit);
      for (auto& row : least_) {
        for (std::size_t to = 0; to <= end_; ++to)
          row[to] = std::min(row[to], row[via] + least_[via][to]);
      }
    }
  }

  std::uint64_t all_visits() const { return (std::uint64_t{1} << visits_.size()) - 1; }
  std::int64_t peak_bytes() const { return 2 * known_.peak_bytes(); }

  WideCost operator()(std::size_t from, std::uint64_t held) {
    const std::uint64_t made = held >> rules::first_visit_bit;
    if (made == all_visits()) return least_[from][end_];
    WideCost nearest = Tour::no_leg;
    for (const auto& [stop, bit] : visits_) {
      if ((made & bit) == 0) nearest = std::min(nearest, least_[from][stop]);
    }
    const std::uint32_t number = known_.number_of(made);
    if (number == onwards_.size()) onwards_.push_back(tree_and_end(made));
    return nearest + onwards_[number];
  }

 private:
  /// By Prim's algorithm.
  WideCost tree_and_end(std::uint64_t made) const {
    std::vector<std::pair<WideCost, std::size_t>> apart;
    WideCost to_end = Tour::no_leg;
    for (const auto& [stop, bit] : visits_) {
      if ((made & bit) != 0) continue;
      apart.emplace_back(apart.empty() ? 0 : Tour::no_leg, stop);
      to_end = std::min(to_end, least_[stop][end_]);
    }
    WideCost tree = 0;
    while (!apart.empty()) {
      std::iter_swap(std::min_element(apart.begin(), apart.end()), apart.end() - 1);
      const auto [cost, joined] = apart.back();
      apart.pop_back();
      tree += cost;
      for (auto& [gap, stop] : apart)
        gap = std::min({gap, least_[joined][stop], least_[stop][joined]});
    }
    return tree + to_end;
  }

  std::vector<std::vector<WideCost>> least_;
  std::size_t end_;
  std::vector<std::pair<std::size_t, std::uint64_t>> visits_;
  detail::StateTable<std::uint64_t> known_;
  std::vector<WideCost> onwards_;
};

/// For a StateLoop. The loop expands a node again if need be, so the bound need not be consistent.
class TourSpace {
 public:
  explicit TourSpace(const Tour& tour) : tour_(tour), bound_(tour), count_(tour.stops.size()) {}

  Node start() { return node_of(count_, 0); }
  std::size_t stop_of(Node node) const { return states_[node] % stop_range; }
  bool is_end(Node node) const { return stop_of(node) > count_; }

  NodeRecord& operator[](Node node) { return records_[node]; }
  static bool is_worth_expanding(Node /*node*/) { return true; }
  static bool stands(Node /*node*/) { return true; }
  static Square square_of(Node /*node*/) { return {}; }
  static CostUnit unit() { return {}; }
  std::int64_t peak_bytes() const {
    return states_.peak_bytes() + bound_.peak_bytes() +
           static_cast<std::int64_t>(2 * sizeof(NodeRecord) * records_.size());
  }

  WideCost estimate(Node node) {
    return is_end(node) ? 0 : bound_(stop_of(node), states_[node] / stop_range);
  }

  void for_each_successor(Node node, auto visit) {
    if (estimate(node) >= Tour::no_leg) return;
    const std::uint64_t held = states_[node] / stop_range;
    const std::vector<WideCost>& legs = tour_.legs[stop_of(node)];
    for (std::size_t to = 0; to < count_; ++to) {
      const auto [needs, gives] = tour_.stops[to];
      const bool is_of_use = needs != 0 ? (held & needs) != 0 : (gives & ~held) != 0;
      if (is_of_use && legs[to] < Tour::no_leg) visit(node_of(to, held | gives), legs[to]);
    }
    if (held >> rules::first_visit_bit == bound_.all_visits() && legs[count_] < Tour::no_leg)
      visit(node_of(count_ + 1, 0), legs[count_]);
  }

 private:
  static constexpr std::uint64_t stop_range = 1 << 16;

  Node node_of(std::size_t stop, std::uint64_t held) {
    const Node node = states_.number_of(held * stop_range + stop);
    if (node == records_.size()) records_.emplace_back();
    return node;
  }

  const Tour& tour_;
  TourBound bound_;
  std::size_t count_;
  detail::StateTable<std::uint64_t> states_;
  std::vector<NodeRecord> records_;
};

}  // namespace

Tour::Order Tour::cheapest_order(const SearchOptions& options) const {
  TourSpace space(*this);
  StateLoop loop(space, options, Allowance(options.max_expanded));
  loop.add_start(space.start());
  Order order;
  order.status = loop.run([&](Node node) { return space.is_end(node); });
  order.expanded = loop.expanded();
  order.generated = loop.generated();
  if (order.status != Status::found) return order;
  order.cost = loop.goal().g;
  for (const Node node : loop.nodes_of_route()) {
    if (space.stop_of(node) < stops.size()) order.stops.push_back(space.stop_of(node));
  }
  return order;
}

}  // namespace leaper::states
