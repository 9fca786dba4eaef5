// Test a heuristic of your own, then race it against the exact one.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <leaper/leaper.hpp>

int main() {
  const leaper::Moves knight = leaper::Moves::knight();
  // A knight covers at most two squares a move along either axis.
  const leaper::Heuristic mine{
      [](std::int64_t dx, std::int64_t dy) { return static_cast<double>(std::max(dx, dy)) / 2; },
      "mine"};

  const leaper::HeuristicReport report = leaper::check_heuristic(mine, knight);
  std::cout << (report.admissible() ? "admissible" : "overestimates") << " in the range tested\n";

  for (const leaper::Heuristic& heuristic : {mine, leaper::Heuristic::exact()}) {
    const leaper::Route route =
        leaper::solve(leaper::Board{}, knight, {0, 0}, {-66, 45}, {.heuristic = heuristic});
    std::cout << heuristic.name() << ": " << route.moves << " moves, " << route.expanded
              << " nodes expanded\n";
  }
}
