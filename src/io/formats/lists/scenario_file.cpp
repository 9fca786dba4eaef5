#include "formats/lists/scenario_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "board/grid_internals.hpp"
#include "formats/input.hpp"
#include "formats/strings.hpp"
#include "leaper/values.hpp"

namespace leaper::formats {
namespace {

namespace fs = std::filesystem;

int decimals_of(std::string_view number) {
  const std::size_t e = std::min(number.find_first_of("eE"), number.size());
  const std::size_t point = std::min(number.find('.'), e);
  const auto written = static_cast<std::int64_t>(point == e ? 0 : e - point - 1);
  const std::int64_t exponent =
      e == number.size() ? 0 : to_integer(number.substr(e + 1)).value_or(0);
  return static_cast<int>(
      std::clamp<std::int64_t>(written - std::clamp<std::int64_t>(exponent, -99, 99), 0, 15));
}

void read_version(Input& input) {
  while (input.filled_line() && trim(*input.line()).starts_with('#')) input.next_line();
  const auto fields = split_fields(input.line().value_or(""), 3);
  if (fields.size() != 2 || lower_case(fields[0]) != "version" || to_number(fields[1]) != 1) {
    throw Error("a Moving AI scenario begins with the line 'version 1'",
                input.at(input.line_number(), 1));
  }
  input.next_line();
}

/// One line: bucket, map, width, height, start X and Y, goal X and Y, cost.
struct ScenarioLine {
  explicit ScenarioLine(Input& input) {
    const auto fields = split_fields(*input.line(), 64);
    if (fields.size() < 9 || !to_integer(fields[0])) {
      throw Error("expected bucket, map, width, height, X1, Y1, X2, Y2 and cost",
                  input.at(input.line_number(), 1));
    }
    // The map's name may hold spaces, so the numbers are counted from the end.
    const std::string_view* numbers = &fields[fields.size() - 7];
    map.assign(&fields[1].front(), &numbers[-1].back() + 1);
    const auto integer = [&](int index, std::string_view what) {
      if (const auto value = to_integer(numbers[index])) return *value;
      return at_place(input.at(numbers[index]),
                      [&] { return parse_integer(numbers[index], what); });
    };
    size = {integer(0, "the width"), integer(1, "the height")};
    row.query = {{integer(2, "X"), integer(3, "Y")}, {integer(4, "X"), integer(5, "Y")}};
    row.line = input.line_number();
    at_place(input.at(numbers[0]), [&] {
      check_grid_size(size.width, size.height);
      check_on_map(size.width, size.height, row.query.from, "start");
      check_on_map(size.width, size.height, row.query.to, "goal");
    });
    row.cost = at_place(input.at(numbers[6]), [&] { return parse_number(numbers[6], "the cost"); });
    row.decimals = decimals_of(numbers[6]);
  }

  std::string map;
  Size size;
  ScenarioRow row;
};

}  // namespace

bool ScenarioRow::agrees_with(double found) const {
  // Files drop zeros from the end, so "6" is 6.00 at the least, and never anything up to 6.5.
  const double rounding = 0.5 * std::pow(10.0, -std::max(decimals, 2));
  // Files with eight decimals were computed with √2 cut to 1.414213562, a shortfall of 2.7 in
  // 10^10. The rest fit √2 in single precision, a shortfall of 1.7 in 10^8.
  const double drift = (decimals >= 8 ? 3e-10 : 2e-8) * std::abs(cost);
  return std::abs(found - cost) <= rounding + drift;
}

std::vector<Scenario> read_scenarios(Source source) {
  Input input(std::move(source));
  read_version(input);
  std::vector<Scenario> scenarios;
  std::map<std::string, std::size_t> index_of;
  for (std::int64_t id = 0; input.filled_line(); ++id, input.next_line()) {
    ScenarioLine line(input);
    const auto [entry, is_new] = index_of.try_emplace(line.map, scenarios.size());
    if (is_new) {
      scenarios.push_back(
          {input.at(line.row.line), line.map, line.size.width, line.size.height, {}});
    }
    Scenario& scenario = scenarios[entry->second];
    if (line.size != Size{scenario.width, scenario.height}) {
      throw refusal(input.at(line.row.line, 1),
                    "this row gives the map's size as {}x{}, but line {} gives {}x{}",
                    line.size.width, line.size.height, scenario.where.line, scenario.width,
                    scenario.height);
    }
    line.row.id = id;
    scenario.rows.push_back(line.row);
  }
  return scenarios;
}

fs::path find_map(const Scenario& scenario) {
  std::string name = scenario.map;
  std::replace(name.begin(), name.end(), '\\', '/');
  const fs::path written = name;
  const fs::path file = written.filename();
  const fs::path scen = scenario.where.file;
  const fs::path folder = scen.parent_path();
  const fs::path up = folder / "..";
  const fs::path family = written.parent_path().filename();
  for (const fs::path& path :
       {folder / written, folder / file, up / written, up / ".." / written, written, up / file,
        folder / "maps" / file, up / "maps" / file, up / "maps" / family / file}) {
    std::error_code missing;
    if (fs::is_regular_file(path, missing)) return path;
  }
  throw Error(fmt::format("cannot find the map {}; put {} beside the scenario", quote(scenario.map),
                          quote(file.string())),
              scenario.where, std::make_error_code(std::errc::no_such_file_or_directory));
}

Map read_scenario_map(const Scenario& scenario, ReadOptions options) {
  const fs::path path = find_map(scenario);
  if (options.format == Format::automatic) options.format = Format::movingai;
  Map map = read_map(path, options);
  if (map.grid.width() != scenario.width || map.grid.height() != scenario.height) {
    throw refusal(
        scenario.where, "the scenario is for a map of {}x{}, but {} is {}x{}; is it the right map?",
        scenario.width, scenario.height, path.string(), map.grid.width(), map.grid.height());
  }
  return map;
}

}  // namespace leaper::formats
