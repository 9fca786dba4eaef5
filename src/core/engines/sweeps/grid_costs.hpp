#pragma once

#include <array>

#include "engines/sweeps/step_costs.hpp"
#include "search/map_rules.hpp"

namespace leaper::sweeps {

/// The steps of an orthogonal, octile or king's piece on a grid that stores costs.
///
/// A step costs its length, as the integer engines have it, times a weight. Weights are counted in
/// the smallest power of ten, up to a cost of 1, that keeps a route below 2^53: any route where all
/// moves have one length, and one across the map where they are octile. So costs with few decimals
/// become integers, whose sums are exact and whose ties are true ties.
class GridCosts final : public StepCosts {
 public:
  struct Pricing {
    /// In billionths.
    double weight_unit = 1;
    std::array<double, 2> lengths{};  ///< of a straight step, and of a diagonal one
    /// Whether a step pays for the square that it leaves, and for the one that it enters.
    bool pays_to_leave = false;
    bool pays_to_enter = true;
    CornerCutting corner_cutting = CornerCutting::none;
    int step_count = 0;
  };

  /// Backward, it prices each step as if it were taken the other way.
  explicit GridCosts(const MapRules& rules, bool is_backward = false);

  Summary summary() const override { return summary_; }
  void fill(Cell corner, CostTable& table) const override;

 private:
  const Grid& grid_;
  Pricing pricing_;
  Summary summary_;
};

}  // namespace leaper::sweeps
