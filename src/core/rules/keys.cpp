#include "rules/move_generator.hpp"
#include "rules/registry.hpp"

namespace leaper::rules {
namespace {

/// A door is a wall until the route has stood on its key.
class Keys final : public Rule {
 public:
  explicit Keys(const Tables& tables) : marked_(tables.marked) {}

  void begin(State& state) const override { arrive(state); }
  bool bars(const State& state, Place place) const override {
    return (marked_.needs(place) & ~state.held) != 0;
  }
  bool arrive(State& state) const override {
    state.held |= marked_.gives(state.at) & every_key;
    return true;
  }

 private:
  const MarkedSquares& marked_;
};

}  // namespace

constexpr RuleType keys_rule{
    .name = "keys",
    .is_in_force = [](const Puzzle& puzzle) { return !puzzle.rules().keys.empty(); },
    .make = make<Keys>,
    .goes_with = "visit break turn-cost"};

}  // namespace leaper::rules
