#pragma once

#include <vector>

#include "index/any_angle/tables.hpp"
#include "index/graph.hpp"

namespace leaper::any_angle {

struct FanLabels {
  std::vector<StoredFan> fans;
  std::vector<LabelEntry> labels;
  std::vector<Waypoint> waypoints;
};

/// The corners, joined by the lines that are tangent at both ends.
indexing::Graph tangent_graph(const Grid& grid, indexing::BuildContext& context);

/// Gives that graph hub labels, keeps the entries whose routes are taut, and deals each to the fan
/// by which its route leaves.
FanLabels label_fans(const Grid& grid, const indexing::Graph& graph,
                     indexing::BuildContext& context);

}  // namespace leaper::any_angle
