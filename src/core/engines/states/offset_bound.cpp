#include "engines/states/offset_bound.hpp"

#include <algorithm>
#include <cstdlib>

#include "exact/integers.hpp"
#include "exact/known_pieces.hpp"
#include "rules/registry.hpp"

namespace leaper::states {
namespace {

bool offsets_bound_costs(const rules::Puzzle& puzzle) {
  using namespace rules;
  const Moves& moves = puzzle.moves();
  // With the mean, a gliding rider has already paid a part of its move.
  if (moves.rides() && moves.step_cost() == StepCost::mean) return false;
  if (puzzle.rules().wrap && (moves.rides() || moves.is_hex())) return false;
  return has_only(puzzle,
                  {&levels_rule, &rider_rule, &spread_rule, &wrap_rule, &one_way_rule, &keys_rule,
                   &visit_rule, &breaking_rule, &turns_rule, &slide_rule, &border_rule});
}

}  // namespace

using rules::Place;
using rules::State;

OffsetBound::OffsetBound(const rules::Puzzle& puzzle)
    : puzzle_(puzzle),
      turn_costs_(puzzle),
      applies_(offsets_bound_costs(puzzle)),
      counts_turns_(puzzle.rules().turn_cost && is_orthogonal(puzzle.moves()) &&
                    !puzzle.rules().wrap) {
  Weight least = GridInternals::least_weight(puzzle.grid());
  if (puzzle.rules().breaks > 0) least = std::min(least, unit_weight);
  cheapest_step_ = puzzle.cost_of(least);
  if (puzzle.moves().is_octile()) diagonal_extra_ = puzzle.diagonal_cost_of(least) - cheapest_step_;
  for (const auto [dx, dy] : puzzle.moves().steps()) {
    reach_ = std::max({reach_, std::abs(dx), std::abs(dy)});
    sum_reach_ = std::max(sum_reach_, std::abs(dx) + std::abs(dy));
  }
}

Step OffsetBound::shortest_offset(Place from, Place to) const {
  const int dx = std::abs(to.x - from.x);
  const int dy = std::abs(to.y - from.y);
  if (!puzzle_.rules().wrap) return {dx, dy};
  return {std::min(dx, puzzle_.width() - dx), std::min(dy, puzzle_.rows() - dy)};
}

std::int64_t OffsetBound::steps(const State& from, Place to) const {
  if (!applies_) return 0;
  const int climbs = std::abs(to.z - from.at.z);
  if (puzzle_.moves().rides()) return climbs + rides(from, to);
  if (puzzle_.moves().is_hex()) {
    const int dy = to.y - from.at.y;
    const int dq = (to.x - to.y / 2) - (from.at.x - from.at.y / 2);  // along the slanted axis
    return climbs + std::max({std::abs(dq), std::abs(dy), std::abs(dq + dy)});
  }
  const auto [dx, dy] = shortest_offset(from.at, to);
  return climbs + std::max(ceil_div(std::max(dx, dy), reach_), ceil_div(dx + dy, sum_reach_));
}

WideCost OffsetBound::cost(const State& from, Place to) const {
  if (!applies_) return 0;
  const auto [dx, dy] = shortest_offset(from.at, to);
  return steps(from, to) * cheapest_step_ + std::min(dx, dy) * diagonal_extra_ +
         (counts_turns_ ? turns(from, to) : 0);
}

/// It is 1 if the place is on a line that the piece can take, and else 2. A piece that is gliding
/// has yet to land.
std::int64_t OffsetBound::rides(const State& from, Place to) const {
  const int dx = to.x - from.at.x;
  const int dy = to.y - from.at.y;
  const auto is_in_line = [&](Step step) { return dx * step.dy == dy * step.dx; };
  const std::span<const Step> lines = puzzle_.moves().steps();
  if (from.gliding != 0) return is_in_line(lines[from.gliding - 1]) ? 1 : 2;
  if (dx == 0 && dy == 0) return 0;
  return std::any_of(lines.begin(), lines.end(), is_in_line) ? 1 : 2;
}

/// An orthogonal piece has to take each heading in which the place lies, in one order or the other.
WideCost OffsetBound::turns(const State& from, Place to) const {
  const rules::Heading across = rules::heading_of({to.x - from.at.x, 0});
  const rules::Heading along = rules::heading_of({0, to.y - from.at.y});
  const auto turn_to = [&](rules::Heading next) { return turn_costs_.between(from.heading, next); };
  if (across == rules::no_heading) return along == rules::no_heading ? 0 : turn_to(along);
  if (along == rules::no_heading) return turn_to(across);
  return std::min(turn_to(across), turn_to(along)) + turn_costs_.between(across, along);
}

}  // namespace leaper::states
