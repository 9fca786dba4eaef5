#include "index/any_angle/labels.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "engines/any_angle/lengths.hpp"
#include "engines/any_angle/scanner.hpp"
#include "index/labelling.hpp"

namespace leaper::any_angle {
namespace {

using indexing::Node;
using indexing::TreeNode;

/// The places of a tree's nodes, depth first from its root. A route then runs through nearby
/// memory.
std::vector<std::uint32_t> in_preorder(std::span<const TreeNode> tree) {
  std::vector<std::uint32_t> first_child(tree.size(), absent);
  std::vector<std::uint32_t> next_sibling(tree.size(), absent);
  std::vector<std::uint32_t> waiting;
  for (std::uint32_t place = 0; place < tree.size(); ++place) {
    if (tree[place].parent == place) {
      waiting.push_back(place);
    } else {
      next_sibling[place] = std::exchange(first_child[tree[place].parent], place);
    }
  }
  std::vector<std::uint32_t> order;
  order.reserve(tree.size());
  while (!waiting.empty()) {
    const std::uint32_t place = waiting.back();
    waiting.pop_back();
    order.push_back(place);
    for (const std::uint32_t next : {next_sibling[place], first_child[place]}) {
      if (next != absent) waiting.push_back(next);
    }
  }
  return order;
}

class LabelPacker {
 public:
  LabelPacker(const Grid& grid, std::span<const Cell> corners, Angle allowance)
      : corners_(corners),
        walls_(corners.size()),
        allowance_(allowance),
        labels_(2 * corners.size()) {
    std::ranges::transform(corners, walls_.begin(),
                           [&](Cell corner) { return wall_at(grid, corner).value_or(Step{}); });
  }

  void add_tree(std::uint32_t hub, std::span<const TreeNode> tree) {
    std::vector<Onward> onward(tree.size());
    for (const std::uint32_t place : in_preorder(tree)) {
      const auto [node, parent] = tree[place];
      if (parent == place) {
        onward[place].waypoint = add_waypoint(node, absent);
        for (const Edge edge : {Edge::horizontal, Edge::vertical})
          add_entry(hub, node, edge, onward[place]);
        continue;
      }
      const Onward& rest = onward[parent];
      const Position from = position_of(corners_[node]);
      const Position to = position_of(corners_[tree[parent].node]);
      const Angle steepness = steepness_of(to - from);
      const Edge arrival = edge_for(walls_[tree[parent].node], to - from);
      if (rest.waypoint == absent || arrival != rest.edge.value_or(arrival) ||
          from_edge(arrival, steepness) < rest.least_arrival)
        continue;
      const Edge edge = edge_for(walls_[node], to - from);
      onward[place] = {add_waypoint(node, rest.waypoint), rest.length + distance(from, to), edge,
                       std::max(from_edge(edge, steepness) - allowance_, 0)};
      add_entry(hub, node, edge, onward[place]);
    }
  }

  FanLabels packed(const indexing::BuildContext& context) && {
    for (FanId fan = 0; fan < labels_.size(); ++fan) {
      if (fan % 256 == 0) context.poll();
      const Step quadrant = quadrant_of(walls_[corner_of(fan)], edge_of(fan));
      result_.fans.push_back({corners_[corner_of(fan)], static_cast<std::int16_t>(quadrant.dx),
                              static_cast<std::int16_t>(quadrant.dy),
                              indexing::BuildContext::checked_size(result_.labels.size())});
      std::vector<LabelEntry> label = std::move(labels_[fan]);
      std::ranges::stable_sort(label, {}, &LabelEntry::departure);
      label.resize((label.size() / entries_at_once + 1) * entries_at_once, end_of_label);
      result_.labels.insert(result_.labels.end(), label.begin(), label.end());
    }
    return std::move(result_);
  }

 private:
  /// The route from a corner to the hub. It has no waypoint unless it is taut.
  struct Onward {
    std::uint32_t waypoint = absent;
    double length = 0;
    /// The hub itself has no edge, as a route may arrive there in any way.
    std::optional<Edge> edge;
    Angle least_arrival = 0;
  };

  std::uint32_t add_waypoint(Node node, std::uint32_t next) {
    result_.waypoints.push_back({corners_[node], next});
    return indexing::BuildContext::checked_size(result_.waypoints.size() - 1);
  }

  void add_entry(std::uint32_t hub, Node node, Edge edge, const Onward& route) {
    labels_[fan_of(node, edge)].push_back(
        {route.length, route.waypoint,
         hub << LabelEntry::departure_bits | LabelEntry::coarse(route.least_arrival)});
  }

  std::span<const Cell> corners_;
  std::vector<Step> walls_;
  Angle allowance_;
  std::vector<std::vector<LabelEntry>> labels_;
  FanLabels result_;
};

std::vector<Cell> corners_of(const Grid& grid, indexing::BuildContext& context) {
  std::vector<Cell> corners;
  for (Cell point{1, 1}; point.y < grid.height(); ++point.y) {
    const std::size_t before = corners.size();
    for (point.x = 1; point.x < grid.width(); ++point.x) {
      if (wall_at(grid, point)) corners.push_back(point);
    }
    context.charge((corners.size() - before) * (2 * sizeof(Cell) + 4 * sizeof(StoredFan)));
    context.poll();
  }
  return corners;
}

}  // namespace

indexing::Graph tangent_graph(const Grid& grid, indexing::BuildContext& context) {
  context.charge(sizeof(Node) * grid.width() * grid.height());
  indexing::Graph graph;
  graph.cells = corners_of(grid, context);
  if (graph.cells.size() > LabelEntry::most_hubs) throw indexing::Overflow{};
  const std::vector<Node> nodes = graph.number_cells(grid);
  std::vector<Scanner> scanners(context.threads(), Scanner(grid));
  graph.arcs = indexing::collect<Node>(
      graph.cells.size(), context, [&](std::size_t thread, Node node, std::vector<Node>& next) {
        const Cell corner = graph.cells[node];
        for (const Edge edge : {Edge::horizontal, Edge::vertical}) {
          const Step quadrant = quadrant_of(wall_at(grid, corner).value_or(Step{}), edge);
          for (const Sighting& sighting : scanners[thread].within(corner, quadrant, 0, right_angle))
            next.push_back(nodes[indexing::place_of(sighting.corner, grid)]);
        }
        std::ranges::sort(next);
      });
  return graph;
}

FanLabels label_fans(const Grid& grid, const indexing::Graph& graph,
                     indexing::BuildContext& context) {
  const LengthUnit unit(grid);
  const auto length = [&](Cell from, Cell to) {
    return unit.between(position_of(from), position_of(to));
  };
  indexing::Labelling<Length> labelling(graph, length, context);
  Length longest = 0;
  for (const auto& label : labelling.directions.front().labels)
    longest = std::max(longest, label.back().distance);
  labelling.directions.clear();
  // The labelling has charged for three copies of each entry, but not for the ends of the labels.
  context.charge(2 * graph.cells.size() * 3 * entries_at_once * sizeof(LabelEntry));

  const Length across = length({}, cell_of({grid.width(), grid.height()}));
  LabelPacker packer(grid, graph.cells, unit.allowance_for(2 * (longest + across)));
  auto& trees = labelling.trees.front();
  for (std::uint32_t hub = 0; hub < trees.size(); ++hub) {
    if (hub % 64 == 0) context.poll();
    packer.add_tree(hub, std::exchange(trees[hub], {}));
  }
  return std::move(packer).packed(context);
}

}  // namespace leaper::any_angle
