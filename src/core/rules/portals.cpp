#include <algorithm>

#include "rules/move_generator.hpp"
#include "rules/registry.hpp"

namespace leaper::rules {
namespace {

/// A move of cost 1 joins the squares of one character. It passes through a state that they all
/// share, so n of them need 2n edges and not n². Coming out where it went in gains a piece nothing.
class Portals final : public Rule {
 public:
  explicit Portals(const Tables& tables)
      : puzzle_(tables.puzzle), marked_(tables.marked), cost_(puzzle_.fixed_cost(unit_weight)) {}

  void add_moves(const MoveGenerator& generator, const State& state,
                 std::vector<Move>& moves) const override {
    const Mark mark = puzzle_.mark(state.at);
    if (!puzzle_.roles().portal[mark] || !puzzle_.is_floor(state.at)) return;
    const std::span<const std::uint32_t> exits = marked_.exits(mark);
    const auto is_open = [&](std::uint32_t exit) {
      return puzzle_.is_floor(puzzle_.place_at(exit));
    };
    if (state.in_portal) {
      for (const std::uint32_t exit : exits) {
        if (is_open(exit)) generator.land({state, {}}, puzzle_.place_at(exit), moves);
      }
    } else if (state.stands() && exits.size() > 1) {
      std::optional<Move> move = generator.depart(state, {});
      if (!move) return;
      move->to.at = puzzle_.place_at(*std::find_if(exits.begin(), exits.end(), is_open));
      move->to.in_portal = true;
      move->cost += cost_;
      moves.push_back(*move);
    }
  }

 private:
  const Puzzle& puzzle_;
  const MarkedSquares& marked_;
  WideCost cost_;
};

}  // namespace

constexpr RuleType portal_rule{
    .name = "portal",
    .is_in_force = [](const Puzzle& puzzle) { return !puzzle.rules().portal.empty(); },
    .make = make<Portals>,
    .goes_with = "keys visit break turn-cost",
    .remembers = false};

}  // namespace leaper::rules
