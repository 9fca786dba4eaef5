#pragma once

#include <span>
#include <vector>

#include "engines/states/rule_space.hpp"

namespace leaper::states {

/// A search of a game from some starts. It serves every piece and every rule.
class RuleSearch {
 public:
  /// The estimate aims at `aims`. Blocked starts are passed over, and each other begins with the
  /// bits of `held` as well as its own.
  RuleSearch(const rules::Game& game, std::span<const Square> starts, std::span<const Square> aims,
             const SearchOptions& options, Keep keep = Keep::one, std::uint64_t held = 0);
  RuleSearch(const RuleSearch&) = delete;

  /// With no goals, a route ends as soon as the rules let it.
  Route solve(std::span<const Square> goals);
  /// The least cost to each square, or -1. Nothing if the budget runs out.
  std::optional<std::vector<WideCost>> costs_to(std::span<const Square> squares);

  void set_goals(std::span<const Square> goals);
  /// Whether a route to those may end on this node.
  bool is_goal(Node node) const;

  RuleSpace& space() { return space_; }
  StateLoop<RuleSpace>& loop() { return loop_; }

 private:
  RuleSpace space_;
  StateLoop<RuleSpace> loop_;
  std::vector<Square> goals_;  // sorted
};

/// Throws for options that could not be exact, or have no meaning, for these rules and this piece.
void check_rule_options(const Moves& moves, bool has_rules, bool has_equal_moves,
                        const SearchOptions& options);

}  // namespace leaper::states
