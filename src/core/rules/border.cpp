#include "rules/registry.hpp"

namespace leaper::rules {

std::vector<Square> goals_of(const Puzzle& puzzle, std::span<const Square> given) {
  const Grid& grid = puzzle.grid();
  std::vector<Square> goals(given.begin(), given.end());
  for (std::int64_t y = 0; puzzle.rules().to_border && y < grid.height(); ++y) {
    const bool is_whole_row = y == 0 || y + 1 == grid.height() || grid.width() == 1;
    for (std::int64_t x = 0; x < grid.width(); x += is_whole_row ? 1 : grid.width() - 1) {
      if (grid.is_open({x, y})) goals.push_back({x, y});
    }
  }
  return goals;
}

std::optional<std::vector<Square>> plain_goals(const Puzzle& puzzle,
                                               std::span<const Square> given) {
  if (!puzzle.moves().is_leaper() || !has_only(puzzle, {&border_rule})) return std::nullopt;
  std::vector<Square> goals = goals_of(puzzle, given);
  return goals.empty() ? std::nullopt : std::optional(std::move(goals));
}

// It changes where a route ends, and no move.
constexpr RuleType border_rule{
    .name = "to",
    .is_in_force = [](const Puzzle& puzzle) { return puzzle.rules().to_border; },
    .make = [](const Tables& /*tables*/) { return std::make_unique<Rule>(); },
    .goes_with = "rider spread one-way portal keys visit break turn-cost slide"};

}  // namespace leaper::rules
