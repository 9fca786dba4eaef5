#include "engines/states/rule_space.hpp"

#include <algorithm>
#include <utility>

#include "exact/integers.hpp"
#include "exact/known_pieces.hpp"

namespace leaper::states {
namespace {

/// Pages pay only where a search reaches most of a tile with the rest of its state unchanged.
int page_shift(const rules::Maze& maze) {
  const auto steps = maze.moves().steps();
  const bool is_short = std::all_of(steps.begin(), steps.end(), [](Step step) {
    return magnitude(step.dx) <= 4 && magnitude(step.dy) <= 4;
  });
  return is_short && !maze.rules().spread && !maze.rules().slide ? 3 : 0;
}

}  // namespace

RuleSpace::RuleSpace(const rules::Game& game, std::span<const Square> goals, Keep keep)
    : game_(game),
      estimate_(game.maze(), goals),
      keep_(keep),
      spends_(game.maze().rules().spread || game.maze().rules().breaks > 0),
      records_(page_shift(game.maze())) {}

// States that differ only in `spent` have one estimate, so they are expanded in order of g. One
// that has spent no less than an earlier one can do nothing that the earlier cannot do as cheaply.
// It may still be on a cheapest route, unless the earlier one was strictly cheaper.
bool RuleSpace::is_worth_expanding(Node node) {
  if (!spends_ && !stops_at_doors_) return true;
  rules::State state = state_of(node);
  const WideCost g = records_[node].g;
  if (stops_at_doors_ && g > 0 && state.stands() &&
      game_.maze().roles().door[game_.maze().mark(state.at)]) {
    return false;
  }
  if (!spends_) return true;

  const std::uint32_t spent = std::exchange(state.spent, 0);
  Thrift& thrift = thrift_[thrift_.number_of(state)];
  if (std::exchange(thrift.latest_g, g) < g) thrift.least_before_latest_g = thrift.least;
  const std::uint32_t bar = keep_ == Keep::all ? thrift.least_before_latest_g : thrift.least;
  thrift.least = std::min(thrift.least, spent);
  return spent < bar;
}

std::string RuleSpace::directions_of(std::span<const Node> route) {
  std::string letters;
  for (std::size_t i = 1; has_letters(game_.maze()) && i < route.size(); ++i) {
    if (!stands(route[i - 1])) continue;
    game_.list_moves(state_of(route[i - 1]), moves_);
    const auto taken = std::find_if(moves_.begin(), moves_.end(), [&](const rules::Move& move) {
      return move.to == state_of(route[i]);
    });
    letters += rules::letter_of(taken->step);
  }
  return letters;
}

bool has_letters(const rules::Maze& maze) {
  return is_orthogonal(maze.moves()) && maze.levels() == 1 && maze.rules().portal.empty();
}

}  // namespace leaper::states
