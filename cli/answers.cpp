#include "answers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "console.hpp"
#include "leaper/proof.hpp"
#include "leaper/values.hpp"
#include "options.hpp"

namespace leaper::cli {
namespace {

void print_place(Square square, const Notation& notation) {
  if (notation.chess || notation.in_metres() || (notation.map && notation.map->levels > 1))
    return print(notation.place(square));
  print_integer(square.x);
  print(',');
  print_integer(square.y);
}

/// Prints the waypoints of a route of straight legs, and the squares of any other.
void print_places(const Route& route, const Notation& notation, std::string_view between) {
  std::string_view separator;
  if (!route.line.empty()) {
    for (const Point point : route.waypoints()) {
      print_unescaped(std::exchange(separator, between));
      print(format_point(point, *notation.map));
    }
    return;
  }
  for (const Square square : route.path) {
    print_unescaped(separator);
    print_place(square, notation);
    separator = between;
  }
}

char letter(Step step) {
  if (step.dx != 0) return step.dx > 0 ? 'R' : 'L';
  return step.dy > 0 ? 'D' : 'U';
}

void print_directions(const Route& route) {
  if (!route.directions.empty()) return print(route.directions);
  for (const auto& [step, count] : route.path.legs()) {
    for (std::int64_t i = 0; i < count; ++i) print(letter(step));
  }
}

std::int64_t turns(const Path& path) {
  return std::max<std::int64_t>(std::ssize(path.legs()) - 1, 0);
}

bool has_whole_costs(const Grid& grid) {
  for (Square square; grid.has_costs() && square.y < grid.height(); ++square.y) {
    for (square.x = 0; square.x < grid.width(); ++square.x) {
      if (grid.is_open(square) && grid.cost(square) != std::floor(grid.cost(square))) return false;
    }
  }
  return true;
}

bool has_route(const Route& route) { return route.moves >= 0; }

bool has_chosen_method(const SearchOptions& options) {
  return options.algorithm != Algorithm::automatic || options.heuristic ||
         options.ties != Ties::deepest;
}

/// What can miss the cheapest route, unless that is the heuristic.
std::optional<std::string> inexact_method(const SearchOptions& options) {
  if (options.weight > 1) return fmt::format("A* with a weight of {}", options.weight);
  if (options.algorithm != Algorithm::dfs && options.algorithm != Algorithm::greedy)
    return std::nullopt;
  return options.algorithm == Algorithm::dfs ? "depth-first search" : "greedy search";
}

std::string why_unanswered(const Route& route) {
  if (!route.found()) {
    return fmt::format(
        "the search used up its budget after expanding {} nodes, so a route may or may not exist; "
        "--max-expanded sets the budget",
        route.expanded);
  }
  if (route.moves > Routes::max_moves) {
    return fmt::format(
        "the route has {} moves, and --count serves up to 10^9, whatever the budget; leave it out "
        "to get the cost alone",
        route.moves);
  }
  return fmt::format(
      "a route costs {}, but counting them all needs more than the budget; raise that with "
      "--max-expanded, or leave out --count",
      format_cost(route));
}

/// Prints the value of "path", and after it the headings of a route of straight legs.
void print_json_path(const Route& route, const Notation& notation) {
  const bool is_empty = route.path.empty() && route.line.empty();
  cli::print(is_empty ? "[" : "[[");
  print_places(route, {notation.map}, "],[");
  cli::print(is_empty ? "]" : "]]");
  if (!route.line.empty())
    cli::print(fmt::format(R"(,"headings":[{}])", fmt::join(route.headings(), ",")));
}

}  // namespace

std::string Notation::place(Square square) const {
  if (map != nullptr) return format_place(square, *map);
  return chess ? chess_name(square) : to_string(square);
}

bool DigitCheck::may_have_lost_digits(double cost) {
  // Below the first a double has six decimals, and below the second every whole number.
  constexpr double decimals_end = 0x1p32;
  constexpr double integers_end = 0x1p53;
  if (cost == no_route) return false;
  if (cost < decimals_end || cost >= integers_end) return cost >= integers_end;
  if (map_.moves.is_octile() || map_.moves.step_cost() == StepCost::mean) return true;
  if (map_.moves.is_any_angle() || cost != std::floor(cost)) return true;
  if (map_.moves.is_sixteen() || map_.grid.slopes().hike || !map_.grid.has_square_cells())
    return true;
  if (std::fmod(map_.rules.turn_cost.value_or(0), 2) != 0) return true;
  if (!steps_are_whole_) steps_are_whole_ = has_whole_costs(map_.grid);
  return !*steps_are_whole_;
}

Answers::Answers(const Arguments& arguments, const SearchOptions& options, Moves piece)
    : path_(arguments.has(option::path)),
      directions_(arguments.has(option::directions)),
      counts_(arguments.has(option::count)),
      json_(arguments.has(option::json)),
      stats_(arguments.has(option::stats)),
      turns_(options.fewest_turns),
      options_(options),
      piece_(std::move(piece)) {}

void Answers::locate(std::string_view counted, std::int64_t number) {
  counted_ = counted;
  number_ = number;
}

void Answers::print(const Route& route, const Notation& notation, const Routes* routes) {
  // A query whose routes could not be counted has no answer, though it has a route.
  const bool gives_up = (routes ? routes->status() : route.status) == Status::limit_reached;
  const Route unanswered{.status = Status::limit_reached,
                         .algorithm = route.algorithm,
                         .expanded = route.expanded,
                         .generated = route.generated,
                         .peak_frontier = route.peak_frontier,
                         .seconds = route.seconds};
  const Route& shown = gives_up ? unanswered : route;
  const bool in_doubt = is_in_doubt(route, notation);
  if (json_) {
    print_json(shown, notation, routes, in_doubt);
  } else {
    print_plain(shown, notation, routes);
  }
  if (stats_) report_stats(shown);
  if (in_doubt && has_route(shown)) report_doubt(shown);
  if (gives_up) {
    gave_up_ = true;
    remark(why_unanswered(route));
  }
}

void Answers::print_plain(const Route& route, const Notation& notation,
                          const Routes* routes) const {
  if (route.status == Status::limit_reached) {
    // Among several answers it needs its lines, or those after it would be misread.
    if (number_ > 0) cli::print(routes ? "limit-reached\nlimit-reached\n" : "limit-reached\n");
    return;
  }
  cli::print(format_cost(route));
  cli::print('\n');
  if (path_ && has_route(route)) {
    print_places(route, notation, " ");
    cli::print('\n');
  }
  if (directions_ && has_route(route)) {
    print_directions(route);
    cli::print('\n');
  }
  if (routes) cli::print(routes->count() + '\n');
}

void Answers::print_json(const Route& route, const Notation& notation, const Routes* routes,
                         bool in_doubt) const {
  const auto or_null = [&](const Json& value) { return has_route(route) ? value : nullptr; };
  // The number of moves is exact even where the cost, a double, is not.
  const Json cost = route.cost == static_cast<double>(route.moves) ? Json(route.moves) : route.cost;
  Json json = Json::object({{"status", to_string(route.status)},
                            {"cost", or_null(cost)},
                            {"moves", or_null(route.moves)},
                            {"algorithm", route.algorithm},
                            {"expanded", route.expanded},
                            {"generated", route.generated},
                            {"seconds", route.seconds}});
  if (has_chosen_method(options_))
    json.add("peak_frontier", route.peak_frontier).add("branching", route.branching());
  if (in_doubt || (options_.smooth && route.may_miss)) {
    json.add("cheapest", route.least_cost ? Json(route.cheapest()) : nullptr);
    json.add("least_cost", route.least_cost);
  }
  if (options_.step_out) json.add("steps_out", or_null(route.steps_out));
  if (turns_) json.add("turns", or_null(turns(route.path)));
  if (routes && route.status == Status::limit_reached) {
    json.add("routes", nullptr).add("squares_on_routes", nullptr);
  } else if (routes) {
    json.add("routes", routes->count()).add("squares_on_routes", routes->squares_on_routes());
  }
  if (!path_ && !directions_) return cli::print_json(json);

  // A route may have millions of squares, so it goes straight to the output.
  cli::print(json.text_before(path_ ? "path" : "directions"));
  if (path_) {
    print_json_path(route, notation);
    if (directions_) cli::print(R"(,"directions":)");
  }
  if (directions_) {
    cli::print('"');
    print_directions(route);
    cli::print('"');
  }
  cli::print("}\n");
}

void Answers::report_stats(const Route& route) const {
  std::string line =
      fmt::format("status {}, algorithm {}", to_string(route.status), route.algorithm);
  if (has_route(route)) line += fmt::format(", moves {}", route.moves);
  if (has_route(route) && turns_) line += fmt::format(", turns {}", turns(route.path));
  line += fmt::format(", expanded {}, generated {}, seconds {:.9f}", route.expanded,
                      route.generated, route.seconds);
  if (has_chosen_method(options_)) {
    line += fmt::format(", peak_frontier {}", route.peak_frontier);
    if (const auto branching = route.branching())
      line += fmt::format(", branching {:.3f}", *branching);
  }
  report(line);
}

void Answers::remark(std::string_view text) const {
  note(number_ > 0 ? fmt::format("{} {}: {}", counted_, number_, text) : text);
}

bool Answers::is_in_doubt(const Route& route, const Notation& notation) {
  if (!route.may_miss) return false;
  if (inexact_method(options_)) return true;
  const Map* const map = notation.map;
  // Every smoothed route may miss, so there only the heuristic itself can raise a doubt.
  if (!options_.heuristic) return !options_.smooth;
  if (!options_.smooth && map != nullptr && map->grid.has_costs()) return true;
  const Moves& piece = map != nullptr ? map->moves : piece_;
  if (!proof_ || proof_->first != piece)
    proof_.emplace(piece, is_proved_admissible(*options_.heuristic, piece));
  return !proof_->second;
}

void Answers::report_doubt(const Route& route) {
  const std::string doubt =
      inexact_method(options_).value_or("this heuristic") + " may miss the cheapest route";
  if (options_.smooth) {
    // Smoothing claims no cheapest route, so there is none to compare with.
    if (!std::exchange(warned_of_doubt_, true)) note(doubt);
    return;
  }
  const std::string cost = format_cost(route);
  std::string verdict = fmt::format("{} could not be checked within the budget", cost);
  if (route.cheapest()) {
    verdict = fmt::format("an exact search confirms that {} is the least", cost);
  } else if (route.least_cost) {
    verdict =
        fmt::format("{} is not the least; the least is {}", cost, format_cost(*route.least_cost));
  }
  if (number_ == 0) return note(fmt::format("{}: {}", doubt, verdict));

  // Among many answers, only those that fall short get a line.
  if (!std::exchange(warned_of_doubt_, true)) note(doubt + ", so each answer is checked");
  if (!route.cheapest()) remark(verdict);
}

}  // namespace leaper::cli
