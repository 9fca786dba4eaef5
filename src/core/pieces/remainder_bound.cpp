#include "pieces/remainder_bound.hpp"

#include <limits>
#include <vector>

#include "exact/integers.hpp"

namespace leaper::pieces {
namespace {

using Side = MoveBound::Side;

/// The area that the side's two corner moves span, which is the number of remainders.
std::int64_t area_of(const Side& side) {
  return std::int64_t{side.start.dx} * side.end.dy - std::int64_t{side.start.dy} * side.end.dx;
}

/// By Cramer's rule, the fractional parts of how often each corner move makes up the offset, in
/// units of 1 / area.
Square remainder_of(const Side& side, Square offset) {
  const std::int64_t area = area_of(side);
  const auto reduced = [area](std::int64_t value) { return (value % area + area) % area; };
  const std::int64_t x = offset.x % area;
  const std::int64_t y = offset.y % area;
  return {reduced(x * side.end.dy - y * side.end.dx),
          reduced(y * side.start.dx - x * side.start.dy)};
}

/// A search space whose nodes are remainders. A move costs how much less ground it gains than a
/// corner move.
class RemainderSpace {
 public:
  using Node = Square;
  using Cost = std::int64_t;

  RemainderSpace(const Moves& moves, const Side& side) : area_(area_of(side)) {
    for (const Step step : moves.steps()) {
      shifts_.push_back({remainder_of(side, {step.dx, step.dy}),
                         side.gain - side.along * step.dx - side.across * step.dy});
    }
  }

  static bool is_goal(Square /*remainder*/) { return false; }
  void for_each_successor(Square remainder, auto visit) const {
    for (const auto& [by, waste] : shifts_) {
      visit(Square{(remainder.x + by.x) % area_, (remainder.y + by.y) % area_}, waste);
    }
  }

 private:
  struct Shift {
    Square by;
    Cost waste;
  };

  std::int64_t area_;
  std::vector<Shift> shifts_;
};

}  // namespace

std::optional<RemainderBound> RemainderBound::for_query(const Moves& moves, Query query) {
  constexpr std::int64_t most_work = 1 << 22;
  const MoveBound bound(moves);
  const auto [dx, dy] = absolute_offset(query.from, query.to);
  const Side& side = bound.side_facing(dx, dy);
  const Wide length = bound(dx, dy);
  const std::int64_t area = area_of(side);
  if (area > length * length || area * std::ssize(moves.steps()) > most_work) return std::nullopt;
  return RemainderBound(moves, side, query);
}

RemainderBound::RemainderBound(const Moves& moves, const Side& side, Query query)
    : side_(side), query_(query) {
  BestFirst dijkstra(
      RemainderSpace(moves, side), [](Square /*remainder*/) { return std::int64_t{0}; },
      PriorityFrontier<Square, std::int64_t>(Ties::oldest), waste_);
  dijkstra.add_start({0, 0});
  dijkstra.run(std::numeric_limits<std::int64_t>::max());
}

Square RemainderBound::offset_from(Square square) const {
  const auto [from, to] = query_;
  const std::int64_t x = from.x <= to.x ? to.x - square.x : square.x - to.x;
  const std::int64_t y = from.y <= to.y ? to.y - square.y : square.y - to.y;
  const auto [dx, dy] = absolute_offset(from, to);
  return dx >= dy ? Square{x, y} : Square{y, x};
}

std::int64_t RemainderBound::operator()(Square square) const {
  const Square offset = offset_from(square);
  const Wide needed = Wide{side_.along} * offset.x + Wide{side_.across} * offset.y +
                      waste_[remainder_of(side_, offset)].g;
  return static_cast<std::int64_t>(needed / side_.gain);
}

}  // namespace leaper::pieces
