#include "search/map_estimate.hpp"

#include <fmt/format.h>

#include <cmath>

#include "leaper/knight.hpp"

namespace leaper::inline search {

template <class Cost>
Cost MapEstimate<Cost>::of_chosen_heuristic(int dx, int dy) const {
  if (heuristic_.kind() != Heuristic::Kind::custom) {
    return least_cost_of(knight_lower_bound(heuristic_, {0, 0}, {dx, dy}));
  }
  const double estimate = heuristic_.function()(dx, dy);
  if (std::isnan(estimate)) {
    throw Error(fmt::format("the heuristic '{}' is not a number at dx={}, dy={}", heuristic_.name(),
                            dx, dy));
  }
  return static_cast<Cost>(scale_.unit().from_double(estimate, ceiling));
}

template class MapEstimate<std::int64_t>;
template class MapEstimate<WideCost>;

}  // namespace leaper::inline search
