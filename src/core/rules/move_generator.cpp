#include "rules/move_generator.hpp"

#include <algorithm>

#include "rules/registry.hpp"

namespace leaper::rules {

MoveGenerator::MoveGenerator(const Tables& tables)
    : tables_(tables),
      puzzle_(tables.puzzle),
      glides_(puzzle_.moves().rides() || puzzle_.rules().slide) {
  for (const RuleType* type : rules_in_force(puzzle_)) rules_.push_back(type->make(tables));
}

std::optional<State> MoveGenerator::start_at(Square square, Items held) const {
  State state{.held = held, .at = puzzle_.place_of(square)};
  if (!is_open(state, state.at)) return std::nullopt;
  for (const auto& rule : rules_) rule->begin(state);
  return state;
}

void MoveGenerator::list_moves(const State& state, std::vector<Move>& moves) const {
  moves.clear();
  if (state.stands() && !glides_) {
    for (const Step step : puzzle_.moves().steps_from({state.at.x, state.at.y})) {
      const std::optional<Place> next = ahead(state, step);
      std::optional<Move> move = next ? depart(state, step) : std::nullopt;
      if (!move) continue;
      move->cost += puzzle_.leaving(state.at, step) + puzzle_.entering(*next, step);
      land(*move, *next, moves);
    }
  }
  for (const auto& rule : rules_) rule->add_moves(*this, state, moves);
}

bool MoveGenerator::may_end(const State& state) const {
  return state.stands() && std::all_of(rules_.begin(), rules_.end(),
                                       [&](const auto& rule) { return rule->is_satisfied(state); });
}

bool MoveGenerator::is_open(const State& state, Place place) const {
  return puzzle_.is_floor(place) &&
         std::none_of(rules_.begin(), rules_.end(),
                      [&](const auto& rule) { return rule->bars(state, place); });
}

std::optional<Place> MoveGenerator::beside(Place from, Step step) const {
  Place to{from.x + step.dx, from.y + step.dy, from.z};
  if (puzzle_.contains(to))
    return puzzle_.has_thin_wall(from, to) ? std::nullopt : std::optional(to);
  for (const auto& rule : rules_) rule->steer(to);
  return puzzle_.contains(to) ? std::optional(to) : std::nullopt;
}

std::optional<Place> MoveGenerator::ahead(const State& state, Step step) const {
  const CornerCutting rule = puzzle_.moves().corner_cutting();
  if (is_unit_diagonal(step) && rule != CornerCutting::both) {
    const auto walls = [&](Step side) {
      const std::optional<Place> place = beside(state.at, side);
      return place && is_open(state, *place) ? 0 : 1;
    };
    if (walls({step.dx, 0}) + walls({0, step.dy}) > static_cast<int>(rule)) return std::nullopt;
  }
  return beside(state.at, step);
}

std::optional<Move> MoveGenerator::depart(const State& state, Step step) const {
  Move move{state, step};
  for (const auto& rule : rules_) {
    if (!rule->depart(move)) return std::nullopt;
  }
  return move;
}

void MoveGenerator::land(Move move, Place place, std::vector<Move>& moves) const {
  State& state = move.to;
  state.at = place;
  state.in_portal = false;
  state.gliding = 0;
  const auto forces_entry = [&](const auto& rule) { return rule->forces_entry(state); };
  if (!is_open(state, place) && std::none_of(rules_.begin(), rules_.end(), forces_entry)) return;
  for (const auto& rule : rules_) {
    if (!rule->arrive(state)) return;
  }
  moves.push_back(move);
}

}  // namespace leaper::rules
