#include <bit>
#include <utility>

#include "rules/book.hpp"
#include "rules/game.hpp"

namespace leaper::rules {
namespace {

/// Magma goes its way whatever the piece does, so a state needs only the number of its moves.
class Spread final : public Rule {
 public:
  explicit Spread(const Maze& maze) : maze_(maze), covered_at_(covering_times(maze)) {}

  bool arrive(State& state) const override {
    return ++state.spent < covered_at_[maze_.index_of(state.at)];
  }

 private:
  const Maze& maze_;
  std::vector<std::uint32_t> covered_at_;
};

void check_spread(const Maze& maze) {
  if (maze.moves().is_hex())
    refuse_piece(maze, spread_entry, "hexagons are not orthogonally beside each other");
}

}  // namespace

std::vector<std::uint32_t> covering_times(const Maze& maze) {
  std::vector<std::uint32_t> times(maze.size(), never);
  std::vector<Square> front;
  for (Square first; first.y < maze.rows(); ++first.y) {
    for (first.x = 0; first.x < maze.width(); first.x += 64) {
      for (std::uint64_t bits = maze.magma_word(first); bits != 0; bits &= bits - 1)
        times[maze.index_of(front.emplace_back(first + Step{std::countr_zero(bits), 0}))] = 0;
    }
  }
  for (std::uint32_t time = 1; !front.empty(); ++time) {
    for (const Square square : std::exchange(front, {})) {
      for (const Step step : headings) {
        Square next = square + step;
        if (maze.rules().wrap)
          next = {(next.x + maze.width()) % maze.width(), (next.y + maze.rows()) % maze.rows()};
        if (!maze.grid().is_open(next) || times[maze.index_of(next)] != never) continue;
        times[maze.index_of(front.emplace_back(next))] = time;
      }
    }
  }
  return times;
}

constexpr Entry spread_entry{.name = "spread",
                             .is_in_force = [](const Maze& maze) { return maze.rules().spread; },
                             .make = make<Spread>,
                             .goes_with = "wrap one-way portal visit turn-cost",
                             .check = check_spread};

}  // namespace leaper::rules
