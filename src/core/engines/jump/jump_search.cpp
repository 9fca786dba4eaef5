#include "engines/jump/jump_search.hpp"

#include <cstdlib>

#include "engines/jump/pruning.hpp"
#include "engines/jump/scanner.hpp"

namespace leaper::jump {
namespace {

constexpr std::int64_t unreached = Record<Cell, std::int64_t>::unreached;

/// A bucket spans a fifth of a step.
constexpr int bucket_shift = 28;

/// A longer diagonal pauses, as the search will often end before the rest is needed.
constexpr unsigned longest_diagonal = 56;

ZeroedArray<std::uint32_t> blank_ids(const Grid& grid, Usage usage = Usage::sparse) {
  return {static_cast<std::size_t>(grid.width() * grid.height()), usage};
}

}  // namespace

JumpSearch::JumpSearch(const GridGraph& graph, SharedTables& tables)
    : graph_(graph),
      tables_(tables),
      arrival_ids_(blank_ids(graph.grid())),
      width_(graph.grid().width()) {}

void JumpSearch::prepare() {
  constexpr std::int64_t most_squares_to_map_ahead = 1'100'000;
  if (width_ * graph_.grid().height() <= most_squares_to_map_ahead)
    arrival_ids_ = blank_ids(graph_.grid(), Usage::dense);
}

Route JumpSearch::solve(const SearchProblem& problem) {
  begin(problem);
  Route route{.status = run_in_stages(*this, problem), .algorithm = "jps"};
  route.expanded = expanded_;
  route.generated = std::ssize(arrivals_) - 1;
  route.peak_frontier = peak_frontier_;
  if (route.found()) read_route(route);
  return route;
}

void JumpSearch::begin(const SearchProblem& problem) {
  problem_ = &problem;
  is_observed_ = problem.options.observer != nullptr;
  boxes_ = GoalBoxes(problem.goals);
  best_ = unreached;
  expanded_ = popped_ = 0;
  peak_frontier_ = std::ssize(problem.starts);

  first_id_ += std::ssize(arrivals_);
  if (first_id_ > std::int64_t{1} << 30) {
    arrival_ids_ = blank_ids(graph_.grid());
    first_id_ = 0;
  }
  arrivals_.assign(1, {unreached, {}, stale, 0, 0});
  std::int64_t least = unreached;
  for (const Cell start : problem.starts) least = std::min(least, estimate(problem.goals, start));
  ring_.clear(least >> bucket_shift);
  for (const Cell start : problem.starts) {
    current_ = static_cast<std::uint32_t>(arrivals_.size());  // its own parent
    arrive(problem.goals, start, no_heading, 0);
  }
}

Status JumpSearch::run(std::int64_t budget) {
  constexpr std::int64_t expansions_per_scan = 16;
  const std::span<const Cell> goals = problem_->goals;
  for (;;) {
    if (const JumpMap* const tables = tables_.get(problem_->options.poll)) {
      return goals.size() == 1 ? run_on(*tables, std::array{goals[0]}, budget)
                               : run_on(*tables, goals, budget);
    }
    Scanner scanner(graph_);
    const Status status = run_on(scanner, goals, std::min(budget, expanded_ + expansions_per_scan));
    tables_.count_work(scanner.work());
    if (status != Status::limit_reached || expanded_ >= budget) return status;
    if (problem_->options.poll) problem_->options.poll();
  }
}

Status JumpSearch::run_on(auto& map, const auto& goals, std::int64_t budget) {
  while (!ring_.empty() && ring_.least_key() <= best_ >> bucket_shift) {
    current_ = ring_.top();
    const Arrival from = arrivals_[current_];
    const bool can_skip = from.heading() == stale ||
                          (best_ != unreached && from.g + estimate(goals, from.cell()) >= best_);
    if (!can_skip && expanded_ >= budget) return Status::limit_reached;
    ring_.pop(from.link);
    ++popped_;
    if (can_skip) continue;
    expand(map, goals, from);
    peak_frontier_ = std::max<std::int64_t>(peak_frontier_, std::ssize(arrivals_) - 1 - popped_);
  }
  return best_ == unreached ? Status::unreachable : Status::found;
}

inline void JumpSearch::expand(auto& map, const auto& goals, const Arrival& from) {
  ++expanded_;
  if (is_observed_) [[unlikely]]
    report(SearchEvent::Kind::expanded, from);
  const unsigned onward = onward_headings[from.heading()][map.surroundings(from.cell())];
  for (unsigned left = onward & 15; left != 0; left &= left - 1)
    jump_straight(map, goals, from.cell(), std::countr_zero(left), from.g);
  for (unsigned left = onward >> 4; left != 0; left &= left - 1)
    jump_diagonally(map, goals, from.cell(), std::countr_zero(left), from.g);
}

inline void JumpSearch::jump_straight(auto& map, const auto& goals, Cell from, unsigned heading,
                                      std::int64_t g) {
  Stop stop = map.run(from, heading);
  const auto [dx, dy] = compass[heading];
  for (const Cell goal : goals) {
    if ((goal.x - from.x) * dy != (goal.y - from.y) * dx) [[likely]]
      continue;
    const int steps = (goal.x - from.x) * dx + (goal.y - from.y) * dy;
    if (steps > 0 && steps < stop.steps) stop = {steps, true};
  }
  if (stop.is_open)
    arrive(goals, ahead(from, heading, static_cast<int>(stop.steps)), heading,
           g + stop.steps * straight_length);
}

/// Jumps along diagonal n, whose first step must be legal.
inline void JumpSearch::jump_diagonally(auto& map, const auto& goals, Cell from, unsigned n,
                                        std::int64_t g) {
  // It also pauses in line with a goal, where a straight jump may find it. A goal that lies behind
  // wraps round to a huge number.
  const auto [dx, dy] = compass[4 + n];
  unsigned before_pause = longest_diagonal - 1;
  for (const Cell goal : goals) {
    const int to_goal = std::min((goal.x - from.x) * dx, (goal.y - from.y) * dy);
    before_pause = std::min<unsigned>(before_pause, to_goal - 1);
  }
  const int pause = static_cast<int>(before_pause) + 1;

  const DiagonalScan along = map.scan_diagonal(from, n, pause - 1);
  const std::uint64_t within = (std::uint64_t{1} << before_pause) - 1;
  const std::uint64_t blocked = along.blocked & within;
  const std::uint64_t passed = (blocked ^ (blocked - 1)) & within;

#pragma GCC unroll 2
  for (unsigned side = 0; side < 2; ++side) {
    const unsigned heading = (n + side) % 4;
    for (std::uint64_t turns = along.turns[side] & passed; turns != 0; turns &= turns - 1) {
      const int diagonal_steps = std::countr_zero(turns) + 1;
      const Cell corner{from.x + dx * diagonal_steps, from.y + dy * diagonal_steps};
      const std::int64_t steps = map.steps_to_stop(corner, heading);
      arrive(goals, ahead(corner, heading, static_cast<int>(steps)), heading,
             g + diagonal_steps * diagonal_length + steps * straight_length);
    }
  }
  if (blocked == 0) arrive(goals, ahead(from, 4 + n, pause), 4 + n, g + pause * diagonal_length);
}

[[gnu::always_inline]] inline void JumpSearch::arrive(const auto& goals, Cell cell,
                                                      unsigned heading, std::int64_t g) {
  std::uint32_t& id = arrival_ids_[cell.y * width_ + cell.x];
  Arrival& rival = arrivals_[std::max<std::int64_t>(id - first_id_, 0)];
  if (g >= rival.g) return;
  const bool is_new = rival.g == unreached;
  rival.mark_stale();

  const auto index = static_cast<std::uint32_t>(arrivals_.size());
  const std::int64_t to_go = estimate(goals, cell);
  id = static_cast<std::uint32_t>(first_id_ + index);
  arrivals_.emplace_back(g, cell, heading, current_,
                         ring_.push((g + to_go) >> bucket_shift, index));
  if (to_go == 0 && g < best_ && problem_->is_goal(cell)) {
    best_ = g;
    best_arrival_ = index;
  }
  if (is_observed_) [[unlikely]]
    report(is_new ? SearchEvent::Kind::generated : SearchEvent::Kind::updated, arrivals_.back());
}

inline std::int64_t JumpSearch::estimate(std::span<const Cell> /*goals*/, Cell cell) const {
  return boxes_.distance(cell, straight_length, diagonal_length - straight_length);
}

inline std::int64_t JumpSearch::estimate(const std::array<Cell, 1>& goal, Cell cell) {
  const int dx = std::abs(goal[0].x - cell.x);
  const int dy = std::abs(goal[0].y - cell.y);
  return straight_length * std::max(dx, dy) +
         (diagonal_length - straight_length) * std::min(dx, dy);
}

void JumpSearch::report(SearchEvent::Kind kind, const Arrival& arrival) const {
  const CostScale scale(graph_);
  problem_->options.observer(
      {kind, square_of(arrival.cell()), square_of(arrivals_[arrival.parent].cell()),
       scale.to_double(arrival.g), scale.to_double(estimate(problem_->goals, arrival.cell()))});
}

void JumpSearch::read_route(Route& route) const {
  Path backward(square_of(arrivals_[best_arrival_].cell()));
  for (const Arrival* to = &arrivals_[best_arrival_]; to->g > 0; to = &arrivals_[to->parent]) {
    const int dx = arrivals_[to->parent].cell().x - to->cell().x;
    const int dy = arrivals_[to->parent].cell().y - to->cell().y;
    const Step diagonal{dx < 0 ? -1 : 1, dy < 0 ? -1 : 1};
    const int excess = std::abs(dx) - std::abs(dy);
    backward.append(excess > 0 ? Step{diagonal.dx, 0} : Step{0, diagonal.dy}, std::abs(excess));
    backward.append(diagonal, std::min(std::abs(dx), std::abs(dy)));
  }
  route.cost = CostScale(graph_).to_double(best_);
  route.moves = backward.size() - 1;
  if (problem_->options.path) route.path = backward.reversed();
}

}  // namespace leaper::jump
