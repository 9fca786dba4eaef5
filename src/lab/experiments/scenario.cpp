#include "leaper/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "exact/known_pieces.hpp"
#include "formats/lists/scenario_file.hpp"
#include "leaper/batch.hpp"
#include "leaper/index.hpp"
#include "search/stopwatch.hpp"
#include "solver/threads.hpp"
#include "verify/replay.hpp"
#include "verify/report.hpp"
#include "verify/straight_legs.hpp"

namespace leaper {
namespace {

namespace fs = std::filesystem;
using formats::Scenario;
using formats::ScenarioRow;

/// Enough to keep many threads busy, and few enough for progress to show.
constexpr std::size_t slice_size = 512;

std::vector<fs::path> scenario_files(const fs::path& path) {
  std::error_code code;
  if (!fs::is_directory(path, code)) return {path};
  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator entry(path, code), end; !code && entry != end;
       entry.increment(code)) {
    // A name that starts with a dot is not the user's: macOS leaves "._NAME.scen" in archives.
    const bool hidden = entry->path().filename().string().starts_with('.');
    if (entry->path().extension() == ".scen" && !hidden) files.push_back(entry->path());
  }
  if (code) throw Error("cannot read the folder: " + code.message(), {path.string()}, code);
  if (files.empty()) {
    throw Error("the folder holds no .scen file; name a Moving AI scenario, or a folder of them",
                {path.string()});
  }
  std::sort(files.begin(), files.end());
  return files;
}

bool is_published(const Moves& moves) { return moves == Moves::octile(); }

/// Any-angle benchmarks take a square to mean its top left corner.
PointQuery corners_of(const Query& query) {
  const auto corner = [](Square square) {
    return Point{static_cast<double>(square.x) - 0.5, static_cast<double>(square.y) - 0.5};
  };
  return {corner(query.from), corner(query.to)};
}

std::string expected_cost(const Moves& moves, const ScenarioRow& row) {
  if (!is_published(moves) && !moves.is_any_angle()) return "-";
  return fmt::format("{}{:.{}f}", moves.is_any_angle() ? "<=" : "", row.cost, row.decimals);
}

std::string fault_of_line(const MapView& map, const ScenarioRow& row, const Route& route) {
  const auto [from, to] = corners_of(row.query);
  if (route.line.front() != from || route.line.back() != to) return "the route has the wrong ends";
  checker::Trail trail(map.grid(), any_angle::position_of(from));
  for (std::size_t leg = 1; leg < route.line.size(); ++leg) {
    auto obstacle = trail.go_to(any_angle::position_of(route.line[leg]));
    if (!obstacle && leg + 1 == route.line.size()) obstacle = trail.stop();
    if (obstacle) return fmt::format("leg {} {}", leg, checker::describe(*obstacle, map));
  }
  const double cost = route.length() * map.grid().cost(row.query.from);
  if (std::abs(cost - route.cost) > 1e-9 * route.cost)
    return fmt::format("the route's legs add up to {}", format_cost(cost));
  // An octile route that is moved half a square up and to the left is a legal route between the
  // corners, so the published cost is an upper bound.
  return cost <= row.cost || row.agrees_with(cost) ? "" : "the cost is above the published one";
}

std::string fault_of(const Grid& grid, const Moves& moves, const ScenarioRow& row,
                     const Route& route) {
  // A route at any angle exists just where an octile one does.
  const bool may_have_none = !is_published(moves) && !moves.is_any_angle();
  if (may_have_none && route.status == Status::unreachable) return "";
  const bool has_no_route = row.cost == 0 && row.query.from != row.query.to;
  if (!route.found() && has_no_route) return "";
  if (!route.found()) return fmt::format("no route: {}", to_string(route.status));
  if (moves.is_any_angle()) return fault_of_line({grid, moves}, row, route);
  const checker::Problem problem({grid, moves}, {&row.query.from, 1}, {&row.query.to, 1});
  const checker::Replay replay = replay_squares(problem, route.path.squares());
  if (!replay.fault.empty()) return replay.fault;
  const double cost = checker::in_map_units(replay.cost, problem.map());
  if (std::abs(cost - route.cost) > 1e-9 * route.cost)
    return fmt::format("the route's steps add up to {}", format_cost(cost));
  return !is_published(moves) || row.agrees_with(cost) ? "" : "the cost is not the published one";
}

/// One map's queries. `report` is called with each slice.
template <class Report>
ScenarioSummary run_map(const Scenario& scenario, const ScenarioOptions& options, Report report) {
  const Map map = read_scenario_map(scenario, options.reading);
  const Moves& moves = options.moves;
  if (!moves.is_any_angle()) require_leaper(moves, "a scenario");
  const SearchOptions search{.algorithm = options.algorithm, .heuristic = options.heuristic};
  ScenarioSummary summary{.map = find_map(scenario).filename().string(), .notes = map.notes};
  std::vector<Query> queries;
  queries.reserve(scenario.rows.size());
  for (const ScenarioRow& row : scenario.rows) queries.push_back(row.query);

  const Stopwatch setup;
  BatchSolver batch(map.grid, moves, options.threads);
  const bool may_jump =
      options.algorithm == Algorithm::automatic || options.algorithm == Algorithm::jps;
  std::optional<Index> index;
  if (options.prepare) {
    index.emplace(map.grid, moves, IndexOptions{.threads = options.threads});
  } else if (may_jump && !options.heuristic) {
    batch.prepare();
  }
  summary.setup_seconds = setup.seconds();

  std::vector<ScenarioResult> results;
  for (std::size_t first = 0; first < queries.size(); first += slice_size) {
    const std::size_t count = std::min(slice_size, queries.size() - first);
    const auto slice = std::span(queries).subspan(first, count);
    const auto solve = [&](const auto& pairs) {
      return index ? index->solve_many(pairs, options.threads) : batch.solve(pairs, search);
    };
    std::vector<PointQuery> corners(moves.is_any_angle() ? count : 0);
    std::ranges::transform(slice.first(corners.size()), corners.begin(), corners_of);
    std::vector<Route> routes = moves.is_any_angle() ? solve(corners) : solve(slice);
    results.resize(count);
    const auto check = [&](std::size_t /*thread*/, std::size_t i, const Poll& /*poll*/) {
      const ScenarioRow& row = scenario.rows[first + i];
      std::string fault = fault_of(map.grid, moves, row, routes[i]);
      routes[i].path = {};
      routes[i].line = std::vector<Point>();
      results[i] = {summary.map,          row.id,          row.query, expected_cost(moves, row),
                    std::move(routes[i]), std::move(fault)};
    };
    solver::share_out(count, solver::usable_threads(options.threads), check);
    for (const ScenarioResult& result : results) {
      ++summary.queries;
      summary.failed += result.fault.empty() ? 0 : 1;
      summary.search_seconds += result.route.seconds;
    }
    report(results);
  }
  return summary;
}

}  // namespace

std::vector<ScenarioSummary> run_scenarios(std::span<const fs::path> paths,
                                           const ScenarioOptions& options) {
  if (options.prepare && (options.algorithm != Algorithm::automatic || options.heuristic)) {
    throw Error("an index does no search; leave out --prepare, or --algorithm and --heuristic")
        .naming({"prepare", "algorithm", "heuristic"});
  }
  std::vector<Scenario> scenarios;
  std::int64_t total = 0;
  for (const fs::path& path : paths) {
    for (const fs::path& file : scenario_files(path)) {
      for (Scenario& scenario : formats::read_scenarios(Source::file(file))) {
        find_map(scenario);  // a missing map should not end a long run half way
        total += static_cast<std::int64_t>(scenario.rows.size());
        scenarios.push_back(std::move(scenario));
      }
    }
  }

  std::int64_t done = 0;
  const auto report = [&](std::span<const ScenarioResult> slice) {
    done += static_cast<std::int64_t>(slice.size());
    if (options.progress) options.progress(slice, done, total);
  };
  std::vector<ScenarioSummary> summaries;
  summaries.reserve(scenarios.size());
  for (const Scenario& scenario : scenarios)
    summaries.push_back(run_map(scenario, options, report));
  return summaries;
}

}  // namespace leaper
