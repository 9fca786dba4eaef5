#include "peers.hpp"

#include <libtcod/path.h>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/iterator/transform_iterator.hpp>
#include <boost/property_map/function_property_map.hpp>
#include <memory>
#include <numbers>
#include <unordered_map>

#include "board/grid_internals.hpp"

namespace bench {
namespace {

using leaper::Square;
using leaper::Step;

struct GoalReached {};

/// Boost.Graph stops a search by an exception from its visitor.
template <class Vertex>
struct StopAt : boost::default_astar_visitor {
  Vertex goal;
  std::int64_t* expanded;

  void examine_vertex(Vertex vertex, const auto& /*graph*/) const {
    if (vertex == goal) throw GoalReached{};
    ++*expanded;
  }
};

double length_of(Step step) { return leaper::is_unit_diagonal(step) ? std::numbers::sqrt2 : 1; }

/// The knight's moves as an implicit graph. A vertex is x * 2^32 + y.
struct KnightGraph {
  using vertex_descriptor = std::int64_t;
  using edge_descriptor = std::pair<std::int64_t, std::int64_t>;
  using directed_category = boost::directed_tag;
  using edge_parallel_category = boost::disallow_parallel_edge_tag;
  using traversal_category = boost::incidence_graph_tag;
  using degree_size_type = int;
  struct EdgeFrom {
    std::int64_t vertex = 0;
    edge_descriptor operator()(std::int64_t offset) const { return {vertex, vertex + offset}; }
  };
  using out_edge_iterator = boost::transform_iterator<EdgeFrom, const std::int64_t*>;

  static constexpr std::int64_t x = std::int64_t{1} << 32;
  static constexpr std::array<std::int64_t, 8> offsets{2 * x + 1,  x + 2,  -x + 2, -2 * x + 1,
                                                       -2 * x - 1, -x - 2, x - 2,  2 * x - 1};
};

auto out_edges(std::int64_t vertex, const KnightGraph& /*graph*/) {
  using Iterator = KnightGraph::out_edge_iterator;
  return std::pair(Iterator(KnightGraph::offsets.begin(), {vertex}),
                   Iterator(KnightGraph::offsets.end(), {vertex}));
}
[[maybe_unused]] int out_degree(std::int64_t /*vertex*/, const KnightGraph& /*graph*/) { return 8; }
std::int64_t source(KnightGraph::edge_descriptor edge, const KnightGraph& /*graph*/) {
  return edge.first;
}
std::int64_t target(KnightGraph::edge_descriptor edge, const KnightGraph& /*graph*/) {
  return edge.second;
}

}  // namespace

Peer boost_astar(const leaper::Grid& grid) {
  using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, double,
                                                   boost::no_property, int, int>;
  const auto width = static_cast<int>(grid.width());
  const auto size = static_cast<int>(width * grid.height());
  const leaper::Moves moves = leaper::Moves::octile();
  std::vector<std::pair<int, int>> edges;
  std::vector<double> lengths;
  for (int vertex = 0; vertex < size; ++vertex) {
    const Square from{vertex % width, vertex / width};
    for (const Step step : moves.steps()) {
      if (!grid.is_open(from) || !can_step(grid, moves.corner_cutting(), from, step)) continue;
      edges.emplace_back(vertex, vertex + step.dy * width + step.dx);
      lengths.push_back(length_of(step));
    }
  }
  return [graph = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), lengths.begin(), size),
          width, parents = std::vector<int>(size), costs = std::vector<double>(size),
          ranks = std::vector<double>(size),
          colours = std::vector<boost::default_color_type>(size)](leaper::Query query) mutable {
    const auto start = static_cast<int>(query.from.y * width + query.from.x);
    const auto goal = static_cast<int>(query.to.y * width + query.to.x);
    const auto octile = [&](int vertex) {
      const auto dx = static_cast<double>(std::abs(vertex % width - query.to.x));
      const auto dy = static_cast<double>(std::abs(vertex / width - query.to.y));
      return std::max(dx, dy) + (std::numbers::sqrt2 - 1) * std::min(dx, dy);
    };
    std::int64_t expanded = 0;
    try {
      boost::astar_search(graph, start, octile,
                          boost::weight_map(get(boost::edge_bundle, graph))
                              .predecessor_map(parents.data())
                              .distance_map(costs.data())
                              .rank_map(ranks.data())
                              .color_map(colours.data())
                              .visitor(StopAt<int>{{}, goal, &expanded}));
    } catch (const GoalReached&) {
      std::vector<int> route{goal};
      while (route.back() != start) route.push_back(parents[route.back()]);
      return costs[goal];
    }
    return -1.0;
  };
}

