#pragma once

#include <array>

#include "engines/flood/layer.hpp"
#include "search/grid_graph.hpp"
#include "search/search_problem.hpp"

namespace leaper::flood {

/// Finds the fewest orthogonal steps between two squares, working on 64 squares in each operation.
///
/// It searches by reduced costs. Inside the bounding box of the two ends, a step toward the goal
/// costs 0 and a step away costs 2; outside it, every step costs 1. A route's reduced cost is then
/// its length less the Manhattan distance of the ends, so the cheapest route is still the shortest.
/// Dijkstra's algorithm runs from both ends, one layer of equal reduced cost at a time, and the
/// steps that cost 0 flood a whole tile at once.
///
/// Why it is exact. A search that is in layer n has reached every square of reduced cost under n,
/// each in its true layer, and no step costs more than 2. The two searches stop when they first
/// touch, so every route crosses from the squares of one to those of the other, and a route through
/// a square that neither has reached costs at least the sum of their layers. The route through the
/// first touch is within 2 of that sum, and best_meeting() tries each square where a route could
/// save those 2. A search that runs out of squares has found that its end is sealed off. It never
/// gives up.
class LayerFlood {
 public:
  static constexpr std::string_view name = "layers";
  static bool serves(Traits traits) { return traits.are_among({Trait::orthogonal}); }

  explicit LayerFlood(const GridGraph& graph) : graph_(graph), map_(graph.grid()) {}

  Route solve(const SearchProblem& problem);

 private:
  struct Search {
    int side = 0;  // 0 from the start, 1 from the goal
    Cell origin;
    Step heading;  // the signs of the steps that cost 0
    std::int64_t reduced_cost = 0;
    std::array<Layer, 4> layers;  // by reduced cost, modulo 4
    std::int64_t work = 0;        // in visits to tiles

    Layer& layer(int extra_cost) { return layers[(reduced_cost + extra_cost) & 3]; }
  };

  enum class Progress { paused, met, exhausted };
  struct Meeting {
    Cell cell;
    std::array<std::int64_t, 2> reduced_costs;
  };

  void begin(Search& search, int side, Cell origin, Step heading);
  Progress advance(Search& search, std::int64_t until_work);
  template <int Dx, int Dy>
  Progress advance(Search& search, std::int64_t until_work);
  Meeting best_meeting(const Search& search) const;
  void walk_back(const Search& search, std::int64_t reduced_cost, Path& path) const;

  const GridGraph& graph_;
  FloodMap map_;
  std::array<Search, 2> searches_;
  std::int64_t reached_ = 0;
};

}  // namespace leaper::flood
