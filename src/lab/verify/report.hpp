#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/routes.hpp"
#include "leaper/verify.hpp"
#include "verify/replay.hpp"
#include "verify/straight_legs.hpp"

namespace leaper::checker {

/// The verdict on a route, from its replay and the least cost.
RouteReport report_on(const Replay& replay, WideCost least, const MapView& map);

/// Adds the verdict on the numbers that an answer states. `whole_cost` is the cost that it should
/// state, where a double may be too short for that. `count` is called only if it states a count.
void check_statements(RouteReport& report, const WrittenRoute& answer,
                      std::optional<std::int64_t> whole_cost, const std::function<Routes()>& count);

/// An answer that states numbers and gives no route.
inline bool has_only_numbers(const WrittenRoute& answer) {
  return answer.squares.empty() && answer.directions.empty() && answer.points.empty() &&
         !answer.cost.empty();
}

/// Throws for the parts of an answer that only a route of single steps can have. `option` is the
/// one that asks for straight legs.
void refuse_steps(const WrittenRoute& answer, std::string_view option);
/// In the map's coordinates.
std::vector<Point> centres_of(std::span<const Square> squares, const MapView& map);
/// What a leg does wrong, such as "enters the wall at 3,4".
std::string describe(const Obstacle& obstacle, const MapView& map);

}  // namespace leaper::checker