Peer libtcod_astar(const leaper::Grid& grid) {
  // Its own map type always cuts corners, so the rule goes in a callback.
  const auto step_cost = [](int x, int y, int to_x, int to_y, void* map) {
    return can_step(*static_cast<leaper::Grid*>(map), leaper::CornerCutting::none, {x, y},
                    {to_x - x, to_y - y})
               ? 1.0F
               : 0.0F;
  };
  const std::shared_ptr<TCOD_Path> path(
      TCOD_path_new_using_function(static_cast<int>(grid.width()), static_cast<int>(grid.height()),
                                   step_cost, const_cast<leaper::Grid*>(&grid),
                                   std::numbers::sqrt2_v<float>),
      TCOD_path_delete);
  return [path](leaper::Query query) {
    int x = static_cast<int>(query.from.x);
    int y = static_cast<int>(query.from.y);
    if (!TCOD_path_compute(path.get(), x, y, static_cast<int>(query.to.x),
                           static_cast<int>(query.to.y)))
      return -1.0;
    double cost = 0;
    for (int to_x = 0, to_y = 0; TCOD_path_walk(path.get(), &to_x, &to_y, false);
         x = to_x, y = to_y) {
      cost += length_of({to_x - x, to_y - y});
    }
    return cost;
  };
}

KnightResult boost_knight(Square goal, std::int64_t (*heuristic)(std::int64_t, std::int64_t)) {
  constexpr std::int64_t far = std::numeric_limits<std::int64_t>::max() / 2;
  struct Node {
    std::int64_t parent = 0;
    std::int64_t cost = far;
    std::int64_t rank = far;
    boost::default_color_type colour = boost::white_color;
    std::size_t index;
  };
  std::unordered_map<std::int64_t, Node> nodes;
  const auto field = [&]<class T>(T Node::*member) {
    return boost::make_function_property_map<std::int64_t, T&>(
        [&nodes, member](std::int64_t vertex) -> T& {
          const auto [entry, is_new] = nodes.try_emplace(vertex);
          if (is_new) entry->second.index = nodes.size() - 1;
          return entry->second.*member;
        });
  };
  const std::int64_t goal_vertex = goal.x * KnightGraph::x + goal.y;
  const auto estimate = [&](std::int64_t vertex) {
    const auto dy = static_cast<std::int32_t>(vertex - goal_vertex);
    return heuristic(std::abs((vertex - goal_vertex - dy) / KnightGraph::x), std::abs(dy));
  };

  KnightResult result{-1, 0};
  put(field(&Node::cost), 0, 0);
  put(field(&Node::rank), 0, estimate(0));
  try {
    boost::astar_search_no_init(KnightGraph{}, std::int64_t{0}, estimate,
                                StopAt<std::int64_t>{{}, goal_vertex, &result.expanded},
                                field(&Node::parent), field(&Node::rank), field(&Node::cost),
                                boost::static_property_map<std::int64_t>(1), field(&Node::colour),
                                field(&Node::index), std::less<>(), std::plus<>(), far,
                                std::int64_t{0});
  } catch (const GoalReached&) {
    result.moves = nodes[goal_vertex].cost;
  }
  return result;
}

}  // namespace bench
