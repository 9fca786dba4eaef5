#include "heuristics/true_distances.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "board/sort_unique.hpp"
#include "exact/lattice.hpp"
#include "exact/piece_distance.hpp"
#include "leaper/error.hpp"

namespace leaper::lab {
namespace {

/// The mirror image with 0 <= y <= x.
Square folded(Square square) {
  const std::int64_t dx = std::abs(square.x);
  const std::int64_t dy = std::abs(square.y);
  return {std::max(dx, dy), std::min(dx, dy)};
}

std::size_t place_in_triangle(Square square) {
  return static_cast<std::size_t>(square.x * (square.x + 1) / 2 + square.y);
}

/// The squares one move further out than `layer`, sorted as it is. Every move can be taken back,
/// so a neighbour that is not new lies in this layer or the one before.
std::vector<Square> next_layer(const std::vector<Square>& before, const std::vector<Square>& layer,
                               const Moves& moves, std::int64_t reach) {
  std::vector<Square> next;
  for (const Square square : layer) {
    for (const Step step : moves.steps()) {
      if (const Square to = folded(square + step); to.x <= reach) next.push_back(to);
    }
  }
  sort_unique(next);
  std::erase_if(next, [&](Square square) {
    return std::binary_search(layer.begin(), layer.end(), square) ||
           std::binary_search(before.begin(), before.end(), square);
  });
  return next;
}

}  // namespace

double octile_distance(std::int64_t dx, std::int64_t dy) {
  const auto [longer, shorter] = folded({dx, dy});
  return static_cast<double>(longer - shorter) + std::numbers::sqrt2 * static_cast<double>(shorter);
}

TrueDistances::TrueDistances(const Moves& moves, std::int64_t range, const Poll& poll)
    : octile_(moves.is_octile()) {
  if (octile_) return;
  moves_to_.assign(place_in_triangle({range + 1, 0}), -1);

  // By the Steinitz lemma, the moves of any route can be put in an order that stays within four
  // leaps of the straight line between its ends.
  std::int64_t longest = 0;
  for (const Leap leap : moves.leaps()) longest = std::max<std::int64_t>(longest, leap.major);
  const std::int64_t reach = range + 4 * longest;
  if (moves.leaps().size() > 1 || reach <= 1'200) {
    search(moves, range, reach, poll);
    return;
  }
  const PieceDistance formula(moves);
  const Lattice lattice(moves);
  for (std::int64_t x = 0; x <= range; ++x) {
    if (poll) poll();
    for (std::int64_t y = 0; y <= x; ++y) {
      if (!lattice.contains(x, y)) continue;
      moves_to_[place_in_triangle({x, y})] = static_cast<std::int32_t>(formula(x, y));
    }
  }
}

void TrueDistances::search(const Moves& moves, std::int64_t range, std::int64_t reach,
                           const Poll& poll) {
  const Lattice lattice(moves);
  std::int64_t missing = 0;
  for (std::int64_t x = 0; x <= range; ++x) {
    for (std::int64_t y = 0; y <= x; ++y) missing += lattice.contains(x, y) ? 1 : 0;
  }

  const auto branching = static_cast<std::int64_t>(moves.steps().size());
  std::int64_t budget = 40'000'000 + 16 * range * range;
  std::vector<Square> before;
  std::vector<Square> layer{{0, 0}};
  for (std::int32_t distance = 0; !layer.empty(); ++distance) {
    if (poll) poll();
    for (const Square square : layer) {
      if (square.x > range) continue;
      moves_to_[place_in_triangle(square)] = distance;
      if (--missing == 0) return;
    }
    budget -= static_cast<std::int64_t>(layer.size()) * branching;
    if (budget < 0) {
      throw Error(
          fmt::format("the true distances of {} within {} need too large a search; give "
                      "a smaller range or shorter leaps",
                      to_string(moves), range));
    }
    std::vector<Square> next = next_layer(before, layer, moves, reach);
    before = std::exchange(layer, std::move(next));
  }
}

double TrueDistances::operator()(Square square) const {
  if (octile_) return octile_distance(square.x, square.y);
  return moves_to_[place_in_triangle(folded(square))];
}

}  // namespace leaper::lab
