#include <algorithm>

#include "rules/move_generator.hpp"
#include "rules/registry.hpp"

namespace leaper::rules {
namespace {

/// An arrow may be left only by one step in its direction.
class OneWay final : public Rule {
 public:
  explicit OneWay(const Tables& tables) : puzzle_(tables.puzzle) {}

  bool depart(Move& move) const override {
    const Mark mark = puzzle_.mark(move.to.at);
    return !puzzle_.roles().arrow[mark] ||
           move.step == headings[arrows.find(static_cast<char>(mark))];
  }

 private:
  const Puzzle& puzzle_;
};

void check_one_way(const Puzzle& puzzle) {
  const auto steps = puzzle.moves().steps();
  if (puzzle.moves().is_hex() || std::find_first_of(steps.begin(), steps.end(), headings.begin(),
                                                    headings.end()) == steps.end())
    refuse_piece(puzzle, one_way_rule, "an arrow needs a piece that steps up, down, left or right");
}

}  // namespace

constexpr RuleType one_way_rule{
    .name = "one-way",
    .is_in_force = [](const Puzzle& puzzle) { return puzzle.rules().one_way; },
    .make = make<OneWay>,
    .goes_with = "portal keys visit break turn-cost",
    .remembers = false,
    .check = check_one_way};

}  // namespace leaper::rules
