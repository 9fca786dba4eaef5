#include "clearance.hpp"

#include <utility>

#include "console.hpp"
#include "leaper/clearance.hpp"
#include "options.hpp"
#include "table.hpp"

namespace leaper::cli {
namespace {

Map map_to_measure(const Arguments& arguments) {
  ReadOptions reading = read_options(arguments);
  reading.need_start = reading.need_goal = false;
  Map map = read_map(open_map(arguments), reading);
  for (const std::string& text : map.notes) note(text);
  return map;
}

}  // namespace

Exit run_clearance(const Arguments& arguments) {
  const Map map = map_to_measure(arguments);
  Table table(arguments, map);
  bool has_begun = false;
  clearance_by_rows(map, [&](std::span<const double> row) {
    // Only now, so that a map without a clearance prints nothing.
    if (!std::exchange(has_begun, true)) {
      table.begin(Json::object({{"width", map.grid.width()}, {"height", map.grid.height()}}),
                  "clearance");
    }
    table.print_row(row);
  });
  table.end();
  return Exit::answered;
}

}  // namespace leaper::cli
