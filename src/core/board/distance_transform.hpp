#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "leaper/square.hpp"

namespace leaper::inline board {

/// The squared Euclidean distance from each square of a map to the nearest of some sites, a row at
/// a time, in linear time and one bit a square (after Felzenszwalb and Huttenlocher, 2012).
///
/// It is exact. Only the site nearest the row can matter in each column c, at dy from it. Its
/// squared distance from x is x² - 2xc + (c² + dy²), which apart from x² is linear in the point
/// (c, c² + dy²). So the least lies on the lower convex hull of those points, and moves right along
/// the hull as x does. With sides of up to 2^20, no product exceeds 2^61.
///
/// Among dense sites it is quicker to try each nearby column. That is exact too, as no square is
/// farther from a site than the one above it is, plus 1.
class DistanceTransform {
 public:
  /// The squared distance where there are no sites.
  static constexpr std::int64_t none = std::numeric_limits<std::int64_t>::max();

  DistanceTransform(std::int64_t width, std::int64_t height);

  /// Before the first row is taken.
  void add(Square site) {
    sites_[static_cast<std::size_t>(site.y / 64 * width_ + site.x)] |= 1ULL << site.y % 64;
  }

  /// From the top. It is good until the next call.
  std::span<const std::int64_t> next_row();

 private:
  /// The rows of a column's last site above the present row, and of the next one.
  struct Column {
    std::int32_t above;
    std::int32_t below;

    std::int32_t distance_from(std::int32_t y) const { return std::min(y - above, below - y); }
  };
  struct Corner {
    std::int64_t x;
    std::int64_t lift;  // x² + dy²
  };

  std::int32_t first_site_from(Square square) const;
  std::span<const Corner> lower_hull();
  void measure_along_hull();
  void measure_within(std::size_t reach);

  std::int64_t width_;
  std::int32_t y_ = -1;
  std::int64_t greatest_ = none;      // in the latest row
  std::vector<std::uint64_t> sites_;  // a word is 64 squares of a column
  std::vector<Column> columns_;
  std::vector<Corner> hull_;
  std::vector<std::int16_t> upright_;  // dy², with a margin at each end
  std::vector<std::int16_t> least_;
  std::vector<std::int64_t> row_;
};

}  // namespace leaper::inline board
