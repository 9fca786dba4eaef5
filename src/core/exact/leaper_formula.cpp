#include "exact/leaper_formula.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "exact/integers.hpp"

namespace leaper::inline exact {
namespace {

/// The whole numbers from low to high.
struct Interval {
  std::int64_t low;
  std::int64_t high;

  bool empty() const { return low > high; }
  Interval operator&(Interval other) const {
    return {std::max(low, other.low), std::min(high, other.high)};
  }
  Interval operator+(Interval other) const { return {low + other.low, high + other.high}; }
  Interval operator-() const { return {-high, -low}; }
  /// The k for which factor · k is in the interval.
  Interval operator/(std::int64_t factor) const {
    return {ceil_div(low, factor), floor_div(high, factor)};
  }
};

/// The k for which |offset + factor · k| <= limit.
Interval within(std::int64_t limit, std::int64_t offset, std::int64_t factor) {
  return Interval{-limit - offset, limit - offset} / factor;
}

/// Whole numbers s and t such that s, t, s + t and s - t each lie in their interval.
std::optional<std::pair<std::int64_t, std::int64_t>> point_in_octagon(Interval s, Interval t,
                                                                      Interval sum,
                                                                      Interval difference) {
  if (t.empty() || sum.empty() || difference.empty()) return std::nullopt;
  // Given s, t has three intervals to lie in. They share a number if every two of them do.
  s = s & (sum + -t) & (difference + t) & (sum + difference) / 2;
  if (s.empty()) return std::nullopt;
  return std::pair{s.low, std::max({t.low, sum.low - s.low, s.low - difference.high})};
}

/// The extended Euclidean algorithm. The two must be coprime.
std::int64_t inverse_modulo(std::int64_t value, std::int64_t modulus) {
  std::int64_t factor = 0;
  for (std::int64_t next_factor = 1; value != 0; modulus = std::exchange(value, modulus % value)) {
    factor = std::exchange(next_factor, factor - modulus / value * next_factor);
  }
  return factor;
}

}  // namespace

LeaperFormula::LeaperFormula(Leap leap)
    : scale_(std::gcd(leap.minor, leap.major)),
      turned_((leap.minor + leap.major) / scale_ % 2 == 0),
      a_((turned_ ? (leap.major - leap.minor) / 2 : leap.minor) / scale_),
      b_((turned_ ? (leap.major + leap.minor) / 2 : leap.major) / scale_),
      inverse_of_a_(inverse_modulo(a_, b_)) {}

/// One solution of a·u + b·w = x and b·v + a·z = y, with u ≡ v and w ≡ z modulo 2.
LeaperFormula::Sums LeaperFormula::any_sums(std::int64_t x, std::int64_t y) const {
  Sums sums{};
  auto& [u, v, w, z] = sums;
  u = x % b_ * inverse_of_a_ % b_;
  z = y % b_ * inverse_of_a_ % b_;
  w = (x - a_ * u) / b_;
  v = (y - a_ * z) / b_;
  // As just one of a and b is odd, each of these trades changes just one of the two parities.
  const bool first_differ = (u - v) % 2 != 0;
  const bool second_differ = (w - z) % 2 != 0;
  if (b_ % 2 != 0 ? first_differ : second_differ) {
    u += b_;
    w -= a_;
  }
  if (b_ % 2 != 0 ? second_differ : first_differ) {
    v += a_;
    z -= b_;
  }
  return sums;
}

LeaperFormula::Sums LeaperFormula::least_sums(std::int64_t dx, std::int64_t dy) const {
  const std::int64_t x = (turned_ ? (dx + dy) / 2 : dx) / scale_;
  const std::int64_t y = (turned_ ? (dx - dy) / 2 : dy) / scale_;
  if (a_ == 0) return {y, y, x, x};

  const std::int64_t a = a_;
  const std::int64_t b = b_;
  const Sums base = any_sums(x, y);
  // Every solution is (u + 2bs, v + 2at, w - 2as, z - 2bt), for whole numbers s and t.
  const auto sums_within = [&](std::int64_t moves) -> std::optional<Sums> {
    const auto [u, v, w, z] = base;
    const auto point =
        point_in_octagon(within(moves, u + w, 2 * (b - a)) & within(moves, u - w, 2 * (b + a)),
                         within(moves, -v - z, 2 * (b - a)) & within(moves, v - z, 2 * (b + a)),
                         within(moves, u - z, 2 * b) & within(moves, v - w, 2 * a),
                         within(moves, u + z, 2 * b) & within(moves, -v - w, 2 * a));
    if (!point) return std::nullopt;
    const auto [s, t] = *point;
    return Sums{u + 2 * b * s, v + 2 * a * t, w - 2 * a * s, z - 2 * b * t};
  };

  // Gallop up from a lower bound and then bisect, over the counts of the right parity.
  std::int64_t enough = std::max(ceil_div(std::max(magnitude(x), magnitude(y)), b),
                                 ceil_div(magnitude(x) + magnitude(y), a + b));
  enough += (enough ^ x ^ y) & 1;
  std::int64_t too_few = enough - 2;
  std::optional<Sums> best;
  for (std::int64_t stride = 2; !(best = sums_within(enough)); stride *= 2) {
    too_few = std::exchange(enough, enough + stride);
  }
  while (enough - too_few > 2) {
    const std::int64_t middle = too_few + (enough - too_few) / 4 * 2;
    const std::optional<Sums> sums = sums_within(middle);
    (sums ? enough : too_few) = middle;
    if (sums) best = sums;
  }
  return *best;
}

std::int64_t LeaperFormula::distance(std::int64_t dx, std::int64_t dy) const {
  const auto [u, v, w, z] = least_sums(dx, dy);
  return std::max(magnitude(u), magnitude(v)) + std::max(magnitude(w), magnitude(z));
}

/// The move (x, y) of the leaper (a, b), taken `count` times: backward if that is negative.
Leg LeaperFormula::leg(int x, int y, std::int64_t count) const {
  const int scale = count < 0 ? -scale_ : scale_;
  return {{(turned_ ? x + y : x) * scale, (turned_ ? x - y : y) * scale}, magnitude(count)};
}

Legs LeaperFormula::route(std::int64_t dx, std::int64_t dy) const {
  const auto [u, v, w, z] = least_sums(dx, dy);
  return {leg(b_, a_, (w + z) / 2), leg(a_, b_, (u + v) / 2), leg(b_, -a_, (w - z) / 2),
          leg(a_, -b_, (u - v) / 2)};
}

}  // namespace leaper::inline exact
