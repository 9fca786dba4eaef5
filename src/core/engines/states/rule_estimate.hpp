#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engines/squares/square_search.hpp"
#include "engines/states/offset_bound.hpp"
#include "engines/states/tour_bound.hpp"

namespace leaper::states {

/// A lower bound on the cost from a state to the end of a route, by way of the visits that remain.
/// It is no_way for a state from which it can tell that there is no route.
class RuleEstimate {
 public:
  /// With no goals, a route may end anywhere. The ends must outlive the estimate.
  RuleEstimate(const rules::Tables& tables, std::span<const Square> starts,
               std::span<const Square> goals);

  /// False under rules that the tables below could overestimate, and on a map so large that they
  /// would fill the memory.
  static bool can_measure(const rules::Tables& tables);
  /// If it can, makes the bound know the walls, by a search backward from the goals and from each
  /// visit. Those searches take every door for open and ignore turns and magma, so they never
  /// overestimate. Returns false if the budget runs out.
  bool measure_distances(Budget& budget);

  WideCost operator()(const rules::State& state);
  /// Whether it can ever be no_way.
  bool finds_dead_ends() const { return !distances_.empty() || tables_.puzzle.rules().spread; }
  std::int64_t peak_bytes() const;

 private:
  WideCost to_visit(const rules::State& state, std::size_t visit) const;
  WideCost to_goal(const rules::State& state) const;
  /// The distance in one of the tables, if they have been measured.
  WideCost measured(const rules::State& state, std::size_t table) const;
  /// Whether magma will cover the place before the piece can be there.
  bool is_too_late(const rules::State& state, rules::Place place) const;
  void bound_the_tour();

  const rules::Tables& tables_;
  std::span<const Square> starts_;
  std::span<const Square> goals_;
  OffsetBound offsets_;
  /// Empty if the goals are too many to take the offset to each.
  std::vector<rules::Place> few_goals_;
  std::vector<rules::Place> visits_;
  /// To each visit, and then to the goals.
  std::vector<squares::SquareSearch> distances_;
  std::optional<TourBound> tour_;
};

}  // namespace leaper::states
