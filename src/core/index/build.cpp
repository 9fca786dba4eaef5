#include <optional>

#include "index/lookup.hpp"
#include "index/packing.hpp"
#include "index/runs.hpp"

namespace leaper::indexing {
namespace {

template <class Distance>
std::vector<PackedSide<Distance>> packed_labels(const Graph& graph, const Ruler& ruler,
                                                Effort& effort) {
  Labelling<Distance> labelling(graph, ruler, effort);
  const std::vector<Rank> slots = grouped_hubs(labelling, effort);
  std::vector<PackedSide<Distance>> sides;
  sides.reserve(labelling.directions.size());
  for (std::size_t way = 0; way < labelling.directions.size(); ++way) {
    sides.emplace_back(std::move(labelling.directions[way]), std::move(labelling.trees[way]), slots,
                       effort);
  }
  return sides;
}

/// Nothing if a distance does not fit. It takes a copy of the effort, as what it takes is then
/// free.
template <class Distance>
std::optional<IndexFile> try_to_build(const Grid& grid, const Moves& moves, const Graph& graph,
                                      Effort effort) try {
  const Ruler ruler(grid, moves, std::is_same_v<Distance, Narrow>);
  if (ruler.of_longest_run() > Limits<Distance>::run) return std::nullopt;
  const auto sides = packed_labels<Distance>(graph, ruler, effort);
  std::vector<std::uint8_t> runways;
  if (ruler.is_over_corners()) runways = Runways::bits_of(grid, moves, [&] { effort.poll(); });

  Tables<Distance> tables{graph.cells, graph.links, graph.links_of, runways, sides[0].side(), {}};
  if (sides.size() > 1) tables.of_starts = sides[1].side();
  std::vector<Bytes> bytes;
  tables.for_each_table([&](auto table) { bytes.push_back(std::as_bytes(table)); });
  return IndexFile(grid, moves, sizeof(Distance), std::move(bytes));
} catch (const TooFar&) {
  return std::nullopt;
}

}  // namespace

IndexFile build_index(const Grid& grid, const Moves& moves, const IndexOptions& options) {
  check_moves_fit(grid, moves);
  const bool over_corners = suits_corners(grid, moves);
  Effort effort(options, over_corners);
  const Graph graph =
      over_corners ? corner_graph(grid, moves, effort) : square_graph(grid, moves, effort);
  if (auto file = try_to_build<Narrow>(grid, moves, graph, effort)) return std::move(*file);
  if (auto file = try_to_build<Middling>(grid, moves, graph, effort)) return std::move(*file);
  if (auto file = try_to_build<Wide>(grid, moves, graph, effort)) return std::move(*file);
  throw Error(
      "the costs of this map have too many digits for an index that also has free squares; round "
      "them to fewer decimals");
}

}  // namespace leaper::indexing
