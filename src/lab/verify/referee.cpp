#include "verify/referee.hpp"

#include <fmt/format.h>
#include <tsl/robin_map.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <queue>
#include <utility>

#include "board/grid_internals.hpp"
#include "engines/states/allowance.hpp"
#include "leaper/values.hpp"

namespace leaper::lab {
namespace {

constexpr WideCost one_square = WideCost{2} * straight_length * unit_weight;

struct PositionHash {
  std::size_t operator()(const Referee::Position& position) const {
    const auto& [square, keys, visited, heading, used] = position;
    const std::int64_t turned = heading.dx * 20'011 + heading.dy;
    return std::hash<Square>()({square.x + (std::int64_t{keys} << 21) + (used << 47),
                                square.y + (std::int64_t{visited} << 21) + turned * (1LL << 34)});
  }
};

int eighths_between(Step a, Step b) {
  const double turn = std::atan2(a.dx * b.dy - a.dy * b.dx, a.dx * b.dx + a.dy * b.dy);
  return static_cast<int>(std::lround(std::abs(turn) * 4 / std::numbers::pi));
}

}  // namespace

Referee::Referee(const Map& map)
    : map_(map), roles_(map.rules), rows_(map.grid.height() / map.levels), goals_(map.goals) {
  std::sort(goals_.begin(), goals_.end());
  for (Square square; !map.marks.empty() && square.y < map.grid.height(); ++square.y) {
    for (square.x = 0; square.x < map.grid.width(); ++square.x) {
      if (roles_.visit[mark(square)]) visits_.push_back(square);
      if (roles_.portal[mark(square)] && map.grid.is_open(square))
        portals_[mark(square)].push_back(square);
    }
  }
  if (map.rules.spread) spread_magma();
}

void Referee::spread_magma() {
  const std::int64_t width = map_.grid.width();
  covered_after_.assign(width * rows_, INT64_MAX);
  std::queue<std::pair<Square, std::int64_t>> queue;
  for (std::int64_t index = 0; index < width * rows_; ++index) {
    const Square square{index % width, index / width};
    if (map_.terrain(square) == Terrain::magma) queue.emplace(square, 0);
  }
  for (; !queue.empty(); queue.pop()) {
    const auto [square, time] = queue.front();
    for (const Step step : rules::headings) {
      const std::optional<Square> next = shifted(square, step);
      if (!next || !map_.grid.is_open(*next) ||
          covered_after_[next->y * width + next->x] != INT64_MAX)
        continue;
      queue.emplace(*next, covered_after_[next->y * width + next->x] = time + 1);
    }
  }
}

rules::Mark Referee::mark(Square square) const {
  return map_.marks.empty() ? 0 : map_.marks[square.y * map_.grid.width() + square.x];
}

bool Referee::is_locked(const Position& position, Square square) const {
  return roles_.door[mark(square)] && (position.keys >> (mark(square) - 'A') & 1) == 0;
}

bool Referee::is_free(const Position& position, Square square) const {
  return map_.grid.is_open(square) && !is_locked(position, square);
}

std::optional<Square> Referee::shifted(Square from, Step step) const {
  const std::int64_t width = map_.grid.width();
  const std::int64_t top = from.y / rows_ * rows_;
  Square to{from.x + step.dx, from.y - top + step.dy};
  if (map_.rules.wrap) to = {(to.x % width + width) % width, (to.y % rows_ + rows_) % rows_};
  if (to.x < 0 || to.x >= width || to.y < 0 || to.y >= rows_) return std::nullopt;
  return Square{to.x, top + to.y};
}

std::optional<Square> Referee::stepped(const Position& position, Square from, Step step) const {
  int walls_beside = 0;
  for (const Step side : {Step{step.dx, 0}, Step{0, step.dy}}) {
    const std::optional<Square> square = shifted(from, side);
    if (is_unit_diagonal(step) && !(square && is_free(position, *square))) ++walls_beside;
  }
  return walls_beside > static_cast<int>(map_.moves.corner_cutting()) ? std::nullopt
                                                                      : shifted(from, step);
}

WideCost Referee::price(Square from, Square to, Step step) const {
  const auto weight = [&](Square square) {
    return map_.grid.is_open(square) ? GridInternals::weight(map_.grid, square) : unit_weight;
  };
  const bool is_long = map_.moves.is_octile() && is_unit_diagonal(step);
  return WideCost{is_long ? diagonal_length : straight_length} *
         (weight(to) + weight(map_.moves.step_cost() == StepCost::mean ? from : to));
}

void Referee::pick_up(Position& position) const {
  const rules::Mark here = mark(position.square);
  if (roles_.key[here]) position.keys |= 1U << (here - 'a');
  if (roles_.visit[here])
    position.visited |=
        1U << (std::find(visits_.begin(), visits_.end(), position.square) - visits_.begin());
}

std::optional<Referee::Position> Referee::start_on(Square square) const {
  Position position{.square = square, .heading = map_.rules.facing.value_or(Step{})};
  if (!is_free(position, square)) return std::nullopt;
  pick_up(position);
  return position;
}

void Referee::add(const Position& from, Square to, WideCost cost, Step step,
                  std::vector<Option>& options) const {
  const Rules& rules = map_.rules;
  Position next = from;
  next.square = to;
  if (!is_free(from, to) && (map_.terrain(to) != Terrain::wall || ++next.used > rules.breaks))
    return;
  if (rules.spread && ++next.used >= covered_after_[to.y * map_.grid.width() + to.x]) return;
  if (rules.turn_cost.value_or(0) > 0 && step != Step{}) {
    if (from.heading != Step{})
      cost += WideCost{to_weight(*rules.turn_cost)} * straight_length *
              eighths_between(from.heading, step);
    next.heading = step;
  }
  pick_up(next);
  options.push_back({next, cost, step});
}

/// The moves that begin with this step: one, but for a rider.
void Referee::add_line(const Position& from, Step step, std::vector<Option>& options) const {
  const auto steps_from = [&](Square square) {
    return map_.moves.steps_from({square.x, square.y % rows_});
  };
  const auto first_steps = steps_from(from.square);
  const auto way = std::find(first_steps.begin(), first_steps.end(), step) - first_steps.begin();
  WideCost slid = 0;
  Square here = from.square;
  do {
    const Step onward = steps_from(here)[way];
    const std::optional<Square> next = stepped(from, here, onward);
    if (next && !map_.rules.slide) add(from, *next, price(from.square, *next, step), step, options);
    if (!next || !is_free(from, *next)) {
      if (map_.rules.slide && here != from.square) add(from, here, slid, step, options);
      return;
    }
    slid += price(here, *next, onward);
    here = *next;
  } while ((map_.rules.slide || map_.moves.rides()) && here != from.square);
}

std::vector<Referee::Option> Referee::options(const Position& from, bool with_portals) const {
  std::vector<Option> options;
  const rules::Mark here = mark(from.square);
  const bool is_arrow = roles_.arrow[here];
  for (const Step step : map_.moves.steps_from({from.square.x, from.square.y % rows_})) {
    if (!is_arrow || step == rules::headings[rules::arrows.find(static_cast<char>(here))])
      add_line(from, step, options);
  }
  for (const std::int64_t y : {from.square.y - rows_, from.square.y + rows_}) {
    const Square to{from.square.x, y};
    if (!is_arrow && map_.grid.contains(to)) add(from, to, price(from.square, to, {}), {}, options);
  }
  if (with_portals && roles_.portal[here] && map_.grid.is_open(from.square)) {
    for (const Square to : portals_.at(here)) {
      if (to != from.square) add(from, to, one_square, {}, options);
    }
  }
  return options;
}

bool Referee::is_goal(Square square) const {
  const Grid& grid = map_.grid;
  const bool is_on_edge = square.x == 0 || square.y == 0 || square.x + 1 == grid.width() ||
                          square.y + 1 == grid.height();
  if (map_.rules.to_border && is_on_edge && grid.is_open(square)) return true;
  return goals_.empty() ? !map_.rules.to_border
                        : std::binary_search(goals_.begin(), goals_.end(), square);
}

std::string Referee::why_unfinished(const Position& position) const {
  if (!is_goal(position.square))
    return fmt::format("it ends at {}, not at a goal", format_place(position.square, map_));
  for (std::size_t i = 0; i < visits_.size(); ++i) {
    if ((position.visited >> i & 1) == 0)
      return fmt::format("it never visits {}", format_place(visits_[i], map_));
  }
  return "";
}

std::string Referee::why_not(const Position& from, Square to) const {
  if (!map_.grid.contains(to)) return "leaves the map";
  if (is_locked(from, to)) return "meets a door without its key";
  if (map_.terrain(to) == Terrain::wall && map_.rules.breaks > 0 && from.used == map_.rules.breaks)
    return "lands on rock with no break left";
  if (!map_.grid.is_open(to) && (map_.rules.breaks == 0 || map_.terrain(to) != Terrain::wall))
    return "lands on a blocked square";
  if (map_.rules.spread && from.used + 1 >= covered_after_[to.y * map_.grid.width() + to.x])
    return "lands on a square that the magma covers";
  if (roles_.arrow[mark(from.square)]) return "does not follow the arrow";
  if (map_.rules.slide) return "does not end where a slide stops";
  return fmt::format("is not among the {} moves from there", to_string(map_.moves));
}

std::optional<WideCost> Referee::least_cost(const Poll& poll) const {
  using Entry = std::pair<WideCost, Position>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  // For a position with `used` left out: the least that one taken from the queue had used.
  tsl::robin_map<Position, std::int64_t, PositionHash> thriftiest;
  const auto is_news = [&](Position position, bool is_taken) {
    const std::int64_t used = std::exchange(position.used, 0);
    const auto known = thriftiest.find(position);
    if (known != thriftiest.end() && known->second <= used) return false;
    if (is_taken) thriftiest[position] = used;
    return true;
  };
  for (const Square start : map_.starts) {
    if (const auto position = start_on(start)) queue.emplace(0, *position);
  }
  for (std::int64_t turn = 1; !queue.empty(); ++turn) {
    if (poll && turn % 4096 == 0) poll();
    if (thriftiest.size() + queue.size() > 12'000'000) throw states::too_many_states();
    const auto [cost, position] = queue.top();
    queue.pop();
    if (!is_news(position, true)) continue;
    if (is_goal(position.square) && position.visited + 1 == 1U << visits_.size()) return cost;
    // A character's portals are offered once, as if they were one more square, off the map.
    Position portal = position;
    portal.square = {-1, mark(position.square)};
    for (const Option& option :
         options(position, roles_.portal[mark(position.square)] && is_news(portal, true))) {
      if (is_news(option.to, false)) queue.emplace(cost + option.cost, option.to);
    }
  }
  return std::nullopt;
}

}  // namespace leaper::lab
