#include "rules/move_generator.hpp"
#include "rules/registry.hpp"

namespace leaper::rules {
namespace {

/// Up to so many moves may land on rock. It is whole again once the piece has left.
class Breaking final : public Rule {
 public:
  explicit Breaking(const Tables& tables) : puzzle_(tables.puzzle) {}

  bool forces_entry(State& state) const override {
    return puzzle_.terrain(puzzle_.square_of(state.at)) == Terrain::wall &&
           state.spent++ < puzzle_.rules().breaks;
  }

 private:
  const Puzzle& puzzle_;
};

void check_breaking(const Puzzle& puzzle) {
  if (!puzzle.grid().has_thin_walls()) return;
  throw Error(
      "--break does not go with thin walls, as it lands on rock and they are no squares; "
      "leave it out")
      .naming({"break"});
}

}  // namespace

constexpr RuleType breaking_rule{
    .name = "break",
    .is_in_force = [](const Puzzle& puzzle) { return puzzle.rules().breaks > 0; },
    .make = make<Breaking>,
    .goes_with = "turn-cost",
    .check = check_breaking};

}  // namespace leaper::rules
