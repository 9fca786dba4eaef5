#pragma once

#include "search/grid_graph.hpp"

namespace leaper::jump {

/// The heading that stands for "none", which a start has.
constexpr unsigned no_heading = 8;

/// The pruning rules: a bit for each heading worth taking from a square, indexed by the heading of
/// arrival and the surroundings. A neighbour is pruned if the predecessor reaches it as cheaply
/// with the diagonal step first.
inline constexpr auto onward_headings = [] {
  std::array<std::array<std::uint8_t, 512>, 9> table{};
  for (unsigned around = 0; around < 512; ++around) {
    const unsigned legal = legal_headings(around, CornerCutting::none);
    table[no_heading][around] = static_cast<std::uint8_t>(legal);
    for (unsigned heading = 0; heading < 4; ++heading) {
      const unsigned right = (heading + 1) % 4;
      const unsigned behind = (heading + 2) % 4;
      const unsigned left = (heading + 3) % 4;
      // Going straight, turn only round the end of a wall.
      unsigned straight = 1U << heading;
      if (!is_open_in(around, compass[4 + right])) straight |= 1U << right | 16U << heading;
      if (!is_open_in(around, compass[4 + behind])) straight |= 1U << left | 16U << left;
      const unsigned diagonal = 1U << heading | 1U << right | 16U << heading;
      table[heading][around] = static_cast<std::uint8_t>(legal & straight);
      table[4 + heading][around] = static_cast<std::uint8_t>(legal & diagonal);
    }
  }
  return table;
}();

}  // namespace leaper::jump
