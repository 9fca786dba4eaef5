#include "exact/step_bounds.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "board/cost.hpp"

namespace leaper::inline exact {
namespace {

/// The corners of the convex hull in turn, by Andrew's monotone chain (1979).
std::vector<Step> hull_of(std::vector<Step> points) {
  std::sort(points.begin(), points.end());
  const auto turns_left = [](Step a, Step b, Step c) {
    return std::int64_t{b.dx - a.dx} * (c.dy - a.dy) > std::int64_t{b.dy - a.dy} * (c.dx - a.dx);
  };
  std::vector<Step> hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t first = hull.size();
    for (const Step point : points) {
      while (hull.size() >= first + 2 && !turns_left(hull.end()[-2], hull.back(), point))
        hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
    std::reverse(points.begin(), points.end());
  }
  return hull;
}

}  // namespace

StepBounds::StepBounds(std::span<const Step> steps) {
  for (const Step step : steps) add_to_lattice(step);

  std::vector<Step> points(steps.begin(), steps.end());
  points.emplace_back();
  const std::vector<Step> hull = hull_of(std::move(points));
  // The axes close the ends of a hull that is only a line.
  std::vector<Step> normals{{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  for (std::size_t i = 0; i < hull.size(); ++i) {
    const Step next = hull[(i + 1) % hull.size()];
    normals.push_back({next.dy - hull[i].dy, hull[i].dx - next.dx});
  }
  for (const auto [nx, ny] : normals) {
    Side& side = sides_.emplace_back(Side{nx, ny, 0});
    for (const Step corner : hull)
      side.most = std::max(side.most, side.nx * corner.dx + side.ny * corner.dy);
  }
}

/// Euclid's algorithm on the first components leaves a vector that is straight up.
void StepBounds::add_to_lattice(Step step) {
  std::int64_t x = step.dx;
  std::int64_t y = step.dy;
  while (x != 0) {
    const std::int64_t times = a_ / x;
    a_ = std::exchange(x, a_ - times * x);
    b_ = std::exchange(y, b_ - times * y);
  }
  d_ = std::gcd(d_, y);
  if (d_ != 0) b_ %= d_;
}

bool StepBounds::is_on_lattice(std::int64_t dx, std::int64_t dy) const {
  if (a_ == 0 ? dx != 0 : dx % a_ != 0) return false;
  const WideCost rest = dy - WideCost{a_ == 0 ? 0 : dx / a_} * b_;
  return d_ == 0 ? rest == 0 : rest % d_ == 0;
}

std::optional<std::int64_t> StepBounds::least_moves(std::int64_t dx, std::int64_t dy) const {
  constexpr WideCost more_than_any_search = WideCost{1} << 62;
  WideCost least = 0;
  for (const auto& [nx, ny, most] : sides_) {
    const WideCost way = WideCost{nx} * dx + WideCost{ny} * dy;
    if (way <= least * most) continue;
    if (most == 0) return std::nullopt;
    least = (way + most - 1) / most;
  }
  return static_cast<std::int64_t>(std::min(least, more_than_any_search));
}

}  // namespace leaper::inline exact
