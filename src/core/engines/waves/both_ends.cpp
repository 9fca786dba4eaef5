#include "engines/waves/both_ends.hpp"

#include <algorithm>

namespace leaper::waves {
namespace {

/// A near goal is found in the first turn, before the backward search has been set up.
constexpr std::int64_t shortest_turn = 256;
/// While no more squares wait, a second search would save nothing.
constexpr std::size_t widest_corridor = 8;

}  // namespace

BothEnds::BothEnds(const GridGraph& graph, Waves& forward, Waves& backward, Cell start, Cell goal)
    : graph_(graph),
      forward_(forward),
      backward_(backward),
      start_(start),
      goal_(goal),
      end_of_turn_(shortest_turn) {
  forward_.begin({.starts = {&start_, 1}, .goals = {&goal_, 1}, .is_half = true});
}

Status BothEnds::run(std::int64_t budget) {
  while (true) {
    if (expanded() == end_of_turn_) begin_turn();
    const Status status =
        in_turn_->run(in_turn_->expanded() + std::min(end_of_turn_, budget) - expanded());
    const bool is_forward = in_turn_ == &forward_;
    if (status == Status::unreachable || (status == Status::found && is_forward)) return status;
    const bool is_turn_over = status == Status::found || expanded() == end_of_turn_;
    if (!is_forward && is_turn_over && have_met()) return Status::found;
    if (expanded() >= budget) return Status::limit_reached;
  }
}

void BothEnds::begin_turn() {
  // The first backward turn is never left out, as it finds a goal in a sealed room.
  const bool is_in_corridor = has_gone_back_ && forward_.waiting_at_most() <= widest_corridor;
  in_turn_ = in_turn_ == &forward_ && !is_in_corridor ? &backward_ : &forward_;
  if (!has_gone_back_) {
    backward_.begin(
        {.starts = {&goal_, 1}, .goals = {&start_, 1}, .is_backward = true, .is_half = true});
    has_gone_back_ = true;
  }
  // Long beside the look at every waiting square, but short beside the work so far.
  const auto waiting = static_cast<std::int64_t>(forward_.waiting_at_most());
  end_of_turn_ += shortest_turn + std::min(6 * waiting, expanded() / 16);
}

bool BothEnds::have_met() {
  const Labels& from_start = forward_.labels();
  const Labels& to_goal = backward_.labels();
  std::optional<WideCost> least;
  std::vector<Cell> meetings;
  const auto consider = [&](Cell cell) {
    if (!to_goal.has_reached(cell) || !from_start.has_reached(cell)) return;
    const WideCost cost = from_start.cost(cell) + to_goal.cost(cell);
    if (least && cost > *least) return;
    if (least != cost) meetings.clear();
    least = cost;
    meetings.push_back(cell);
  };
  for (const Cell cell : forward_.waiting()) consider(cell);
  consider(goal_);  // in case a whole route has been expanded

  if (!least) return false;
  const WideCost in_doubt = *least - forward_.estimate_at_start() - forward_.floor_above_start() -
                            backward_.floor_above_start();
  if (in_doubt >= 0) {
    // Within wide buckets the searches would pass through each other, and the floors stand still.
    for (Waves* const search : {&forward_, &backward_}) search->narrow_to(in_doubt / 8);
    return false;
  }
  carry_costs_to_goal(std::move(meetings), *least);
  return true;
}

void BothEnds::carry_costs_to_goal(std::vector<Cell> cells, WideCost least) {
  const CostScale scale(graph_);
  const Labels& to_goal = backward_.labels();
  while (!cells.empty()) {
    const Cell cell = cells.back();
    cells.pop_back();
    graph_.for_each_step(cell, [&](Cell next, bool is_long) {
      const WideCost rest = to_goal.cost(cell) - scale.of_step<WideCost>(is_long, cell, next);
      const bool is_on_route = to_goal.has_reached(next) && to_goal.cost(next) == rest;
      if (is_on_route && forward_.lower_cost(next, least - rest)) cells.push_back(next);
    });
  }
}

}  // namespace leaper::waves
