#include "engines/states/assumed_keys.hpp"

#include <algorithm>

namespace leaper::states {
namespace {

bool minds_corners(const Moves& moves) {
  return moves.corner_cutting() != CornerCutting::both &&
         std::any_of(moves.steps().begin(), moves.steps().end(), is_unit_diagonal);
}

}  // namespace

bool doors_bar_passing(const rules::Puzzle& puzzle) {
  return puzzle.moves().rides() || minds_corners(puzzle.moves());
}

rules::Items keys_used(const rules::Tables& tables, rules::Place from, rules::Place to) {
  const rules::MarkedSquares& marked = tables.marked;
  const rules::Items beside =
      marked.needs({to.x, from.y, from.z}) | marked.needs({from.x, to.y, from.z});
  return marked.needs(to) | (beside != 0 && minds_corners(tables.puzzle.moves()) ? beside : 0);
}

rules::Items keys_lacked(const rules::Tables& tables, std::span<const rules::State> route) {
  rules::Items held = 0;
  rules::Items lacked = 0;
  for (std::size_t i = 0; i < route.size(); ++i) {
    lacked |= keys_used(tables, route[i > 0 ? i - 1 : 0].at, route[i].at) & ~held;
    if (route[i].stands()) held |= tables.marked.gives(route[i].at);
  }
  return lacked;
}

}  // namespace leaper::states
