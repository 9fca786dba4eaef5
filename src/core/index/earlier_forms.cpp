#include "index/earlier_forms.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "board/grid_internals.hpp"
#include "index/file.hpp"

namespace leaper::indexing {
namespace {

/// A grid with the weight that `weight_at` gives each square, or a wall where that is 0.
Grid grid_of_weights(std::int64_t width, std::int64_t height, auto weight_at) {
  Grid grid(width, height);
  std::vector<Weight> weights;
  for (Square square; square.y < height; ++square.y) {
    for (square.x = 0; square.x < width; ++square.x) {
      const Weight weight = weight_at(square);
      weights.push_back(weight == 0 ? unit_weight : weight);
      if (weight == 0) grid.set_open(square, false);
    }
  }
  GridInternals::adopt_weights(grid, std::move(weights));
  return grid;
}

/// Cell x,y is the square 2x + 1, 2y + 1. The square between two cells is open if a step joins
/// them.
Grid as_lattice(const Grid& cells) {
  return grid_of_weights(2 * cells.width() + 1, 2 * cells.height() + 1, [&](Square square) {
    if (square.x == 0 || square.y == 0 || (square.x % 2 == 0 && square.y % 2 == 0))
      return Weight{0};
    const Square before{(square.x - 1) / 2, (square.y - 1) / 2};
    const Square after{square.x / 2, square.y / 2};
    const bool is_open =
        cells.is_open(before) && cells.is_open(after) && !cells.has_thin_wall(before, after);
    return is_open ? unit_weight / 2 : 0;
  });
}

Grid with_scaled_costs(const Grid& raster) {
  return grid_of_weights(raster.width(), raster.height(), [&](Square square) {
    const double cost = static_cast<double>(GridInternals::weight(raster, square)) / unit_weight *
                        raster.cell_size();
    const bool is_open = raster.is_open(square) && cost >= Grid::min_cost && cost <= Grid::max_cost;
    return is_open ? to_weight(cost) : 0;
  });
}

}  // namespace

bool is_of_earlier_form(std::uint64_t fingerprint, std::uint64_t file_size, const Grid& grid) {
  // An index has four bytes for each square. Testing that first keeps a refusal quick.
  const auto could_index = [&](std::int64_t width, std::int64_t height) {
    return std::max(width, height) <= Grid::max_side && width * height <= Grid::max_squares &&
           std::cmp_less(4 * width * height, file_size);
  };
  const bool could_be_drawing = !grid.has_costs() && grid.cell_size() == 1;
  if (could_be_drawing) {
    return could_index(2 * grid.width() + 1, 2 * grid.height() + 1) &&
           hash_of(as_lattice(grid)) == fingerprint;
  }
  return grid.cell_size() != 1 && !grid.has_thin_walls() &&
         could_index(grid.width(), grid.height()) &&
         hash_of(with_scaled_costs(grid)) == fingerprint;
}

}  // namespace leaper::indexing
