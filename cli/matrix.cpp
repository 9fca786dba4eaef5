#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "answers.hpp"
#include "console.hpp"
#include "ends.hpp"
#include "index.hpp"
#include "leaper/batch.hpp"
#include "leaper/lists.hpp"
#include "leaper/places.hpp"
#include "options.hpp"
#include "table.hpp"

namespace leaper::cli {
namespace option {

constexpr Option points{"--points", "FILE", "The points, one X,Y a line; - is standard input"};

}  // namespace option

namespace {

template <class End>
void print_matrix(const std::vector<End>& points, const Arguments& arguments, const Map& map,
                  const std::optional<Index>& index, int threads) {
  for (const End point : points) {
    if (!piece_fits(map, square_of(point, map))) note(describe_blocked("point", point, map));
  }

  const auto began = std::chrono::steady_clock::now();
  Table table(arguments, map);
  table.begin(Json::object({{"points", points.size()}}), "costs");
  // A few rows at a time, so that no matrix is too large for memory.
  constexpr std::size_t entries_per_block = 1 << 20;
  const std::size_t rows_per_block = std::max<std::size_t>(entries_per_block / points.size(), 16);
  BatchSolver batch(map, threads);
  for (std::size_t done = 0; done < points.size(); done += rows_per_block) {
    show_progress(static_cast<std::int64_t>(done), std::ssize(points), "rows");
    const auto starts =
        std::span(points).subspan(done, std::min(rows_per_block, points.size() - done));
    const std::vector<double> costs =
        index ? index->matrix(starts, points, threads) : batch.matrix(starts, points);
    for (std::size_t first = 0; first < costs.size(); first += points.size())
      table.print_row(std::span(costs).subspan(first, points.size()));
  }
  table.end();
  if (arguments.has(option::stats)) {
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
    report(fmt::format("points {}, seconds {:.9f}", points.size(), taken.count()));
  }
}

Exit run_matrix(const Arguments& arguments) {
  arguments.require(option::points, "leaper matrix magma.txt --points points.txt");
  const std::string file = arguments.text(option::points);
  refuse_sharing_input(arguments, option::points, file);
  const int threads = chosen_threads(arguments);
  ReadOptions reading = puzzle_options(arguments);
  reading.need_start = reading.need_goal = false;
  Map map = read_map(open_map(arguments), reading);
  adjust_map(map, arguments);
  const std::optional<Index> index = open_index(arguments, map);
  Source list = open_input(file, "one X,Y a line");
  if (map.moves.is_any_angle()) {
    print_matrix(read_exact_points(std::move(list), map), arguments, map, index, threads);
  } else {
    print_matrix(read_points(std::move(list), map), arguments, map, index, threads);
  }
  return Exit::answered;
}

}  // namespace

Command matrix_command() {
  using namespace option;
  return {"matrix",
          "The costs between every pair of some points",
          R"(Row i holds the cost from point i to each point, or -1 where there is no route.

Examples:
  leaper matrix magma.txt --points points.txt
  leaper matrix terrain.asc --points towns.csv --coords map)",
          and_reading_and_rules(
              grouped({{"Options", {map, points, json, stats, threads, option::index}},
                       {"The piece", {moves, steps, corner_cutting, step_cost, footprint}}})),
          run_matrix,
          {index_exclusion()}};
}

}  // namespace leaper::cli
