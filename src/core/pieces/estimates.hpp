#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include "board/cost.hpp"
#include "exact/integers.hpp"
#include "exact/piece_distance.hpp"
#include "formula/heuristic.hpp"
#include "leaper/error.hpp"
#include "leaper/heuristic.hpp"
#include "pieces/remainder_bound.hpp"

// Heuristics as the search calls them. Each has a `unit`, its cost for one move, and gives an
// observer its value in moves.

namespace leaper::pieces {

/// A named heuristic, for moves that all have length 1.
class IntegerEstimate {
 public:
  static constexpr std::int64_t unit = 1;

  IntegerEstimate(Heuristic::Kind kind, const Moves& moves, Query query)
      : kind_(kind), distance_(moves), goal_(query.to) {
    if (kind == Heuristic::Kind::exact && !distance_.is_exact()) {
      remainder_bound_ = RemainderBound::for_query(moves, query);
    }
  }

  std::int64_t operator()(Square square) const {
    const auto [dx, dy] = absolute_offset(square, goal_);
    switch (kind_) {
      case Heuristic::Kind::manhattan3:
        return knight::manhattan3(dx, dy);
      case Heuristic::Kind::bound:
        return knight::bound(dx, dy);
      case Heuristic::Kind::exact:
        return std::max(distance_(dx, dy), remainder_bound_ ? (*remainder_bound_)(square) : 0);
      default:
        return 0;
    }
  }
  double in_moves(Square square) const { return static_cast<double>((*this)(square)); }

 private:
  Heuristic::Kind kind_;
  PieceDistance distance_;
  std::optional<RemainderBound> remainder_bound_;
  Square goal_;
};

/// The caller's heuristic, or a named one for octile moves, in fixed point.
class FixedPointEstimate {
 public:
  static constexpr WideCost unit = straight_length;

  FixedPointEstimate(const Heuristic& heuristic, Square goal)
      : heuristic_(heuristic), formula_(formula::formula_of(heuristic)), goal_(goal) {}

  WideCost operator()(Square square) const {
    if (formula_ != nullptr && formula_->linear) {  // no double comes between it and its proof
      const auto [dx, dy] = absolute_offset(square, goal_);
      return formula_->linear->in_fixed_point(dx, dy, unit, static_cast<WideCost>(greatest));
    }
    if (heuristic_.kind() == Heuristic::Kind::custom) return to_fixed_point(custom(square));
    if (heuristic_.kind() == Heuristic::Kind::zero) return 0;
    const auto [dx, dy] = absolute_offset(square, goal_);
    return unit * std::max(dx, dy) + (diagonal_length - unit) * std::min(dx, dy);
  }
  double in_moves(Square square) const {
    if (heuristic_.kind() == Heuristic::Kind::custom) return custom(square);
    return static_cast<double>((*this)(square)) / straight_length;
  }

 private:
  /// Longer than any route, yet far from overflow.
  static constexpr double greatest = 1e27;

  /// No cost is negative, so raising an estimate to 0 keeps it admissible.
  double custom(Square square) const {
    const Square offset = absolute_offset(square, goal_);
    const double moves = heuristic_.function()(offset.x, offset.y);
    if (std::isnan(moves)) {
      throw Error("the heuristic '" + heuristic_.name() + "' gives NaN at square " +
                  to_string(square) + ", where dx,dy is " + to_string(offset) +
                  "; it must give a number on every square");
    }
    return std::clamp(moves, 0.0, greatest);
  }

  /// Rounds to the nearest, so that floating-point noise breaks no tie.
  static WideCost to_fixed_point(double moves) {
    if (moves >= 0x1p62) return static_cast<WideCost>(moves) * unit;
    const auto whole = static_cast<std::int64_t>(moves);
    return whole * unit + std::llround((moves - static_cast<double>(whole)) * straight_length);
  }

  const Heuristic& heuristic_;
  const formula::Formula* formula_;
  Square goal_;
};

}  // namespace leaper::pieces
