#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "leaper/experiment.hpp"

namespace leaper::lab {

/// The measurements of one algorithm with one heuristic.
struct Series {
  /// "greedy exact" or "dfs"; or the heuristic alone, where every series is A*'s.
  std::string name;
  std::vector<const Measurement*> rows{};

  std::int64_t solved() const;
  std::int64_t suboptimal() const;
  /// Over the solved instances, of which there must be one.
  double mean(double (*of)(const Measurement&)) const;
  /// The mean of how much more than the least each route costs, in percent.
  double mean_excess() const;
};

bool is_all_astar(const Experiment& experiment);

/// In the order in which they first appear. They point into the experiment.
std::vector<Series> series_of(const Experiment& experiment);

}  // namespace leaper::lab
