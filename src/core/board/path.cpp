#include "leaper/path.hpp"

#include <algorithm>
#include <cstdlib>

namespace leaper {

Step Path::mirrored(Step step) {
  return std::abs(step.dx) < std::abs(step.dy) ? Step{-step.dx, step.dy} : Step{step.dx, -step.dy};
}

void Path::store_last_leg() {
  const auto [step, count] = last_leg_;
  if (count == 0) return;
  if (legs_.empty()) legs_.reserve(32);
  const ShortLeg leg{static_cast<std::int8_t>(step.dx), static_cast<std::int8_t>(step.dy),
                     static_cast<std::int16_t>(count)};
  if (leg.dx == step.dx && leg.dy == step.dy && leg.count == count) {
    legs_.emplace_back(leg);
  } else {
    long_legs_.push_back(last_leg_);
    legs_.emplace_back();
  }
}

void Path::append_zigzag(Step step, std::int64_t pairs) {
  if (pairs == 0) return;
  store_last_leg();
  last_leg_ = {step, -2 * pairs};
  const Square advance = Square{} + step + mirrored(step);
  back_ = {back_.x + advance.x * pairs, back_.y + advance.y * pairs};
  size_ += 2 * pairs;
}

Leg Path::next_leg(Cursor& cursor) const {
  if (cursor.legs == legs_.size()) return last_leg_;
  const auto [dx, dy, count] = legs_[cursor.legs++];
  return count == 0 ? long_legs_[cursor.long_legs++] : Leg{{dx, dy}, count};
}

std::vector<Square> Path::squares() const {
  std::vector<Square> squares;
  squares.reserve(static_cast<std::size_t>(size_));
  for (const Square square : *this) squares.push_back(square);
  return squares;
}

std::vector<Leg> Path::legs() const {
  std::vector<Leg> legs;
  const auto add = [&](Leg leg) {
    if (legs.empty() || legs.back().step != leg.step) legs.push_back({leg.step, 0});
    legs.back().count += leg.count;
  };
  const auto unfold = [&](Leg leg) {
    for (; leg.count < 0; leg = {mirrored(leg.step), leg.count + 1}) add({leg.step, 1});
    if (leg.count > 0) add(leg);
  };
  for (Cursor cursor; cursor.legs < legs_.size();) unfold(next_leg(cursor));
  unfold(last_leg_);
  return legs;
}

Path Path::reversed() const {
  if (empty()) return {};
  Path path(back_);
  path.legs_.reserve(legs_.size());
  const auto walk_back = [&](Leg leg) {
    if (leg.count < 0) {
      path.append_zigzag(-mirrored(leg.step), -leg.count / 2);
    } else {
      path.append(-leg.step, leg.count);
    }
  };
  walk_back(last_leg_);
  auto long_leg = long_legs_.rbegin();
  for (auto leg = legs_.rbegin(); leg != legs_.rend(); ++leg) {
    walk_back(leg->count == 0 ? *long_leg++ : Leg{{leg->dx, leg->dy}, leg->count});
  }
  return path;
}

bool Path::operator==(const Path& other) const {
  if (size_ != other.size_ || front_ != other.front_ || back_ != other.back_) return false;
  return (legs_ == other.legs_ && long_legs_ == other.long_legs_ && last_leg_ == other.last_leg_) ||
         std::equal(begin(), end(), other.begin());
}

}  // namespace leaper
