#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "leaper/field.hpp"
#include "search/goal_boxes.hpp"
#include "search/grid_graph.hpp"
#include "search/paged_store.hpp"

namespace leaper::solver {

/// The shortest-path tree from some starts, grown by the best-first loop as Dijkstra's algorithm.
/// It serves any leaper on any grid, free squares and thin walls included. It needs the grid no
/// longer once it is made, and any number of threads may read it.
///
/// A square's parent changes only when a strictly cheaper route is found, so the parents never form
/// a cycle, even among free squares.
class RouteTree {
 public:
  /// Whether routes cost as walked away from the starts, or toward them.
  enum class Direction { outward, inward };

  /// The starts are on the grid, in the caller's order. Those on walls reach nothing.
  RouteTree(const GridGraph& graph, std::span<const Square> starts, const FieldOptions& options,
            Direction direction = Direction::outward);

  /// no_route where no start reaches.
  double distance(Cell cell) const;
  /// The next square toward the start. Empty at the root of a tree, and where no start reaches.
  std::optional<Cell> parent(Cell cell) const;
  /// The route from a square that was reached back to its start.
  Path way_back(Cell cell) const;
  /// The index of the first start that has a cheapest route to the square, or -1 if none has.
  /// The tree must have been made with FieldOptions::nearest.
  std::int64_t nearest(Cell cell) const;

  /// The squares that were reached, row after row.
  std::vector<Cell> reached() const;
  std::int64_t expanded() const { return expanded_; }
  std::int64_t generated() const { return generated_; }

 private:
  void grow(const auto& space, auto frontier, std::span<const Square> starts, const Poll& poll);
  void assign_to_starts(const auto& space, std::span<const Square> starts, const Poll& poll);

  CostUnit unit_;
  std::variant<PagedStore<std::int64_t>, PagedStore<WideCost>> records_;
  PagedArray<std::int32_t, 32> nearest_;
  /// Encloses every square that was reached.
  Box bounds_{{INT32_MAX, INT32_MAX}, {-1, -1}};
  std::int64_t expanded_ = 0;
  std::int64_t generated_ = 0;
};

}  // namespace leaper::solver
