#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "exact/step_bounds.hpp"
#include "rules/registry.hpp"

namespace leaper::states {

/// Proves without a search that there is no route, where no sum of the piece's steps joins the
/// ends: a bishop never changes colour. A slide or a rider's move is such a sum, wrap adds the
/// map's width and height to the steps, and the other rules that it knows only take moves away.
class StepSums {
 public:
  explicit StepSums(const rules::Tables& tables) : tables_(tables) {
    using namespace rules;
    const rules::Puzzle& puzzle = tables.puzzle;
    if (puzzle.moves().is_hex() ||
        !has_only(puzzle,
                  {&levels_rule, &rider_rule, &spread_rule, &wrap_rule, &one_way_rule, &keys_rule,
                   &visit_rule, &breaking_rule, &turns_rule, &slide_rule, &border_rule}))
      return;
    std::vector<Step> steps(puzzle.moves().steps().begin(), puzzle.moves().steps().end());
    if (puzzle.rules().wrap) {
      steps.insert(
          steps.end(),
          {{puzzle.width(), 0}, {-puzzle.width(), 0}, {0, puzzle.rows()}, {0, -puzzle.rows()}});
    }
    bounds_.emplace(steps);
  }

  bool rules_out_a_route(std::span<const Square> starts, std::span<const Square> goals) const {
    constexpr std::size_t most_pairs = 1 << 16;
    if (!bounds_ || starts.size() * goals.size() > most_pairs) return false;
    return std::none_of(starts.begin(), starts.end(), [&](Square start) {
      const auto may_reach = [&](Square square) { return may_join(start, square); };
      return std::ranges::all_of(tables_.marked.visits(), may_reach) &&
             (goals.empty() || std::ranges::any_of(goals, may_reach));
    });
  }

 private:
  bool may_join(Square from, Square to) const {
    const std::int64_t dx = to.x - from.x;
    const std::int64_t dy = tables_.puzzle.place_of(to).y - tables_.puzzle.place_of(from).y;
    return bounds_->is_on_lattice(dx, dy) && bounds_->least_moves(dx, dy);
  }

  const rules::Tables& tables_;
  std::optional<StepBounds> bounds_;
};

}  // namespace leaper::states
