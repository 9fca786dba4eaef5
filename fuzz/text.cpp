// Text mazes and number tables, and the telling of one format from another.

#include <array>

#include "check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using leaper::Format;
  static const std::array<leaper::ReadOptions, 9> choices{{
      {.need_start = true, .need_goal = true},
      {.radius = 1.5, .keep_appearance = true},
      {.open = " ", .wall = "█%"},
      {.costs = {{"2", 2}, {"é", 0.5}, {"S", 3}}},
      {.wall = "1"},
      {.weights = true},
      {.format = Format::table, .wall = "0", .start = "2", .size_line = true},
      {.format = Format::text, .wall = ",", .costs = {{" ", 2}}, .size_line = false},
      {.format = Format::table, .open = " ", .weights = true},
  }};
  const leaper::fuzz::Case input(data, size);
  // A ROS map may name any file on the machine; the image target tries those safely.
  if (leaper::fuzz::may_name_an_image(input.file)) return 0;
  leaper::fuzz::check_maps(input.file, choices[input.choice % choices.size()]);
  return 0;
}
