#include "options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "console.hpp"
#include "leaper/thin_walls.hpp"
#include "leaper/values.hpp"

namespace leaper::cli {
namespace {

constexpr std::string_view border = "border";

std::vector<Square> places(const Arguments& arguments, const Option& option, const Map& map,
                           std::string_view role) {
  std::vector<Square> squares;
  arguments.parse_all(option, [&](const std::string& text) {
    if (option.name == option::to.name && text == border) return false;
    const auto chess = arguments.has(option::empty_board) ? chess_square(text) : std::nullopt;
    squares.push_back(parse_place(chess ? to_string(*chess) : text, map, role));
    return true;
  });
  return squares;
}

std::vector<Option> followed_by(std::vector<Option> options, std::string_view heading,
                                std::span<const Option> more) {
  for (const Option& option : more) options.emplace_back(option).heading = heading;
  return options;
}

}  // namespace

std::vector<Option> and_reading(std::vector<Option> options) {
  return followed_by(std::move(options), "Reading the map", option::for_reading);
}

std::vector<Option> and_reading_and_rules(std::vector<Option> options) {
  return followed_by(and_reading(std::move(options)), "Rules", option::for_rules);
}

Moves chosen_moves(const Arguments& arguments, const Moves& usual) {
  const Moves moves = arguments.parse(option::steps, Moves::parse_steps)
                          .value_or(arguments.parse(option::moves, Moves::parse).value_or(usual));
  const auto rule = arguments.parse(option::corner_cutting, parse_corner_cutting);
  if (rule && rule != CornerCutting::both && !moves.is_leaper()) {
    throw Error(fmt::format("no corner rule applies to {} moves; leave out --corner-cutting",
                            to_string(moves)));
  }
  const auto step_cost = arguments.parse(option::step_cost, parse_step_cost);
  const Moves piece = moves.instead_of(usual);
  return piece.with(rule.value_or(piece.corner_cutting()))
      .with(step_cost.value_or(piece.step_cost()));
}

SearchOptions search_options(const Arguments& arguments) {
  SearchOptions options;
  options.algorithm =
      arguments.parse(option::algorithm, parse_algorithm).value_or(options.algorithm);
  options.heuristic = arguments.parse(option::heuristic, Heuristic::parse);
  options.ties = arguments.parse(option::ties, parse_ties).value_or(options.ties);
  options.max_expanded = arguments.integer(option::max_expanded, 0);
  options.fewest_turns = arguments.has(option::fewest_turns);
  options.closest = arguments.has(option::closest);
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
  return open_input(arguments.text(option::map, "-"), "the map");
}

void adjust_map(Map& map, const Arguments& arguments) {
  for (const std::string& text : map.notes) note(text);
  map.moves = chosen_moves(arguments, map.moves);
  if (map.thin_walls) check_cell_moves(map.moves);
  if (arguments.has(option::from)) map.starts = places(arguments, option::from, map, "start");
  if (arguments.has(option::to)) map.goals = places(arguments, option::to, map, "goal");
}

void refuse_sharing_input(const Arguments& arguments, const Option& other, std::string_view file) {
  if (file == "-" && arguments.text(option::map, "-") == "-") {
    throw Error(fmt::format("the map and {} cannot both come from standard input; name a file",
                            other.name));
  }
}

}  // namespace leaper::cli
