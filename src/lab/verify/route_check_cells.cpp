#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "verify/plain_dijkstra.hpp"
#include "verify/route_check.hpp"
#include "leaper/error.hpp"
#include "leaper/thin_walls.hpp"

namespace leaper {
namespace {

/// Judges routes on the bare cells, which finds every fault but a wall and words it in cells.
class CellJudge {
 public:
  CellJudge(const Grid& lattice, std::span<const Square> starts, std::span<const Square> goals)
      : lattice_(lattice), cells_(lattice.width() / 2, lattice.height() / 2) {
    if (starts.empty() || goals.empty())
      throw Error("a route needs at least one start and one goal");
    for (const Square start : starts) starts_.push_back(cell_of_square(start));
    for (const Square goal : goals) goals_.push_back(cell_of_square(goal));
    for (const Square start : starts_) cells_.check(start, "start");
    for (const Square goal : goals_) cells_.check(goal, "goal");
    for (const Square start : starts_)
      cells_.set_open(start, lattice.is_open(square_of_cell(start)));
    least_ = lab::least_cost(lattice, Moves::orthogonal(), starts, goals, {});
  }

  std::span<const Square> starts() const { return starts_; }

  RouteReport judge(std::span<const Square> route) const {
    RouteReport report =
        lab::judge_route(cells_, Moves::orthogonal(), starts_, goals_, route, least_);
    const auto good_steps = report.bad_step.value_or(std::ssize(route)) - 1;
    for (std::int64_t step = 1; step <= good_steps; ++step) {
      const Square from = route[step - 1];
      const Square to = route[step];
      if (lattice_.is_open({from.x + to.x + 1, from.y + to.y + 1})) continue;
      return {.fault = fmt::format("step {}, from {} to {}, crosses a wall", step, to_string(from),
                                   to_string(to)),
              .bad_step = step,
              .least_cost = report.least_cost};
    }
    return report;
  }

 private:
  const Grid& lattice_;
  Grid cells_;
  std::vector<Square> starts_;
  std::vector<Square> goals_;
  std::optional<WideCost> least_;
};

}  // namespace

RouteReport verify_cells(const Grid& lattice, std::span<const Square> starts,
                         std::span<const Square> goals, std::span<const Square> cells) {
  return CellJudge(lattice, starts, goals).judge(cells);
}

RouteReport verify_cell_directions(const Grid& lattice, std::span<const Square> starts,
                                   std::span<const Square> goals,
                                   std::span<const Step> directions) {
  const CellJudge judge(lattice, starts, goals);
  std::vector<RouteReport> reports;
  for (const Square start : judge.starts()) {
    std::vector<Square> cells{start};
    for (const Step step : directions) cells.push_back(cells.back() + step);
    reports.push_back(judge.judge(cells));
  }
  // All that are legal cost the same.
  return *std::max_element(reports.begin(), reports.end(), [](const auto& a, const auto& b) {
    return std::tuple(a.legal(), !a.bad_step, a.bad_step) <
           std::tuple(b.legal(), !b.bad_step, b.bad_step);
  });
}

}  // namespace leaper
