#include "index/any_angle/labels.hpp"
#include "index/any_angle/lookup.hpp"
#include "index/any_angle/views.hpp"
#include "index/pruned_search.hpp"

namespace leaper::any_angle {

indexing::IndexFile build_index(const Grid& grid, const Moves& moves,
                                const IndexOptions& options) try {
  indexing::BuildContext context(options, true);
  const indexing::Graph graph = tangent_graph(grid, context);
  const Views views = find_views(grid, graph.cells, context);
  const FanLabels labels = label_fans(grid, graph, context);
  IndexTables tables{views.rectangle_of, views.lists.starts, views.lists.items,
                     labels.fans,        labels.labels,      labels.waypoints};
  return {grid, moves, sizeof(double), indexing::bytes_of_tables(tables)};
} catch (const indexing::Overflow&) {
  throw Error("this map has too many corners for an index; search without one, which is as exact",
              {}, std::make_error_code(std::errc::not_enough_memory));
}

}  // namespace leaper::any_angle
