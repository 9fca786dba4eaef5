#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

namespace leaper {

/// The effective branching factor of a search: the b for which 1 + b + ... + b^moves = generated,
/// to nine decimals. There is none unless the route has a move and two nodes were generated.
inline std::optional<double> effective_branching(std::int64_t moves, std::int64_t generated) {
  if (moves < 1 || generated < 2) return std::nullopt;
  const auto levels = static_cast<double>(moves) + 1;
  const auto nodes_of_tree = [levels](double b) {
    return b == 1 ? levels : std::expm1(levels * std::log(b)) / (b - 1);
  };
  double low = 0;
  auto high = static_cast<double>(generated);
  for (int halving = 0; halving < 100; ++halving) {
    const double middle = (low + high) / 2;
    (nodes_of_tree(middle) < static_cast<double>(generated) ? low : high) = middle;
  }
  return std::round(high * 1e9) / 1e9;
}

}  // namespace leaper
