// What a problem holds: its ends, its marked squares and its magma.

#include "verify/problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <queue>

#include "board/directional.hpp"
#include "board/footprint.hpp"
#include "board/grid_internals.hpp"
#include "board/utf8.hpp"
#include "leaper/error.hpp"
#include "leaper/values.hpp"
#include "rules/registry.hpp"
#include "solver/ways_out.hpp"

namespace leaper::checker {
namespace {

constexpr std::uint32_t never_covered = UINT32_MAX;

std::vector<Square> sorted_set(std::span<const Square> squares) {
  std::vector<Square> sorted(squares.begin(), squares.end());
  std::sort(sorted.begin(), sorted.end());
  sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
  return sorted;
}

/// The marks that stand for these characters. Those beyond ASCII are numbered from 128, in the
/// order in which `numbered` collects them.
std::bitset<256> marks_of(std::string_view characters, std::u32string& numbered) {
  constexpr char32_t variation_selector = 0xFE0F;
  std::bitset<256> marks;
  while (!characters.empty()) {
    const char32_t c = take_character(characters);
    if (c == variation_selector) continue;
    if (c >= 128 && numbered.find(c) == std::u32string::npos) numbered += c;
    marks.set(c < 128 ? c : 128 + numbered.find(c));
  }
  return marks;
}

std::optional<Grid> places_if_large(const MapView& map) {
  if (!has_footprint(map.moves())) return std::nullopt;
  check_footprint(map);
  rules::check_combination(rules::Puzzle(map));
  return places_of_piece(map);
}

}  // namespace

Problem::Problem(const MapView& map, std::span<const Square> starts, std::span<const Square> goals)
    : map_(map),
      places_(places_if_large(map)),
      grid_(places_ ? *places_ : map.grid()),
      moves_(map_.moves()),
      is_directional_(has_directional_costs(map)),
      rows_(grid_.height()),
      starts_(sorted_set(starts)),
      goals_(sorted_set(goals)) {
  // Only the refusals are shared with the solver, as they decide no verdict.
  check_directional_costs(map);
  rules::check_combination(rules::Puzzle(map));
  check_moves_fit(grid_, moves_);
  if (const Map* whole = map.map()) {
    rules_ = whole->rules;
    marks_ = whole->marks;
    rows_ /= whole->levels;
    read_marks();
    if (rules_.spread) spread_magma();
  }
  if (starts.empty() || (goals.empty() && !rules_.to_border && visits_.empty()))
    throw Error("a route needs at least one start, and a goal or a square to visit");
  for (const Square start : starts) grid_.check(start, "start");
  for (const Square goal : goals) grid_.check(goal, "goal");

  // These two are given in the map's unit, and every other cost is in squares.
  const double side = map.units().cost(1);
  const auto half_of = [&](double cost) {
    const WideCost half = WideCost{std::llround(cost * unit_weight)} * straight_length;
    if (side == 1) return half;
    constexpr double most = Grid::max_cost * static_cast<double>(plain_step) / 2;
    return static_cast<WideCost>(std::round(std::min(static_cast<double>(half) / side, most)));
  };
  eighth_turn_cost_ = half_of(rules_.turn_cost.value_or(0));
  portal_cost_ = 2 * half_of(1);
  if (side != 1 && (rules_.turn_cost || !portals_.empty()))
    rounding_per_move_ = 4 * plain_step / unit_weight;
}

void Problem::allow_stepping_out(const Poll& poll) {
  solver::check_step_out(map_);
  moves_out_ = moves_out_of(map_, grid_, starts_, poll);
}

WideCost Problem::rounding(std::int64_t moves, WideCost cost) const {
  constexpr std::int64_t parts = 1'000'000'000'000;
  if (!is_directional_ || cost == unreachable) return moves * rounding_per_move_;
  // Whole costs under steps of one length are still exact.
  const bool has_one_length = !moves_.is_octile() && !moves_.is_sixteen() &&
                              grid_.has_square_cells() && !grid_.slopes().hike;
  return std::min(cost / parts + WideCost{4} * moves,
                  has_one_length ? plain_step / 4 : unreachable);
}

void Problem::read_marks() {
  std::u32string numbered;
  const std::bitset<256> portal_marks = marks_of(rules_.portal, numbered);
  visit_marks_ = marks_of(rules_.visit, numbered);
  for (const char key : rules_.keys) keys_ |= key >= 'a' && key <= 'z' ? 1U << (key - 'a') : 0;
  if (marks_.empty() || (portal_marks | visit_marks_).none()) return;

  for (Square square; square.y < grid_.height(); ++square.y) {
    for (square.x = 0; square.x < grid_.width(); ++square.x) {
      const std::uint8_t mark = mark_on(square);
      if (visit_marks_[mark]) visits_.push_back(square);
      if (portal_marks[mark] && grid_.is_open(square)) portals_[mark].push_back(square);
    }
  }
  std::sort(visits_.begin(), visits_.end());
}

/// Breadth-first search from all the magma at once. Doors do not stop it.
void Problem::spread_magma() {
  covered_after_.assign(grid_.width() * grid_.height(), never_covered);
  std::queue<Square> queue;
  for (Square square; square.y < grid_.height(); ++square.y) {
    for (square.x = 0; square.x < grid_.width(); ++square.x) {
      if (map_.map()->terrain(square) != Terrain::magma) continue;
      covered_after_[index_of(square)] = 0;
      queue.push(square);
    }
  }
  for (; !queue.empty(); queue.pop()) {
    const Square square = queue.front();
    for (const Step step : {Step{1, 0}, Step{0, 1}, Step{-1, 0}, Step{0, -1}}) {
      const std::optional<Square> next = neighbour(square, step);
      if (!next || !grid_.is_open(*next) || grid_.has_thin_wall(square, square + step)) continue;
      if (covered_after_[index_of(*next)] != never_covered) continue;
      covered_after_[index_of(*next)] = covered_after_[index_of(square)] + 1;
      queue.push(*next);
    }
  }
}

Letters Problem::key_on(Square square) const {
  const int mark = mark_on(square);
  return mark >= 'a' && mark <= 'z' ? keys_ & 1U << (mark - 'a') : 0;
}

Letters Problem::door_on(Square square) const {
  const int mark = mark_on(square);
  return mark >= 'A' && mark <= 'Z' ? keys_ & 1U << (mark - 'A') : 0;
}

std::optional<Step> Problem::arrow_on(Square square) const {
  switch (rules_.one_way ? mark_on(square) : 0) {
    case '^':
      return Step{0, -1};
    case 'v':
      return Step{0, 1};
    case '<':
      return Step{-1, 0};
    case '>':
      return Step{1, 0};
    default:
      return std::nullopt;
  }
}

bool Problem::is_rock(Square square) const {
  return map_.map() ? map_.map()->terrain(square) == Terrain::wall : !grid_.is_open(square);
}

bool Problem::is_covered(Square square, std::uint32_t moves) const {
  return rules_.spread && moves >= covered_after_[index_of(square)];
}

void Problem::pick_up(State& state) const {
  state.keys |= key_on(state.square);
  if (!is_to_visit(state.square)) return;
  const auto visit = std::lower_bound(visits_.begin(), visits_.end(), state.square);
  state.visited |= std::uint64_t{1} << (visit - visits_.begin());
}

bool Problem::is_goal(Square square) const {
  if (goals_.empty() && !rules_.to_border) return true;  // the route ends on its last visit
  const bool is_on_edge = square.x == 0 || square.y == 0 || square.x + 1 == grid_.width() ||
                          square.y + 1 == grid_.height();
  return (rules_.to_border && is_on_edge && grid_.is_open(square)) ||
         std::binary_search(goals_.begin(), goals_.end(), square);
}

bool Problem::is_finished(const State& state) const {
  if (moves_out_.contains(state.square)) return false;
  return state.phase == State::standing && state.visited == all_visits() && is_goal(state.square);
}

std::string Problem::name_of(Square square) const {
  return map_.map() ? format_place(square, *map_.map()) : to_string(square);
}

std::string Problem::why_unfinished(const State& state) const {
  if (moves_out_.contains(state.square))
    return fmt::format("it ends at {}, before it has stepped out", name_of(state.square));
  for (std::size_t i = 0; is_goal(state.square) && i < visits_.size(); ++i) {
    if ((state.visited >> i & 1) == 0) return "it never visits " + name_of(visits_[i]);
  }
  const bool has_one_goal = goals_.size() == 1 && !rules_.to_border;
  return fmt::format("it ends at {}, not at {}", name_of(state.square),
                     has_one_goal ? "the goal " + name_of(goals_.front()) : "a goal");
}

}  // namespace leaper::checker
