#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "engines/sweeps/swept_tree.hpp"
#include "leaper/field.hpp"

namespace leaper::solver {

/// A field where each direction has a cost of its own, by the sweeps. On a slope the way back to a
/// start may cost more than the way out, or not exist, so next() has a search of its own.
class DirectionalField {
 public:
  /// The starts are on the grid, in the caller's order.
  DirectionalField(const Grid& grid, const Moves& moves, std::span<const Square> starts,
                   const FieldOptions& options);

  double distance(Cell cell) const { return outward_->distance(cell); }
  void read_row(int y, std::span<double> distances) const { outward_->read_row(y, distances); }
  std::int64_t nearest(Cell cell) const;

  std::optional<Cell> next(Cell cell) const;
  void prepare_next(const Poll& poll) const;
  /// The squares of the route from a start to a square that was reached, last first.
  Path way_back(Cell cell) const;
  std::vector<Cell> reached() const { return outward_->reached(); }

 private:
  /// The cheapest routes toward the starts, which are searched for when they are first wanted.
  struct Inward {
    Inward(Grid squares, Moves piece, FieldOptions limits)
        : grid(std::move(squares)), moves(std::move(piece)), options(std::move(limits)) {}

    Grid grid;
    Moves moves;
    FieldOptions options;
    std::mutex mutex;
    std::optional<sweeps::SweptTree> tree;
    std::atomic<bool> is_ready = false;
  };

  std::vector<Cell> sorted_starts_;
  /// For each start of the tree, its place in the caller's list.
  std::vector<std::int64_t> start_numbers_;
  std::optional<sweeps::SweptTree> outward_;
  /// Null where the outward routes serve as the way back.
  std::unique_ptr<Inward> inward_;
};

}  // namespace leaper::solver
