#pragma once

#include <optional>

#include "engines/squares/square_search.hpp"
#include "engines/walk/walk.hpp"
#include "rules/move_generator.hpp"

namespace leaper::tour {

/// Searches in which keys and visits play no part, each by the quickest engine that serves the
/// other rules. It holds those engines' scratch memory, so it belongs to one thread.
class LegSearch {
 public:
  explicit LegSearch(const rules::MoveGenerator& generator) : generator_(generator) {}

  const rules::Tables& tables() const { return generator_.tables(); }
  walk::Walk& walk() { return walk_ ? *walk_ : walk_.emplace(tables()); }
  squares::SquareSearch& squares() { return squares_; }

  /// Whether arrivals() takes a backward request.
  bool searches_backward() const;
  states::Arrivals arrivals(const states::Request& request, states::Budget& budget);
  /// The cheapest route to a target. If a heading is given, the route ends with that heading.
  Route solve(const states::Request& request, std::optional<rules::Heading> last_heading,
              states::Budget& budget);

 private:
  const rules::MoveGenerator& generator_;
  std::optional<walk::Walk> walk_;
  squares::SquareSearch squares_;
};

}  // namespace leaper::tour
