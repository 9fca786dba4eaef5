#include "engines/sweeps/route_finder.hpp"

#include <algorithm>

namespace leaper::sweeps {
namespace {

// These constants affect only speed.

/// The search from the goals gets this part of the visits, so that it finds a sealed room.
constexpr std::int64_t visits_per_visit_back = 24;
/// It gets up to half of them while its floor rises this many times faster, as it does in a swamp.
constexpr double steep_rise = 8;

}  // namespace

void RouteFinder::forget_last_query(const Query& query, bool goes_back) {
  has_gone_back_ = goes_back;
  starts_ = query.starts;
  threads_ = query.threads;
  is_marked_.clear();
  has_chosen_parents_ = false;
}

bool RouteFinder::must_stop(const Query& query) const {
  if (query.poll) query.poll();
  return reached() > query.budget || (query.may_hand_over && forward_.should_hand_over());
}

Status RouteFinder::find_nearest(const Query& query, const StepCosts& reversed) {
  if (!backward_) backward_.emplace(reversed.summary());
  forget_last_query(query, true);
  backward_->begin(reversed, {.starts = query.goals});
  forward_.begin(query.costs, {.starts = query.starts, .goals = query.goals});

  ThreadTeam team(query.threads);
  bool is_steep = false;
  while (forward_.advance(team)) {
    const bool is_turn_back =
        backward_->visits() * (is_steep ? 2 : visits_per_visit_back) < forward_.visits();
    if (is_turn_back && backward_->floor() < infinity) is_steep = look_back(query, team);
    // Elsewhere its bounds would save little, and they spoil the order of the visits.
    if (is_steep) forward_.take_bounds_from(*backward_);
    if (must_stop(query)) return Status::limit_reached;
  }

  const auto label_of = [&](Cell goal) { return forward_.tiles().label(goal); };
  nearest_goal_ = *std::min_element(query.goals.begin(), query.goals.end(),
                                    [&](Cell a, Cell b) { return label_of(a) < label_of(b); });
  return label_of(nearest_goal_) < infinity ? Status::found : Status::unreachable;
}

bool RouteFinder::look_back(const Query& query, ThreadTeam& team) {
  const double floor = backward_->floor();
  const std::int64_t visits = backward_->visits();
  while (2 * backward_->visits() <= 3 * visits && backward_->advance(team)) {
    if (must_stop(query)) break;
  }
  const double rise =
      (backward_->floor() - floor) / static_cast<double>(backward_->visits() - visits);
  return rise > steep_rise * forward_.floor() / static_cast<double>(forward_.visits());
}

void RouteFinder::find_all(const Query& query) {
  forget_last_query(query, false);
  forward_.begin(query.costs,
                 {.starts = query.starts, .goals = query.goals, .needs_every_goal = true});
  ThreadTeam team(query.threads);
  while (forward_.advance(team) && !must_stop(query)) continue;
}

Status RouteFinder::status_of(Cell goal) const {
  if (forward_.is_right(forward_.tiles().label(goal))) return Status::found;
  return forward_.floor() == infinity ? Status::unreachable : Status::limit_reached;
}

std::vector<Cell> RouteFinder::route_to(Cell goal, std::span<const Step> headings,
                                        const Poll& poll) {
  is_marked_.resize(forward_.tiles().size());
  if (!has_chosen_parents_ && forward_.map().may_have_plateaus(forward_.tiles().label(goal))) {
    ThreadTeam team(threads_);
    choose_parents(forward_, starts_, nullptr, team, poll);
    has_chosen_parents_ = true;
  }

  // Going back on a heading undoes the opposite step.
  std::vector<unsigned> marks_of_heading;
  for (const Step heading : headings) {
    const Step undone{-heading.dx, -heading.dy};
    marks_of_heading.push_back(
        1U << (std::find(steps.begin(), steps.end(), undone) - steps.begin()));
  }
  std::vector<Cell> cells{goal};
  std::size_t heading = 0;
  while (const unsigned marked = marked_steps(cells.back())) {
    while ((marked & marks_of_heading[heading]) == 0) heading = (heading + 1) % headings.size();
    cells.push_back(cells.back() + headings[heading]);
  }
  std::reverse(cells.begin(), cells.end());
  return cells;
}

unsigned RouteFinder::marked_steps(Cell cell) {
  const int tile = forward_.tiles().find(Tiles::place_of(cell));
  if (!has_chosen_parents_ && !is_marked_[tile]) forward_.mark(tile);
  is_marked_[tile] = true;
  return forward_.tiles().marked_steps(cell);
}

}  // namespace leaper::sweeps
