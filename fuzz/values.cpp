// Single values, as the command line gives them.

#include "leaper/values.hpp"

#include "check.hpp"

namespace {

using leaper::fuzz::require;

void check_value(unsigned kind, std::string_view text) {
  if (kind == 0) {
    const auto moves = leaper::Moves::parse(text);
    require(leaper::Moves::parse(to_string(moves)) == moves, "moves are read as they are written");
  } else if (kind == 1) {
    const auto integer = static_cast<double>(leaper::parse_integer(text, "N"));
    require(integer == leaper::parse_number(text, "N"), "an integer is the same as a number");
  } else if (kind == 2) {
    const auto square = leaper::parse_square(text);
    require(leaper::parse_square(to_string(square)) == square, "a square is read as it is written");
  } else if (kind == 3) {
    const auto square = leaper::chess_square(text);
    require(!square || leaper::chess_square(chess_name(*square)) == square,
            "a1 is read as written");
  } else if (kind == 4) {
    require(leaper::parse_size(text).width > 0, "a size has squares");
  } else if (kind == 5) {
    require(leaper::parse_cost_rule(text).second >= 0, "no cost is negative");
  } else {
    leaper::Map map{leaper::Grid(20, 10)};
    map.frame = {0.05, {-0.3, 0}, 1, 10};
    const auto square = parse_place(text, map, "start");
    require(parse_place(format_place(square, map), map, "start") == square, "metres are read back");
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const leaper::fuzz::Case input(data, size);
  leaper::fuzz::outcome_of([&] {
    check_value(input.choice % 7, input.file);
    return "";
  });
  return 0;
}
