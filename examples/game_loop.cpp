// A crowd walks to the exit on one distance field, which is renewed when a door opens.
//
//     a . . # . . .
//     . . . D . . E      D is the door and E the exit
//     b . c # . . .

#include <cstdint>
#include <iostream>
#include <leaper/leaper.hpp>
#include <vector>

int main() {
  const leaper::Moves moves = leaper::Moves::orthogonal();
  const leaper::Square door{3, 1};
  const leaper::Square exit{6, 1};
  leaper::Grid level{7, 3};
  for (std::int64_t y = 0; y < level.height(); ++y) level.set_open({door.x, y}, false);

  std::vector<leaper::Square> crowd{{0, 0}, {0, 2}, {2, 2}};
  leaper::Field field{level, moves, exit};

  for (int tick = 1; !crowd.empty(); ++tick) {
    if (tick == 3) {
      level.set_open(door, true);
      field = leaper::Field{level, moves, exit};
      std::cout << "tick " << tick << ": the door opens\n";
    }
    // Whoever has no way out waits.
    for (leaper::Square& walker : crowd) walker = field.next(walker).value_or(walker);
    if (const auto leaving = std::erase(crowd, exit); leaving > 0) {
      std::cout << "tick " << tick << ": " << leaving << " out\n";
    }
  }
}
