#include <fmt/format.h>

#include <algorithm>

#include "rules/book.hpp"
#include "rules/game.hpp"

namespace leaper::rules {
namespace {

/// A route may end only once it has stood on each of some squares.
class Visits final : public Rule {
 public:
  explicit Visits(const Maze& maze)
      : maze_(maze),
        squares_(maze.squares_marked(maze.roles().visit)),
        all_(((std::uint64_t{1} << squares_.size()) - 1) << first_visit_bit) {}

  void begin(State& state) const override { arrive(state); }
  bool arrive(State& state) const override {
    if (!maze_.roles().visit[maze_.mark(state.at)]) return true;
    const auto found = std::find(squares_.begin(), squares_.end(), maze_.square_of(state.at));
    state.held |= std::uint64_t{1} << (first_visit_bit + (found - squares_.begin()));
    return true;
  }
  bool is_satisfied(const State& state) const override { return (state.held & all_) == all_; }

 private:
  const Maze& maze_;
  std::vector<Square> squares_;
  std::uint64_t all_;
};

void check_visits(const Maze& maze) {
  const auto count = std::count_if(maze.marks().begin(), maze.marks().end(),
                                   [&](Mark mark) { return maze.roles().visit[mark]; });
  if (count <= Rules::max_visits) return;
  throw Error(fmt::format("--visit names {} squares, and the most is {}; name fewer", count,
                          Rules::max_visits))
      .naming({"visit"});
}

}  // namespace

constexpr Entry visit_entry{
    .name = "visit",
    .is_in_force = [](const Maze& maze) { return !maze.rules().visit.empty(); },
    .make = make<Visits>,
    .goes_with = "break turn-cost",
    .check = check_visits};

}  // namespace leaper::rules
