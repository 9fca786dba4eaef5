#include "rules/book.hpp"
#include "rules/game.hpp"

namespace leaper::rules {
namespace {

/// The rook, the bishop and the queen glide over open squares for nothing, and pay to set out and
/// to land. Each square is so passed once in each direction, however many moves could end on it.
class Rider final : public Rule {
 public:
  explicit Rider(const Maze& maze) : maze_(maze) {}

  void add_moves(const Game& game, const State& state, std::vector<Move>& moves) const override {
    if (state.gliding != 0) ride(game, {state, game.gliding_step(state)}, moves);
    for (std::uint32_t way = 1; state.stands() && way <= maze_.moves().steps().size(); ++way) {
      State setting_out = state;
      setting_out.gliding = way;
      std::optional<Move> move = game.depart(setting_out, game.gliding_step(setting_out));
      if (!move) continue;
      move->cost += maze_.leaving(state.at, move->step);
      ride(game, *move, moves);
    }
  }

 private:
  /// Lands on the next square, or passes over it.
  void ride(const Game& game, Move move, std::vector<Move>& moves) const {
    const std::optional<Place> next = game.ahead(move.to, move.step);
    if (!next) return;
    move.to.at = *next;
    if (game.is_open(move.to, *next)) moves.push_back(move);
    move.cost += maze_.entering(*next, move.step);
    game.land(move, *next, moves);
  }

  const Maze& maze_;
};

}  // namespace

constexpr Entry rider_entry{.name = "rider",
                            .is_in_force = [](const Maze& maze) { return maze.moves().rides(); },
                            .make = make<Rider>,
                            .goes_with = "levels wrap portal keys visit break turn-cost",
                            .remembers = false};

}  // namespace leaper::rules
