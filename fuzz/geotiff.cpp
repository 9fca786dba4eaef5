// GeoTIFFs, as costs, as classes and as heights.

#include <array>

#include "check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using leaper::Format;
  static const std::array<leaper::ReadOptions, 4> choices{{
      {.format = Format::table},
      {.format = Format::table, .wall = "2-4", .coords = leaper::Coords::map},
      {.format = Format::table, .weights = true, .zero = leaper::Zero::wall},
      {.format = Format::table, .heights = true, .climb = 2, .hike = true},
  }};
  const leaper::fuzz::Case input(data, size);
  leaper::fuzz::check_maps(input.file, choices[input.choice % choices.size()]);
  return 0;
}
