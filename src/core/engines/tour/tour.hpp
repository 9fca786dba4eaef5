#pragma once

// Keys and visits, by a search among the stops alone: the keys, the doors and the squares to visit.
//
// Why it is exact. Cut a route wherever it stands on a stop. No leg has a stop inside it, so a leg
// is legal whatever the piece holds, and changes nothing that it holds before the leg's end. A leg
// can therefore be replaced by the cheapest with the same ends, the same headings there and no more
// breaks. Those are measured once, and A* finds the cheapest sequence of them.
//
// That needs a leg to depend on nothing else. So magma must not spread, and no door may bar a move
// that only passes it.

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engines/tour/leg_table.hpp"
#include "engines/tour/stop_space.hpp"

namespace leaper::tour {

/// The searches among the stops from one set of starts.
class Tour {
 public:
  static bool serves(const rules::Tables& tables);
  /// The goals that are not stops, to which the legs have to be measured.
  static std::vector<Square> goals_between_stops(const rules::Tables& tables,
                                                 std::span<const Square> goals);

  Tour(LegSearch& search, LegCache& cache, states::Budget& budget)
      : tables_(search.tables()), search_(search), cache_(cache), budget_(budget) {}

  /// Measures the legs for routes to the nearest of these sorted goals or, if there are none, to
  /// wherever the last visit is made. Returns false if the budget runs out.
  bool prepare(std::span<const Square> starts, std::span<const Square> goals);
  /// The same for routes to each goal in turn. Call aim_at() before each.
  bool prepare_for_each(std::span<const Square> starts, std::span<const Square> goals);
  void aim_at(std::span<const Square> goals);

  /// The cheapest route, with only its status and cost unless `wants_moves`. It begins by assuming
  /// these keys: see assumed_keys.hpp.
  Route solve(rules::Items assumed, bool wants_moves);
  /// Every set of items that is ever held on a cheapest route, sorted, if these keys are held from
  /// the start. Returns nothing if the budget runs out.
  std::optional<std::vector<rules::Items>> held_on_cheapest_routes(rules::Items assumed);

 private:
  bool build_graph(std::span<const Square> goals_in_table);
  StopSpace space_for(rules::Items assumed);
  /// Where each vertex is, for all but the first and the last state of a route.
  std::vector<rules::State> on_the_map(std::span<const StopSpace::State> route) const;
  /// Searches for each leg again, as the tables keep only their costs.
  void add_moves(Route& route, std::span<const StopSpace::State> order);

  const rules::Tables& tables_;
  LegSearch& search_;
  LegCache& cache_;
  states::Budget& budget_;

  std::span<const Square> starts_;
  std::span<const Square> goals_;
  std::vector<Square> goals_between_stops_;
  std::shared_ptr<LegTable> table_;
  std::optional<Legs> from_starts_;
  StopGraph graph_;
  /// The legs from each vertex.
  std::vector<const Legs*> legs_;
  StopDistances distances_;
};

}  // namespace leaper::tour
