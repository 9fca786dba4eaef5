#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "leaper/board.hpp"
#include "leaper/error.hpp"
#include "leaper/verify.hpp"
#include "verify/report.hpp"

namespace leaper {
namespace checker {
namespace {

WideCost magnitude(WideCost number) { return number < 0 ? -number : number; }

/// How many moves of the kinds `a` and `b`, forward or back, add up to x,y; `unreachable` if none
/// do. This is Cramer's rule.
WideCost moves_of_two_kinds(Step a, Step b, WideCost x, WideCost y) {
  const int determinant = a.dx * b.dy - a.dy * b.dx;
  const WideCost of_a = x * b.dy - y * b.dx;
  const WideCost of_b = y * a.dx - x * a.dy;
  if (of_a % determinant != 0 || of_b % determinant != 0) return unreachable;
  return magnitude(of_a / determinant) + magnitude(of_b / determinant);
}

/// The knight's distance, found without the formula that solve() uses.
///
/// The order of the moves does not matter, so a route is a signed count of each of four kinds of
/// move. Any three kinds cancel out in a combination with at most 5 of each. While three counts are
/// all 5 or more in size, that combination can be added or subtracted without changing their signs,
/// and one of the two does not lengthen the route. So in some shortest route two of the counts are
/// below 5 in size, and those decide the other two.
std::int64_t fewest_knight_moves(WideCost x, WideCost y) {
  std::array<Step, 4> kinds{{{1, -2}, {1, 2}, {2, -1}, {2, 1}}};
  WideCost fewest = unreachable;
  do {
    const auto [a, b, c, d] = kinds;
    for (int of_c = -4; of_c <= 4; ++of_c) {
      for (int of_d = -4; of_d <= 4; ++of_d) {
        const Step rest{of_c * c.dx + of_d * d.dx, of_c * c.dy + of_d * d.dy};
        fewest = std::min(fewest, std::abs(of_c) + std::abs(of_d) +
                                      moves_of_two_kinds(a, b, x - rest.dx, y - rest.dy));
      }
    }
  } while (std::next_permutation(kinds.begin(), kinds.end()));
  return static_cast<std::int64_t>(fewest);
}

RouteReport replay_knight(Square from, Square to, std::span<const Square> route) {
  if (route.empty()) return {"it has no squares", 0};
  if (route.front() != from) {
    return {fmt::format("it begins at {}, not at the start {}", to_string(route.front()),
                        to_string(from)),
            0};
  }
  for (std::int64_t step = 1; step < std::ssize(route); ++step) {
    const WideCost dx = magnitude(WideCost{route[step].x} - route[step - 1].x);
    const WideCost dy = magnitude(WideCost{route[step].y} - route[step - 1].y);
    if (std::min(dx, dy) == 1 && std::max(dx, dy) == 2) continue;
    return {fmt::format("step {}, from {} to {}, is not among the knight moves", step,
                        to_string(route[step - 1]), to_string(route[step])),
            step};
  }
  if (route.back() != to) {
    return {
        fmt::format("it ends at {}, not at the goal {}", to_string(route.back()), to_string(to))};
  }
  return {.cost = static_cast<double>(route.size() - 1)};
}

}  // namespace
}  // namespace checker

RouteReport verify_knight(Square from, Square to, const WrittenRoute& answer, const Poll& poll) {
  const Board board;
  board.check(from, "start");
  board.check(to, "goal");
  if (!answer.directions.empty())
    throw Error("directions cannot tell knight moves; give the route's squares");

  const std::int64_t least = checker::fewest_knight_moves(to.x - from.x, to.y - from.y);
  const std::int64_t moves = std::ssize(answer.squares) - 1;
  RouteReport report = checker::replay_knight(from, to, answer.squares);
  report.least_cost = static_cast<double>(least);
  report.cheapest = report.legal() && moves == least;
  report.beats_leaper = report.legal() && moves < least;
  checker::check_statements(report, answer, answer.squares.empty() ? least : moves, [&] {
    return count_routes(board, Moves::knight(), from, to, {.poll = poll});
  });
  return report;
}

}  // namespace leaper
