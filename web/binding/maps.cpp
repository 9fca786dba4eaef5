// Maps from files, pixels and generators, and back to text.

#include <fmt/format.h>

#include <cctype>
#include <optional>
#include <sstream>

#include "calls.hpp"
#include "leaper/error.hpp"
#include "leaper/generate.hpp"
#include "leaper/map_writer.hpp"
#include "leaper/read.hpp"
#include "leaper/values.hpp"

namespace leaper::web {
namespace {

std::map<std::string, double> costs_of(const std::string& rules) {
  std::map<std::string, double> costs;
  std::istringstream words(rules);
  for (std::string rule; words >> rule;) costs.insert(parse_cost_rule(rule));
  return costs;
}

/// An empty field is an option that was not given.
std::optional<std::string> given(const val& fields, const char* name) {
  std::string text = text_of(fields[name]);
  if (text.empty()) return std::nullopt;
  return text;
}

ReadOptions read_options_of(const val& fields) {
  ReadOptions options{.open = text_of(fields["open"]),
                      .wall = text_of(fields["wall"]),
                      .start = text_of(fields["start"]),
                      .goal = text_of(fields["goal"]),
                      .costs = costs_of(text_of(fields["cost"])),
                      .weights = given(fields, "weights").has_value(),
                      .keep_appearance = true};
  if (const auto text = given(fields, "format")) options.format = parse_format(*text);
  if (const auto text = given(fields, "size-line")) options.size_line = *text == "yes";
  if (const auto text = given(fields, "no-data"))
    options.no_data = parse_number(*text, "--no-data");
  if (const auto text = given(fields, "cell")) options.cell = parse_integer(*text, "--cell");
  return options;
}

Map with_ends_of(const val& fields, Map map) {
  if (const auto text = given(fields, "from")) map.starts = {parse_place(*text, map, "start")};
  if (const auto text = given(fields, "to")) map.goals = {parse_place(*text, map, "goal")};
  return map;
}

std::vector<std::string> notes_of(const Map& map) {
  std::vector<std::string> notes = map.notes;
  if (map.thin_walls) {
    notes.emplace_back(
        "the thin walls are shown as squares, and each open square costs 0.5, so that with "
        "orthogonal moves a route's cost is its steps from cell to cell");
  }
  if (map.frame) notes.emplace_back("the playground counts squares, and does not keep the metres");
  return notes;
}

double cell_of(const Map& map, Square square) {
  if (map.grid.is_open(square)) return map.grid.cost(square);
  return map.magma.contains(square) ? magma : rock;
}

void add_rule_for(char sign, Rules& rules) {
  const auto add = [](std::string& characters, int character) {
    if (characters.find(static_cast<char>(character)) == std::string::npos)
      characters += static_cast<char>(character);
  };
  if (std::string_view("^v<>").find(sign) != std::string_view::npos) {
    rules.one_way = true;
  } else {
    add(std::isdigit(sign) != 0 ? rules.portal : rules.keys, std::tolower(sign));
  }
}

val page_map(const Map& map, std::int64_t max_squares) {
  const std::int64_t width = map.grid.width();
  const std::int64_t height = map.grid.height();
  if (width * height > max_squares) {
    throw Error(fmt::format(
        "this map is {}x{}, and the playground holds {} squares at most; {}"
        "solve it with 'leaper maze'",
        width, height, max_squares,
        map.format == Format::image ? "make squares of several pixels with --cell, or " : ""));
  }
  std::vector<double> cells;
  for (std::int64_t y = 0; y < height; ++y) {
    for (std::int64_t x = 0; x < width; ++x) cells.push_back(cell_of(map, {x, y}));
  }

  val result = val::object();
  result.set("width", number(width));
  result.set("height", number(height));
  result.set("cells", typed_array(cells));
  result.set("starts", to_js(map.starts));
  result.set("goals", to_js(map.goals));
  result.set("moves", to_string(map.moves));
  result.set("corners", std::string(to_string(map.moves.corner_cutting())));
  result.set("notes", val::array(notes_of(map)));
  return result;
}

}  // namespace

std::vector<double> cells_of(const val& request) {
  return emscripten::convertJSArrayToNumberVector<double>(request["map"]["cells"]);
}

Map map_of(const val& request, std::vector<double> cells) {
  const std::int64_t width = integer_of(request["map"]["width"]);
  Map map{.grid = Grid(1, 1),
          .starts = squares_of(request["starts"]),
          .goals = squares_of(request["goals"]),
          .moves = maze_moves_of(request),
          .magma = SquareSet(width),
          .rules = {.spread = request["spread"].as<bool>()}};
  for (std::int64_t index = 0; double& cell : cells) {
    if (cell == magma) map.magma.insert({index % width, index / width});
    if (cell < magma) {
      map.marks.resize(cells.size());
      add_rule_for(static_cast<char>(map.marks[index] = static_cast<std::uint8_t>(-cell)),
                   map.rules);
    }
    if (cell < 0) cell = cell == magma ? rock : 1;
    ++index;
  }
  map.grid = Grid::from_costs(width, integer_of(request["map"]["height"]), cells, Zero::wall);
  return map;
}

val read_bytes(const val& request) {
  const std::string bytes = text_of(request["bytes"]);
  const Source source = Source::memory(bytes, text_of(request["name"]));
  const val fields = request["options"];
  return page_map(with_ends_of(fields, read_map(source, read_options_of(fields))),
                  integer_of(request["maxSquares"]));
}

val read_pixels(const val& request) {
  const Image image{
      .width = integer_of(request["width"]),
      .height = integer_of(request["height"]),
      .channels = 4,
      .pixels = emscripten::convertJSArrayToNumberVector<std::uint8_t>(request["pixels"])};
  const val fields = request["options"];
  return page_map(with_ends_of(fields, map_from_image(image, read_options_of(fields))),
                  integer_of(request["maxSquares"]));
}

val write_text(const val& request) {
  const Map map = map_of(request, cells_of(request));
  if (map.has_rules())
    throw Error("a saved map cannot hold signs or spreading magma; Share keeps them in a link");
  return val(to_saved_map(map));
}

val generate(const val& request) {
  Maze maze = generate_maze(parse_maze_kind(text_of(request["kind"])), integer_of(request["width"]),
                            integer_of(request["height"]),
                            static_cast<std::uint64_t>(integer_of(request["seed"])));
  return page_map({.grid = std::move(maze.grid), .starts = {maze.start}, .goals = {maze.goal}},
                  Grid::max_squares);
}

}  // namespace leaper::web
