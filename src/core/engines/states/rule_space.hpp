#pragma once

#include <span>
#include <string>
#include <vector>

#include "engines/states/paged_states.hpp"
#include "engines/states/rule_estimate.hpp"
#include "engines/states/state_loop.hpp"
#include "rules/game.hpp"

namespace leaper::states {

/// Whether a search must keep every cheapest route, or one.
enum class Keep { one, all };

/// The states of a game, for a StateLoop.
class RuleSpace {
 public:
  /// The estimate aims at the goals, which may be none.
  RuleSpace(const rules::Game& game, std::span<const Square> goals, Keep keep = Keep::one);

  Node node_of(const rules::State& state) { return records_.number_of(state); }
  rules::State state_of(Node node) const { return records_.state_of(node); }
  NodeRecord& operator[](Node node) { return records_[node]; }
  std::size_t size() const { return records_.size(); }

  Square square_of(Node node) const { return game_.maze().square_of(state_of(node).at); }
  bool stands(Node node) const { return state_of(node).stands(); }
  bool may_end(Node node) const { return game_.may_end(state_of(node)); }
  WideCost estimate(Node node) const { return estimate_(state_of(node)); }
  CostUnit unit() const { return game_.maze().unit(); }
  std::int64_t peak_bytes() const { return records_.peak_bytes() + thrift_.peak_bytes(); }

  void for_each_successor(Node node, auto visit) {
    game_.list_moves(state_of(node), moves_);
    for (const rules::Move& move : moves_) visit(node_of(move.to), move.cost);
  }
  bool is_worth_expanding(Node node);
  /// From now on a route goes no further than the first door that it steps on.
  void stop_at_doors() { stops_at_doors_ = true; }

  /// A letter for each move of a route, or none if the moves have no letters.
  std::string directions_of(std::span<const Node> route);

 private:
  /// Among the expanded states that differ only in what they have spent.
  struct Thrift {
    WideCost latest_g = -1;
    std::uint32_t least = UINT32_MAX;
    std::uint32_t least_before_latest_g = UINT32_MAX;
  };

  const rules::Game& game_;
  RuleEstimate estimate_;
  Keep keep_;
  bool spends_;
  bool stops_at_doors_ = false;
  PagedStates<NodeRecord> records_;
  PagedStates<Thrift> thrift_{3};
  std::vector<rules::Move> moves_;
};

/// Whether U, D, L and R can tell every move.
bool has_letters(const rules::Maze& maze);

}  // namespace leaper::states
