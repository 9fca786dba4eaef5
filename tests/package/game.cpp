// A program that needs only leaper::core. It fails unless it gets the answers worked out below.

#include <iostream>
#include <leaper/core.hpp>
#include <string_view>

int main() {
  // A wall runs down the middle but for the last row, so the way round takes 2 + 2 + 2 steps.
  leaper::Grid grid(3, 3);
  grid.set_open({1, 0}, false);
  grid.set_open({1, 1}, false);
  leaper::Solver solver{grid, leaper::Moves::orthogonal()};
  const leaper::Route route = solver.solve({0, 0}, {2, 0});
  std::cout << route.moves << " moves\n";

  // The library formats this message with its own copy of fmt.
  try {
    solver.solve({0, 0}, {71, 0});
  } catch (const leaper::Error& error) {
    return route.moves == 6 && std::string_view(error.what()).find("71") != std::string_view::npos
               ? 0
               : 1;
  }
  return 1;
}
