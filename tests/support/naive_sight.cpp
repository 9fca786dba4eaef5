#include "support/naive_sight.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace leaper::test {
namespace {

constexpr std::int64_t side = any_angle::grain;

/// Its denominator is positive.
struct Fraction {
  __int128_t numerator;
  __int128_t denominator;

  bool operator<(const Fraction& other) const {
    return numerator * other.denominator < other.numerator * denominator;
  }
};

/// The times at which a point that goes from `from` at time 0 to `to` at time 1 is inside a box.
struct Times {
  Fraction first{0, 1};
  Fraction last{1, 1};

  void keep_between(std::int64_t low, std::int64_t high, std::int64_t from, std::int64_t to) {
    if (from == to) {
      if (from <= low || from >= high) last = {0, 1};
    } else if (from < to) {
      first = std::max(first, {low - from, to - from});
      last = std::min(last, {high - from, to - from});
    } else {
      first = std::max(first, {from - high, from - to});
      last = std::min(last, {from - low, from - to});
    }
  }
};

bool are_collinear(Position a, Position b, Position c) {
  return __int128_t{b.x - a.x} * (c.y - a.y) == __int128_t{b.y - a.y} * (c.x - a.x);
}

double length_between(Position a, Position b) {
  const auto dx = static_cast<double>(a.x - b.x);
  const auto dy = static_cast<double>(a.y - b.y);
  return std::sqrt(dx * dx + dy * dy) / side;
}

bool has_position(std::span<const Position> positions, Position at) {
  return std::find(positions.begin(), positions.end(), at) != positions.end();
}

}  // namespace

NaiveSight::NaiveSight(const Grid& grid) : grid_(grid) {
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    const std::span<const std::uint64_t> words = grid.row(y);
    for (std::int64_t word = 0; word < std::ssize(words); ++word) {
      if (words[word] == UINT64_MAX) continue;  // the largest maps are nearly empty
      for (std::int64_t x = 64 * word; x < std::min(64 * word + 64, grid.width()); ++x) {
        if (!grid.is_open({x, y})) add_wall({x, y});
      }
    }
  }
}

void NaiveSight::add_wall(Square wall) {
  const auto add_box = [&](Square other) {
    boxes_.push_back(
        {{std::min(wall.x, other.x) * side, std::min(wall.y, other.y) * side},
         {(std::max(wall.x, other.x) + 1) * side, (std::max(wall.y, other.y) + 1) * side}});
  };
  add_box(wall);
  for (const Step step : {Step{1, 0}, Step{0, 1}, Step{-1, 0}, Step{0, -1}}) {
    if (!grid_.is_open(wall + step)) add_box(wall + step);
  }
  for (const Step step : {Step{1, 1}, Step{1, -1}, Step{-1, 1}, Step{-1, -1}}) {
    if (!grid_.is_open(wall + Step{step.dx, 0}) || !grid_.is_open(wall + Step{0, step.dy}))
      continue;
    const Position at{(wall.x + (step.dx > 0 ? 1 : 0)) * side,
                      (wall.y + (step.dy > 0 ? 1 : 0)) * side};
    (grid_.is_open(wall + step) ? corners_ : pinches_).push_back(at);
  }
}

bool NaiveSight::is_pinch(Position at) const {
  return at.x % side == 0 && at.y % side == 0 && has_position(pinches_, at);
}

bool NaiveSight::is_free(Position at) const {
  if (at.x < 0 || at.y < 0) return false;
  const Square square{at.x / side, at.y / side};
  if (is_pinch(at)) return grid_.is_open(square);
  for (std::int64_t x = square.x - (at.x % side == 0 ? 1 : 0); x <= square.x; ++x) {
    for (std::int64_t y = square.y - (at.y % side == 0 ? 1 : 0); y <= square.y; ++y) {
      if (grid_.is_open({x, y})) return true;
    }
  }
  return false;
}

bool NaiveSight::is_legal(Position from, Position to) const {
  const Position low{std::min(from.x, to.x), std::min(from.y, to.y)};
  const Position high{std::max(from.x, to.x), std::max(from.y, to.y)};
  for (const Box& box : boxes_) {
    if (box.high.x < low.x || box.low.x > high.x || box.high.y < low.y || box.low.y > high.y)
      continue;
    Times inside;
    inside.keep_between(box.low.x, box.high.x, from.x, to.x);
    inside.keep_between(box.low.y, box.high.y, from.y, to.y);
    if (inside.first < inside.last) return false;
  }
  for (const Position pinch : pinches_) {
    const bool is_on_line = pinch.x >= low.x && pinch.x <= high.x && pinch.y >= low.y &&
                            pinch.y <= high.y && are_collinear(from, to, pinch);
    if (!is_on_line) continue;
    // Only an end may be there, with all of the line to its right and below.
    if ((pinch != from && pinch != to) || pinch != low) return false;
  }
  return is_free(from) && is_free(to);
}

bool NaiveSight::corners_see(std::size_t a, std::size_t b) {
  corners_see_.resize(corners_.size() * corners_.size());
  std::optional<bool>& known = corners_see_[std::min(a, b) * corners_.size() + std::max(a, b)];
  if (!known) known = is_legal(corners_[a], corners_[b]);
  return *known;
}

