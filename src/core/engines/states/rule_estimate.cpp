#include "engines/states/rule_estimate.hpp"

#include <algorithm>
#include <utility>

#include "rules/registry.hpp"

namespace leaper::states {

using rules::Place;
using rules::State;

RuleEstimate::RuleEstimate(const rules::Tables& tables, std::span<const Square> starts,
                           std::span<const Square> goals)
    : tables_(tables), starts_(starts), goals_(goals), offsets_(tables.puzzle) {
  constexpr std::size_t most_goals = 8;
  for (const Square goal : goals.first(goals.size() <= most_goals ? goals.size() : 0))
    few_goals_.push_back(tables.puzzle.place_of(goal));
  for (const Square visit : tables.marked.visits())
    visits_.push_back(tables.puzzle.place_of(visit));
  bound_the_tour();
}

bool RuleEstimate::can_measure(const rules::Tables& tables) {
  using namespace rules;
  constexpr std::size_t most_squares = std::size_t{1} << 25;
  return (tables.marked.visits().size() + 1) * tables.puzzle.size() <= most_squares &&
         has_only(tables.puzzle,
                  {&levels_rule, &spread_rule, &wrap_rule, &one_way_rule, &portal_rule, &keys_rule,
                   &visit_rule, &turns_rule, &border_rule});
}

bool RuleEstimate::measure_distances(Budget& budget) {
  if (!can_measure(tables_)) return true;
  std::vector<squares::SquareSearch> distances(visits_.size() + 1);
  for (std::size_t i = 0; i < distances.size(); ++i) {
    const Request request{
        .starts = i < visits_.size() ? tables_.marked.visits().subspan(i, 1) : goals_,
        .direction = rules::Direction::backward};
    if (!distances[i].fill(tables_, request, {}, budget)) return false;
  }
  distances_ = std::move(distances);
  bound_the_tour();
  return true;
}

void RuleEstimate::bound_the_tour() {
  if (visits_.empty()) return;
  std::vector<TourBound::Visit> visits(visits_.size());
  for (std::size_t i = 0; i < visits.size(); ++i) {
    const State there{.at = visits_[i]};
    visits[i] = {.item = rules::Items{1} << (rules::first_visit_bit + i), .to_end = to_goal(there)};
    for (std::size_t j = 0; j < visits.size(); ++j) visits[i].to.push_back(to_visit(there, j));
    for (const Square start : starts_) {
      visits[i].from_start =
          std::min(visits[i].from_start, to_visit({.at = tables_.puzzle.place_of(start)}, i));
    }
  }
  tour_.emplace(std::move(visits));
}

WideCost RuleEstimate::operator()(const State& state) {
  const WideCost direct = to_goal(state);
  if (tables_.puzzle.rules().spread) {
    const auto is_lost = [&](Place place) { return is_too_late(state, place); };
    if (!few_goals_.empty() && std::all_of(few_goals_.begin(), few_goals_.end(), is_lost))
      return no_way;
    for (std::size_t i = 0; i < visits_.size(); ++i) {
      if ((state.held >> (rules::first_visit_bit + i) & 1) == 0 && is_lost(visits_[i]))
        return no_way;
    }
  }
  if (!tour_) return direct;
  return std::max(direct, (*tour_)(state.held, [&](std::size_t i) { return to_visit(state, i); }));
}

WideCost RuleEstimate::to_visit(const State& state, std::size_t visit) const {
  return std::max(offsets_.cost(state, visits_[visit]), measured(state, visit));
}

WideCost RuleEstimate::to_goal(const State& state) const {
  if (goals_.empty()) return 0;
  WideCost least = few_goals_.empty() ? 0 : no_way;
  for (const Place goal : few_goals_) least = std::min(least, offsets_.cost(state, goal));
  return std::max(least, measured(state, visits_.size()));
}

WideCost RuleEstimate::measured(const State& state, std::size_t table) const {
  if (distances_.empty()) return 0;
  const WideCost cost = distances_[table].cost(cell_of(tables_.puzzle.square_of(state.at)));
  if (cost < 0) return no_way;
  // Inside a portal the state is on one of its squares, and has already paid to go to any other.
  return state.in_portal ? cost - tables_.puzzle.fixed_cost(unit_weight) : cost;
}

bool RuleEstimate::is_too_late(const State& state, Place place) const {
  const auto moves = static_cast<std::uint32_t>(offsets_.steps(state, place));
  return tables_.magma.covers(place, state.spent + moves);
}

std::int64_t RuleEstimate::peak_bytes() const {
  std::int64_t bytes = tour_ ? tour_->peak_bytes() : 0;
  for (const squares::SquareSearch& table : distances_) bytes += table.bytes();
  return bytes;
}

}  // namespace leaper::states
