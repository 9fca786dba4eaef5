#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <queue>

#include "verify/budget.hpp"
#include "verify/state.hpp"

namespace leaper::checker {

/// The open and closed lists of Dijkstra's algorithm. A state comes out once, at its least cost,
/// and again only if it has then spent less. Costs are kept only for the states that are waiting,
/// and a settled state takes one bit, so even the largest map fits.
class OpenList {
 public:
  /// Nodes that cost more than `limit` are dropped.
  OpenList(const Grid& grid, WideCost limit, Budget& budget);

  /// Does nothing if the same state is already known at no more cost and with no more spent.
  void push(const Node& node);
  /// Settles the cheapest node that is waiting.
  std::optional<Node> pop();

 private:
  static constexpr std::uint64_t block_size = 256;

  /// A state without `spent` and `doors`. The number of its square is in the lowest bits.
  struct Key {
    std::uint64_t place;
    std::uint64_t visited;

    Key block() const { return {place / block_size, visited}; }
    bool operator==(const Key&) const = default;
  };
  struct KeyHash {
    std::size_t operator()(Key key) const;
  };
  struct Waiting {
    WideCost cost;
    std::uint32_t spent;
  };
  struct IsDearer {
    bool operator()(const Node& a, const Node& b) const { return a.cost > b.cost; }
  };

  Key key_of(const State& state) const;
  bool is_settled(Key key, std::uint32_t spent) const;

  std::int64_t width_;
  WideCost limit_;
  Budget& budget_;
  std::priority_queue<Node, BudgetVector<Node>, IsDearer> queue_;
  BudgetTable<Key, Waiting, KeyHash> cheapest_waiting_;
  BudgetTable<Key, std::bitset<block_size>, KeyHash> settled_;
  /// For each settled state that has always spent something, the least that it has.
  BudgetTable<Key, std::uint32_t, KeyHash> least_spent_;
};

}  // namespace leaper::checker
