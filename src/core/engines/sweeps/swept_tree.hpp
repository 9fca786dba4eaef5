#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engines/sweeps/parents.hpp"
#include "leaper/field.hpp"

namespace leaper::sweeps {

/// The shortest-path tree from some starts, found by Sweeps. It needs the map no longer once it is
/// made, and any number of threads may read it.
class SweptTree {
 public:
  /// The starts are open squares, each once, and `options.threads` is at least 1.
  /// Returns nothing if it may hand over, and has met corridors.
  static std::optional<SweptTree> grow(const StepCosts& costs, std::span<const Cell> starts,
                                       const FieldOptions& options, bool may_hand_over);

  /// Infinity where no start reaches.
  double distance(Cell cell) const { return distance_of(tiles_.label(cell)); }
  void read_row(int y, std::span<double> distances) const;
  /// The index of the first start that has a cheapest route to the square, or -1 if none has.
  /// The tree must have been grown with FieldOptions::nearest.
  std::int64_t nearest(Cell cell) const;
  /// The next square toward the start. Empty at the root of a tree, and where no start reaches.
  std::optional<Cell> parent(Cell cell) const;
  /// The squares that were reached, row after row.
  std::vector<Cell> reached() const;

 private:
  SweptTree(Tiles tiles, double one, double limit, std::optional<StartNumbers> numbers)
      : tiles_(std::move(tiles)), one_(one), limit_(limit), numbers_(std::move(numbers)) {}

  double distance_of(double label) const { return label <= limit_ ? label / one_ : infinity; }

  Tiles tiles_;
  double one_;
  /// It is finite, so that a label is within it only if its square was reached.
  double limit_;
  std::optional<StartNumbers> numbers_;
};

}  // namespace leaper::sweeps
