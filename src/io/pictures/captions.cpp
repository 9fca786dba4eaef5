#include "pictures/captions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace leaper::pictures {
namespace {

/// On a map with a unit the cost is the length, unless squares or turns have costs of their own.
std::string describe_cost(const Route& route) {
  const bool has_unit = route.units.frame || !route.units.scale.is_one();
  if (!has_unit || (route.path.empty() && route.line.empty())) {
    const bool counts_moves = route.line.empty() && route.cost == static_cast<double>(route.moves);
    return counts_moves ? "" : ", cost " + format_cost(route);
  }
  const auto rounded = [](double value) {
    return value < 1 ? fmt::format("{:.3g}", value) : fmt::format("{:.2f}", value);
  };
  const std::string cost = rounded(route.cost);
  if (route.units.has_ambiguous_moves) return ", cost " + cost;
  const std::string length = rounded(route.length());
  return fmt::format("{}, length {}{}", cost == length ? "" : ", cost " + cost, length,
                     is_in_metres(route.units) ? " m" : "");
}

std::string describe_doubt(const Route& route) {
  if (route.cheapest()) return "";
  if (!route.least_cost) return " (may not be the cheapest)";
  const bool counts_moves = route.cost == static_cast<double>(route.moves);
  return fmt::format(" (the {} is {})", counts_moves ? "least" : "least cost",
                     format_cost(*route.least_cost));
}

}  // namespace

std::string describe_size(const MapView& map) {
  const Grid& grid = map.grid();
  const std::int64_t levels = map.map() ? map.map()->levels : 1;
  const std::string size = fmt::format("{}x{}", grid.width(), grid.height() / levels);
  const Footprint footprint = map.moves().footprint();
  const std::string piece = footprint == Footprint{}
                                ? ""
                                : fmt::format(", {}x{} piece", footprint.width, footprint.height);
  if (levels > 1) return fmt::format("{} levels of {}{}", levels, size, piece);
  return size + (grid.has_thin_walls() ? " cells" : " map") + piece;
}

std::string describe_outcome(const Route& route) {
  if (route.status == Status::limit_reached) return "the search hit its budget";
  if (route.status == Status::searching) return "the search is not finished";
  if (route.status == Status::start_blocked) return "no route: the start is blocked";
  if (route.status == Status::goal_blocked) return "no route: the goal is blocked";
  if (route.status == Status::unreachable) return "no route";
  return fmt::format("{}{} {}{}{}{}", route.found() ? "" : "a partial route of ", route.moves,
                     route.line.empty() ? "move" : "straight leg", route.moves == 1 ? "" : "s",
                     describe_cost(route), describe_doubt(route));
}

std::string describe_count(const Routes* routes) {
  if (!routes || !routes->route().found()) return "";
  if (routes->status() == Status::limit_reached) return "; counting hit its budget";
  constexpr std::size_t max_digits = 15;
  const std::string& digits = routes->count();
  if (digits.size() > max_digits) {
    return fmt::format("; about {}.{}e{} cheapest routes", digits[0], digits.substr(1, 2),
                       digits.size() - 1);
  }
  return fmt::format("; {} cheapest route{}", digits, digits == "1" ? "" : "s");
}

std::string method_name(const Route& route) {
  if (route.weight != 1) return fmt::format("Weighted A*, W = {}", route.weight);
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> names{{
      {"", "Search"},
      {"astar", "A*"},
      {"bfs", "Breadth-first search"},
      {"bidirectional", "Bidirectional search"},
      {"dfs", "Depth-first search"},
      {"dijkstra", "Dijkstra's algorithm"},
      {"greedy", "Greedy best-first search"},
      {"idastar", "IDA*"},
      {"jps", "Jump point search"},
  }};
  for (const auto& [option, name] : names) {
    if (route.algorithm == option) return std::string(name);
  }
  // Any other name is shown as it is, but that a terminal must not be sent control characters.
  std::string name(route.algorithm.substr(0, 60));
  std::replace_if(
      name.begin(), name.end(), [](char c) { return c < ' ' || c > '~'; }, '?');
  return name;
}

}  // namespace leaper::pictures
