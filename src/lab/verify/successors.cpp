// The moves of a problem.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "board/grid_internals.hpp"
#include "verify/problem.hpp"

namespace leaper::checker {
namespace {

constexpr std::array<Step, 8> clockwise{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// From 1 to 8, for a step along a row, a column or a diagonal.
std::uint8_t direction_of(Step step) {
  const Step unit{std::clamp(step.dx, -1, 1), std::clamp(step.dy, -1, 1)};
  return static_cast<std::uint8_t>(std::find(clockwise.begin(), clockwise.end(), unit) -
                                   clockwise.begin() + 1);
}

/// Rock that is broken costs as a plain square.
Weight weight_of(const Grid& grid, Square square) {
  return grid.is_open(square) ? GridInternals::weight(grid, square) : unit_weight;
}

WideCost length_of(const Moves& moves, Step step) {
  return moves.is_octile() && is_unit_diagonal(step) ? diagonal_length : straight_length;
}

}  // namespace

std::optional<State> Problem::start_on(Square square, Letters keys) const {
  State state{.square = square, .keys = keys};
  if (!may_enter(state, square) && !moves_out_.contains(square)) return std::nullopt;
  if (rules_.facing && eighth_turn_cost_ > 0) state.heading = direction_of(*rules_.facing);
  pick_up(state);
  return state;
}

std::optional<Square> Problem::neighbour(Square from, Step step) const {
  const std::int64_t width = grid_.width();
  const std::int64_t top = from.y < rows_ ? 0 : from.y / rows_ * rows_;
  Square to{from.x + step.dx, from.y - top + step.dy};
  if (rules_.wrap) to = {(to.x % width + width) % width, (to.y % rows_ + rows_) % rows_};
  if (to.x < 0 || to.x >= width || to.y < 0 || to.y >= rows_) return std::nullopt;
  return Square{to.x, top + to.y};
}

std::span<const Step> Problem::steps_from(Square square) const {
  return moves_.is_hex() ? moves_.steps_from({square.x, square.y % rows_}) : moves_.steps();
}

/// Whether the square is open to this state. A door that lets it in is noted in the state.
bool Problem::may_enter(State& state, Square square) const {
  if (!grid_.is_open(square) || is_locked(state, square)) return false;
  state.doors |= door_on(square);
  return true;
}

bool Problem::cuts_corner(State& state, Step step) const {
  if (!is_unit_diagonal(step) || moves_.corner_cutting() == CornerCutting::both) return false;
  int walls_beside = 0;
  for (const Step side : {Step{step.dx, 0}, Step{0, step.dy}}) {
    const std::optional<Square> square = neighbour(state.square, side);
    if (!square || !may_enter(state, *square)) ++walls_beside;
  }
  return walls_beside > (moves_.corner_cutting() == CornerCutting::one ? 1 : 0);
}

/// Where a step leads if nothing is in its way. That square may itself be blocked.
std::optional<Square> Problem::square_ahead(State& state, Step step) const {
  const std::optional<Square> next = neighbour(state.square, step);
  if (!next || grid_.has_thin_wall(state.square, state.square + step) || cuts_corner(state, step))
    return std::nullopt;
  return next;
}

WideCost Problem::leaving_cost(Square square, Step step) const {
  if (moves_.step_cost() == StepCost::enter) return 0;
  return length_of(moves_, step) * weight_of(grid_, square);
}

WideCost Problem::entering_cost(Square square, Step step) const {
  const int halves = moves_.step_cost() == StepCost::enter ? 2 : 1;
  return length_of(moves_, step) * weight_of(grid_, square) * halves;
}

void Problem::turn(Node& node, Step step) const {
  if (eighth_turn_cost_ == 0) return;
  const std::uint8_t heading = direction_of(step);
  const int eighths = node.state.heading == 0 ? 0 : std::abs(heading - node.state.heading);
  node.cost += eighth_turn_cost_ * std::min(eighths, 8 - eighths);
  node.state.heading = heading;
}

/// Ends a move on this square, if the rules allow that.
void Problem::land(Node node, Square square, std::vector<Node>& successors) const {
  State& state = node.state;
  if (!may_enter(state, square) && (++state.spent > rules_.breaks || !is_rock(square))) return;
  if (rules_.spread && is_covered(square, ++state.spent)) return;
  state.square = square;
  state.phase = State::standing;
  pick_up(state);
  successors.push_back(node);
}

/// Lands one step further on. A rider may pass over that square instead.
void Problem::advance(Node node, Step step, std::vector<Node>& successors) const {
  const std::optional<Square> next = square_ahead(node.state, step);
  if (!next || (rules_.breaks == 0 && !grid_.is_open(*next))) return;
  land({node.state, node.cost + entering_cost(*next, step)}, *next, successors);
  if (!moves_.rides() || !may_enter(node.state, *next)) return;
  node.state.square = *next;
  node.state.phase = direction_of(step);
  successors.push_back(node);
}

/// Repeats a step until it is blocked. A slide that comes round to its first square never ends.
void Problem::slide(Node node, std::size_t step_number, std::vector<Node>& successors) const {
  const Square first = node.state.square;
  Square& here = node.state.square;
  do {
    const Step step = steps_from(here)[step_number];
    const std::optional<Square> next = square_ahead(node.state, step);
    if (!next || !may_enter(node.state, *next)) {
      if (here != first) land(node, here, successors);
      return;
    }
    node.cost += leaving_cost(here, step) + entering_cost(*next, step);
    here = *next;
  } while (here != first);
}

/// These moves cost as they would if their squares were open.
void Problem::add_moves_out(const Node& from, std::vector<Node>& successors,
                            std::optional<Step> only) const {
  const Square here = from.state.square;
  for (const Square to : moves_out_.at(here)) {
    const Step step{static_cast<int>(to.x - here.x), static_cast<int>(to.y - here.y)};
    if (only && step != *only) continue;
    const Square also_paid = moves_.step_cost() == StepCost::mean ? here : to;
    const Weight weights =
        GridInternals::weight(grid_, to) + GridInternals::weight(grid_, also_paid);
    successors.push_back(
        {{.square = to, .keys = from.state.keys}, from.cost + length_of(moves_, step) * weights});
  }
}

void Problem::add_level_and_portal_moves(const Node& from, std::vector<Node>& successors) const {
  const Square here = from.state.square;
  for (const Square to : {Square{here.x, here.y - rows_}, Square{here.x, here.y + rows_}}) {
    if (!grid_.contains(to)) continue;
    land({from.state, from.cost + leaving_cost(here, {}) + entering_cost(to, {})}, to, successors);
  }
  const auto portal = portals_.find(mark_on(here));
  if (portal == portals_.end() || !grid_.is_open(here)) return;
  // All the squares of one portal lead into the same state, which is filed under the first of them.
  Node inside{from.state, from.cost + portal_cost_};
  inside.state.square = portal->second.front();
  inside.state.phase = State::in_portal;
  successors.push_back(inside);
}

void Problem::add_successors(const Node& from, std::vector<Node>& successors,
                             std::optional<Step> only) const {
  const Square here = from.state.square;
  if (moves_out_.contains(here)) return add_moves_out(from, successors, only);
  if (from.state.phase == State::in_portal) {
    for (const Square exit : portals_.at(mark_on(here))) land(from, exit, successors);
    return;
  }
  if (from.state.phase != State::standing)
    return advance(from, clockwise[from.state.phase - 1], successors);

  if (const std::optional<Step> arrow = arrow_on(here)) {
    if (only && only != arrow) return;
    only = arrow;
  }
  const std::span<const Step> steps = steps_from(here);
  for (std::size_t number = 0; number < steps.size(); ++number) {
    const Step step = steps[number];
    if (only && step != *only) continue;
    Node node = from;
    turn(node, step);
    if (rules_.slide) {
      slide(node, number, successors);
    } else if (is_directional_) {
      if (!grid_.is_open(here + step) || cuts_corner(node.state, step) ||
          !obstacle_to(here, step).empty())
        continue;
      land({node.state, node.cost + directional_cost(here, step)}, here + step, successors);
    } else {
      node.cost += leaving_cost(here, step);
      advance(node, step, successors);
    }
  }
  if (only.value_or(Step{}) == Step{}) add_level_and_portal_moves(from, successors);
}

bool Problem::has_only_plain_steps() const {
  return !rules_.wrap && !rules_.slide && !moves_.rides() && portals_.empty() &&
         rows_ == grid_.height();
}

bool Problem::doors_block_passing_moves() const {
  const std::span<const Step> steps = moves_.steps();
  return moves_.rides() || (moves_.corner_cutting() != CornerCutting::both &&
                            std::any_of(steps.begin(), steps.end(), is_unit_diagonal));
}

std::string Problem::why_no_move(const State& from, Square to) const {
  if (!grid_.contains(to)) return "leaves the map";
  if (moves_out_.contains(from.square)) return "does not step out by the fewest legal moves";
  if (places_ && !grid_.is_open(to)) return "lands where the piece does not fit";
  if (is_locked(from, to)) return "meets a door without its key";
  if (!grid_.is_open(to) && (rules_.breaks == 0 || !is_rock(to)))
    return "lands on a blocked square";
  if (!grid_.is_open(to) && from.spent == rules_.breaks) return "lands on rock with no break left";
  if (is_covered(to, from.spent + 1)) return "lands on a square that the magma covers";
  if (arrow_on(from.square)) return "does not follow the arrow";
  for (const Step step : steps_from(from.square)) {
    if (neighbour(from.square, step) != to) continue;
    if (grid_.has_thin_wall(from.square, from.square + step)) return "crosses a wall";
    if (State state = from; cuts_corner(state, step)) return "cuts a corner";
    if (const auto obstacle = obstacle_to(from.square, step); !obstacle.empty())
      return std::string(obstacle);
  }
  if (rules_.slide) return "does not end where a slide stops";
  return fmt::format("is not among the {} moves{}", to_string(moves_),
                     has_only_plain_steps() ? "" : " from there");
}

}  // namespace leaper::checker
