#pragma once

#include <type_traits>

#include "index/runs.hpp"
#include "index/tables.hpp"
#include "leaper/route.hpp"

namespace leaper::indexing {

/// All that a query reads.
template <class Distance>
struct Atlas {
  Atlas(const Tables<Distance>& stored, const Grid& map, const Moves& moves)
      : tables(stored),
        grid(map),
        is_octile(moves.is_octile()),
        ruler(map, moves, std::is_same_v<Distance, Narrow>),
        runways(map, is_octile, tables.runways) {}

  bool is_sound() const {
    return tables.is_sound(grid) &&
           tables.runways.size() == (ruler.is_over_corners() ? runways.bytes() : 0);
  }

  bool is_open(Cell cell) const { return grid.is_open(square_of(cell)); }
  bool is_one_run(Cell from, Cell to) const {
    return ruler.is_over_corners() && runways.is_clear(from, to);
  }
  Distance of_run(Cell from, Cell to) const {
    return static_cast<Distance>(ruler.of_run(from, to));
  }
  double to_cost(Distance distance) const {
    return distance < Limits<Distance>::endless ? ruler.to_cost(distance) : no_route;
  }

  Tables<Distance> tables;
  const Grid& grid;
  bool is_octile;
  Ruler ruler;
  Runways runways;
};

}  // namespace leaper::indexing
