#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "solver/route_tree.hpp"

namespace leaper::solver {

/// Whether a field's next() may walk the routes from its starts backward. The way back pays for
/// the start instead of the far end, and pairs each square's cost with another step's length. With
/// one start and one length, that changes every route alike, so the cheapest stays the cheapest.
bool may_retrace_routes(const GridGraph& graph, std::size_t open_starts,
                        const FieldOptions& options);

/// A field for any leaper on any grid. It serves where the faster fields do not: among free squares
/// and thin walls.
class DijkstraField {
 public:
  /// The starts are on the grid, in the caller's order.
  DijkstraField(const GridGraph& graph, std::span<const Square> starts,
                const FieldOptions& options);

  double distance(Cell cell) const { return outward_.distance(cell); }
  void read_row(int y, std::span<double> distances) const;
  std::int64_t nearest(Cell cell) const { return outward_.nearest(cell); }

  std::optional<Cell> next(Cell cell) const;
  void prepare_next(const Poll& poll) const;
  /// The route from a square that was reached back to its start.
  Path way_back(Cell cell) const { return outward_.way_back(cell); }
  std::vector<Cell> reached() const { return outward_.reached(); }

 private:
  /// The cheapest routes toward the starts, which are searched for when they are first wanted.
  struct Inward {
    explicit Inward(const GridGraph& graph) : grid(graph.grid()), moves(graph.moves()) {}

    Grid grid;
    Moves moves;
    std::mutex mutex;
    std::optional<RouteTree> tree;
    std::atomic<bool> is_ready = false;
  };

  RouteTree outward_;
  std::vector<Cell> open_starts_;  // sorted
  /// Null where the outward routes serve as the way back.
  std::unique_ptr<Inward> inward_;
};

}  // namespace leaper::solver
