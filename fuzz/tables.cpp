// ESRI grids, NumPy's .npy, and tables with labels or tile numbers.

#include <array>
#include <cmath>

#include "check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using leaper::Format;
  static const std::array<leaper::ReadOptions, 8> choices{{
      {.format = Format::table},
      {.format = Format::table, .weights = true, .no_data = -1},
      {.format = Format::table, .wall = "1"},
      {.format = Format::table, .wall = "54,-1", .start = "2"},
      {.format = Format::table, .open = "12", .wall = "21", .costs = {{"3", 2}}},
      {.format = Format::table,
       .weights = true,
       .zero = leaper::Zero::wall,
       .no_data = std::nan("")},
      {.format = Format::table, .wall = "50-60", .labels = leaper::Labels::both},
      {.format = Format::table,
       .open = " ",
       .wall = "1",
       .labels = leaper::Labels::column,
       .skip = 1},
  }};
  const leaper::fuzz::Case input(data, size);
  leaper::fuzz::check_maps(input.file, choices[input.choice % choices.size()]);
  return 0;
}
