#include "solver/rule_field.hpp"

#include <fmt/format.h>

#include <string>

#include "rules/registry.hpp"

namespace leaper::solver {
namespace {

void check_memoryless(const rules::Puzzle& puzzle) {
  for (const rules::RuleType* type : rules::rules_in_force(puzzle)) {
    if (!type->remembers) continue;
    throw Error(fmt::format("a field has one number a square, which is too little for {}; leave "
                            "that out, or ask for a route",
                            rules::title_of(*type, puzzle)))
        .naming({std::string(type->name)});
  }
  rules::check_combination(puzzle);
}

/// Whether a cheapest route from the starts, walked backwards, is a cheapest one to them.
bool can_retrace(const rules::Puzzle& puzzle, std::span<const Square> starts,
                 const FieldOptions& options) {
  using namespace rules;
  if (puzzle.moves().is_step_list() ||
      !has_only(puzzle, {&levels_rule, &wrap_rule, &portal_rule, &rider_rule}))
    return false;
  const Grid& grid = puzzle.grid();
  if (options.max_cost || puzzle.moves().step_cost() == StepCost::mean ||
      GridInternals::least_weight(grid) == GridInternals::greatest_weight(grid)) {
    return true;
  }
  // The way back then pays for the start in place of the square, whichever route it takes.
  return starts.size() == 1 && !puzzle.moves().is_octile() && puzzle.rules().portal.empty();
}

/// The greatest cost that is reported as no more than `most`.
WideCost greatest_within(CostUnit unit, double most) {
  WideCost low = 0;
  for (WideCost high = WideCost{unit.one} << 62; low < high;) {
    const WideCost middle = high - (high - low) / 2;
    if (unit.to_double(middle) <= most) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

}  // namespace

RuleField::RuleField(const rules::Puzzle& puzzle, std::span<const Square> starts,
                     const FieldOptions& options)
    : unit_(puzzle.unit()), retraces_(can_retrace(puzzle, starts, options)) {
  check_memoryless(puzzle);
  squares::FillOptions filling{.tells_starts_apart = options.nearest};
  if (options.max_cost) filling.max_cost = greatest_within(unit_, *options.max_cost);
  // As for a field without rules, only the map limits the memory.
  const SearchOptions unlimited{.max_expanded = no_budget, .poll = options.poll};
  states::Budget budget(unlimited);
  labels_.fill(rules::Tables(puzzle), {.starts = starts}, filling, budget);
}

std::optional<Cell> RuleField::next(Cell cell) const {
  if (!retraces_) {
    throw Error(
        "with these moves and rules the way back is not the way out, so this field has no "
        "next square; use path_to, or solve from the square");
  }
  if (labels_.cost(cell) < 0 || labels_.previous(cell) == cell) return std::nullopt;
  return labels_.previous(cell);
}

}  // namespace leaper::solver
