#include <algorithm>
#include <bit>

#include "board/grid_internals.hpp"
#include "index/graph.hpp"

namespace leaper::indexing {

Graph square_graph(const Grid& grid, const Moves& moves, BuildContext& context) {
  std::size_t open = 0;
  for (int y = 0; y < grid.height(); ++y) {
    for (const std::uint64_t word : grid.row(y)) open += std::popcount(word);
  }
  const auto squares = static_cast<std::size_t>(grid.width() * grid.height());
  context.charge(squares * 2 * sizeof(Node) + open * 2 * (sizeof(Cell) + 3 * sizeof(Node)));

  Graph graph;
  for (Cell cell; cell.y < grid.height(); ++cell.y) {
    for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
      if (grid.is_open(square_of(cell))) graph.cells.push_back(cell);
    }
  }
  const std::vector<Node> node_at = graph.number_cells(grid);
  graph.links_of.resize(squares);
  for (Node node = 0; node < graph.cells.size(); ++node) {
    if (node % 1024 == 0) context.poll();
    const Cell cell = graph.cells[node];
    graph.links_of[place_of(cell, grid)] = BuildContext::checked_size(graph.links.size());
    graph.links.insert(graph.links.end(), {node, none});

    for (const Step step : moves.steps_from(square_of(cell))) {
      for (Cell at = cell; can_step(grid, moves.corner_cutting(), square_of(at), step);) {
        at = at + step;
        context.charge(3 * sizeof(Node));
        graph.arcs.items.push_back(node_at[place_of(at, grid)]);
        if (!moves.rides()) break;
      }
    }
    std::sort(graph.arcs.items.begin() + graph.arcs.starts.back(), graph.arcs.items.end());
    graph.arcs.end_list();
  }
  return graph;
}

}  // namespace leaper::indexing
