#pragma once

#include <type_traits>

#include "index/canonical_path.hpp"
#include "index/tables.hpp"
#include "leaper/route.hpp"

namespace leaper::indexing {

/// Everything that a query reads.
template <class Distance>
struct QueryData {
  QueryData(const Tables<Distance>& stored, const Grid& map, const Moves& moves)
      : tables(stored),
        grid(map),
        is_octile(moves.is_octile()),
        metric(map, moves, std::is_same_v<Distance, Distance32>),
        step_bitmap(map, is_octile, tables.step_bitmap) {}

  bool is_valid() const {
    return tables.is_valid(grid) &&
           tables.step_bitmap.size() == (metric.is_over_corners() ? step_bitmap.bytes() : 0);
  }

  bool is_open(Cell cell) const { return grid.is_open(square_of(cell)); }
  bool has_clear_path(Cell from, Cell to) const {
    return metric.is_over_corners() && step_bitmap.is_clear(from, to);
  }
  Distance path_length(Cell from, Cell to) const {
    return static_cast<Distance>(metric.path_length(from, to));
  }
  double to_cost(Distance distance) const {
    return distance < Limits<Distance>::infinity ? metric.to_cost(distance) : no_route;
  }

  Tables<Distance> tables;
  const Grid& grid;
  bool is_octile;
  Metric metric;
  StepBitmap step_bitmap;
};

}  // namespace leaper::indexing
