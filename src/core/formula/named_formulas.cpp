#include "formula/named_formulas.hpp"

#include <fmt/format.h>

#include "exact/known_pieces.hpp"
#include "exact/move_bound.hpp"

namespace leaper::formula {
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

std::optional<std::string> formula_for(std::string_view name, const Context& context) {
  const Moves& moves = context.moves;
  const bool is_exact = name == "exact";
  if (name == "zero") return "0";
  if (name == "manhattan3") return "floor((dx + dy) / 3)";
  if (name == "bound") return "ceil(max(dx / 2, dy / 2, (dx + dy) / 3))";
  if (name == "euclidean") return "sqrt(dx^2 + dy^2)";
  if (name == "octile" || (is_exact && moves.is_octile()))
    return "max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)";
  if (name == "manhattan" || (is_exact && is_orthogonal(moves))) return "dx + dy";
  if (name == "chebyshev" || (is_exact && is_king(moves))) return "max(dx, dy)";

  const MoveBound bound(moves);
  if (moves.leaps().size() == 1 && !bound.is_exact() && !context.is_on_map) return std::nullopt;
  return (is_knight(moves) ? "dx + dy == 1 ? 3 : dx == 2 && dy == 2 ? 4 : " : "") +
         hull_bound(bound);
}

}  // namespace leaper::formula
