#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "index/build_context.hpp"
#include "leaper/grid.hpp"
#include "leaper/moves.hpp"
#include "search/cell.hpp"

namespace leaper::indexing {

using Node = std::uint32_t;
/// Stands for no node, square or position.
constexpr std::uint32_t none = UINT32_MAX;

/// Numbered lists, stored one after another in a single array.
template <class Item>
struct Lists {
  std::vector<std::uint32_t> starts{0};
  std::vector<Item> items;

  std::span<const Item> operator[](std::size_t list) const {
    return std::span(items).subspan(starts[list], starts[list + 1] - starts[list]);
  }
  void end_list() { starts.push_back(BuildContext::checked_size(items.size())); }
  bool operator==(const Lists&) const = default;
};

/// Makes `count` lists on all threads, by calling fill(thread, number, list) for each. It charges
/// for them as they grow, and for two more copies.
template <class Item>
Lists<Item> collect(std::size_t count, BuildContext& context, auto fill) {
  constexpr std::size_t at_once = 512;
  Lists<Item> lists;
  std::vector<std::vector<Item>> some(at_once);
  for (std::size_t done = 0; done < count; done += at_once) {
    some.resize(std::min(at_once, count - done));
    context.share_out(some.size(), [&](std::size_t thread, std::size_t i, const Poll& /*poll*/) {
      some[i].clear();
      fill(thread, static_cast<std::uint32_t>(done + i), some[i]);
    });
    for (const std::vector<Item>& list : some) {
      context.charge(3 * list.size() * sizeof(Item));
      lists.items.insert(lists.items.end(), list.begin(), list.end());
      lists.end_list();
    }
  }
  return lists;
}

/// For each number below `count`, the lists that hold it, in order.
Lists<Node> inverted(const Lists<Node>& lists, std::size_t count);

/// The graph whose nodes get labels, and the nodes at which each square enters it.
struct Graph {
  /// The nodes, in Z-order, so that nodes which are near on the map are near in memory.
  std::vector<Cell> cells;
  /// Each list is sorted.
  Lists<Node> arcs;
  /// Lists of nodes, each ending in `none`; and for each square, where its list begins.
  std::vector<Node> links{none};
  std::vector<std::uint32_t> links_of;
  /// The bits of a StepBitmap. They are empty unless the nodes are corners.
  std::vector<std::uint8_t> step_bitmap;

  /// Sorts `cells`, and gives each square's node, or `none`.
  std::vector<Node> number_cells(const Grid& grid);
};

/// Whether routes need to bend only at the walls' corners.
bool suits_corners(const Grid& grid, const Moves& moves);

/// The convex corners of the walls. Each square is linked to the jump points that it needs.
Graph corner_graph(const Grid& grid, const Moves& moves, BuildContext& context);
/// The open squares and the piece's moves. Each square is linked to itself.
Graph square_graph(const Grid& grid, const Moves& moves, BuildContext& context);

inline std::size_t place_of(Cell cell, const Grid& grid) {
  return static_cast<std::size_t>(cell.y * grid.width() + cell.x);
}

}  // namespace leaper::indexing
