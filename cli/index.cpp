#include "index.hpp"

#include <fmt/format.h>

#include <chrono>

#include "answers.hpp"
#include "console.hpp"
#include "leaper/output_file.hpp"
#include "options.hpp"

namespace leaper::cli {
namespace option {

constexpr Option index_out{"--out", "INDEX", "The file to write"};
constexpr Option max_memory{"--max-memory", "SIZE",
                            "Stop if building needs more, as in 500M (default 2G)"};

}  // namespace option

namespace {

Exit run_index(const Arguments& arguments) {
  arguments.require(option::index_out, "leaper index arena.map --out arena.index");
  const std::string out = arguments.text(option::index_out);
  if (out == "-") throw Error("--out needs a file's name, as an index is not text");
  IndexOptions options{.threads = chosen_threads(arguments)};
  options.max_memory = arguments.bytes(option::max_memory).value_or(options.max_memory);
  options.progress = [](std::int64_t done, std::int64_t total) {
    show_progress(done, total, "rounds");
  };
  ReadOptions reading = puzzle_options(arguments);
  reading.need_start = reading.need_goal = false;
  Map map = read_map(open_map(arguments), reading);
  adjust_map(map, arguments);
  map.files.emplace_back("/dev/stdin");
  check_not_an_input(out, map.files);
  // A bad name is refused before the work. Opening a pipe twice would end it.
  if (std::error_code unknown; !std::filesystem::is_other(out, unknown)) OutputFile{out};

  const auto began = std::chrono::steady_clock::now();
  const Index index(map, options);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
  index.save(out);
  report(fmt::format("wrote {} for {}: {} bytes, built in {:.2f} s", out, describe_moves(map.moves),
                     index.bytes().size(), taken.count()));
  return Exit::answered;
}

}  // namespace

Exclusion index_exclusion() {
  using namespace option;
  std::vector others{algorithm, heuristic,    weight,  ties,   max_expanded, trace,
                     count,     fewest_turns, closest, smooth, step_out};
  others.insert(others.end(), for_rules.begin(), for_rules.end());
  return {option::index, others};
}

std::optional<Index> open_index(const Arguments& arguments, const Map& map) {
  if (!arguments.has(option::index)) return std::nullopt;
  return Index::open(Source::file(arguments.text(option::index)), map);
}

Command index_command() {
  using namespace option;
  return {
      "index", "Prepare a map, so that each query takes microseconds",
      R"(The index is for one map and one piece. It suits large maps of equal costs, with
--moves orthogonal, octile or any. Otherwise it suits up to about 256x256.

Examples:
  leaper index arena.map --out arena.index
  leaper maze arena.map --index arena.index --queries pairs.txt
  leaper matrix arena.map --index arena.index --points points.txt)",
      and_reading(grouped({{"Options", {map, index_out, threads, max_memory}},
                           {"The piece", {moves, steps, corner_cutting, step_cost, footprint}}})),
      run_index};
}

}  // namespace leaper::cli
