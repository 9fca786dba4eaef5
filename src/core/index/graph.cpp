#include "index/graph.hpp"

#include <algorithm>
#include <numeric>

#include "search/traits.hpp"

namespace leaper::indexing {
namespace {

/// The coordinate with the highest differing bit decides (Chan, 2002).
bool is_earlier_in_z(Cell a, Cell b) {
  const int across = a.x ^ b.x;
  const int down = a.y ^ b.y;
  return down < across && down < (down ^ across) ? a.x < b.x : a.y < b.y;
}

}  // namespace

Lists<Node> inverted(const Lists<Node>& lists, std::size_t count) {
  Lists<Node> result{std::vector<std::uint32_t>(count + 1), std::vector<Node>(lists.items.size())};
  for (const Node item : lists.items) ++result.starts[item];
  std::partial_sum(result.starts.begin(), result.starts.end(), result.starts.begin());
  for (auto list = static_cast<Node>(lists.starts.size() - 1); list-- > 0;) {
    for (const Node item : lists[list]) result.items[--result.starts[item]] = list;
  }
  return result;
}

std::vector<Node> Graph::number_cells(const Grid& grid) {
  std::sort(cells.begin(), cells.end(), [](Cell a, Cell b) { return is_earlier_in_z(a, b); });
  std::vector<Node> nodes(grid.width() * grid.height(), none);
  for (Node node = 0; node < cells.size(); ++node) nodes[place_of(cells[node], grid)] = node;
  return nodes;
}

bool suits_corners(const Grid& grid, const Moves& moves) {
  return (traits_of(moves) | traits_of(grid, moves.step_cost()))
      .are_among({Trait::orthogonal, Trait::octile});
}

}  // namespace leaper::indexing
