#include "verify/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "leaper/error.hpp"
#include "leaper/route.hpp"

namespace leaper::checker {
namespace {

/// Every state in which the moves so far can have left the piece, each at its least cost.
class Walk {
 public:
  Walk(const Problem& problem, std::span<const Square> starts) : problem_(problem) {
    for (const Square start : starts) {
      if (const std::optional<State> state = problem.start_on(start)) nodes_.push_back({*state});
    }
  }

  bool has_begun() const { return !nodes_.empty(); }
  Square some_square() const { return nodes_.front().state.square; }

  /// Makes a move that begins with `step` and ends on `square`, where those are given. If there is
  /// no such move, it changes nothing and returns false.
  bool move(std::optional<Step> step, std::optional<Square> square) {
    next_.clear();
    for (const Node& from : nodes_) add_whole_moves(from, step);
    if (square)
      std::erase_if(next_, [&](const Node& node) { return node.state.square != *square; });
    if (next_.empty()) return false;
    std::sort(next_.begin(), next_.end(), [](const Node& a, const Node& b) {
      return std::tie(a.state, a.cost) < std::tie(b.state, b.cost);
    });
    const auto same_state = [](const Node& a, const Node& b) { return a.state == b.state; };
    next_.erase(std::unique(next_.begin(), next_.end(), same_state), next_.end());
    std::swap(nodes_, next_);
    return true;
  }

  Replay bad_step(std::int64_t number, Square to, const std::string& reason) const {
    return {fmt::format("step {}, from {} to {}, {}", number, problem_.name_of(some_square()),
                        problem_.name_of(to), reason),
            number};
  }
  Replay bad_step(std::int64_t number, Square to) const {
    return bad_step(number, to, problem_.why_no_move(nodes_.front().state, to));
  }

  Replay finish(std::int64_t moves) const {
    Replay replay;
    for (const Node& node : nodes_) {
      if (problem_.is_finished(node.state)) replay.cost = std::min(replay.cost, node.cost);
    }
    replay.rounding = problem_.rounding(moves, replay.cost);
    if (replay.cost == unreachable) replay.fault = problem_.why_unfinished(nodes_.front().state);
    return replay;
  }

 private:
  /// Follows each move through its parts to the end.
  void add_whole_moves(const Node& from, std::optional<Step> step) {
    problem_.add_successors(from, parts_, step);
    while (!parts_.empty()) {
      const Node node = parts_.back();
      parts_.pop_back();
      const auto is_back = [&](const Node& part) { return part.state.square == from.state.square; };
      if (node.state.phase == State::standing) {
        next_.push_back(node);
      } else if (node.state.phase == State::in_portal) {  // it leads to its other squares only
        const auto older = std::ssize(parts_);
        problem_.add_successors(node, parts_);
        parts_.erase(std::remove_if(parts_.begin() + older, parts_.end(), is_back), parts_.end());
      } else if (!is_back(node)) {  // a rider on a map that wraps goes round only once
        problem_.add_successors(node, parts_);
      }
    }
  }

  const Problem& problem_;
  std::vector<Node> nodes_;
  std::vector<Node> next_;
  std::vector<Node> parts_;
};

}  // namespace

Replay replay_squares(const Problem& problem, std::span<const Square> route) {
  if (route.empty()) return {"it has no squares", 0};
  const std::span<const Square> starts = problem.starts();
  if (!std::binary_search(starts.begin(), starts.end(), route.front())) {
    return {fmt::format("it begins at {}, not at {}", problem.name_of(route.front()),
                        starts.size() == 1 ? "the start " + problem.name_of(starts[0]) : "a start"),
            0};
  }
  Walk walk(problem, route.first(1));
  if (!walk.has_begun())
    return {fmt::format("it begins at {}, which is blocked", problem.name_of(route.front())), 0};

  for (std::int64_t number = 1; number < std::ssize(route); ++number) {
    const Square from = route[number - 1];
    const Square to = route[number];
    if (!problem.map().grid().contains(to)) return walk.bad_step(number, to);
    const Step offset{static_cast<int>(to.x - from.x), static_cast<int>(to.y - from.y)};
    if (!walk.move(problem.has_only_plain_steps() ? std::optional(offset) : std::nullopt, to))
      return walk.bad_step(number, to);
  }
  return walk.finish(std::ssize(route) - 1);
}

Replay replay_directions(const Problem& problem, std::span<const Step> directions) {
  const Moves& moves = problem.map().moves();
  if (moves.rides() || moves.is_hex()) {
    throw Error(
        fmt::format("directions cannot tell {} moves; give the route's squares", to_string(moves)));
  }
  Walk walk(problem, problem.starts());
  if (!walk.has_begun())
    return {fmt::format("it begins at {}, which is blocked", problem.name_of(problem.starts()[0])),
            0};

  for (std::int64_t number = 1; number <= std::ssize(directions); ++number) {
    const Step step = directions[number - 1];
    if (walk.move(step, std::nullopt)) continue;
    const std::optional<Square> to = problem.neighbour(walk.some_square(), step);
    return to ? walk.bad_step(number, *to)
              : walk.bad_step(number, walk.some_square() + step, "leaves the map");
  }
  return walk.finish(std::ssize(directions));
}

double in_map_units(WideCost cost, const MapView& map) {
  if (cost == unreachable) return no_route;
  // Dividing in integers first keeps whole costs whole.
  const WideCost whole = cost / plain_step;
  const long double fraction = static_cast<long double>(cost % plain_step) / plain_step;
  return map.units().cost(static_cast<double>(static_cast<long double>(whole) + fraction));
}

}  // namespace leaper::checker
