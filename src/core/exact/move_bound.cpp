#include "exact/move_bound.hpp"

#include <limits>
#include <numeric>

#include "exact/integers.hpp"
#include "exact/known_pieces.hpp"

namespace leaper::inline exact {
namespace {

/// Positive if a, b, c turn left.
std::int64_t turn(Step a, Step b, Step c) {
  return std::int64_t{b.dx - a.dx} * (c.dy - a.dy) - std::int64_t{b.dy - a.dy} * (c.dx - a.dx);
}

/// The corners of the hull from just below the x axis to just above the diagonal.
std::vector<Step> hull_corners(std::span<const Leap> leaps) {
  std::vector<Step> points;
  for (const auto [minor, major] : leaps) points.push_back({major, minor});
  std::sort(points.rbegin(), points.rend());
  const auto by_sum = [](Step a, Step b) { return a.dx + a.dy < b.dx + b.dy; };
  const auto last = std::max_element(points.begin(), points.end(), by_sum);

  std::vector<Step> corners;
  for (const Step point : std::span(points.data(), &*last + 1)) {
    if (!corners.empty() && point.dy <= corners.back().dy) continue;
    while (corners.size() > 1 && turn(corners[corners.size() - 2], corners.back(), point) <= 0) {
      corners.pop_back();
    }
    corners.push_back(point);
  }
  if (const Step first = corners.front(); first.dy > 0) {
    corners.insert(corners.begin(), {first.dx, -first.dy});
  }
  if (last->dy < last->dx) corners.push_back({last->dy, last->dx});
  return corners;
}

}  // namespace

MoveBound::MoveBound(const Moves& moves) : lattice_(moves) {
  if (is_orthogonal(moves)) piece_ = Piece::orthogonal;
  if (is_king(moves)) piece_ = Piece::king;
  if (is_knight(moves)) piece_ = Piece::knight;

  const std::vector<Step> corners = hull_corners(moves.leaps());
  for (std::size_t i = 1; i < corners.size(); ++i) {
    const Step start = corners[i - 1];
    const Step end = corners[i];
    const std::int64_t common = std::gcd(end.dy - start.dy, start.dx - end.dx);
    const std::int64_t along = (end.dy - start.dy) / common;
    const std::int64_t across = (start.dx - end.dx) / common;
    sides_.push_back({along, across, along * end.dx + across * end.dy, start, end});
  }
}

const MoveBound::Side& MoveBound::side_facing(std::int64_t dx, std::int64_t dy) const {
  const auto [y, x] = std::minmax(dx, dy);
  const auto ends_too_low = [x = Wide{x}, y = Wide{y}](const Side& side) {
    return side.end.dy * x < side.end.dx * y;
  };
  return *std::partition_point(sides_.begin(), sides_.end() - 1, ends_too_low);
}

std::int64_t MoveBound::hull_bound(std::int64_t dx, std::int64_t dy) const {
  const Side& side = side_facing(dx, dy);
  const Wide needed = Wide{side.along} * std::max(dx, dy) + Wide{side.across} * std::min(dx, dy);
  // Each doubling of the width makes a division several times slower.
  if (needed + side.gain <= std::numeric_limits<std::uint32_t>::max()) {
    return static_cast<std::uint32_t>(needed + side.gain - 1) /
           static_cast<std::uint32_t>(side.gain);
  }
  if (needed <= std::numeric_limits<std::int64_t>::max()) {
    return ceil_div(static_cast<std::int64_t>(needed), side.gain);
  }
  return static_cast<std::int64_t>(ceil_div<Wide>(needed, side.gain));
}

std::int64_t MoveBound::hull_bound_with_parity(std::int64_t dx, std::int64_t dy) const {
  const std::int64_t moves = hull_bound(dx, dy);
  const std::optional<int> parity = lattice_.parity(dx, dy);
  return parity ? moves + ((moves ^ *parity) & 1) : moves;
}

}  // namespace leaper::inline exact
