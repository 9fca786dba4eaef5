#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "leaper/square.hpp"

namespace leaper::inline exact {

/// Tests and bounds for a list of one-way steps that depend only on the offset to the goal. See
/// docs/leapers.md.
class StepBounds {
 public:
  explicit StepBounds(std::span<const Step> steps);

  /// Whether whole numbers of the steps, negative ones too, add up to the offset.
  bool is_on_lattice(std::int64_t dx, std::int64_t dy) const;
  /// Returns a consistent lower bound on the number of moves, or nothing if the offset is outside
  /// the cone that the steps span.
  std::optional<std::int64_t> least_moves(std::int64_t dx, std::int64_t dy) const;

 private:
  /// No step has a greater product with the normal than `most`, which is never negative.
  struct Side {
    std::int64_t nx;
    std::int64_t ny;
    std::int64_t most;
  };

  void add_to_lattice(Step step);

  /// The lattice has the basis (a, b) and (0, d).
  std::int64_t a_ = 0;
  std::int64_t b_ = 0;
  std::int64_t d_ = 0;
  std::vector<Side> sides_;
};

}  // namespace leaper::inline exact
