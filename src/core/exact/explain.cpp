#include <fmt/format.h>

#include <algorithm>
#include <numbers>
#include <string>

#include "board/board_internals.hpp"
#include "exact/integers.hpp"
#include "exact/known_pieces.hpp"
#include "exact/piece_distance.hpp"
#include "leaper/knight.hpp"

namespace leaper {
namespace {

std::string_view parity_name(std::int64_t number) { return number % 2 == 0 ? "even" : "odd"; }

/// "x + y", "(x + y)/3" or "x/3": the quantity in units of the lattice's spacing.
std::string in_units(const std::string& quantity, const Lattice& lattice) {
  if (lattice.spacing() == 1) return quantity;
  const bool is_sum = quantity.find('+') != std::string::npos;
  return fmt::format("{}/{}", is_sum ? '(' + quantity + ')' : quantity, lattice.spacing());
}

/// Empty for a piece that reaches every square.
std::string reach_argument(const Lattice& lattice, std::int64_t dx, std::int64_t dy) {
  std::string rule;
  if (lattice.spacing() > 1) rule = fmt::format("x and y by multiples of {}", lattice.spacing());
  if (lattice.is_colour_bound()) {
    rule += fmt::format("{}x + y by a multiple of {}", rule.empty() ? "" : ", and ",
                        2 * lattice.spacing());
  }
  if (rule.empty()) return rule;
  return fmt::format("Reach: every move changes {}.\n  {}\n", rule,
                     lattice.contains(dx, dy) ? "The offset to the goal fits that rule."
                                              : "The goal breaks that rule, so there is no route.");
}

std::string knight_parity_argument(std::int64_t dx, std::int64_t dy) {
  return fmt::format(
      "Parity: every move changes x + y by 1 or 3, and so lands on the other colour.\n"
      "  dx + dy = {0} is {1}, so the two ends {2}.\n"
      "  Every route has an {1} number of moves.\n",
      dx + dy, parity_name(dx + dy), (dx + dy) % 2 == 0 ? "share a colour" : "differ in colour");
}

std::string parity_argument(const Lattice& lattice, std::int64_t dx, std::int64_t dy) {
  if (!lattice.parity(dx, dy)) {
    return "Parity: this piece can return to a square in an odd number of moves,\n"
           "  so parity says nothing about its routes.\n";
  }
  const bool by_column = lattice.is_colour_bound();
  const std::int64_t change = (by_column ? dx : dx + dy) / lattice.spacing();
  return fmt::format(
      "Parity: every move flips the parity of {0}.\n"
      "  {1} = {2} is {3}, so every route has an {3} number of moves.\n",
      in_units(by_column ? "x" : "x + y", lattice), in_units(by_column ? "dx" : "dx + dy", lattice),
      change, parity_name(change));
}

std::string knight_bounds(std::int64_t dx, std::int64_t dy) {
  const std::int64_t bound = knight::bound(dx, dy);
  const std::int64_t raised = knight::bound_with_parity(dx, dy);
  const std::int64_t exact = knight::exact(dx, dy);
  std::string last_step = raised == bound ? "bound already has the right parity"
                                          : "bound, raised by 1 to the right parity";
  if (exact != raised) {
    last_step = fmt::format("one of the two exceptions, since no route of {} {} ends here", raised,
                            raised == 1 ? "move" : "moves");
  }
  return fmt::format(
      "  zero = 0: no route is shorter than standing still.\n"
      "  manhattan3 = {0}: a move takes at most 3 off dx + dy, which gives floor({3}/3).\n"
      "  bound = {4}: it also takes at most 2 off dx or dy, and moves come whole, which gives\n"
      "    max(ceil({1}/2), ceil({2}/2), ceil({3}/3)).\n"
      "  exact = {5}: {6}.\n",
      knight::manhattan3(dx, dy), dx, dy, dx + dy, bound, exact, last_step);
}

/// "dx", "dx + dy" or "3*dx + 2*dy".
std::string weighted_sum(std::int64_t of_dx, std::int64_t of_dy) {
  const auto term = [](std::int64_t weight, const std::string& name) {
    return weight == 1 ? name : fmt::format("{}*{}", weight, name);
  };
  if (of_dx == 0 || of_dy == 0) return of_dy == 0 ? "dx" : "dy";
  return term(of_dx, "dx") + " + " + term(of_dy, "dy");
}

std::string piece_bounds(const Moves& moves, std::int64_t dx, std::int64_t dy) {
  const MoveBound bound(moves);
  const MoveBound::Side& side = bound.side_facing(dx, dy);
  const std::int64_t least = bound.hull_bound(dx, dy);
  std::string text = fmt::format(
      "  At least {}: a move takes at most {} off {}.\n", least, side.gain,
      dx >= dy ? weighted_sum(side.along, side.across) : weighted_sum(side.across, side.along));
  if (bound(dx, dy) > least) {
    text += fmt::format("  At least {}: that, raised to the right parity.\n", bound(dx, dy));
  }
  if (moves.is_octile()) {
    const auto [diagonal, longer] = std::minmax(dx, dy);
    const double cost = static_cast<double>(longer - diagonal) +
                        static_cast<double>(diagonal) * std::numbers::sqrt2;
    return text + fmt::format("  exact = {}: the length of {} straight and {} diagonal steps.\n",
                              format_cost(cost), longer - diagonal, diagonal);
  }
  const PieceDistance distance(moves);
  if (!distance.is_exact()) return text;
  return text + fmt::format("  exact = {}: the fewest moves that add up to this offset.\n",
                            distance(dx, dy));
}

std::string_view board_remark(const Board& board, Square from, Square to) {
  if (!board.is_open(from)) return "The start is blocked, so there is no route.\n";
  if (!board.is_open(to)) return "The goal is blocked, so there is no route.\n";
  if (board.has_blocked()) {
    return "These are lower bounds still: blocked squares can only lengthen or stop a route.\n";
  }
  if (board.is_bounded()) {
    return "These are lower bounds still: the board's edges can only lengthen or stop a route.\n";
  }
  return "";
}

}  // namespace

std::string explain(const Board& board, const Moves& moves, Square from, Square to) {
  require_leaper(moves, "the explanation");
  board.check(from, "start");
  board.check(to, "goal");
  const auto [dx, dy] = absolute_offset(from, to);
  const Lattice lattice(moves);
  std::string text =
      fmt::format("From {} to {}, dx = {} and dy = {}.\n", to_string(from), to_string(to), dx, dy);
  text += reach_argument(lattice, dx, dy);
  if (!lattice.contains(dx, dy)) return text;

  text += is_knight(moves) ? knight_parity_argument(dx, dy) : parity_argument(lattice, dx, dy);
  text += "Lower bounds, on the empty unbounded board:\n";
  text += is_knight(moves) ? knight_bounds(dx, dy) : piece_bounds(moves, dx, dy);
  text += board_remark(board, from, to);
  return text;
}

}  // namespace leaper
