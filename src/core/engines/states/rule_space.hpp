#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engines/states/paged_states.hpp"
#include "engines/states/rule_estimate.hpp"
#include "engines/states/state_loop.hpp"
#include "rules/move_generator.hpp"

namespace leaper::states {

/// Whether a search must keep every cheapest route, or one.
enum class Keep { one, all };

/// The states of a maze under its rules, for a StateLoop.
class RuleSpace {
 public:
  /// Is asked about each state that is about to be expanded. Returning false drops the state.
  using Filter = std::function<bool(Node, const rules::State&)>;

  /// The estimate may be null, and otherwise must outlive the space.
  RuleSpace(const rules::MoveGenerator& generator, RuleEstimate* estimate, Keep keep);

  Node node_of(const rules::State& state) { return records_.number_of(state); }
  rules::State state_of(Node node) const { return records_.state_of(node); }
  NodeRecord& operator[](Node node) { return records_[node]; }
  std::size_t size() const { return records_.size(); }

  Square square_of(Node node) const { return generator_.puzzle().square_of(state_of(node).at); }
  bool stands(Node node) const { return state_of(node).stands(); }
  WideCost estimate(Node node) const { return estimate_ ? (*estimate_)(state_of(node)) : 0; }
  CostUnit unit() const { return generator_.puzzle().unit(); }
  std::int64_t peak_bytes() const {
    return records_.peak_bytes() + rivals_.peak_bytes() + (estimate_ ? estimate_->peak_bytes() : 0);
  }

  void for_each_successor(Node node, auto visit) {
    generator_.list_moves(state_of(node), moves_);
    for (const rules::Move& move : moves_) visit(node_of(move.to), move.cost);
  }
  bool is_worth_expanding(Node node);
  void set_filter(Filter filter) { filter_ = std::move(filter); }

  /// A letter for each move of a route, or none if the moves have no letters.
  std::string directions_of(std::span<const Node> route);

 private:
  /// Among the expanded states that differ only in what they have spent: the one that has spent
  /// least, and the one that had before it at a lower cost.
  struct Rivals {
    WideCost g = 0;
    WideCost earlier_g = 0;
    std::uint32_t spent = UINT32_MAX;
    std::uint32_t earlier_spent = UINT32_MAX;
  };

  bool is_dominated(rules::State state, WideCost g);

  const rules::MoveGenerator& generator_;
  RuleEstimate* estimate_;
  Keep keep_;
  bool spends_;
  Filter filter_;
  PagedStates<NodeRecord> records_;
  PagedStates<Rivals> rivals_{3};
  std::vector<rules::Move> moves_;
};

}  // namespace leaper::states
