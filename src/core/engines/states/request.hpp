#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rules/rule.hpp"
#include "rules/square_graph.hpp"

namespace leaper::states {

/// What one search is asked. Each engine under rules takes it.
struct Request {
  std::span<const Square> starts;
  /// They are sorted, and each comes once.
  std::span<const Square> targets{};
  /// A route may start or end on a square with one of these marks, but not pass through it.
  rules::MarkSet stops{};
  /// The heading at the starts, in place of --facing.
  std::optional<rules::Heading> heading{};
  /// How many walls a route may break, if that is fewer than the rules allow.
  std::optional<std::uint32_t> breaks{};
  /// Whether a dearer way to a target is wanted too, if it breaks fewer walls or saves a turn.
  bool wants_every_way = false;
  rules::Direction direction = rules::Direction::forward;
};

/// One way to reach a target.
struct Arrival {
  Square square;
  WideCost cost = 0;
  std::uint32_t spent = 0;
  rules::Heading heading = rules::no_heading;
};

/// A search gives nothing in place of its arrivals if the budget runs out.
using Arrivals = std::optional<std::vector<Arrival>>;

/// The place of a square in a sorted list, if it is there.
inline std::optional<std::size_t> number_among(std::span<const Square> sorted, Square square) {
  const auto found = std::lower_bound(sorted.begin(), sorted.end(), square);
  if (found == sorted.end() || *found != square) return std::nullopt;
  return found - sorted.begin();
}

}  // namespace leaper::states