double NaiveSight::straight_length(std::span<const Position> starts, Position goal) const {
  double least = no_route;
  for (const Position start : starts) {
    if (is_legal(start, goal)) least = std::min(least, length_between(start, goal));
  }
  return least;
}

std::vector<double> NaiveSight::lengths_to_corners(std::span<const Position> starts) {
  const std::size_t count = corners_.size();
  std::vector<double> to_corner;
  to_corner.reserve(count);
  for (const Position corner : corners_) to_corner.push_back(straight_length(starts, corner));

  std::vector<char> settled(count);
  while (true) {
    std::size_t nearest = count;
    for (std::size_t i = 0; i < count; ++i) {
      if (!settled[i] && (nearest == count || to_corner[i] < to_corner[nearest])) nearest = i;
    }
    if (nearest == count || to_corner[nearest] == no_route) break;
    settled[nearest] = 1;
    for (std::size_t i = 0; i < count; ++i) {
      const double length = to_corner[nearest] + length_between(corners_[nearest], corners_[i]);
      if (length < to_corner[i] && corners_see(nearest, i)) to_corner[i] = length;
    }
  }
  return to_corner;
}

std::vector<double> NaiveSight::lengths(std::span<const Position> starts,
                                        std::span<const Position> goals) {
  const std::vector<double> to_corner = lengths_to_corners(starts);
  std::vector<double> to_goal;
  to_goal.reserve(goals.size());
  for (const Position goal : goals) {
    double least = straight_length(starts, goal);
    for (std::size_t i = 0; i < corners_.size(); ++i) {
      const double length = to_corner[i] + length_between(corners_[i], goal);
      if (length < least && is_legal(corners_[i], goal)) least = length;
    }
    to_goal.push_back(least);
  }
  return to_goal;
}

std::string NaiveSight::fault_of(const Route& route, std::span<const Position> starts,
                                 std::span<const Position> goals) {
  const std::vector<double> all = lengths(starts, goals);
  return fault_of(route, starts, goals, *std::min_element(all.begin(), all.end()));
}

std::string NaiveSight::fault_of(const Route& route, std::span<const Position> starts,
                                 std::span<const Position> goals, double least) const {
  const auto any_is_free = [&](std::span<const Position> ends) {
    return std::any_of(ends.begin(), ends.end(), [&](Position end) { return is_free(end); });
  };
  Status status = least == no_route ? Status::unreachable : Status::found;
  if (!any_is_free(goals)) status = Status::goal_blocked;
  if (!any_is_free(starts)) status = Status::start_blocked;

  std::string fault;
  if (route.status != status) {
    fault = fmt::format("the status is {}, not {}", to_string(route.status), to_string(status));
  } else if (!is_same_length(route.cost, least)) {
    fault = fmt::format("the cost is {}, not {}", route.cost, least);
  } else if (route.found()) {
    fault = fault_of_line(route, starts, goals);
  } else if (route.moves != -1 || !route.line.empty()) {
    fault = "there is no route, but it has moves or a line";
  }
  if (fault.empty()) return fault;
  fault += fmt::format("; from {} to {}, by", text_of(starts), text_of(goals));
  for (const Point point : route.line) fault += fmt::format(" {},{}", point.x, point.y);
  return fault;
}

std::string NaiveSight::fault_of_line(const Route& route, std::span<const Position> starts,
                                      std::span<const Position> goals) const {
  std::vector<Position> line;
  for (const Point point : route.line) {
    line.push_back({std::llround((point.x + 0.5) * side), std::llround((point.y + 0.5) * side)});
    const Point exact = as_point(line.back());
    if (std::abs(point.x - exact.x) + std::abs(point.y - exact.y) > 1e-9)
      return "a waypoint is no whole number of grains";
  }
  if (line.empty() || route.moves != std::ssize(line) - 1) return "the moves are miscounted";
  if (!has_position(starts, line.front()) || !is_free(line.front())) return "the start is wrong";
  if (!has_position(goals, line.back())) return "the goal is wrong";

  double length = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (line[i - 1] == line[i]) return fmt::format("leg {} has no length", i);
    if (!is_legal(line[i - 1], line[i])) return fmt::format("leg {} is illegal", i);
    length += length_between(line[i - 1], line[i]);
    if (i + 1 == line.size()) break;
    if (!has_position(corners_, line[i])) return fmt::format("leg {} ends at no corner", i);
    if (are_collinear(line[i - 1], line[i], line[i + 1]))
      return fmt::format("the route goes straight on after leg {}", i);
  }
  return is_same_length(length, route.cost) ? "" : fmt::format("the line is {} long", length);
}

bool is_same_length(double a, double b) {
  return a == b || std::abs(a - b) <= 1e-12 * std::min(a, b);
}

Point as_point(Position at) {
  return {static_cast<double>(2 * at.x - side) / (2 * side),
          static_cast<double>(2 * at.y - side) / (2 * side)};
}

std::string text_of(std::span<const Position> positions) {
  std::string text;
  for (const Position at : positions)
    text += fmt::format("{}{},{}", text.empty() ? "" : " ", at.x, at.y);
  return text;
}

}  // namespace leaper::test
