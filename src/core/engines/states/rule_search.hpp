#pragma once

#include <vector>

#include "engines/states/request.hpp"
#include "engines/states/rule_space.hpp"

namespace leaper::states {

/// One best-first search over the states of a maze. It serves every piece and every rule.
class RuleSearch {
 public:
  struct Settings {
    /// Null for Dijkstra's algorithm.
    RuleEstimate* estimate = nullptr;
    /// The items that the piece holds from the start.
    rules::Items held = 0;
    Keep keep = Keep::one;
  };

  /// Blocked starts are passed over. All that it is given must outlive it.
  RuleSearch(const rules::MoveGenerator& generator, const Request& request,
             const SearchOptions& options, Budget& budget, Settings settings);
  RuleSearch(const RuleSearch&) = delete;

  /// Whether a route may end on this node. With no targets, it may wherever the rules let it.
  bool is_goal(Node node) const;

  /// The cheapest route to a target. If a heading is given, the route ends with that heading.
  Route solve(std::optional<rules::Heading> last_heading = {});
  /// The states of the route that solve() found, half-way ones included.
  std::vector<rules::State> states_of_route() const;
  /// The ways to all the targets. The search must have no estimate.
  Arrivals arrivals();

  RuleSpace& space() { return space_; }
  StateLoop<RuleSpace>& loop() { return loop_; }

 private:
  bool may_pass(Node node, const rules::State& state);

  const rules::MoveGenerator& generator_;
  Request request_;
  RuleSpace space_;
  StateLoop<RuleSpace> loop_;
};

/// Throws for options that could not be exact, or have no meaning, for these rules and this piece.
void check_rule_options(const Moves& moves, bool has_rules, bool has_equal_moves,
                        const SearchOptions& options);

}  // namespace leaper::states
