#include "options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "console.hpp"
#include "ends.hpp"
#include "leaper/lists.hpp"
#include "leaper/values.hpp"

namespace leaper::cli {
namespace {

std::vector<Option> followed_by(std::vector<Option> options, std::string_view heading,
                                std::span<const Option> more) {
  for (const Option& option : more) options.emplace_back(option).heading = heading;
  return options;
}

Footprint parse_footprint(std::string_view text) {
  if (text.find('.') != std::string_view::npos)
    throw Error("give the size in squares, as in 3x2, even on a map in metres");
  const Size size = parse_size(text);
  return {size.width, size.height};
}

}  // namespace

std::vector<Option> and_reading(std::vector<Option> options) {
  return followed_by(followed_by(std::move(options), "Reading the map", option::for_reading),
                     "Terrain", option::for_terrain);
}

std::vector<Option> and_reading_and_rules(std::vector<Option> options) {
  return followed_by(and_reading(std::move(options)), "Rules", option::for_rules);
}

Moves chosen_moves(const Arguments& arguments, const Moves& usual) {
  const Moves moves = arguments.parse(option::steps, Moves::parse_steps)
                          .value_or(arguments.parse(option::moves, Moves::parse).value_or(usual));
  const auto rule = arguments.parse(option::corner_cutting, parse_corner_cutting);
  if (rule && rule != CornerCutting::none && moves.is_any_angle()) {
    throw Error(
        "--moves any may touch a wall's corner, but never cuts one; leave out --corner-cutting");
  }
  if (rule && rule != moves.corner_cutting() && !moves.has_corner_rule()) {
    throw Error(fmt::format("no corner rule applies to {} moves; leave out --corner-cutting",
                            to_string(moves)));
  }
  const auto step_cost = arguments.parse(option::step_cost, parse_step_cost);
  const Moves piece = moves.instead_of(usual);
  return piece.with(rule.value_or(piece.corner_cutting()))
      .with(step_cost.value_or(piece.step_cost()))
      .with(arguments.parse(option::footprint, parse_footprint).value_or(piece.footprint()));
}

std::string describe_moves(const Moves& moves) {
  return moves.is_any_angle() ? "moves at any angle" : to_string(moves) + " moves";
}

SearchOptions search_options(const Arguments& arguments) {
  SearchOptions options;
  options.algorithm =
      arguments.parse(option::algorithm, parse_algorithm).value_or(options.algorithm);
  options.heuristic = arguments.parse(option::heuristic, Heuristic::parse);
  options.weight = arguments.number(option::weight).value_or(options.weight);
  if (arguments.has(option::weight) && options.algorithm == Algorithm::automatic)
    options.algorithm = Algorithm::astar;
  options.check_cheapest = true;
  options.ties = arguments.parse(option::ties, parse_ties).value_or(options.ties);
  options.max_expanded = arguments.integer(option::max_expanded, 0);
  options.fewest_turns = arguments.has(option::fewest_turns);
  options.closest = arguments.has(option::closest);
  options.smooth = arguments.has(option::smooth);
  options.step_out = arguments.has(option::step_out);
  options.path = arguments.has(option::path) || arguments.has(option::directions) ||
                 arguments.has(option::draw) || arguments.has(option::trace) ||
                 options.fewest_turns || options.closest;
  return options;
}

int chosen_threads(const Arguments& arguments) {
  constexpr int max_threads = 1024;
  return static_cast<int>(arguments.integer(option::threads, 0, max_threads).value_or(0));
}

std::uint64_t chosen_seed(const Arguments& arguments) {
  return static_cast<std::uint64_t>(arguments.integer(option::seed, 0).value_or(1));
}

ReadOptions puzzle_options(const Arguments& arguments) {
  const auto characters = [&](const Option& option) {
    std::string all;
    for (const std::string& value : arguments.all(option)) {
      if (value.empty()) throw Error(fmt::format("{} needs at least one character", option.name));
      all += value;
    }
    return all;
  };
  const auto goals = arguments.all(option::to);
  ReadOptions options = read_options(arguments);
  options.rules = {.spread = arguments.has(option::spread),
                   .to_border = std::find(goals.begin(), goals.end(), border) != goals.end(),
                   .wrap = arguments.has(option::wrap),
                   .one_way = arguments.has(option::one_way),
                   .portal = characters(option::portal),
                   .keys = characters(option::keys),
                   .visit = characters(option::visit),
                   .breaks = arguments.integer(option::breaks, 0).value_or(0),
                   .turn_cost = arguments.number(option::turn_cost),
                   .facing = arguments.parse(option::facing, parse_facing),
                   .slide = arguments.has(option::slide)};
  return options;
}

Source open_map(const Arguments& arguments) {
  // A slip in the piece's name should not wait for the map to be read, or typed.
  chosen_moves(arguments, Moves::orthogonal());
  if (arguments.has(option::blocked))
    throw Error("--blocked lists the walls of an empty map; give its size with --board WxH");
  return open_input(arguments.text(option::map, "-"), "the map");
}

Map chosen_map(const Arguments& arguments, const ReadOptions& reading) {
  const std::optional<Size> size = arguments.parse(option::empty_board, parse_size);
  if (!size) return read_map(open_map(arguments), reading);
  if (reading.need_goal)
    throw Error("a board has no goal marked; give one, as in --to bottom-right");

  Map map(Grid(size->width, size->height), {Square{0, 0}}, {});
  if (arguments.has(option::blocked)) {
    const Source list = open_input(arguments.text(option::blocked), "the blocked squares");
    const std::vector<Square> squares = read_squares(list, size);
    if (squares.empty()) note(fmt::format("{} lists no blocked squares", list.name));
    for (const Square square : squares) map.grid.set_open(square, false);
    map.files.emplace_back(arguments.text(option::blocked));
  }
  map.rules = reading.rules;
  return map;
}

Exclusion board_exclusion() {
  using namespace option;
  return {empty_board, and_reading({map, spread, one_way, portal, keys, visit})};
}

void adjust_map(Map& map, const Arguments& arguments) {
  for (const std::string& text : map.notes) note(text);
  map.moves = chosen_moves(arguments, map.moves);
  apply_ends(map, arguments);
}

void refuse_sharing_input(const Arguments& arguments, const Option& other, std::string_view file) {
  const std::string map = arguments.has(option::empty_board) ? arguments.text(option::blocked)
                                                             : arguments.text(option::map, "-");
  if (file == "-" && map == "-") {
    throw Error(fmt::format("the map and {} cannot both come from standard input; name a file",
                            other.name));
  }
}

}  // namespace leaper::cli
