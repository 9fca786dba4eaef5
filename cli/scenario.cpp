#include "leaper/scenario.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "console.hpp"
#include "options.hpp"

namespace leaper::cli {
namespace option {

constexpr Option scenarios{"PATHS", "", "Moving AI .scen files, or folders of them", true};
constexpr Option prepare{"--prepare", "", "Build an index of each map first, as its set-up"};
constexpr Option scenario_moves = moves.described_as(
    "octile (default), orthogonal, king, a leaper such as\n"
    "knight, or any, for straight lines at any angle");

}  // namespace option

namespace {

void print_row(const ScenarioResult& result) {
  const Route& route = result.route;
  print(fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", result.map, result.id, route.algorithm,
                    format_cost(route), result.expected, route.expanded, route.generated,
                    std::llround(route.seconds * 1e9)));
  if (!result.fault.empty()) {
    report(fmt::format("{}, query {}: {}", result.map, result.id, result.fault));
  }
}

Exit run_scenario(const Arguments& arguments) {
  arguments.require(option::scenarios, "leaper scenario arena.map.scen");
  const auto names = arguments.all(option::scenarios);
  const std::vector<std::filesystem::path> paths(names.begin(), names.end());

  // The header waits for the first row, so that a refusal prints nothing.
  std::string_view header =
      "map\tid\talgorithm\tcost\texpected\texpanded\tgenerated\tnanoseconds\n";
  ScenarioOptions options;
  options.moves = chosen_moves(arguments, options.moves);
  const SearchOptions search = search_options(arguments);
  options.algorithm = search.algorithm;
  options.heuristic = search.heuristic;
  options.reading = read_options(arguments);
  options.reading.need_start = options.reading.need_goal = false;
  options.prepare = arguments.has(option::prepare);
  options.threads = chosen_threads(arguments);
  options.progress = [&](std::span<const ScenarioResult> slice, std::int64_t done,
                         std::int64_t total) {
    print(std::exchange(header, {}));
    for (const ScenarioResult& result : slice) print_row(result);
    show_progress(done, total, "queries");
  };
  const std::vector<ScenarioSummary> maps = run_scenarios(paths, options);
  print(header);

  std::int64_t queries = 0;
  std::int64_t failed = 0;
  for (const ScenarioSummary& map : maps) {
    for (const std::string& text : map.notes) note(fmt::format("{}: {}", map.map, text));
    const double mean = map.queries > 0 ? map.search_seconds / static_cast<double>(map.queries) : 0;
    report(fmt::format("{}: {} queries, {} failed, set-up {:.3f} ms, mean search {:.1f} us",
                       map.map, map.queries, map.failed, map.setup_seconds * 1e3, mean * 1e6));
    queries += map.queries;
    failed += map.failed;
  }
  report(fmt::format("{} of {} queries passed", queries - failed, queries));
  if (options.moves.is_any_angle()) {
    note("the published costs are for octile moves, so each was checked as an upper bound");
  } else if (options.moves != Moves::octile()) {
    note("the published costs are for octile moves without corner cutting, so none was compared");
  }
  return failed == 0 ? Exit::answered : Exit::fault_found;
}

}  // namespace

Command scenario_command() {
  using namespace option;
  return {"scenario", "Moving AI benchmark queries, timed and checked",
          R"(It prints one tab-separated row a query, and exits with 1 on a mismatch.
The published costs are for octile moves; with others, routes are only replayed.
--moves any joins the squares' top left corners, with those costs as bounds.

Examples:
  leaper scenario arena.map.scen
  leaper scenario benchmarks/ --threads 1 --algorithm astar > results.tsv)",
          and_reading(
              {scenarios, prepare, algorithm, heuristic, threads, scenario_moves, corner_cutting}),
          run_scenario};
}

}  // namespace leaper::cli
