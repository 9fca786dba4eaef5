#include "exact/direct_route.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "exact/bounded_knight.hpp"
#include "exact/integers.hpp"
#include "exact/known_pieces.hpp"
#include "exact/leaper_formula.hpp"

namespace leaper {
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
  const std::int64_t count =
      leg.step.dx != 0 ? (square.x - from.x) / leg.step.dx : (square.y - from.y) / leg.step.dy;
  return count > 0 && count <= leg.count && end_of(from, {leg.step, count}) == square;
}

/// Tells which legs are clear, by looking at their squares or at the blocked ones: the fewer.
class Clearance {
 public:
  explicit Clearance(const Board& board) : board_(board) {}

  bool allows(Square from, Leg leg) {
    if (!board_.contains(end_of(from, leg))) return false;
    if (leg.count <= board_.blocked_count()) {
      while (leg.count > 0 && board_.is_open(end_of(from, leg))) --leg.count;
      return leg.count == 0;
    }
    if (blocked_.empty()) blocked_ = board_.blocked();
    return std::none_of(blocked_.begin(), blocked_.end(),
                        [&](Square square) { return lands_on(from, leg, square); });
  }

 private:
  const Board& board_;
  std::vector<Square> blocked_;
};

/// No route beats the best on the empty unbounded board, so any order of its legs that fits will
/// do.
std::optional<Path> fit(const Board& board, Square from, Legs legs) {
  const auto used = static_cast<std::size_t>(
      std::remove_if(legs.begin(), legs.end(), [](Leg leg) { return leg.count == 0; }) -
      legs.begin());
  std::array<std::size_t, 4> order{0, 1, 2, 3};
  Clearance clearance(board);
  do {
    Path path(from);
    std::size_t taken = 0;
    for (; taken < used && clearance.allows(path.back(), legs[order[taken]]); ++taken) {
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

}  // namespace leaper
