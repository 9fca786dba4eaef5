// JSON tables and printed arrays.

#include <array>

#include "check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr auto table = leaper::Format::table;
  static const std::array<leaper::ReadOptions, 4> choices{{
      {.format = table, .wall = "1"},
      {.format = table, .weights = true},
      {.format = table, .keep_appearance = true},
      {.format = table, .open = " ", .wall = "0", .costs = {{"~", 3}}},
  }};
  const leaper::fuzz::Case input(data, size);
  leaper::fuzz::check_maps(input.file, choices[input.choice % choices.size()]);
  return 0;
}
