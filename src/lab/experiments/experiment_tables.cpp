// An experiment's results as text: the CSV and the summary.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "experiments/series.hpp"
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

std::string notes_on(const lab::Series& series) {
  const Measurement& first = *series.rows.front();
  const std::int64_t searches = std::ssize(series.rows);
  std::string notes;
  if (series.solved() < searches) {
    notes += fmt::format("{}: {} of {} searches hit the budget; the means and plots omit them\n",
                         series.name, searches - series.solved(), searches);
  }
  if (series.suboptimal() > 0) {
    const bool blames_heuristic =
        first.algorithm == Algorithm::astar || first.algorithm == Algorithm::idastar;
    notes += fmt::format("{}: {} of {} routes are not the shortest{}\n", series.name,
                         series.suboptimal(), series.solved(),
                         blames_heuristic ? ", so it is not admissible" : "");
  } else if (first.may_miss && series.solved() > 0) {
    notes +=
        fmt::format("{}: it may miss the cheapest route, though here it never did\n", series.name);
  }
  return notes;
}

}  // namespace

std::string to_csv(const Experiment& experiment) {
  std::string csv =
      "x,y,heuristic,length,expanded,generated,seconds,algorithm,cost,peak_frontier,branching\n";
  for (const Measurement& row : experiment.measurements) {
    const bool is_found = row.status == Status::found;
    csv += fmt::format("{},{},{},{},{},{},{:.9f},{},{},{},{}\n", row.target.x, row.target.y,
                       csv_cell(row.heuristic), is_found ? std::to_string(row.length) : "",
                       row.expanded, row.generated, row.seconds, to_string(row.algorithm),
                       row.cost != no_route ? format_cost(row.cost) : "", row.peak_frontier,
                       row.branching ? fmt::format("{:.6f}", *row.branching) : "");
  }
  return csv;
}

std::string summarise(const Experiment& experiment) {
  const std::vector<lab::Series> all = lab::series_of(experiment);
  const std::string_view heading = lab::is_all_astar(experiment) ? "heuristic" : "method";
  std::size_t width = heading.size();
  for (const lab::Series& series : all) width = std::max(width, series.name.size());
  const auto line = [&](std::string_view name, auto... cells) {
    return fmt::format("{:<{}}", name, width) +
           fmt::format("{:>8}{:>13}{:>15}{:>16}{:>15}{:>11}{:>13}\n", cells...);
  };

  std::string table = line(heading, "solved", "mean length", "mean expanded", "mean time (µs)",
                           "peak frontier", "branching", "excess cost");
  std::string notes;
  for (const lab::Series& series : all) {
    notes += notes_on(series);
    if (series.solved() == 0) {
      table += line(series.name, 0, "-", "-", "-", "-", "-", "-");
      continue;
    }
    const auto mean = [&](double (*of)(const Measurement&), int decimals = 1) {
      // A mean of 0 is of something that this method does not count.
      const double value = series.mean(of);
      return value == 0 ? "-" : fmt::format("{:.{}f}", value, decimals);
    };
    const double excess = series.mean_excess();
    table += line(series.name, series.solved(),
                  mean([](const Measurement& m) { return static_cast<double>(m.length); }),
                  mean([](const Measurement& m) { return static_cast<double>(m.expanded); }),
                  mean([](const Measurement& m) { return m.seconds * 1e6; }),
                  mean([](const Measurement& m) { return static_cast<double>(m.peak_frontier); }),
                  mean([](const Measurement& m) { return m.branching.value_or(0); }, 3),
                  std::isnan(excess) ? "-" : fmt::format("{:.1f}%", excess));
  }
  return table + notes;
}

}  // namespace leaper
