#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "engines/sweeps/sweeps.hpp"
#include "leaper/options.hpp"

namespace leaper::sweeps {

/// For each square of some tiles, the number of the start that serves it, in as few bytes as it
/// takes.
class StartNumbers {
 public:
  StartNumbers(int tiles, std::size_t starts);

  /// -1 until it has been set.
  std::int64_t get(int tile, int index) const {
    std::int64_t stored = 0;
    for (std::size_t i = 0; i < bytes_; ++i) stored |= std::int64_t{at(tile, index)[i]} << 8 * i;
    return stored - 1;
  }
  void set(int tile, int index, std::int64_t number) {
    for (std::size_t i = 0; i < bytes_; ++i)
      at(tile, index)[i] = static_cast<std::uint8_t>((number + 1) >> 8 * i);
  }

 private:
  std::uint8_t* at(std::size_t tile, int index) const {
    return &numbers_[(tile * tile_area + index) * bytes_];
  }

  std::size_t bytes_;
  ZeroedArray<std::uint8_t> numbers_;
};

/// Leaves each square of a finished search one marked step, from its parent, and a start none.
///
/// On a plateau, where steps add nothing, tight steps form cycles. So the parents are chosen
/// breadth first from the starts, along tight steps, which also crosses a plateau in the fewest
/// moves.
///
/// Given `numbers`, it does that for one start after another, so that the first start wins a tie.
/// A start that an earlier one reaches for free then has a parent too.
void choose_parents(Sweeps& search, std::span<const Cell> starts, StartNumbers* numbers,
                    ThreadTeam& team, const Poll& poll);

}  // namespace leaper::sweeps
