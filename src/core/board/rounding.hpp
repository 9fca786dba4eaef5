#pragma once

#include "board/cost.hpp"

namespace leaper {

/// The weight nearest to a cost that is known to be within the limits.
inline Weight round_to_weight(double cost) {
  // Scaling the whole cost at once would need more than a double's 53 bits.
  const auto whole = static_cast<Weight>(cost);
  const auto half_billionths =
      static_cast<Weight>((cost - static_cast<double>(whole)) * (2 * unit_weight));
  return whole * unit_weight + (half_billionths + 1) / 2;
}

}  // namespace leaper
