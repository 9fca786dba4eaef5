#include "engines/states/rule_space.hpp"

#include <algorithm>
#include <utility>

#include "exact/integers.hpp"
#include "rules/square_graph.hpp"

namespace leaper::states {
namespace {

/// Pages pay only where a search reaches most of a tile with the rest of its state unchanged.
int page_shift(const rules::Puzzle& puzzle) {
  const auto steps = puzzle.moves().steps();
  const bool is_short = std::all_of(steps.begin(), steps.end(), [](Step step) {
    return magnitude(step.dx) <= 4 && magnitude(step.dy) <= 4;
  });
  return is_short && !puzzle.rules().spread && !puzzle.rules().slide ? 3 : 0;
}

}  // namespace

RuleSpace::RuleSpace(const rules::MoveGenerator& generator, RuleEstimate* estimate, Keep keep)
    : generator_(generator),
      estimate_(estimate),
      keep_(keep),
      spends_(generator.puzzle().rules().spread || generator.puzzle().rules().breaks > 0),
      records_(page_shift(generator.puzzle())) {}

bool RuleSpace::is_worth_expanding(Node node) {
  if (estimate_ && estimate_->finds_dead_ends() && is_no_way(estimate(node))) return false;
  if (spends_ && is_dominated(state_of(node), records_[node].g)) return false;
  return !filter_ || filter_(node, state_of(node));
}

// A state can do nothing that a rival cannot do as cheaply, if the rival has cost no more and spent
// no more. It may still be on a cheapest route, unless the rival was strictly cheaper.
bool RuleSpace::is_dominated(rules::State state, WideCost g) {
  const std::uint32_t spent = std::exchange(state.spent, 0);
  Rivals& rivals = rivals_[rivals_.number_of(state)];
  const WideCost dearest = keep_ == Keep::all ? g - 1 : g;
  if ((rivals.spent <= spent && rivals.g <= dearest) ||
      (rivals.earlier_spent <= spent && rivals.earlier_g <= dearest))
    return true;
  if (spent >= rivals.spent) return false;
  rivals = rivals.g < g ? Rivals{g, rivals.g, spent, rivals.spent}
                        : Rivals{g, rivals.earlier_g, spent, rivals.earlier_spent};
  return false;
}

std::string RuleSpace::directions_of(std::span<const Node> route) {
  std::string letters;
  for (std::size_t i = 1; rules::has_letters(generator_.puzzle()) && i < route.size(); ++i) {
    if (!stands(route[i - 1])) continue;
    generator_.list_moves(state_of(route[i - 1]), moves_);
    const auto taken = std::find_if(moves_.begin(), moves_.end(), [&](const rules::Move& move) {
      return move.to == state_of(route[i]);
    });
    letters += rules::letter_of(taken->step);
  }
  return letters;
}

}  // namespace leaper::states
