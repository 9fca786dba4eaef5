#include "experiments/series.hpp"

#include <algorithm>

namespace leaper::lab {

std::int64_t Series::solved() const {
  return std::count_if(rows.begin(), rows.end(),
                       [](const Measurement* m) { return m->status == Status::found; });
}

std::int64_t Series::suboptimal() const {
  return std::count_if(rows.begin(), rows.end(),
                       [](const Measurement* m) { return m->suboptimal; });
}

double Series::mean(double (*of)(const Measurement&)) const {
  double sum = 0;
  for (const Measurement* row : rows) sum += row->status == Status::found ? of(*row) : 0;
  return sum / static_cast<double>(solved());
}

double Series::mean_excess() const {
  return mean(
      [](const Measurement& m) { return m.suboptimal ? 100 * (m.cost / m.least_cost - 1) : 0; });
}

bool is_all_astar(const Experiment& experiment) {
  return std::all_of(experiment.measurements.begin(), experiment.measurements.end(),
                     [](const Measurement& m) { return m.algorithm == Algorithm::astar; });
}

std::vector<Series> series_of(const Experiment& experiment) {
  const bool names_algorithms = !is_all_astar(experiment);
  std::vector<Series> all;
  for (const Measurement& row : experiment.measurements) {
    std::string name(names_algorithms ? to_string(row.algorithm) : "");
    name += (name.empty() || row.heuristic.empty() ? "" : " ") + row.heuristic;
    const auto found = std::find_if(all.begin(), all.end(),
                                    [&](const Series& series) { return series.name == name; });
    (found != all.end() ? *found : all.emplace_back(Series{name})).rows.push_back(&row);
  }
  return all;
}

}  // namespace leaper::lab
