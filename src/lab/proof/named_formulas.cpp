#include "proof/named_formulas.hpp"

#include <fmt/format.h>

#include "exact/move_bound.hpp"

namespace leaper::proof {
namespace {

/// MoveBound, from the sides of the hull of the moves.
std::string hull_bound(const MoveBound& bound) {
  std::string sides;
  for (const MoveBound::Side& side : bound.sides()) {
    sides += fmt::format("{}({} * max(dx, dy) + {} * min(dx, dy)) / {}", sides.empty() ? "" : ", ",
                         side.along, side.across, side.gain);
  }
  const Lattice& lattice = bound.lattice();
  if (!lattice.parity(0, 0)) return fmt::format("ceil(max({}))", sides);
  return fmt::format(
      "{1} + 2 * ceil((max({0}) - {1}) / 2)", sides,
      fmt::format("{} / {}", lattice.is_colour_bound() ? "dx" : "(dx + dy)", lattice.spacing()));
}

}  // namespace

std::optional<std::string> formula_for(Heuristic::Kind name, const Moves& moves) {
  if (name == Heuristic::Kind::zero) return "0";
  if (name == Heuristic::Kind::manhattan3) return "floor((dx + dy) / 3)";
  if (name == Heuristic::Kind::bound) return "ceil(max(dx / 2, dy / 2, (dx + dy) / 3))";

  const MoveBound bound(moves);
  if (moves.leaps().size() == 1 && !bound.is_exact()) return std::nullopt;
  const bool is_knight = moves.leaps().size() == 1 && moves.leaps().front() == Leap{1, 2};
  return (is_knight ? "dx + dy == 1 ? 3 : dx == 2 && dy == 2 ? 4 : " : "") + hull_bound(bound);
}

}  // namespace leaper::proof
