// An experiment's results as text: the CSV and the summary.

#include <fmt/format.h>

#include <algorithm>

#include "leaper/experiment.hpp"

namespace leaper {
namespace {

/// Quoted as RFC 4180 asks. A spreadsheet evaluates a cell that starts like a formula even then.
std::string csv_cell(std::string text) {
  if (text.find_first_of("=+-@\t\r") == 0) text.insert(text.begin(), '\'');
  if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

struct Totals {
  std::int64_t searches = 0;
  std::int64_t solved = 0;
  std::int64_t suboptimal = 0;
  /// Over the solved ones.
  double length = 0;
  double expanded = 0;
  double seconds = 0;
};

Totals totals_of(const Experiment& experiment, const std::string& heuristic) {
  Totals totals;
  for (const Measurement& measurement : experiment.measurements) {
    if (measurement.heuristic != heuristic) continue;
    ++totals.searches;
    if (measurement.status != Status::found) continue;
    ++totals.solved;
    totals.suboptimal += measurement.suboptimal ? 1 : 0;
    totals.length += static_cast<double>(measurement.length);
    totals.expanded += static_cast<double>(measurement.expanded);
    totals.seconds += measurement.seconds;
  }
  return totals;
}

}  // namespace

std::string to_csv(const Experiment& experiment) {
  std::string csv = "x,y,heuristic,length,expanded,generated,seconds\n";
  for (const Measurement& row : experiment.measurements) {
    csv += fmt::format("{},{},{},{},{},{},{:.9f}\n", row.target.x, row.target.y,
                       csv_cell(row.heuristic),
                       row.status == Status::found ? std::to_string(row.length) : "", row.expanded,
                       row.generated, row.seconds);
  }
  return csv;
}

std::string summarise(const Experiment& experiment) {
  std::size_t width = std::string_view("heuristic").size();
  for (const std::string& name : experiment.heuristics) width = std::max(width, name.size());
  const auto line = [&](std::string_view name, auto... cells) {
    return fmt::format("{:<{}}", name, width) + fmt::format("{:>8}{:>13}{:>15}{:>16}\n", cells...);
  };

  std::string table = line("heuristic", "solved", "mean length", "mean expanded", "mean time (µs)");
  std::string notes;
  for (const std::string& name : experiment.heuristics) {
    const Totals totals = totals_of(experiment, name);
    const auto mean = [&](double sum) {
      return totals.solved == 0 ? "-"
                                : fmt::format("{:.1f}", sum / static_cast<double>(totals.solved));
    };
    table += line(name, totals.solved, mean(totals.length), mean(totals.expanded),
                  mean(totals.seconds * 1e6));
    if (totals.solved < totals.searches) {
      notes += fmt::format("{}: {} of {} searches hit the budget; the means and plots omit them\n",
                           name, totals.searches - totals.solved, totals.searches);
    }
    if (totals.suboptimal > 0) {
      notes += fmt::format("{}: {} of {} routes are not the shortest, so it is not admissible\n",
                           name, totals.suboptimal, totals.solved);
    }
  }
  return table + notes;
}

}  // namespace leaper
