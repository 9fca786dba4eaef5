#include "rules/book.hpp"
#include "rules/game.hpp"

namespace leaper::rules {
namespace {

/// A door is a wall until the route has stood on its key.
class Keys final : public Rule {
 public:
  explicit Keys(const Maze& maze) : maze_(maze) {
    for (const Square door : maze.squares_marked(maze.roles().door))
      useful_ |= bit_of(key_of(maze.mark(maze.place_of(door))));
  }

  void begin(State& state) const override { arrive(state); }
  bool bars(const State& state, Place place) const override {
    const Mark mark = maze_.mark(place);
    return maze_.roles().door[mark] && (state.held & bit_of(key_of(mark))) == 0;
  }
  bool arrive(State& state) const override {
    const Mark mark = maze_.mark(state.at);
    if (maze_.roles().key[mark]) state.held |= bit_of(mark) & useful_;
    return true;
  }

 private:
  static std::uint64_t bit_of(Mark key) { return std::uint64_t{1} << (key - 'a'); }

  const Maze& maze_;
  /// To remember a key that has no door would only double the states.
  std::uint64_t useful_ = 0;
};

}  // namespace

constexpr Entry keys_entry{
    .name = "keys",
    .is_in_force = [](const Maze& maze) { return !maze.rules().keys.empty(); },
    .make = make<Keys>,
    .goes_with = "visit break turn-cost"};

}  // namespace leaper::rules
