#pragma once

#include <tuple>

#include "exact/move_bound.hpp"
#include "search/goal_boxes.hpp"
#include "search/grid_graph.hpp"
#include "search/paged_store.hpp"
#include "search/search_problem.hpp"

namespace leaper::inline search {

/// The best-first loop on a map. It defines what every piece, cost and option means, so it is the
/// one engine that serves every query, and it never gives up on one. BestFirst explains why it is
/// exact.
class MapSearch {
 public:
  static constexpr std::string_view name = "loop";
  static bool serves(Traits /*traits*/) { return true; }

  explicit MapSearch(const GridGraph& graph);

  /// Searches with the algorithm of the options, or with A* if they name none.
  Route solve(const SearchProblem& problem);

  struct DirectRoutesOnly {};
  /// Looks depth first for a route that costs no more than the estimate at the best start, which no
  /// route can beat. Where most squares have the least cost there are many such direct routes, and
  /// it follows only one. If there is none it gives up, most often within a few steps.
  Route solve(const SearchProblem& problem, DirectRoutesOnly only);
  /// What a direct route between two squares would cost.
  double direct_cost(Cell start, Cell goal) const;

  /// Whether at most `limit` squares can be reached from `inside`, and none of `outside`.
  bool is_sealed_off(std::span<const Cell> inside, std::span<const Cell> outside,
                     std::int64_t limit, const Poll& poll);

  /// Lists every square that can be reached from the starts.
  std::vector<Square> reached_from(std::span<const Cell> starts, const Poll& poll);

 private:
  template <class Cost, class Frontier>
  Route solve(const SearchProblem& problem, const CostScale& scale, const Heuristic& heuristic,
              Frontier frontier);
  template <class Cost>
  Route solve_directly(const SearchProblem& problem, const CostScale& scale);

  template <class Cost>
  PagedStore<Cost>& fresh_store() {
    auto& store = std::get<PagedStore<Cost>>(stores_);
    store.clear();
    return store;
  }

  const GridGraph& graph_;
  MoveBound move_bound_;
  std::vector<Box> goal_boxes_;
  std::tuple<PagedStore<std::int64_t>, PagedStore<WideCost>> stores_;
  PagedStore<std::int64_t> side_store_;  // for a second search that reads the first one's records
};

}  // namespace leaper::inline search
