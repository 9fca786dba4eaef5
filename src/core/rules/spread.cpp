#include <algorithm>

#include "rules/move_generator.hpp"
#include "rules/registry.hpp"

namespace leaper::rules {
namespace {

/// Magma spreads in the same way whatever the piece does, and doors never stop it. So a state needs
/// only the number of its moves, and that only until the magma has stopped.
class Spread final : public Rule {
 public:
  explicit Spread(const Tables& tables) : magma_(tables.magma) {}

  bool arrive(State& state) const override {
    if (magma_.covers(state.at, ++state.spent)) return false;
    state.spent = std::min(state.spent, magma_.end_time());
    return true;
  }

 private:
  const Magma& magma_;
};

void check_spread(const Puzzle& puzzle) {
  if (puzzle.moves().is_hex())
    refuse_piece(puzzle, spread_rule, "hexagons are not orthogonally beside each other");
}

}  // namespace

constexpr RuleType spread_rule{
    .name = "spread",
    .is_in_force = [](const Puzzle& puzzle) { return puzzle.rules().spread; },
    .make = make<Spread>,
    .goes_with = "wrap one-way portal keys visit turn-cost",
    .check = check_spread};

}  // namespace leaper::rules
