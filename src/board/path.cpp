#include "leaper/path.hpp"

#include <algorithm>
#include <cstdlib>

namespace leaper {
namespace {

// A leg is three numbers: dx, dy, count. A number takes seven bits a byte, lowest first, and the
// top bit marks every byte but its last. The sign goes in the lowest bit.
constexpr std::uint8_t more = 0x80;

void write_number(std::vector<std::uint8_t>& bytes, std::int64_t number) {
  auto bits = static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63);
  for (; bits >= more; bits >>= 7) bytes.push_back(static_cast<std::uint8_t>(bits | more));
  bytes.push_back(static_cast<std::uint8_t>(bits));
}

std::int64_t read_number(const std::vector<std::uint8_t>& bytes, std::size_t& offset) {
  std::uint64_t bits = 0;
  for (int shift = 0;; shift += 7) {
    const std::uint64_t byte = bytes[offset++];
    bits |= (byte % more) << shift;
    if (byte < more) return static_cast<std::int64_t>(bits >> 1 ^ -(bits & 1));
  }
}

std::size_t start_of_leg_before(const std::vector<std::uint8_t>& bytes, std::size_t offset) {
  for (int number = 0; number < 3; ++number) {
    --offset;
    while (offset > 0 && bytes[offset - 1] >= more) --offset;
  }
  return offset;
}

}  // namespace

Step Path::mirrored(Step step) {
  return std::abs(step.dx) < std::abs(step.dy) ? Step{-step.dx, step.dy} : Step{step.dx, -step.dy};
}

void Path::start_leg(Leg leg) {
  if (last_leg_.count != 0) {
    write_number(packed_legs_, last_leg_.step.dx);
    write_number(packed_legs_, last_leg_.step.dy);
    write_number(packed_legs_, last_leg_.count);
  }
  last_leg_ = leg;
}

void Path::append(Step step, std::int64_t count) {
  if (count == 0) return;
  if (step != last_leg_.step || last_leg_.count < 0) start_leg({step, 0});
  last_leg_.count += count;
  back_ = {back_.x + step.dx * count, back_.y + step.dy * count};
  size_ += count;
}

void Path::append_zigzag(Step step, std::int64_t pairs) {
  if (pairs == 0) return;
  start_leg({step, -2 * pairs});
  const Square advance = Square{} + step + mirrored(step);
  back_ = {back_.x + advance.x * pairs, back_.y + advance.y * pairs};
  size_ += 2 * pairs;
}

Leg Path::read_leg(std::size_t& offset) const {
  if (offset == packed_legs_.size()) return last_leg_;
  const auto dx = static_cast<int>(read_number(packed_legs_, offset));
  const auto dy = static_cast<int>(read_number(packed_legs_, offset));
  return {{dx, dy}, read_number(packed_legs_, offset)};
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
  for (std::size_t offset = 0; offset < packed_legs_.size();) unfold(read_leg(offset));
  unfold(last_leg_);
  return legs;
}

Path Path::reversed() const {
  if (empty()) return {};
  Path path(back_);
  path.packed_legs_.reserve(packed_legs_.size());
  const auto walk_back = [&](Leg leg) {
    if (leg.count < 0) {
      path.append_zigzag(-mirrored(leg.step), -leg.count / 2);
    } else {
      path.append(-leg.step, leg.count);
    }
  };
  walk_back(last_leg_);
  for (std::size_t start = packed_legs_.size(); start > 0;) {
    start = start_of_leg_before(packed_legs_, start);
    std::size_t offset = start;
    walk_back(read_leg(offset));
  }
  return path;
}

bool Path::operator==(const Path& other) const {
  if (size_ != other.size_ || front_ != other.front_ || back_ != other.back_) return false;
  return (packed_legs_ == other.packed_legs_ && last_leg_ == other.last_leg_) ||
         std::equal(begin(), end(), other.begin());
}

}  // namespace leaper
