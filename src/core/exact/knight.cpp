#include "leaper/knight.hpp"

#include "board/board_internals.hpp"
#include "exact/integers.hpp"
#include "exact/knight_formula.hpp"
#include "exact/known_pieces.hpp"
#include "exact/lattice.hpp"
#include "exact/leaper_formula.hpp"
#include "leaper/error.hpp"

namespace leaper {
namespace {

Square checked_offset(Square from, Square to) {
  check_coordinates("start", from);
  check_coordinates("goal", to);
  return absolute_offset(from, to);
}

}  // namespace

std::int64_t knight_distance(Square from, Square to) {
  const auto [dx, dy] = checked_offset(from, to);
  return knight::exact(dx, dy);
}

Parity knight_parity(Square from, Square to) {
  const auto [dx, dy] = checked_offset(from, to);
  return (dx + dy) % 2 == 0 ? Parity::even : Parity::odd;
}

std::int64_t knight_lower_bound(const Heuristic& heuristic, Square from, Square to) {
  const auto [dx, dy] = checked_offset(from, to);
  switch (heuristic.kind()) {
    case Heuristic::Kind::zero:
      return 0;
    case Heuristic::Kind::manhattan3:
      return knight::manhattan3(dx, dy);
    case Heuristic::Kind::bound:
      return knight::bound(dx, dy);
    case Heuristic::Kind::exact:
      return knight::exact(dx, dy);
    default:
      throw Error("the heuristic '" + heuristic.name() +
                  "' is not a proved lower bound; choose zero, manhattan3, bound or exact");
  }
}

std::int64_t leaper_distance(int a, int b, Square from, Square to) {
  const Moves moves = Moves::leaper(a, b);
  const auto [dx, dy] = checked_offset(from, to);
  if (!Lattice(moves).contains(dx, dy)) return -1;
  return LeaperFormula(moves.leaps().front()).distance(dx, dy);
}

bool can_reach(const Moves& moves, Square from, Square to) {
  require_leaper(moves, "can_reach");
  const auto [dx, dy] = checked_offset(from, to);
  return Lattice(moves).contains(dx, dy);
}

}  // namespace leaper
