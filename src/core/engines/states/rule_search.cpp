#include "engines/states/rule_search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "search/option_checks.hpp"

namespace leaper::states {

RuleSearch::RuleSearch(const rules::Game& game, std::span<const Square> starts,
                       std::span<const Square> aims, const SearchOptions& options, Keep keep,
                       std::uint64_t held)
    : space_(game, aims, keep), loop_(space_, options, Allowance(options.max_expanded)) {
  for (const Square start : starts) {
    if (const auto state = game.start_at(start, held)) loop_.add_start(space_.node_of(*state));
  }
}

void RuleSearch::set_goals(std::span<const Square> goals) {
  goals_.assign(goals.begin(), goals.end());
  std::sort(goals_.begin(), goals_.end());
  goals_.erase(std::unique(goals_.begin(), goals_.end()), goals_.end());
}

bool RuleSearch::is_goal(Node node) const {
  return (goals_.empty() ||
          std::binary_search(goals_.begin(), goals_.end(), space_.square_of(node))) &&
         space_.may_end(node);
}

Route RuleSearch::solve(std::span<const Square> goals) {
  set_goals(goals);
  Route route = loop_.route(loop_.run([this](Node node) { return is_goal(node); }));
  if (route.found()) route.directions = space_.directions_of(loop_.nodes_of_route());
  return route;
}

std::optional<std::vector<WideCost>> RuleSearch::costs_to(std::span<const Square> squares) {
  set_goals(squares);
  const auto place_of = [&](Square square) {
    return std::lower_bound(goals_.begin(), goals_.end(), square) - goals_.begin();
  };
  std::vector<WideCost> least(goals_.size(), -1);
  std::size_t missing = goals_.size();
  const auto has_all = [&](Node node) {
    if (missing > 0 && is_goal(node) && least[place_of(space_.square_of(node))] < 0) {
      least[place_of(space_.square_of(node))] = space_[node].g;
      --missing;
    }
    return missing == 0;
  };
  if (loop_.run(has_all) == Status::limit_reached) return std::nullopt;
  std::vector<WideCost> costs;
  costs.reserve(squares.size());
  for (const Square square : squares) costs.push_back(least[place_of(square)]);
  return costs;
}

void check_rule_options(const Moves& moves, bool has_rules, bool has_equal_moves,
                        const SearchOptions& options) {
  const auto refuse = [&](std::string_view what, const std::string& option) {
    throw Error(fmt::format("{} does not go with {}; leave it out", what,
                            has_rules ? "the rules of a maze" : to_string(moves) + " moves"))
        .naming({option});
  };
  if (options.algorithm == Algorithm::jps) refuse("--algorithm jps", "algorithm");
  if (options.fewest_turns) refuse("--fewest-turns", "fewest-turns");
  if (options.closest) refuse("--closest", "closest");
  if (options.heuristic && options.heuristic->kind() != Heuristic::Kind::zero &&
      options.heuristic->kind() != Heuristic::Kind::exact) {
    refuse("a --heuristic other than zero or exact", "heuristic");
  }
  check_options(options, moves, has_equal_moves);
}

}  // namespace leaper::states
