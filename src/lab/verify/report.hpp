#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "leaper/routes.hpp"
#include "leaper/verify.hpp"
#include "verify/replay.hpp"

namespace leaper::checker {

/// The verdict on a route, from its replay and the least cost.
RouteReport report_on(const Replay& replay, WideCost least, const MapView& map);

/// Adds the verdict on the numbers that an answer states. `whole_cost` is the cost that it should
/// state, where a double may be too short for that. `count` is called only if it states a count.
void check_statements(RouteReport& report, const WrittenRoute& answer,
                      std::optional<std::int64_t> whole_cost, const std::function<Routes()>& count);

/// An answer that states numbers and gives no route.
inline bool has_only_numbers(const WrittenRoute& answer) {
  return answer.squares.empty() && answer.directions.empty() && !answer.cost.empty();
}

}  // namespace leaper::checker
