#include "exact/direct_route.hpp"

#include <algorithm>
#include <array>

#include "board/board_internals.hpp"
#include "exact/bounded_knight.hpp"
#include "exact/integers.hpp"
#include "exact/known_pieces.hpp"
#include "exact/leaper_formula.hpp"

namespace leaper::inline exact {
namespace {

/// Diagonally and then straight, which is also the cheapest for octile moves.
Legs king_legs(std::int64_t dx, std::int64_t dy) {
  const Step diagonal{dx < 0 ? -1 : 1, dy < 0 ? -1 : 1};
  const std::int64_t shared = std::min(magnitude(dx), magnitude(dy));
  return {Leg{diagonal, shared}, Leg{{diagonal.dx, 0}, magnitude(dx) - shared},
          Leg{{0, diagonal.dy}, magnitude(dy) - shared}, Leg{}};
}

Square end_of(Square from, Leg leg) {
  return {from.x + leg.step.dx * leg.count, from.y + leg.step.dy * leg.count};
}

bool lands_on(Square from, Leg leg, Square square) {
  const auto [dx, dy] = leg.step;
  if (Wide{square.x - from.x} * dy != Wide{square.y - from.y} * dx) return false;
  const std::int64_t count = dx != 0 ? (square.x - from.x) / dx : (square.y - from.y) / dy;
  return count > 0 && count <= leg.count && end_of(from, {leg.step, count}) == square;
}

/// Whether no blocked square lies on a leg. It checks either the leg's squares, or the blocked
/// squares that sort between its ends.
bool is_clear(const Board& board, Square from, Leg leg) {
  const Square to = end_of(from, leg);
  if (!board.contains(to)) return false;
  // Looking a square up takes about as long as passing this many in the list.
  constexpr std::int64_t squares_passed_per_lookup = 16;
  if (leg.count <= board.blocked_count() / squares_passed_per_lookup) {
    while (leg.count > 0 && board.is_open(end_of(from, leg))) --leg.count;
    return leg.count == 0;
  }
  const std::span<const Square> blocked = sorted_blocked(board);
  return std::none_of(std::lower_bound(blocked.begin(), blocked.end(), std::min(from, to)),
                      std::upper_bound(blocked.begin(), blocked.end(), std::max(from, to)),
                      [&](Square square) { return lands_on(from, leg, square); });
}

/// No route beats the best on the empty unbounded board, so any order of its legs that fits will
/// do.
std::optional<Path> fit(const Board& board, Square from, Legs legs) {
  const auto used = static_cast<std::size_t>(
      std::remove_if(legs.begin(), legs.end(), [](Leg leg) { return leg.count == 0; }) -
      legs.begin());
  std::array<std::size_t, 4> order{0, 1, 2, 3};
  do {
    Path path(from);
    std::size_t taken = 0;
    for (; taken < used && is_clear(board, path.back(), legs[order[taken]]); ++taken) {
      path.append(legs[order[taken]].step, legs[order[taken]].count);
    }
    if (taken == used) return path;
  } while (std::next_permutation(order.begin(), order.begin() + used));
  return std::nullopt;
}

}  // namespace

std::optional<Path> direct_route(const Board& board, const Moves& moves, Square from, Square to) {
  const std::int64_t dx = to.x - from.x;
  const std::int64_t dy = to.y - from.y;
  if (is_king(moves)) return fit(board, from, king_legs(dx, dy));
  if (moves.leaps().size() > 1) return std::nullopt;
  if (is_knight(moves) && board.is_bounded() && !board.has_blocked()) {
    return bounded_knight_route(board, from, to);
  }
  return fit(board, from, LeaperFormula(moves.leaps().front()).route(dx, dy));
}

}  // namespace leaper::inline exact
