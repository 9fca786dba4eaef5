#pragma once

#include <array>

#include "engines/sweeps/step_costs.hpp"
#include "search/grid_graph.hpp"

namespace leaper::sweeps {

/// The seconds that a hiker takes for a metre on the best slope, which is gently downhill.
constexpr double fastest_pace = 3.6 / 6;

/// The steps of an orthogonal, octile, sixteen or king's piece on a grid, with its costs, the shape
/// of its cells and its slopes.
///
/// A step costs its length, as the integer engines have it, times a weight. Weights are counted in
/// the smallest power of ten, up to a cost of 1, that keeps a route below 2^53: any route where all
/// moves have one length, and one across the map where they are octile. So costs with few decimals
/// become integers, whose sums are exact and whose ties are true ties.
class GridCosts final : public StepCosts {
 public:
  struct CostModel {
    /// In billionths.
    double weight_unit = 1;
    std::array<double, steps.size()> lengths{};
    /// Whether a step pays for the square that it leaves, and for the one that it enters.
    bool pays_to_leave = false;
    bool pays_to_enter = true;
    CornerCutting corner_cutting = CornerCutting::none;
    int step_count = 0;

    /// The most that a step may rise, in billionths.
    double climb = infinity;
    bool hikes = false;
    /// What turns the rise of each step into its slope.
    std::array<double, steps.size()> slope_factors{};
    /// -1 if the rise is that of the step taken the other way.
    double rise_sign = 1;

    bool has_slopes() const { return hikes || climb < infinity; }
  };

  /// Backward, each step costs as if it were taken the other way.
  GridCosts(const Grid& grid, const Moves& moves, bool is_backward = false);
  explicit GridCosts(const GridGraph& graph, bool is_backward = false)
      : GridCosts(graph.grid(), graph.moves(), is_backward) {}

  Summary summary() const override { return summary_; }
  void fill(Cell corner, CostTable& table) const override;
  /// What fill() gives for steps[step_number] from one open square, bit for bit.
  double of_step(Cell from, int step_number) const;

 private:
  const Grid& grid_;
  CostModel cost_model_;
  Summary summary_;
};

}  // namespace leaper::sweeps
