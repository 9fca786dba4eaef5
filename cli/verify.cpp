#include <fmt/format.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "answers.hpp"
#include "console.hpp"
#include "ends.hpp"
#include "json.hpp"
#include "leaper/lists.hpp"
#include "leaper/verify.hpp"
#include "options.hpp"

namespace leaper::cli {
namespace option {

constexpr Option route{"--route", "ROUTE",
                       "Squares such as \"1,1 2,1\", directions such as RRDD,\n"
                       "or all that maze or knight prints; @FILE reads a\n"
                       "file, and @- standard input"};
constexpr Option knight_goal{"--knight", "X,Y", "Check a knight's route to X,Y, with no map"};
constexpr Option smoothed = smooth.described_as("The route is smoothed, so it need only be legal");

}  // namespace option

namespace {

Json to_json(const RouteReport& report) {
  Json json = Json::object({{"legal", report.legal()},
                            {"cheapest", report.claims_cheapest ? Json(report.cheapest) : nullptr},
                            {"cost", Json::cost(report.cost)},
                            {"least_cost", Json::cost(report.least_cost)},
                            {"bad_step", report.bad_step},
                            {"fault", report.legal() ? Json(nullptr) : Json(report.fault)}});
  if (report.misstated) json.add("misstated", true);
  if (report.beats_leaper) json.add("beats_leaper", true);
  return json;
}

Source open_route(const std::string& text) {
  return text.starts_with('@') ? open_input(text.substr(1), "the route")
                               : Source::memory(text, "--route");
}

RouteReport report_on(const WrittenRoute& answer, const Map& map, const Arguments& arguments) {
  if (map.moves.is_any_angle()) {
    const auto [starts, goals] = chosen_points(arguments, map);
    return verify_line(map, starts, goals, answer);
  }
  if (arguments.has(option::smooth))
    return verify_smoothed(map, map.starts, map.goals_in_force(), answer);
  return verify_answer(map, answer);
}

RouteReport verify_on_map(const Arguments& arguments, const std::string& route) {
  if (route.starts_with('@')) refuse_sharing_input(arguments, option::route, route.substr(1));
  Map map = chosen_map(arguments, puzzle_options(arguments));
  adjust_map(map, arguments);

  WrittenRoute answer = arguments.has(option::smooth) ? read_waypoints(open_route(route), map)
                                                      : read_route(open_route(route), map);
  answer.include_start = arguments.has(option::include_start);
  answer.step_out = arguments.has(option::step_out);
  const RouteReport report = report_on(answer, map, arguments);
  const double largest = report.cost == no_route ? report.least_cost : report.cost;
  if (largest != no_route && DigitCheck(map).may_have_lost_digits(largest))
    note(DigitCheck::warning);
  return report;
}

/// As in `leaper knight`, a chess name implies a board of 8x8.
RouteReport verify_without_map(const Arguments& arguments, const std::string& route) {
  bool is_chess = false;
  const auto square_of = [&](const std::string& text) {
    const std::optional<Square> named = chess_square(text);
    is_chess = is_chess || named;
    return named ? *named : parse_square(text);
  };
  const std::vector<Square> starts = arguments.parse_all(option::from, square_of);
  if (starts.size() > 1) throw Error("--knight takes one start; give --from once");
  const Square start = starts.empty() ? Square{} : starts.front();
  const Square goal = arguments.parse_all(option::knight_goal, square_of).front();

  const WrittenRoute answer = read_route(open_route(route));
  if (!is_chess) return verify_knight(start, goal, answer);
  return verify_answer(Map{Grid(8, 8), {start}, {goal}, Moves::knight()}, answer);
}

Exit run_verify(const Arguments& arguments) {
  arguments.require(option::route, "leaper verify magma.txt --route RRDD");
  const std::string route = arguments.text(option::route);
  std::error_code no_such_file;
  if (route.find_first_of("./") != std::string::npos &&
      std::filesystem::exists(route, no_such_file)) {
    throw Error(fmt::format("to read the route from a file, write --route @{}", route));
  }

  const RouteReport report = arguments.has(option::knight_goal)
                                 ? verify_without_map(arguments, route)
                                 : verify_on_map(arguments, route);
  arguments.has(option::json) ? print_json(to_json(report)) : print(to_string(report));
  if (report.beats_leaper && arguments.has(option::json))
    note("this legal route beats leaper's own, which is a fault in leaper; please report it");
  return report.passes() ? Exit::answered : Exit::fault_found;
}

}  // namespace

Command verify_command() {
  using namespace option;
  return {
      "verify",
      "Whether a route is legal and the cheapest",
      R"(It exits with 1 unless the route is both, and names the first illegal step.
A cost before the route, a count after it and a lone -1 are checked too.
With --moves any or --smooth, the route is the waypoints of straight legs.

Examples:
  leaper verify magma.txt --route RRDD
  leaper verify magma.txt --route "1,1 2,1 3,1 3,2 3,3"
  ./my_solver < maze.txt | leaper verify maze.txt --route @-
  leaper knight 9 4 --path | leaper verify --knight 9,4 --route @-)",
      and_reading_and_rules(grouped(
          {{"Options",
            {map, route, knight_goal, from, to, option::include_start, smoothed, step_out, json}},
           {"The piece", {moves, steps, corner_cutting, step_cost, footprint}},
           {"A map without a file", {empty_board, blocked}}})),
      run_verify,
      {board_exclusion(),
       {knight_goal,
        and_reading_and_rules({map, to, moves, steps, corner_cutting, step_cost, footprint, smooth,
                               step_out, empty_board, blocked, option::include_start})}}};
}

}  // namespace leaper::cli
