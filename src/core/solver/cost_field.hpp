#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "engines/waves/waves.hpp"
#include "leaper/field.hpp"

namespace leaper::solver {

/// A field for any costs and options.
class CostField {
 public:
  /// The starts are on the grid, in the caller's order.
  CostField(const MapRules& rules, std::span<const Square> starts, const FieldOptions& options);

  double distance(Cell cell) const {
    return labels_.has_reached(cell) ? labels_.unit.to_double(labels_.cost(cell)) : no_route;
  }
  void read_row(int y, std::span<double> distances) const;
  std::int64_t nearest(Cell cell) const {
    return labels_.has_reached(cell) ? start_numbers_[labels_.start_of(cell)] : -1;
  }

  std::optional<Cell> next(Cell cell) const;
  void prepare_next(const Poll& poll) const;
  /// From a square that was reached to its start.
  Path way_back(Cell cell) const { return labels_.way_back(cell); }
  std::vector<Cell> reached() const { return labels_.pages.written(); }

 private:
  /// What it takes to search for the cheapest ways back, once they are wanted.
  struct WaysBack {
    explicit WaysBack(const MapRules& rules)
        : walls(GridInternals::walls_of(rules.grid())), moves(rules.moves()) {}

    Grid walls;
    Moves moves;
    std::vector<Weight> start_weights;
    std::mutex mutex;
    std::optional<waves::Labels> labels;
    std::atomic<bool> is_ready = false;
  };

  waves::Labels search(const MapRules& rules, std::span<const Square> starts,
                       const FieldOptions& options);
  Grid recovered_grid(const Poll& poll) const;

  std::vector<Cell> starts_;  // the open ones, each once
  std::vector<std::int64_t> start_numbers_;
  waves::Labels labels_;
  /// Null where the way out serves as the way back.
  std::unique_ptr<WaysBack> ways_back_;
};

}  // namespace leaper::solver
