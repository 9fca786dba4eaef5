#include "rules/book.hpp"
#include "rules/game.hpp"

namespace leaper::rules {
namespace {

/// A move glides on until the next square is blocked. One that would circle for ever never lands.
class Slide final : public Rule {
 public:
  explicit Slide(const Maze& maze) : maze_(maze) {}

  void add_moves(const Game& game, const State& state, std::vector<Move>& moves) const override {
    if (state.gliding != 0) {
      const Move move{state, game.gliding_step(state)};
      if (!glide(game, move, moves)) game.land(move, state.at, moves);
    }
    for (std::uint32_t way = 1; state.stands() && way <= maze_.moves().steps().size(); ++way) {
      State setting_out = state;
      setting_out.gliding = way;
      if (const auto move = game.depart(setting_out, game.gliding_step(setting_out)))
        glide(game, *move, moves);
    }
  }

 private:
  /// Goes one square further, if that is open.
  bool glide(const Game& game, Move move, std::vector<Move>& moves) const {
    const std::optional<Place> next = game.ahead(move.to, move.step);
    if (!next || !game.is_open(move.to, *next)) return false;
    move.cost += maze_.leaving(move.to.at, move.step) + maze_.entering(*next, move.step);
    move.to.at = *next;
    moves.push_back(move);
    return true;
  }

  const Maze& maze_;
};

}  // namespace

constexpr Entry slide_entry{.name = "slide",
                            .is_in_force = [](const Maze& maze) { return maze.rules().slide; },
                            .make = make<Slide>,
                            .goes_with = "wrap portal turn-cost",
                            .remembers = false};

}  // namespace leaper::rules
