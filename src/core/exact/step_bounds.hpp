#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "leaper/square.hpp"

namespace leaper::inline exact {

/// What an offset alone says about a list of one-way steps. See docs/leapers.md.
class StepBounds {
 public:
  explicit StepBounds(std::span<const Step> steps);

  /// Whether whole numbers of the steps, negative ones too, add up to the offset.
  bool is_on_lattice(std::int64_t dx, std::int64_t dy) const;
  /// A consistent lower bound on the number of moves. Nothing outside the steps' cone.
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
