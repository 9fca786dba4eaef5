#include <algorithm>

#include "rules/book.hpp"
#include "rules/move_generator.hpp"

namespace leaper::rules {
namespace {

/// An arrow may be left only by one step in its direction.
class OneWay final : public Rule {
 public:
  explicit OneWay(const Tables& tables) : maze_(tables.maze) {}

  bool depart(Move& move) const override {
    const Mark mark = maze_.mark(move.to.at);
    return !maze_.roles().arrow[mark] ||
           move.step == headings[arrows.find(static_cast<char>(mark))];
  }

 private:
  const Maze& maze_;
};

void check_one_way(const Maze& maze) {
  const auto steps = maze.moves().steps();
  if (maze.moves().is_hex() || std::find_first_of(steps.begin(), steps.end(), headings.begin(),
                                                  headings.end()) == steps.end())
    refuse_piece(maze, one_way_rule, "an arrow needs a piece that steps up, down, left or right");
}

}  // namespace

constexpr RuleType one_way_rule{
    .name = "one-way",
    .is_in_force = [](const Maze& maze) { return maze.rules().one_way; },
    .make = make<OneWay>,
    .goes_with = "portal keys visit break turn-cost",
    .remembers = false,
    .check = check_one_way};

}  // namespace leaper::rules
