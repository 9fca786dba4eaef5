#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>

#include "engines/flood/tile_search.hpp"
#include "search/grid_graph.hpp"

namespace leaper::solver {

/// A field over a whole map on which every move costs the same. It counts moves with a TileBfs.
class MoveCounts {
 public:
  static bool serves(Traits traits) { return flood::TileSearch::serves(traits); }

  MoveCounts(const GridGraph& graph, std::span<const Cell> starts, const Poll& poll);

  /// Returns the number of moves, or -1 where no start reaches.
  int count_at(Cell cell) const {
    if (is_thin()) return counts_[cell.y * walls_.width() + cell.x] - 1;
    return counts_[std::size_t{64} * layout_.of(cell) + (cell.y % 8 * 8 + cell.x % 8)] - 1;
  }
  double distance(Cell cell) const {
    const int count = count_at(cell);
    return count < 0 ? no_route : cost_of_moves(count, move_weight_);
  }
  void read_row(int y, std::span<double> distances) const;

  std::optional<Cell> next(Cell cell) const;
  /// Returns the route from a square that was reached back to its start.
  Path way_back(Cell cell) const;
  std::vector<Cell> reached() const;
  /// Returns the number of squares that were reached.
  std::int64_t size() const {
    return std::count_if(counts_.data(), counts_.data() + places(), std::identity());
  }

 private:
  /// On a thin map tiles would be mostly empty, so the counts are stored row after row.
  bool is_thin() const { return std::min(walls_.width(), walls_.height()) < 64; }
  std::int64_t places() const {
    return is_thin() ? walls_.width() * walls_.height()
                     : static_cast<std::int64_t>(layout_.size()) * 64;
  }
  void count_by_rows(flood::TileBfs& search, const Poll& poll);
  void count_by_tiles(flood::TileBfs& search, const Poll& poll);

  Grid walls_;
  Moves moves_;
  Weight move_weight_;
  flood::TileLayout layout_;
  ZeroedArray<std::int32_t> counts_;  // one more than the moves, so that 0 is unreached
};

}  // namespace leaper::solver
