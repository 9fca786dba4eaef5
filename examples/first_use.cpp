// A knight on the unbounded board, and a maze from a file.

#include <iostream>
#include <leaper/leaper.hpp>

int main() {
  std::cout << "knight: " << leaper::knight_distance({0, 0}, {1, 1}) << '\n';

  try {
    const leaper::Map map = leaper::read_map("magma.txt");
    leaper::Solver solver{map};
    const leaper::Route route = solver.solve();

    std::cout << "maze: " << route.moves << " steps:";
    for (const leaper::Square square : route.path) std::cout << ' ' << to_string(square);
    std::cout << '\n';
  } catch (const leaper::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
