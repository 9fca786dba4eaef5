#include "engines/waves/cost_model.hpp"

#include <algorithm>
#include <bit>

namespace leaper::waves {

int bits_in(WideLabel number) {
  const auto high = static_cast<std::uint64_t>(number >> 64);
  return high != 0 ? 128 - std::countl_zero(high)
                   : 64 - std::countl_zero(static_cast<std::uint64_t>(number));
}

CostModel::CostModel(const GridGraph& graph, int cost_shift, bool is_backward) {
  static constexpr std::array<Weight, 3> zeros{0, 0, 0};
  static constexpr std::array<Weight, 3> ones{1, 1, 1};
  left = {&zeros[1]};
  entered = {&ones[1]};
  if (!graph.has_equal_weights()) {
    entered = {GridInternals::weights(graph.grid()).data(), -1};
    if (graph.moves().step_cost() == StepCost::mean) left = entered;
    if (is_backward) std::swap(left, entered);
    bits_of_least_weight = bits_in(GridInternals::least_weight(graph.grid()));
  }

  const CostScale scale(graph);
  lengths = {static_cast<std::uint64_t>(scale.length(false)) << cost_shift,
             static_cast<std::uint64_t>(scale.length(graph.moves().is_octile())) << cost_shift};
  cheapest_step = static_cast<WideLabel>(scale.of_cheapest_step<WideCost>(false)) << cost_shift;
  dearest_step = static_cast<WideLabel>(scale.of_dearest_step<WideCost>()) << cost_shift;
}

std::pair<int, CostModel::Lengths> CostModel::coarser_by(int bits) const {
  // Both factors keep about as many bits, which loses least.
  const int of_lengths =
      std::clamp((bits + bits_in(lengths[0]) - bits_of_least_weight) / 2, 0, std::min(bits, 63));
  return {bits - of_lengths, {lengths[0] >> of_lengths, lengths[1] >> of_lengths}};
}

Estimate::Estimate(const GridGraph& graph, int cost_shift, std::span<const Cell> goals) {
  if (goals.empty()) return;
  goals_ = GoalBoxes(goals);
  const CostScale scale(graph);
  const Moves& moves = graph.moves();
  const WideCost straight = scale.of_cheapest_step<WideCost>(false) / longest_leap(moves);
  const WideCost detour =
      is_orthogonal(moves) || is_king(moves) ? scale.of_cheapest_detour<WideCost>(moves) : 0;
  // Rounded down to so many bits, the distance across any map fits a word.
  constexpr int kept_bits = 42;
  const int dropped = std::max(bits_in(straight) - kept_bits, 0);
  straight_ = static_cast<std::uint64_t>(straight >> dropped);
  detour_ = static_cast<std::uint64_t>(detour >> dropped);
  unit_ = std::uint64_t{1} << (dropped + cost_shift);
}

Estimate::Estimate(const GridGraph& graph, int cost_shift, Cell start, Cell goal)
    : Estimate(graph, cost_shift, {&goal, 1}) {
  straight_ /= 2;
  detour_ /= 2;
  is_half_ = true;
  start_ = start;
  goal_ = goal;
  across_ = between(start, goal);
}

}  // namespace leaper::waves
