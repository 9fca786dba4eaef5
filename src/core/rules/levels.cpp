#include "rules/move_generator.hpp"
#include "rules/registry.hpp"

namespace leaper::rules {
namespace {

/// A move may also go to the same square one level up or down, as one straight step.
class Levels final : public Rule {
 public:
  explicit Levels(const Tables& tables) : puzzle_(tables.puzzle) {}

  void add_moves(const MoveGenerator& generator, const State& state,
                 std::vector<Move>& moves) const override {
    const std::optional<Move> climb = state.stands() ? generator.depart(state, {}) : std::nullopt;
    for (const int dz : {-1, 1}) {
      const Place next{state.at.x, state.at.y, state.at.z + dz};
      if (!climb || !puzzle_.contains(next)) continue;
      Move move = *climb;
      move.cost += puzzle_.leaving(state.at, {}) + puzzle_.entering(next, {});
      generator.land(move, next, moves);
    }
  }

 private:
  const Puzzle& puzzle_;
};

}  // namespace

constexpr RuleType levels_rule{
    .name = "levels",
    .is_in_force = [](const Puzzle& puzzle) { return puzzle.levels() > 1; },
    .make = make<Levels>,
    .goes_with = "wrap one-way portal keys visit break turn-cost",
    .remembers = false};

}  // namespace leaper::rules
