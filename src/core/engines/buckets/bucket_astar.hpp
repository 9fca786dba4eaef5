#pragma once

#include <tuple>

#include "engines/buckets/bucket_ring.hpp"
#include "exact/move_bound.hpp"
#include "search/map_rules.hpp"
#include "search/paged_store.hpp"
#include "search/task.hpp"

namespace leaper::buckets {

/// A* tuned for speed. It files squares by f rounded down to a narrow
/// bucket and never sorts them, so it may expand a square again at a lower cost.
///
/// Why it is exact. Every square whose cost fell since it was last expanded waits in the bucket of
/// its f, or an earlier one, and the estimate is consistent. So until the best cost at a goal is
/// the least, a square of a cheapest route waits with a lower f, and the search goes on until the
/// buckets up to that cost are empty.
///
/// Where costs differ by less than a bucket's width, the same squares would be expanded over and
/// over. A bold search then gives up. A wary one takes a bucket's width off each step of its
/// estimate, which is still consistent: every step now leads to a later bucket, so a square's cost
/// is final when its turn comes. Only starts too far apart for the ring can make that one give up.
class BucketAStar {
 public:
  /// A square's cost so far, doubled, plus 1 while it waits.
  template <class Cost>
  using Marks = PagedArray<Cost, 32>;

  enum class Estimate { bold, wary };

  static constexpr std::string_view name = "buckets";
  /// With widely spread costs or free squares, a bucket would be wider than the cheapest step.
  static bool serves(Traits traits) {
    return traits.are_among({Trait::orthogonal, Trait::octile, Trait::octile_cutting_corners,
                             Trait::king, Trait::short_leaps, Trait::long_leaps,
                             Trait::unequal_costs, Trait::thin_walls, Trait::several_starts,
                             Trait::several_goals});
  }

  explicit BucketAStar(const MapRules& rules)
      : rules_(rules), move_bound_(rules.moves()), marks_(rules.grid(), rules.grid()) {}

  Route solve(const Task& task, Estimate estimate);

 private:
  const MapRules& rules_;
  MoveBound move_bound_;
  BucketRing ring_;
  std::tuple<Marks<std::int64_t>, Marks<WideCost>> marks_;
};

}  // namespace leaper::buckets
