#include "rules/marked_squares.hpp"

#include <algorithm>
#include <cstring>

namespace leaper::rules {

MarkedSquares::MarkedSquares(const Maze& maze)
    : maze_(maze),
      stop_marks_(maze.roles().door | maze.roles().visit),
      stops_(maze.squares_marked(stop_marks_ | maze.roles().key)),
      exits_(maze.roles().portal.any() ? maze.roles().portal.size() : 0) {
  const Roles& roles = maze.roles();
  const auto mark_of = [&](Square square) { return maze.mark(maze.place_of(square)); };
  MarkSet present;
  for (const Square square : stops_) present.set(mark_of(square));

  for (Mark key = 'a'; key <= 'z'; ++key) {
    if (!roles.key[key] || !present[door_of(key)]) continue;
    const Items bit = key_on_[key] = key_to_[door_of(key)] = Items{1} << (key - 'a');
    stop_marks_.set(key);
    if (present[key]) keys_ |= bit;
    if (present[key] && !roles.visit[key]) optional_keys_ |= bit;
  }

  std::erase_if(stops_, [&](Square square) { return !stop_marks_[mark_of(square)]; });
  std::sort(stops_.begin(), stops_.end());
  for (const Square square : stops_) {
    if (roles.visit[mark_of(square)]) visits_.push_back(square);
  }
}

Items MarkedSquares::visit_on(Place place) const {
  const auto found = std::lower_bound(visits_.begin(), visits_.end(), maze_.square_of(place));
  return Items{1} << (first_visit_bit + (found - visits_.begin()));
}

std::span<const std::uint32_t> MarkedSquares::exits(Mark portal) const {
  Exits& exits = exits_[portal];
  std::call_once(exits.is_found, [&] {
    const Mark* const first = maze_.marks().data();
    const Mark* const last = first + maze_.marks().size();
    exits.squares.clear();
    for (const Mark* exit = first;
         (exit = static_cast<const Mark*>(std::memchr(exit, portal, last - exit))) != nullptr;
         ++exit)
      exits.squares.push_back(static_cast<std::uint32_t>(exit - first));
  });
  return exits.squares;
}

}  // namespace leaper::rules
