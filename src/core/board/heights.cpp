// A grid's heights, and what its slopes do to a step.

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "board/grid_internals.hpp"
#include "board/quotient.hpp"

namespace leaper {

Weight to_height(double height) {
  const double size = std::abs(height);
  if (!(size <= Grid::max_height)) {
    throw Error(fmt::format(
        "the height {} is out of range; a height lies between -1000000000 and 1000000000", height));
  }
  const Weight billionths = size < Grid::min_cost ? 0 : to_weight(size);
  return height < 0 ? -billionths : billionths;
}

double Grid::height_at(Square square) const {
  check(square, "square");
  if (!has_heights()) return 0;
  const Weight height = (*heights_)[static_cast<std::size_t>(square.y * width_ + square.x)];
  return nearest_quotient(height, unit_weight);
}

void Grid::set_heights(std::span<const double> heights) {
  if (std::ssize(heights) != width_ * height_) {
    throw Error(fmt::format("a map of {}x{} takes {} heights, not {}", width_, height_,
                            width_ * height_, heights.size()));
  }
  std::vector<Weight> exact;
  exact.reserve(heights.size());
  for (const double height : heights) exact.push_back(std::isnan(height) ? 0 : to_height(height));
  GridInternals::store_heights(*this, std::move(exact));
  for (std::int64_t i = 0; i < std::ssize(heights); ++i) {
    if (std::isnan(heights[i])) set_open({i % width_, i / width_}, false);
  }
}

void Grid::set_slopes(const Slopes& slopes) {
  if (slopes.climb &&
      (std::isnan(*slopes.climb) || *slopes.climb < 0 || *slopes.climb > max_height)) {
    throw Error(fmt::format("--climb is {}, but must lie between 0 and 1000000000", *slopes.climb))
        .naming({"climb"});
  }
  if (slopes != Slopes{} && !has_heights()) {
    const std::string option = slopes.hike ? "hike" : "climb";
    throw Error(fmt::format("--{} needs heights; pass --heights with a table of them", option))
        .naming({option, "heights"});
  }
  slopes_ = slopes;
}

}  // namespace leaper
