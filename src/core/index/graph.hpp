#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "index/effort.hpp"
#include "leaper/grid.hpp"
#include "leaper/moves.hpp"
#include "search/cell.hpp"

namespace leaper::indexing {

using Node = std::uint32_t;
/// No node, square or place.
constexpr std::uint32_t none = UINT32_MAX;

/// Numbered lists, end to end.
template <class Item>
struct Lists {
  std::vector<std::uint32_t> starts{0};
  std::vector<Item> items;

  std::span<const Item> operator[](std::size_t list) const {
    return std::span(items).subspan(starts[list], starts[list + 1] - starts[list]);
  }
  void end_list() { starts.push_back(Effort::counted(items.size())); }
  bool operator==(const Lists&) const = default;
};

/// For each number below `count`, the lists that hold it, in order.
Lists<Node> inverted(const Lists<Node>& lists, std::size_t count);

/// What is labelled, and how a square joins it.
struct Graph {
  /// In Z-order, so that nodes which are near on the map are near in memory.
  std::vector<Cell> cells;
  /// Each list is sorted.
  Lists<Node> arcs;
  /// Lists of nodes, each ending in `none`; and for each square, where its list begins.
  std::vector<Node> links{none};
  std::vector<std::uint32_t> links_of;

  /// Sorts `cells`, and gives each square's node, or `none`.
  std::vector<Node> number_cells(const Grid& grid);
};

/// Whether routes need to bend only at the walls' corners.
bool suits_corners(const Grid& grid, const Moves& moves);

/// The convex corners of the walls. Each square is linked to its jump points.
Graph corner_graph(const Grid& grid, const Moves& moves, Effort& effort);
/// The open squares and the piece's moves. Each square is linked to itself.
Graph square_graph(const Grid& grid, const Moves& moves, Effort& effort);

inline std::size_t place_of(Cell cell, const Grid& grid) {
  return static_cast<std::size_t>(cell.y * grid.width() + cell.x);
}

}  // namespace leaper::indexing
