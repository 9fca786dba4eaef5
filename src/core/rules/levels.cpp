#include "rules/book.hpp"
#include "rules/game.hpp"

namespace leaper::rules {
namespace {

/// A move may also go to the same square one level up or down, as one straight step.
class Levels final : public Rule {
 public:
  explicit Levels(const Maze& maze) : maze_(maze) {}

  void add_moves(const Game& game, const State& state, std::vector<Move>& moves) const override {
    const std::optional<Move> climb = state.stands() ? game.depart(state, {}) : std::nullopt;
    for (const int dz : {-1, 1}) {
      const Place next{state.at.x, state.at.y, state.at.z + dz};
      if (!climb || !maze_.contains(next)) continue;
      Move move = *climb;
      move.cost += maze_.leaving(state.at, {}) + maze_.entering(next, {});
      game.land(move, next, moves);
    }
  }

 private:
  const Maze& maze_;
};

}  // namespace

constexpr Entry levels_entry{.name = "levels",
                             .is_in_force = [](const Maze& maze) { return maze.levels() > 1; },
                             .make = make<Levels>,
                             .goes_with = "wrap one-way portal keys visit break turn-cost",
                             .remembers = false};

}  // namespace leaper::rules
