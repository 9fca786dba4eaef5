#include <optional>

#include "index/canonical_path.hpp"
#include "index/lookup.hpp"
#include "index/packing.hpp"

namespace leaper::indexing {
namespace {

template <class Distance>
std::vector<PackedLabels<Distance>> packed_labels(const Graph& graph, const Metric& metric,
                                                  BuildContext& context) {
  Labelling<Distance> labelling(
      graph, [&](Cell from, Cell to) { return metric.arc_length(from, to); }, context);
  const std::vector<Rank> slots = grouped_hubs(labelling, context);
  std::vector<PackedLabels<Distance>> sides;
  sides.reserve(labelling.directions.size());
  for (std::size_t way = 0; way < labelling.directions.size(); ++way) {
    sides.emplace_back(std::move(labelling.directions[way]), std::move(labelling.trees[way]), slots,
                       context);
  }
  return sides;
}

/// Gives nothing if a distance does not fit the type. The context is a copy, so that the memory of
/// a failed attempt is not charged to the next.
template <class Distance>
std::optional<IndexFile> try_to_build(const Grid& grid, const Moves& moves, const Graph& graph,
                                      BuildContext context) try {
  const Metric metric(grid, moves, std::is_same_v<Distance, Distance32>);
  if (metric.longest_path_length() > Limits<Distance>::path) return std::nullopt;
  const auto sides = packed_labels<Distance>(graph, metric, context);

  Tables<Distance> tables{graph.cells,       graph.links,     graph.links_of,
                          graph.step_bitmap, sides[0].side(), {}};
  if (sides.size() > 1) tables.of_starts = sides[1].side();
  return IndexFile(grid, moves, sizeof(Distance), bytes_of_tables(tables));
} catch (const Overflow&) {
  return std::nullopt;
}

}  // namespace

IndexFile build_index(const Grid& grid, const Moves& moves, const IndexOptions& options) {
  check_moves_fit(grid, moves);
  const bool over_corners = suits_corners(grid, moves);
  BuildContext context(options, over_corners);
  const Graph graph =
      over_corners ? corner_graph(grid, moves, context) : square_graph(grid, moves, context);
  if (auto file = try_to_build<Distance32>(grid, moves, graph, context)) return std::move(*file);
  if (auto file = try_to_build<Distance64>(grid, moves, graph, context)) return std::move(*file);
  if (auto file = try_to_build<Distance128>(grid, moves, graph, context)) return std::move(*file);
  throw Error(
      "the costs of this map have too many digits for an index that also has free squares; round "
      "them to fewer decimals");
}

}  // namespace leaper::indexing
