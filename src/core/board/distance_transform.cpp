#include "board/distance_transform.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "leaper/grid.hpp"

namespace leaper::inline board {
namespace {

/// A row this far from the top, up or down, stands for no site.
constexpr std::int32_t no_site = 4 * Grid::max_side;

/// Up to this distance, trying each column is the quicker way.
constexpr std::int64_t longest_reach = 32;
/// It stands for any greater dy: too far to be the nearest, yet its square fits in 16 bits.
constexpr std::int32_t out_of_reach = 100;

}  // namespace

DistanceTransform::DistanceTransform(std::int64_t width, std::int64_t height)
    : width_(width),
      sites_(static_cast<std::size_t>((height + 63) / 64 * width)),
      columns_(static_cast<std::size_t>(width), {-no_site, -no_site}),
      hull_(columns_.size()),
      upright_(columns_.size() + 2 * longest_reach, out_of_reach * out_of_reach),
      least_(columns_.size()),
      row_(columns_.size(), none) {}

std::int32_t DistanceTransform::first_site_from(Square square) const {
  for (std::int64_t y = square.y; y / 64 * width_ < std::ssize(sites_); y += 64 - y % 64) {
    const auto rest = sites_[static_cast<std::size_t>(y / 64 * width_ + square.x)] >> y % 64;
    if (rest != 0) return static_cast<std::int32_t>(y + std::countr_zero(rest));
  }
  return no_site;
}

std::span<const DistanceTransform::Corner> DistanceTransform::lower_hull() {
  const auto turns_up = [](Corner a, Corner b, Corner c) {
    return (b.lift - a.lift) * (c.x - b.x) < (c.lift - b.lift) * (b.x - a.x);
  };
  std::size_t size = 0;
  for (std::int64_t x = 0; const Column column : columns_) {
    if (const std::int64_t dy = column.distance_from(y_); dy < Grid::max_side) {
      const Corner corner{x, x * x + dy * dy};
      while (size >= 2 && !turns_up(hull_[size - 2], hull_[size - 1], corner)) --size;
      hull_[size++] = corner;
    }
    ++x;
  }
  return {hull_.data(), size};
}

void DistanceTransform::measure_along_hull() {
  std::span<const Corner> hull = lower_hull();
  if (hull.empty()) return;
  std::int64_t greatest = 0;
  for (std::int64_t x = 0; std::int64_t & squared : row_) {
    const auto to = [x](Corner corner) { return corner.lift + x * (x - 2 * corner.x); };
    while (hull.size() > 1 && to(hull[1]) <= to(hull[0])) hull = hull.subspan(1);
    squared = to(hull[0]);
    greatest = std::max(greatest, squared);
    ++x;
  }
  greatest_ = greatest;
}

void DistanceTransform::measure_within(std::size_t reach) {
  std::int16_t* const upright = upright_.data() + longest_reach;
  for (std::size_t x = 0; x < least_.size(); ++x) {
    const std::int32_t dy = std::min(columns_[x].distance_from(y_), out_of_reach);
    least_[x] = upright[x] = static_cast<std::int16_t>(dy * dy);
  }
  for (std::size_t dx = 1; dx <= reach; ++dx) {
    const std::int16_t* const left = upright - dx;
    const std::int16_t* const right = upright + dx;
    for (std::size_t x = 0; x < least_.size(); ++x) {
      const auto aside = static_cast<std::int16_t>(std::min(left[x], right[x]) + dx * dx);
      least_[x] = std::min(least_[x], aside);
    }
  }
  std::copy(least_.begin(), least_.end(), row_.begin());
  greatest_ = *std::max_element(least_.begin(), least_.end());
}

std::span<const std::int64_t> DistanceTransform::next_row() {
  for (Square square{0, ++y_}; Column & column : columns_) {
    if (column.below < square.y) column = {column.below, first_site_from(square)};
    ++square.x;
  }
  if (greatest_ < longest_reach * longest_reach) {
    measure_within(static_cast<std::size_t>(std::sqrt(greatest_)) + 1);
  } else {
    measure_along_hull();
  }
  return row_;
}

}  // namespace leaper::inline board
