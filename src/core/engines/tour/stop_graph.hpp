#pragma once

#include <cstdint>
#include <vector>

#include "rules/rule.hpp"

namespace leaper::tour {

/// The stops of a maze, and the legs between them that one query can come to.
struct StopGraph {
  /// A key, a door or a square to visit. The last one stands for the starts.
  struct Stop {
    rules::Items needs = 0;
    rules::Items gives = 0;
  };

  struct Edge {
    WideCost cost;
    /// A vertex, or `end`.
    std::uint32_t to;
    std::uint32_t breaks;
  };

  /// A stop, and the heading with which the piece has come to it. The first vertex is the start.
  struct Vertex {
    std::uint32_t stop;
    rules::Heading heading;
    std::vector<Edge> edges{};
    /// The ways from here to the goals that the query has at present.
    std::vector<Edge> endings{};
  };

  static constexpr std::uint32_t end = UINT32_MAX;

  std::vector<Stop> stops;
  std::vector<Vertex> vertices;
  rules::Items all_visits = 0;
  std::uint32_t most_breaks = 0;
};

}  // namespace leaper::tour
