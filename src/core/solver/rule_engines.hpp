#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "leaper/options.hpp"
#include "leaper/route.hpp"
#include "rules/puzzle.hpp"

namespace leaper::states {
class Budget;
class RuleSpace;
struct TightMoves;
}  // namespace leaper::states

namespace leaper::solver {

struct RuleScratch;
struct SharedRuleTables;

/// The engines for a maze with rules, or for a piece that is no union of leapers, and the choice
/// among them. It has scratch memory, so it belongs to one thread. It notices edits of the grid,
/// but not a change of the grid's size or of the marks. Its costs are in squares.
class RuleEngines {
 public:
  /// Throws for rules that do not go together. The puzzle's map must outlive the engines.
  explicit RuleEngines(rules::Puzzle puzzle);
  /// Engines for another thread. They share the tables of these, and none of their scratch memory.
  RuleEngines(const RuleEngines& other);
  RuleEngines& operator=(const RuleEngines&) = delete;
  ~RuleEngines();

  Route solve(std::span<const Square> starts, std::span<const Square> goals,
              const SearchOptions& options);
  /// The cost to each goal, or no_route. Throws if the memory runs out.
  std::vector<double> row(Square start, std::span<const Square> goals, const Poll& poll);

  using TakeRoutes = std::function<void(states::RuleSpace&, const states::TightMoves&)>;
  /// Passes the graph of every cheapest route to `take`, unless the budget runs out first. There
  /// must be a route.
  void find_all(std::span<const Square> starts, std::span<const Square> goals,
                const SearchOptions& options, states::Budget& budget, const TakeRoutes& take);

 private:
  /// Catches up with edits of the grid.
  void begin_query();

  std::shared_ptr<SharedRuleTables> shared_;
  std::unique_ptr<RuleScratch> scratch_;
};

}  // namespace leaper::solver
