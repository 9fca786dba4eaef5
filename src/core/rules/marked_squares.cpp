#include "rules/marked_squares.hpp"

#include <algorithm>
#include <cstring>

namespace leaper::rules {

MarkedSquares::MarkedSquares(const Puzzle& puzzle)
    : puzzle_(puzzle),
      stop_marks_(puzzle.roles().door | puzzle.roles().visit),
      stops_(puzzle.squares_marked(stop_marks_ | puzzle.roles().key)),
      exits_(puzzle.roles().portal.any() ? puzzle.roles().portal.size() : 0) {
  const Roles& roles = puzzle.roles();
  const auto mark_of = [&](Square square) { return puzzle.mark(puzzle.place_of(square)); };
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
  const auto found = std::lower_bound(visits_.begin(), visits_.end(), puzzle_.square_of(place));
  return Items{1} << (first_visit_bit + (found - visits_.begin()));
}

std::span<const std::uint32_t> MarkedSquares::exits(Mark portal) const {
  Exits& exits = exits_[portal];
  std::call_once(exits.is_found, [&] {
    const Mark* const first = puzzle_.marks().data();
    const Mark* const last = first + puzzle_.marks().size();
    exits.squares.clear();
    for (const Mark* exit = first;
         (exit = static_cast<const Mark*>(std::memchr(exit, portal, last - exit))) != nullptr;
         ++exit)
      exits.squares.push_back(static_cast<std::uint32_t>(exit - first));
  });
  return exits.squares;
}

}  // namespace leaper::rules
