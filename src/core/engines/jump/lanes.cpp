#include "engines/jump/lanes.hpp"

#include <utility>

namespace leaper::jump {

Lanes::Lanes(LaneLayout layout, BitString open)
    : LaneLayout(layout), open_(std::move(open)), stops_(open_.words()) {
  for (std::int64_t word = 0; word < open_.words(); ++word) find_stops(word);
}

// A run stops at a wall, and on the first square past the end of a wall beside it.
void Lanes::find_stops(std::int64_t word) {
  const auto past_a_wall = [&](std::int64_t side) {
    return open_.word(side) & ~(open_.word(side) << 1 | open_.word(side - 1) >> 63);
  };
  std::uint64_t stops = ~open_.word(word);
  if (open_.word(word) != 0)
    stops |= past_a_wall(word - lane_words()) | past_a_wall(word + lane_words());
  if (has_forced_stops() && word % (forced_stop_spacing / 64) == 0) stops |= 1;
  stops_.word(word) = stops;
}

BitString Lanes::runs_to_jump_points() const {
  BitString turns(open_.words());
  std::uint64_t from_ahead = 0;
  for (std::int64_t word = open_.words() - 1; word >= 0; --word) {
    // Spreads each open stop backward over the squares that do not stop, doubling the distance.
    std::uint64_t clear = ~stops_.word(word);
    std::uint64_t leads_on = (stops_.word(word) & open_.word(word)) | (from_ahead & clear);
    for (int distance = 1; distance < 64; distance *= 2) {
      leads_on |= leads_on >> distance & clear;
      clear &= clear >> distance;
    }
    turns.word(word) = leads_on >> 1 | from_ahead;
    from_ahead = leads_on << 63;
  }
  return turns;
}

void Lanes::set_open(Cell cell, bool open) {
  open_.set(position(cell), open);
  const std::int64_t word = position(cell) / 64;
  for (const std::int64_t near : {word - lane_words(), word, word + lane_words()}) {
    find_stops(near);
    find_stops(near + 1);
  }
}

}  // namespace leaper::jump
