#include "leaper/field.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <filesystem>

#include "answers.hpp"
#include "clearance.hpp"
#include "console.hpp"
#include "leaper/output_file.hpp"
#include "leaper/places.hpp"
#include "leaper/raster.hpp"
#include "leaper/values.hpp"
#include "options.hpp"
#include "recorder.hpp"
#include "table.hpp"

namespace leaper::cli {
namespace option {

constexpr Option max_cost{"--max-cost", "C", "Search only up to this cost, and print -1 beyond it"};
constexpr Option nearest{"--nearest", "", "Print the number of the nearest start, from 0"};
constexpr Option field_out{"--out", "FILE", "Write .tif, .asc or .npy, and print nothing"};

}  // namespace option

namespace {

FieldOptions field_options(const Arguments& arguments) {
  const std::optional<double> max_cost = arguments.number(option::max_cost);
  if (max_cost.value_or(0) < 0) {
    throw Error(fmt::format("--max-cost: {} is negative; give 0 or more",
                            arguments.text(option::max_cost)));
  }
  return {.max_cost = max_cost,
          .nearest = arguments.has(option::nearest),
          .threads = chosen_threads(arguments)};
}

void print_rows(const Field& field, bool nearest, Table& table) {
  std::vector<double> row(field.width());
  for (std::int64_t y = 0; y < field.height(); ++y) {
    if (nearest) {
      for (std::int64_t x = 0; x < field.width(); ++x)
        row[x] = static_cast<double>(field.nearest({x, y}));
    } else {
      field.read_row(y, row);
    }
    table.print_row(row);
  }
}

void save(const Field& field, const Map& map, const std::filesystem::path& out, bool nearest) {
  save_field(out, field, map, nearest ? FieldContents::nearest : FieldContents::distances);
  if (out.extension() == ".asc" && map.georeference && !map.georeference->crs.empty())
    note("an ESRI grid does not hold the coordinate system; write .tif to keep it");
}

Exit run_field(const Arguments& arguments) {
  if (arguments.has(option::clearance)) return run_clearance(arguments);
  const FieldOptions options = field_options(arguments);
  const bool writes_file = arguments.has(option::field_out);
  const std::filesystem::path out = arguments.text(option::field_out);
  if (writes_file) check_field_path(out);
  const Recorder recorder(arguments);
  ReadOptions reading = puzzle_options(arguments);
  reading.need_goal = false;
  Map map = chosen_map(arguments, reading);
  adjust_map(map, arguments);
  recorder.protect(map.files);
  map.files.emplace_back("/dev/stdin");
  if (writes_file) check_not_an_input(out, map.files);

  const auto began = std::chrono::steady_clock::now();
  const Field field(map, map.starts, options);
  const double seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();

  const std::int64_t width = field.width();
  const std::int64_t height = field.height();
  if (writes_file) {
    save(field, map, out, options.nearest);
  } else {
    Table table(arguments, map);
    Json json = Json::object({{"width", width}, {"height", height / map.levels}});
    if (map.levels > 1) json.add("levels", map.levels);
    table.begin(json.add("seconds", seconds), options.nearest ? "nearest" : "distances");
    print_rows(field, options.nearest, table);
    table.end();
  }
  for (const Square start : map.starts) {
    if (piece_fits(map, start)) continue;
    note(fmt::format("the start {} is {}", format_place(start, map), why_blocked(start, map)));
  }
  if (arguments.has(option::stats)) {
    report(fmt::format("squares {}, seconds {:.9f}", width * height, seconds));
  }
  if (recorder.draws()) recorder.save_picture(draw(map, field, recorder.picture_options()));
  return Exit::answered;
}

}  // namespace

Command field_command() {
  using namespace option;
  const std::vector<Option> options = grouped(
      {{"Options",
        {map, empty_board, blocked, from, max_cost, nearest, threads, field_out, option::draw}},
       {"The piece", {grid_moves, steps, corner_cutting, step_cost, footprint}},
       {"More output", {json, stats, option::clearance}},
       {"Rules", {wrap, one_way, portal, slide}}});

  // --clearance measures a map's own walls, so it takes little but the options for reading one.
  std::vector<Option> not_for_clearance = options;
  std::erase_if(not_for_clearance, [](const Option& other) {
    return other.name == map.name || other.name == json.name ||
           other.name == option::clearance.name;
  });
  not_for_clearance.push_back(radius);

  return {"field",
          "The distance from the nearest start to every square",
          R"(It prints the rows from the top, with -1 where no start reaches.

Examples:
  leaper field magma.txt
  leaper field magma.txt --from 0,0 --max-cost 3
  leaper field --board 8x8 --moves knight --from 0,0 --draw knight.svg)",
          and_reading(options),
          run_field,
          {board_exclusion(), {field_out, {json}}, {option::clearance, not_for_clearance}}};
}

}  // namespace leaper::cli
