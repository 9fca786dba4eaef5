#include "rules/book.hpp"
#include "rules/game.hpp"

namespace leaper::rules {
namespace {

/// Up to so many moves may land on rock. It is whole again once the piece has left.
class Breaking final : public Rule {
 public:
  explicit Breaking(const Maze& maze) : maze_(maze) {}

  bool forces_entry(State& state) const override {
    return maze_.terrain(maze_.square_of(state.at)) == Terrain::wall &&
           state.spent++ < maze_.rules().breaks;
  }

 private:
  const Maze& maze_;
};

}  // namespace

constexpr Entry breaking_entry{
    .name = "break",
    .is_in_force = [](const Maze& maze) { return maze.rules().breaks > 0; },
    .make = make<Breaking>,
    .goes_with = "turn-cost"};

}  // namespace leaper::rules
