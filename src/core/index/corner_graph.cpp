// The subgoal graph of Uras, Koenig and Hernández (2013), entered by the jump points of Harabor and
// Grastien (2011). docs/index.md argues why both keep every distance.

#include <tsl/robin_map.h>

#include <algorithm>

#include "board/sort_unique.hpp"
#include "index/file.hpp"
#include "index/stop_scanner.hpp"
#include "search/grid_graph.hpp"

namespace leaper::indexing {
namespace {

Headings legal_steps(const Grid& grid, const Moves& moves, const BuildContext& context) {
  const GridGraph graph(grid, moves);
  Headings legal(grid.width() * grid.height());
  for (Cell cell; cell.y < grid.height(); ++cell.y) {
    context.poll();
    for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
      if (grid.is_open(square_of(cell))) legal[place_of(cell, grid)] = graph.legal_unit_steps(cell);
    }
  }
  return legal;
}

/// The straight headings on which a square is a jump point: a side opens that was closed a step
/// ago.
unsigned jump_headings(Cell cell, const Grid& grid, const Headings& legal) {
  const unsigned here = legal[place_of(cell, grid)];
  unsigned headings = 0;
  for (unsigned heading = 0; heading < 4; ++heading) {
    const unsigned back = heading ^ 2;
    if ((here >> back & 1) == 0) continue;
    const unsigned sides = heading % 2 == 0 ? 0b1010 : 0b0101;
    if ((here & ~legal[place_of(cell + compass[back], grid)] & sides) != 0)
      headings |= 1 << heading;
  }
  return headings;
}

/// Joins two corners if each is among the stops of the other.
void join_corners(Graph& graph, const Grid& grid, const StopScanner& scanner,
                  const std::vector<Node>& node_at, BuildContext& context) {
  Lists<Node> seen;
  for (const Cell cell : graph.cells) {
    if (seen.starts.size() % 1024 == 0) context.poll();
    scanner.for_each_stop(place_of(cell, grid), [&](std::uint32_t stop) {
      context.charge(4 * sizeof(Node));
      seen.items.push_back(node_at[stop]);
    });
    std::sort(seen.items.begin() + seen.starts.back(), seen.items.end());
    seen.items.erase(std::unique(seen.items.begin() + seen.starts.back(), seen.items.end()),
                     seen.items.end());
    seen.end_list();
  }
  const Lists<Node> seen_by = inverted(seen, graph.cells.size());
  for (Node node = 0; node < graph.cells.size(); ++node) {
    std::ranges::set_intersection(seen[node], seen_by[node], std::back_inserter(graph.arcs.items));
    graph.arcs.end_list();
  }
}

/// Squares with the same jump points share one list.
void link_squares(Graph& graph, const Headings& legal, const StopScanner& scanner,
                  const std::vector<Node>& node_at, BuildContext& context) {
  tsl::robin_map<std::uint64_t, std::uint32_t> place_by_hash;
  constexpr std::size_t bytes_per_list = 96;  // of that table, while it grows
  std::vector<Node> list;
  graph.links_of.resize(legal.size());
  for (std::size_t square = 0; square < legal.size(); ++square) {
    if (square % 4096 == 0) context.poll();
    if (legal[square] == 0) continue;
    if ((legal[square] >> 2 & 1) != 0 && scanner.has_the_stops_of_its_left(square)) {
      graph.links_of[square] = graph.links_of[square - 1];
      continue;
    }
    list.clear();
    scanner.for_each_stop(square, [&](std::uint32_t stop) { list.push_back(node_at[stop]); });
    sort_unique(list);
    list.push_back(none);

    std::uint32_t& place = place_by_hash[hash_of(std::as_bytes(std::span(list)))];
    if (std::ranges::mismatch(list, std::span(graph.links).subspan(place)).in1 != list.end()) {
      context.charge(bytes_per_list + 3 * sizeof(Node) * list.size());
      place = BuildContext::checked_size(graph.links.size());
      graph.links.insert(graph.links.end(), list.begin(), list.end());
    }
    graph.links_of[square] = place;
  }
}

}  // namespace

Graph corner_graph(const Grid& grid, const Moves& moves, BuildContext& context) {
  const auto squares = static_cast<std::size_t>(grid.width() * grid.height());
  context.charge(squares *
                 (StopScanner::bytes_per_square(moves.is_octile()) + 2 * sizeof(Node) + 3));
  const Headings legal = legal_steps(grid, moves, context);
  Headings jump_points(squares);
  Headings corners(squares);
  Graph graph;
  for (Cell cell; cell.y < grid.height(); ++cell.y) {
    context.poll();
    for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
      const std::size_t square = place_of(cell, grid);
      jump_points[square] = jump_headings(cell, grid, legal);
      if (jump_points[square] == 0) continue;
      corners[square] = UINT8_MAX;
      context.charge(4 * sizeof(Cell));
      graph.cells.push_back(cell);
    }
  }
  const std::vector<Node> node_at = graph.number_cells(grid);
  graph.step_bitmap = StepBitmap::bits_of(grid, moves, [&] { context.poll(); });
  const StepBitmap steps(grid, moves.is_octile(), graph.step_bitmap);
  const auto scanner_for = [&](const Headings& stops) {
    return StopScanner(grid, moves.is_octile(), legal, stops, steps, context);
  };
  join_corners(graph, grid, scanner_for(corners), node_at, context);
  link_squares(graph, legal, scanner_for(jump_points), node_at, context);
  return graph;
}

}  // namespace leaper::indexing
