#pragma once

#include <array>
#include <cstdint>

#include "engines/sweeps/step_costs.hpp"

namespace leaper::sweeps {

/// The rows and the columns that hold some squares of a window.
struct Region {
  Lines rows = 0;
  Lines columns = 0;

  bool is_empty() const { return rows == 0; }
  friend Region operator|(Region a, Region b) { return {a.rows | b.rows, a.columns | b.columns}; }
};

constexpr Region whole_window{all_lines, all_lines};

/// One thread's window on the map, with room to work.
struct Window {
  Plane labels;
  CostTable costs;
  /// For each row, the squares whose label relax() has lowered.
  std::array<Lines, window_side> lowered{};

  Plane transposed_labels;
  CostTable transposed_costs;
};

/// Takes every step into `region` that lowers a label, and every step that this makes worth taking,
/// until none is left. It sweeps down and up a row at a time, transposes the window, and does the
/// same to the columns. Returns the number of rows and columns that it swept, which is the same for
/// every width of vector.
int relax(Window& window, int step_count, Region region);

/// Finds the tight steps into each square of the window's tile: those whose cost is just the
/// difference of their two labels. Bit i of marks[y * tile_side + x] stands for steps[i], and
/// a second tile of bytes follows for the knight's moves. Returns the tile's greatest label short
/// of infinity.
double mark_tight_steps(const Window& window, int step_count, std::uint8_t* marks);

}  // namespace leaper::sweeps
