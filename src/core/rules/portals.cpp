#include <array>

#include "rules/book.hpp"
#include "rules/game.hpp"

namespace leaper::rules {
namespace {

/// A move of cost 1 joins the squares of one character. It passes through a state that they all
/// share, so n of them need 2n edges and not n². Coming out where it went in gains a piece nothing.
class Portals final : public Rule {
 public:
  explicit Portals(const Maze& maze) : maze_(maze) {
    for (const Square square : maze.squares_marked(maze.roles().portal)) {
      const Place place = maze.place_of(square);
      if (maze.is_floor(place)) exits_[maze.mark(place)].push_back(place);
    }
  }

  void add_moves(const Game& game, const State& state, std::vector<Move>& moves) const override {
    const std::vector<Place>& exits = exits_[maze_.mark(state.at)];
    if (state.in_portal) {
      for (const Place exit : exits) game.land({state, {}}, exit, moves);
    } else if (state.stands() && exits.size() > 1 && maze_.is_floor(state.at)) {
      std::optional<Move> move = game.depart(state, {});
      if (!move) return;
      move->to.at = exits.front();
      move->to.in_portal = true;
      move->cost += maze_.fixed_cost(unit_weight);
      moves.push_back(*move);
    }
  }

 private:
  const Maze& maze_;
  std::array<std::vector<Place>, 256> exits_;
};

}  // namespace

constexpr Entry portal_entry{
    .name = "portal",
    .is_in_force = [](const Maze& maze) { return !maze.rules().portal.empty(); },
    .make = make<Portals>,
    .goes_with = "keys visit break turn-cost",
    .remembers = false};

}  // namespace leaper::rules
