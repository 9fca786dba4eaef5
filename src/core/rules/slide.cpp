#include "rules/move_generator.hpp"
#include "rules/registry.hpp"

namespace leaper::rules {
namespace {

/// A move glides on until the next square is blocked. One that would circle for ever never lands.
class Slide final : public Rule {
 public:
  explicit Slide(const Tables& tables) : puzzle_(tables.puzzle) {}

  void add_moves(const MoveGenerator& generator, const State& state,
                 std::vector<Move>& moves) const override {
    if (state.gliding != 0) {
      const Move move{state, generator.gliding_step(state)};
      if (!glide(generator, move, moves)) generator.land(move, state.at, moves);
    }
    for (std::uint32_t way = 1; state.stands() && way <= puzzle_.moves().steps().size(); ++way) {
      State setting_out = state;
      setting_out.gliding = way;
      if (const auto move = generator.depart(setting_out, generator.gliding_step(setting_out)))
        glide(generator, *move, moves);
    }
  }

 private:
  /// Goes one square further, if that is open.
  bool glide(const MoveGenerator& generator, Move move, std::vector<Move>& moves) const {
    const std::optional<Place> next = generator.ahead(move.to, move.step);
    if (!next || !generator.is_open(move.to, *next)) return false;
    move.cost += puzzle_.leaving(move.to.at, move.step) + puzzle_.entering(*next, move.step);
    move.to.at = *next;
    moves.push_back(move);
    return true;
  }

  const Puzzle& puzzle_;
};

}  // namespace

constexpr RuleType slide_rule{
    .name = "slide",
    .is_in_force = [](const Puzzle& puzzle) { return puzzle.rules().slide; },
    .make = make<Slide>,
    .goes_with = "wrap portal turn-cost",
    .remembers = false};

}  // namespace leaper::rules
