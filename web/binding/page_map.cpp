// Between the library's Map and the page's, which src/engine/api.ts describes.

#include <fmt/format.h>

#include <string>
#include <vector>

#include "calls.hpp"

namespace leaper::web {
namespace {

// A square is its cost, one of these, or minus the code point of its sign.
constexpr double rock_cell = 0;
constexpr double magma_cell = -1;
constexpr double free_cell = -2;

// The bits of a square's thin walls.
constexpr std::uint8_t wall_right = 1;
constexpr std::uint8_t wall_below = 2;

/// The character for each value of Map::marks.
std::u32string characters_of_marks(const Rules& rules) {
  constexpr char32_t variation_selector = 0xFE0F;
  std::u32string characters;
  for (char32_t ascii = 0; ascii < 128; ++ascii) characters += ascii;
  for (const char32_t character : val(rules.portal + rules.visit).as<std::u32string>()) {
    if (character != variation_selector && characters.find(character) == std::u32string::npos)
      characters += character;
  }
  return characters;
}

Rules rules_of(const val& query) {
  const val given = query["rules"];
  Rules rules{.spread = query["spread"].as<bool>(),
              .to_border = given["toBorder"].as<bool>(),
              .wrap = given["wrap"].as<bool>(),
              .one_way = given["oneWay"].as<bool>(),
              .portal = text_of(given["portal"]),
              .keys = text_of(given["keys"]),
              .visit = text_of(given["visit"]),
              .breaks = integer_of(given["breaks"]),
              .slide = given["slide"].as<bool>()};
  if (const val turns = given["turns"]; is_given(turns)) {
    rules.turn_cost = turns["cost"].as<double>();
    if (is_given(turns["facing"])) rules.facing = parse_facing(text_of(turns["facing"]));
  }
  return rules;
}

val page_turns(const Rules& rules) {
  val turns = val::object();
  turns.set("cost", rules.turn_cost.value_or(0));
  for (const std::string letter : {"U", "D", "L", "R"}) {
    if (rules.facing == parse_facing(letter)) turns.set("facing", letter);
  }
  return turns;
}

val page_frame(const Frame& frame) {
  val result = val::object();
  result.set("resolution", frame.resolution);
  result.set("x", frame.origin.x);
  result.set("y", frame.origin.y);
  result.set("yaw", frame.yaw);
  return result;
}

val page_rules(const Map& map) {
  const Rules& rules = map.rules;
  val result = val::object();
  result.set("portal", rules.portal);
  result.set("keys", rules.keys);
  result.set("visit", rules.visit);
  result.set("oneWay", rules.one_way);
  result.set("endsOnVisit", !rules.visit.empty() && !rules.to_border && map.goals.empty());
  result.set("toBorder", rules.to_border);
  result.set("wrap", rules.wrap);
  result.set("slide", rules.slide);
  result.set("breaks", number(rules.breaks));
  if (rules.turn_cost) result.set("turns", page_turns(rules));
  result.set("stepCost", std::string(to_string(map.moves.step_cost())));
  result.set("cellSize", map.grid.cell_size());
  if (map.frame) result.set("frame", page_frame(*map.frame));
  return result;
}

void add_squares(const val& cells, Map& map) {
  const std::int64_t width = map.grid.width();
  const std::u32string characters = characters_of_marks(map.rules);
  std::vector<double> costs = emscripten::convertJSArrayToNumberVector<double>(cells);
  for (std::int64_t index = 0; double& cell : costs) {
    if (cell == magma_cell) map.magma.insert({index % width, index / width});
    if (cell == rock_cell || cell == magma_cell) {
      cell = no_route;
    } else if (cell == free_cell) {
      cell = 0;
    } else if (cell < 0) {
      const auto mark = static_cast<std::uint8_t>(characters.find(static_cast<char32_t>(-cell)));
      map.set_mark({index % width, index / width}, mark);
      cell = 1;
    }
    ++index;
  }
  map.grid = Grid::from_costs(width, map.grid.height(), costs, Zero::free);
}

void add_thin_walls(const val& walls, Grid& grid) {
  const auto sides = emscripten::convertJSArrayToNumberVector<std::uint8_t>(walls);
  for (std::int64_t index = 0; const std::uint8_t side : sides) {
    const Square square{index % grid.width(), index / grid.width()};
    if ((side & wall_right) != 0) grid.set_thin_wall(square, square + Step{1, 0}, true);
    if ((side & wall_below) != 0) grid.set_thin_wall(square, square + Step{0, 1}, true);
    ++index;
  }
}

double cell_of(const Map& map, Square square, const std::u32string& characters) {
  const auto index = static_cast<std::size_t>(square.y * map.grid.width() + square.x);
  const bool is_open = map.grid.is_open(square);
  if (index < map.marks.size() && map.marks[index] != 0) {
    if (is_open && map.grid.cost(square) == 1) return -number(characters.at(map.marks[index]));
    throw Error(fmt::format(
        "the sign at {} is on a square that {}, and the playground has signs only on squares that "
        "cost 1; solve this map with 'leaper maze'",
        to_string(square), is_open ? "costs " + format_cost(map.grid.cost(square)) : "is closed"));
  }
  if (!is_open) return map.terrain(square) == Terrain::magma ? magma_cell : rock_cell;
  return map.grid.cost(square) == 0 ? free_cell : map.grid.cost(square);
}

val page_terrain(const Map& map) {
  const Grid& grid = map.grid;
  const std::u32string characters = characters_of_marks(map.rules);
  std::vector<double> cells;
  std::vector<std::uint8_t> walls;
  for (Square square; square.y < grid.height(); ++square.y) {
    for (square.x = 0; square.x < grid.width(); ++square.x) {
      cells.push_back(cell_of(map, square, characters));
      if (!grid.has_thin_walls()) continue;
      walls.push_back((grid.has_thin_wall(square, square + Step{1, 0}) ? wall_right : 0) |
                      (grid.has_thin_wall(square, square + Step{0, 1}) ? wall_below : 0));
    }
  }
  val terrain = val::object();
  terrain.set("width", number(grid.width()));
  terrain.set("height", number(grid.height()));
  terrain.set("cells", typed_array(cells));
  if (grid.has_thin_walls()) terrain.set("walls", typed_array(walls));
  return terrain;
}

bool has_unknown_space(const Map& map) {
  for (Square first; first.y < map.grid.height(); ++first.y) {
    for (first.x = 0; first.x < map.grid.width(); first.x += 64) {
      if (map.unknown.word_at(first) != 0) return true;
    }
  }
  return false;
}

std::vector<std::string> notes_of(const Map& map) {
  std::vector<std::string> notes = map.notes;
  if (map.radius() > 0)
    notes.emplace_back("the margin of its radius is rock here, and does not follow your edits");
  if (has_unknown_space(map))
    notes.emplace_back("unknown space is rock here; --unknown open makes it road");
  if (map.georeference)
    notes.emplace_back("the playground counts squares, and does not keep where this raster lies");
  return notes;
}

void check_fits_page(const Map& map, std::int64_t max_squares) {
  if (map.levels > 1) {
    throw Error(fmt::format(
        "this maze has {} levels, and the playground shows only one; solve it with 'leaper maze'",
        map.levels));
  }
  if (map.grid.has_heights() || !map.grid.has_square_cells()) {
    throw Error(fmt::format(
        "this map has {}, which the playground cannot show; solve it with 'leaper maze'",
        map.grid.has_heights() ? "heights" : "cells that are not square"));
  }
  if (const Footprint footprint = map.moves.footprint(); footprint != Footprint{}) {
    throw Error(fmt::format(
        "this map's piece covers {}x{} squares, and the playground's pieces cover one; solve it "
        "with 'leaper maze'",
        footprint.width, footprint.height));
  }
  if (map.grid.width() * map.grid.height() <= max_squares) return;
  const bool is_picture = map.format == Format::image;
  throw Error(fmt::format("this map is {}x{}, and the playground holds {} squares at most; {}"
                          "solve it with 'leaper maze'",
                          map.grid.width(), map.grid.height(), max_squares,
                          is_picture ? "make squares of several pixels with --cell, or " : ""))
      .naming(is_picture ? std::vector<std::string>{"cell"} : std::vector<std::string>{});
}

}  // namespace

Map map_of(const val& query) {
  const val terrain = query["map"];
  const val rules = query["rules"];
  Map map(Grid(integer_of(terrain["width"]), integer_of(terrain["height"])),
          squares_of(query["starts"]), squares_of(query["goals"]),
          Moves::parse(text_of(query["moves"]))
              .with(parse_corner_cutting(text_of(query["corners"])))
              .with(parse_step_cost(text_of(rules["stepCost"]))));
  map.rules = rules_of(query);
  add_squares(terrain["cells"], map);
  if (is_given(terrain["walls"])) add_thin_walls(terrain["walls"], map.grid);
  map.grid.set_cell_size(rules["cellSize"].as<double>());
  if (const val frame = rules["frame"]; is_given(frame)) {
    map.frame = Frame{.resolution = frame["resolution"].as<double>(),
                      .origin = {frame["x"].as<double>(), frame["y"].as<double>()},
                      .yaw = frame["yaw"].as<double>(),
                      .rows = map.grid.height()};
  }
  return map;
}

val page_map(const Map& map, std::int64_t max_squares) {
  check_fits_page(map, max_squares);
  val result = val::object();
  result.set("map", page_terrain(map));
  result.set("starts", to_js(map.starts));
  result.set("goals", to_js(map.goals));
  result.set("moves", to_string(map.moves));
  result.set("corners", std::string(to_string(map.moves.corner_cutting())));
  result.set("spread", map.rules.spread);
  result.set("rules", page_rules(map));
  result.set("notes", val::array(notes_of(map)));
  return result;
}

}  // namespace leaper::web
