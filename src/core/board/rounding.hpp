#pragma once

#include <cstdint>

#include "board/cost.hpp"

namespace leaper {

/// The weight nearest to a cost that is known to be within the limits.
inline Weight round_to_weight(double cost) {
  // Scaling the whole cost at once would need more than a double's 53 bits. Each part is under
  // 2^31, which every processor's vector instructions can convert and multiply.
  static_assert(2 * unit_weight < INT32_MAX);
  const auto whole = static_cast<std::int32_t>(cost);
  const auto half_billionths = static_cast<std::int32_t>((cost - whole) * (2 * unit_weight));
  return static_cast<Weight>(static_cast<std::uint32_t>(whole) * std::uint64_t{unit_weight} +
                             static_cast<std::uint32_t>(half_billionths + 1) / 2);
}

}  // namespace leaper
