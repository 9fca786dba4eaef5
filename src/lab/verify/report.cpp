#include "verify/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <system_error>

#include "formats/strings.hpp"
#include "leaper/error.hpp"
#include "leaper/values.hpp"

namespace leaper {
namespace checker {
namespace {

/// Whole numbers must be equal. Any other cost must be right in the digits that leaper prints: six
/// decimals, and six significant digits.
bool agrees(double stated, double cost) {
  const bool are_whole = stated == std::floor(stated) && cost == std::floor(cost) && cost < 0x1p53;
  return std::abs(stated - cost) <= (are_whole ? 0 : std::min(1e-6, 1e-5 * cost) + 1e-12 * cost);
}

/// Empty if the stated cost is right.
std::string fault_of_cost(const RouteReport& report, const std::string& text,
                          std::optional<std::int64_t> whole_cost) {
  const double stated = parse_number(text, "the stated cost");
  const double cost = report.has_route ? report.cost : report.least_cost;
  if (cost == no_route)
    return stated == -1 ? "" : fmt::format("it states a cost of {}, but there is no route", text);
  if (whole_cost ? formats::to_integer(text) == whole_cost : agrees(stated, cost)) return "";
  const std::string right = whole_cost ? std::to_string(*whole_cost) : format_cost(cost);
  return fmt::format("it states {}, but {} {}",
                     stated == -1 ? "that there is no route" : "a cost of " + text,
                     report.has_route ? "its route costs" : "the least cost is", right);
}

std::string fault_of_count(const std::string& stated, const Routes& routes) {
  if (routes.status() == Status::limit_reached) {
    throw Error("counting the cheapest routes needs more than the budget; leave the count out", {},
                std::make_error_code(std::errc::not_enough_memory));
  }
  if (stated == routes.count()) return "";
  return fmt::format("it states that the number of cheapest routes is {}, but it is {}", stated,
                     routes.count());
}

}  // namespace

RouteReport report_on(const Replay& replay, WideCost least, const MapView& map) {
  return {.fault = replay.fault,
          .bad_step = replay.bad_step,
          .cost = in_map_units(replay.cost, map),
          .least_cost = in_map_units(least, map),
          .cheapest = replay.fault.empty() && replay.cost >= least &&
                      replay.cost - least <= replay.rounding,
          .beats_leaper = replay.cost < least};
}

void check_statements(RouteReport& report, const WrittenRoute& answer,
                      std::optional<std::int64_t> whole_cost,
                      const std::function<Routes()>& count) {
  if (has_only_numbers(answer))
    report = {.least_cost = report.least_cost, .cheapest = true, .has_route = false};
  if (!report.legal() || report.beats_leaper) return;
  if (!answer.cost.empty()) report.fault = fault_of_cost(report, answer.cost, whole_cost);
  if (report.legal() && !answer.count.empty()) report.fault = fault_of_count(answer.count, count());
  report.misstated = !report.legal();
  report.cheapest = report.cheapest && report.legal();
}

void refuse_steps(const WrittenRoute& answer, std::string_view option) {
  if (!answer.directions.empty())
    throw Error(fmt::format("directions cannot tell a route of {}; give its waypoints", option));
  if (!answer.count.empty())
    throw Error(fmt::format("routes are not counted with {}; leave the count out", option));
  if (answer.include_start) {
    throw Error(fmt::format("--include-start does not go with {}; leave it out", option))
        .naming({"include-start"});
  }
  if (!answer.squares.empty() && !answer.points.empty())
    throw Error("the route has both squares and points; give one or the other");
}

std::vector<Point> centres_of(std::span<const Square> squares, const MapView& map) {
  const Units units = map.units();
  std::vector<Point> centres;
  centres.reserve(squares.size());
  for (const auto [x, y] : squares)
    centres.push_back(units.from_squares({static_cast<double>(x), static_cast<double>(y)}));
  return centres;
}

std::string describe(const Obstacle& obstacle, const MapView& map) {
  const auto name_of = [&](Square wall) {
    return map.map() ? format_place(wall, *map.map()) : to_string(wall);
  };
  const auto [kind, wall, other] = obstacle;
  if (kind == Obstacle::Kind::wall) return "enters the wall at " + name_of(wall);
  if (!map.grid().contains(wall) || !map.grid().contains(other)) {
    return fmt::format("runs between the wall at {} and the edge of the map",
                       name_of(map.grid().contains(wall) ? wall : other));
  }
  return fmt::format("{} between the walls at {} and {}, which share a {}",
                     kind == Obstacle::Kind::shared_side ? "runs" : "passes", name_of(wall),
                     name_of(other), kind == Obstacle::Kind::shared_side ? "side" : "corner");
}

}  // namespace checker

std::string to_string(const RouteReport& report) {
  if (!report.legal())
    return fmt::format("{}: {}\n", report.misstated ? "wrong" : "illegal", report.fault);
  if (!report.has_route) {
    return report.least_cost == no_route ? "right: there is no route\n"
                                         : "right: that is the least cost; no route was given\n";
  }
  if (report.beats_leaper) {
    return fmt::format(
        "a fault in leaper: this legal route costs {}, but its own search gives {}; please report "
        "it, with the map\n",
        report.cost, report.least_cost);
  }
  if (!report.claims_cheapest) {
    return fmt::format("legal: {}; a smoothed route need not be the cheapest\n",
                       format_cost(report.cost));
  }
  if (report.cheapest) return fmt::format("legal and cheapest: {}\n", format_cost(report.cost));
  std::string cost = format_cost(report.cost);
  std::string least = format_cost(report.least_cost);
  if (report.cost - report.least_cost < 1e-6) {  // six decimals would not show the difference
    cost = fmt::format("{}", report.cost);
    least = fmt::format("{}", report.least_cost);
  }
  return fmt::format("legal but not cheapest: it costs {}, and the least is {}\n", cost, least);
}

}  // namespace leaper
