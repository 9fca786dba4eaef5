#include "index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <chrono>
#include <cmath>

#include "answers.hpp"
#include "console.hpp"
#include "leaper/output_file.hpp"
#include "leaper/values.hpp"
#include "options.hpp"

namespace leaper::cli {
namespace option {

constexpr Option index_out{"--out", "INDEX", "The file to write"};
constexpr Option max_memory{"--max-memory", "SIZE",
                            "Stop if building needs more, as in 500M (default 2G)"};

}  // namespace option

namespace {

/// "500M", "1.5G" or "2GiB", in powers of 1,024.
std::int64_t parse_memory(std::string text) {
  const std::string typed = text;
  std::ranges::transform(text, text.begin(), [](unsigned char c) { return std::toupper(c); });
  const std::size_t digits = std::min(text.find_first_not_of("0123456789. "), text.size());
  const std::string_view unit = std::string_view(text).substr(digits);
  const std::size_t power =
      unit.empty() ? std::string_view::npos : std::string_view("KMGT").find(unit[0]);
  const bool has_unit = power != std::string_view::npos &&
                        (unit.size() == 1 || unit.substr(1) == "B" || unit.substr(1) == "IB");
  if (digits == 0 || !has_unit)
    throw Error(fmt::format("'{}' is no size; give a number and K, M, G or T, as in 500M", typed));
  const double bytes = std::ldexp(parse_number(text.substr(0, digits), "the size"),
                                  10 * (static_cast<int>(power) + 1));
  return static_cast<std::int64_t>(std::min(bytes, 0x1p62));
}

Exit run_index(const Arguments& arguments) {
  arguments.require(option::index_out, "leaper index arena.map --out arena.index");
  const std::string out = arguments.text(option::index_out);
  if (out == "-") throw Error("--out needs a file's name, as an index is not text");
  IndexOptions options{.threads = chosen_threads(arguments)};
  options.max_memory =
      arguments.parse(option::max_memory, parse_memory).value_or(options.max_memory);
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
  report(fmt::format("wrote {} for {} moves: {} bytes, built in {:.2f} s", out,
                     to_string(map.moves), index.bytes().size(), taken.count()));
  return Exit::answered;
}

}  // namespace

void check_index_options(const Arguments& arguments) {
  using namespace option;
  arguments.refuse_together(option::index, for_rules, "an index knows no rules");
  arguments.refuse_together(
      option::index,
      std::array{algorithm, heuristic, ties, max_expanded, trace, count, fewest_turns, closest},
      "an index does no search");
}

std::optional<Index> open_index(const Arguments& arguments, const Map& map) {
  if (!arguments.has(option::index)) return std::nullopt;
  return Index::open(Source::file(arguments.text(option::index)), map);
}

Command index_command() {
  using namespace option;
  return {
      "index", "Prepare a map, so that each query takes microseconds",
      R"(The index is for one map and one piece. It is smallest for orthogonal or octile
moves on equal costs; anything else suits maps of up to about 256x256.

Examples:
  leaper index arena.map --out arena.index
  leaper maze arena.map --index arena.index --queries pairs.txt
  leaper matrix arena.map --index arena.index --points points.txt)",
      and_reading({map, index_out, moves, steps, corner_cutting, step_cost, threads, max_memory}),
      run_index};
}

}  // namespace leaper::cli
