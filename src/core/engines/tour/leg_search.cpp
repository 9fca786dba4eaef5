#include "engines/tour/leg_search.hpp"

#include "engines/states/rule_search.hpp"

namespace leaper::tour {
namespace {

constexpr rules::Items every_item = ~rules::Items{0};

}  // namespace

bool LegSearch::searches_backward() const {
  return squares::SquareSearch::serves(tables().puzzle) && !tables().puzzle.rules().slide;
}

states::Arrivals LegSearch::arrivals(const states::Request& request, states::Budget& budget) {
  const rules::Puzzle& puzzle = tables().puzzle;
  // Without arrows, the way back costs the walk as much as the way out.
  const bool is_as_forward =
      request.direction == rules::Direction::forward || !puzzle.rules().one_way;
  if (is_as_forward && walk::Walk::serves(puzzle)) return walk().arrivals(request, budget);
  if (squares::SquareSearch::serves(puzzle)) return squares_.arrivals(tables(), request, budget);
  const SearchOptions options;
  return states::RuleSearch(generator_, request, options, budget, {.held = every_item}).arrivals();
}

Route LegSearch::solve(const states::Request& request, std::optional<rules::Heading> last_heading,
                       states::Budget& budget) {
  if (walk::Walk::serves(tables().puzzle)) return walk().solve(request, true, budget);
  if (squares::SquareSearch::serves(tables().puzzle))
    return squares_.solve(tables(), request, budget);
  const SearchOptions options;
  return states::RuleSearch(generator_, request, options, budget, {.held = every_item})
      .solve(last_heading);
}

}  // namespace leaper::tour
