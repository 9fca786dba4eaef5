#include <fmt/format.h>

#include "rules/move_generator.hpp"
#include "rules/registry.hpp"

namespace leaper::rules {
namespace {

/// A route may end only once it has stood on each of some squares.
class Visits final : public Rule {
 public:
  explicit Visits(const Tables& tables) : marked_(tables.marked) {}

  void begin(State& state) const override { arrive(state); }
  bool arrive(State& state) const override {
    state.held |= marked_.gives(state.at) & ~every_key;
    return true;
  }
  bool is_satisfied(const State& state) const override {
    return (marked_.all_visits() & ~state.held) == 0;
  }

 private:
  const MarkedSquares& marked_;
};

void check_visits(const Puzzle& puzzle) {
  const auto count = std::ssize(puzzle.squares_marked(puzzle.roles().visit));
  if (count <= Rules::max_visits) return;
  throw Error(fmt::format("--visit names {} squares, and the most is {}; name fewer", count,
                          Rules::max_visits))
      .naming({"visit"});
}

}  // namespace

constexpr RuleType visit_rule{
    .name = "visit",
    .is_in_force = [](const Puzzle& puzzle) { return !puzzle.rules().visit.empty(); },
    .make = make<Visits>,
    .goes_with = "break turn-cost",
    .check = check_visits};

}  // namespace leaper::rules
