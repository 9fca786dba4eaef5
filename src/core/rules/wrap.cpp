#include "rules/move_generator.hpp"
#include "rules/registry.hpp"

namespace leaper::rules {
namespace {

/// A move off one edge of a level comes in at the opposite one.
class Wrap final : public Rule {
 public:
  explicit Wrap(const Tables& tables)
      : width_(tables.puzzle.width()), rows_(tables.puzzle.rows()) {}

  void steer(Place& to) const override {
    to.x = (to.x % width_ + width_) % width_;
    to.y = (to.y % rows_ + rows_) % rows_;
  }

 private:
  int width_;
  int rows_;
};

void check_wrap(const Puzzle& puzzle) {
  if (puzzle.moves().is_hex() && puzzle.rows() % 2 != 0)
    refuse_piece(puzzle, wrap_rule, "the top and the bottom fit only with an even number of rows");
}

}  // namespace

constexpr RuleType wrap_rule{
    .name = "wrap",
    .is_in_force = [](const Puzzle& puzzle) { return puzzle.rules().wrap; },
    .make = make<Wrap>,
    .goes_with = "one-way portal keys visit break turn-cost",
    .remembers = false,
    .check = check_wrap};

}  // namespace leaper::rules
