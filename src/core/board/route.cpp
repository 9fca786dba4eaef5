#include "leaper/route.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "leaper/branching.hpp"

namespace leaper {

bool Route::cheapest() const {
  if (status != Status::found && status != Status::partial) return false;
  return !may_miss || (least_cost && cost <= *least_cost * (1 + 1e-12));
}

std::optional<double> Route::branching() const { return effective_branching(moves, generated); }

std::string_view to_string(Status status) {
  constexpr std::array<std::string_view, 7> names{"found",        "unreachable", "start-blocked",
                                                  "goal-blocked", "partial",     "limit-reached",
                                                  "searching"};
  return names.at(static_cast<std::size_t>(status));
}

std::string format_cost(double cost) {
  if (std::isinf(cost)) return "-1";
  if (cost >= 1e21) return fmt::format("{}", cost);
  if (cost == std::floor(cost)) return fmt::format("{:.0f}", cost);
  return std::abs(cost) < 0.1 ? fmt::format("{:.6g}", cost) : fmt::format("{:.6f}", cost);
}

std::string format_cost(const Route& route) {
  const bool counts_moves = route.cost == static_cast<double>(route.moves);
  return counts_moves ? std::to_string(route.moves) : format_cost(route.cost);
}

}  // namespace leaper
