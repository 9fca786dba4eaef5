#pragma once

#include <array>

#include "engines/flood/layer.hpp"
#include "search/map_rules.hpp"
#include "search/task.hpp"

namespace leaper::flood {

/// The fewest orthogonal steps between two squares, 64 squares to an operation.
///
/// Inside the box of the two ends, charge nothing for a step toward the goal and 2 for a step away;
/// outside it, charge 1 either way. Every route is then charged its length less the Manhattan
/// distance of the ends, so the cheapest is still the shortest. Dijkstra's algorithm runs on these
/// charges from both ends, a layer of equal charge at a time, and free steps flood a whole tile.
///
/// Why it is exact. A search that is in layer n has reached every square of charge under n, each in
/// the layer of its true charge, and no step is charged more than 2. The two searches stop at their
/// first touch, so every route crosses from the squares of one to those of the other, and a route
/// through a square that neither has reached is charged at least the sum of their layers. The touch
/// is within 2 of that sum, and best_meeting() tries each square where a route could save those 2.
/// A search that runs out of squares has found its end sealed off. It never gives up.
class LayerFlood {
 public:
  static constexpr std::string_view name = "layers";
  static bool serves(Traits traits) { return traits.are_among({Trait::orthogonal}); }

  explicit LayerFlood(const MapRules& rules) : rules_(rules), map_(rules.grid()) {}

  Route solve(const Task& task);

 private:
  struct Search {
    int side = 0;  // 0 from the start, 1 from the goal
    Cell origin;
    Step heading;  // the signs of the free steps
    std::int64_t charge = 0;
    std::array<Layer, 4> layers;  // by charge, modulo 4
    std::int64_t work = 0;        // in visits to tiles

    Layer& layer(int extra_charge) { return layers[(charge + extra_charge) & 3]; }
  };

  enum class Progress { paused, met, exhausted };
  struct Meeting {
    Cell cell;
    std::array<std::int64_t, 2> charges;
  };

  void begin(Search& search, int side, Cell origin, Step heading);
  Progress advance(Search& search, std::int64_t until_work);
  template <int Dx, int Dy>
  Progress advance(Search& search, std::int64_t until_work);
  Meeting best_meeting(const Search& search) const;
  void walk_back(const Search& search, std::int64_t charge, Path& path) const;

  const MapRules& rules_;
  FloodMap map_;
  std::array<Search, 2> searches_;
  std::int64_t reached_ = 0;
};

}  // namespace leaper::flood
