#include "rules/move_generator.hpp"
#include "rules/registry.hpp"

namespace leaper::rules {
namespace {

/// The rook, the bishop and the queen glide over open squares for nothing, and pay to set out and
/// to land. Each square is so passed once in each direction, however many moves could end on it.
class Rider final : public Rule {
 public:
  explicit Rider(const Tables& tables) : puzzle_(tables.puzzle) {}

  void add_moves(const MoveGenerator& generator, const State& state,
                 std::vector<Move>& moves) const override {
    if (state.gliding != 0) ride(generator, {state, generator.gliding_step(state)}, moves);
    for (std::uint32_t way = 1; state.stands() && way <= puzzle_.moves().steps().size(); ++way) {
      State setting_out = state;
      setting_out.gliding = way;
      std::optional<Move> move = generator.depart(setting_out, generator.gliding_step(setting_out));
      if (!move) continue;
      move->cost += puzzle_.leaving(state.at, move->step);
      ride(generator, *move, moves);
    }
  }

 private:
  /// Lands on the next square, or passes over it.
  void ride(const MoveGenerator& generator, Move move, std::vector<Move>& moves) const {
    const std::optional<Place> next = generator.ahead(move.to, move.step);
    if (!next) return;
    move.to.at = *next;
    if (generator.is_open(move.to, *next)) moves.push_back(move);
    move.cost += puzzle_.entering(*next, move.step);
    generator.land(move, *next, moves);
  }

  const Puzzle& puzzle_;
};

}  // namespace

constexpr RuleType rider_rule{
    .name = "rider",
    .is_in_force = [](const Puzzle& puzzle) { return puzzle.moves().rides(); },
    .make = make<Rider>,
    .goes_with = "levels wrap portal keys visit break turn-cost",
    .remembers = false};

}  // namespace leaper::rules
