#pragma once

#include <tuple>

#include "engines/buckets/bucket_ring.hpp"
#include "exact/move_bound.hpp"
#include "search/grid_graph.hpp"
#include "search/paged_store.hpp"
#include "search/search_problem.hpp"

namespace leaper::buckets {

/// A* on a bucket queue. It groups squares by f, rounded down to a narrow bucket, and never sorts
/// them, so it may expand a square again at a lower cost.
///
/// Why it is exact. Every square whose cost has fallen since it was last expanded waits in the
/// bucket of its f or an earlier one, and the estimate is consistent. So as long as the best known
/// cost at a goal is too high, some square of a cheapest route is waiting with a lower f. The
/// search goes on until all buckets up to that cost are empty.
///
/// Where costs differ by less than a bucket's width, the same squares would be expanded over and
/// over. With Estimate::full the search then gives up. Estimate::reduced takes a bucket's width off
/// each step of the estimate, which stays consistent. Every step then leads to a later bucket, so a
/// square's cost is final when it is expanded, and the search gives up only if its starts are too
/// far apart for the ring.
class BucketAStar {
 public:
  /// A square's label is twice its cost so far, plus 1 while it is in the queue.
  template <class Cost>
  using Labels = PagedArray<Cost, 32>;

  enum class Estimate { full, reduced };

  static constexpr std::string_view name = "buckets";
  /// With widely spread costs or free squares, a bucket would be wider than the cheapest step.
  static bool serves(Traits traits) {
    return traits.are_among({Trait::orthogonal, Trait::octile, Trait::octile_cutting_corners,
                             Trait::king, Trait::short_leaps, Trait::long_leaps,
                             Trait::unequal_costs, Trait::thin_walls, Trait::several_starts,
                             Trait::several_goals});
  }

  explicit BucketAStar(const GridGraph& graph)
      : graph_(graph), move_bound_(graph.moves()), labels_(graph.grid(), graph.grid()) {}

  Route solve(const SearchProblem& problem, Estimate estimate);

 private:
  const GridGraph& graph_;
  MoveBound move_bound_;
  BucketRing ring_;
  std::tuple<Labels<std::int64_t>, Labels<WideCost>> labels_;
};

}  // namespace leaper::buckets
