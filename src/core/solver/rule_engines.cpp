#include "solver/rule_engines.hpp"

#include <algorithm>
#include <utility>

#include "board/sort_unique.hpp"
#include "rules/registry.hpp"
#include "search/stopwatch.hpp"
#include "solver/rule_query.hpp"

namespace leaper::solver {
namespace {

std::vector<Square> usable_starts(const rules::Puzzle& puzzle, std::span<const Square> given) {
  std::vector<Square> starts(given.begin(), given.end());
  std::erase_if(starts, [&](Square start) {
    return !puzzle.grid().is_open(start) ||
           puzzle.roles().door[puzzle.mark(puzzle.place_of(start))];
  });
  return starts;
}

/// They are sorted, and each comes once.
std::vector<Square> usable_goals(const rules::Puzzle& puzzle, std::vector<Square> goals) {
  std::erase_if(goals, [&](Square goal) {
    const Terrain terrain = puzzle.terrain(goal);
    return terrain != Terrain::open && (terrain != Terrain::wall || puzzle.rules().breaks == 0);
  });
  sort_unique(goals);
  return goals;
}

}  // namespace

RuleEngines::RuleEngines(rules::Puzzle puzzle) {
  rules::check_combination(puzzle);
  shared_ = std::make_shared<SharedRuleTables>(std::move(puzzle));
  scratch_ = std::make_unique<RuleScratch>(shared_->generator);
}

RuleEngines::RuleEngines(const RuleEngines& other)
    : shared_(other.shared_), scratch_(std::make_unique<RuleScratch>(shared_->generator)) {}

RuleEngines::~RuleEngines() = default;

void RuleEngines::begin_query() {
  const rules::Tables& tables = shared_->tables;
  if (tables.puzzle.grid().has_thin_walls()) rules::check_combination(tables.puzzle);
  if (tables.puzzle.rules().spread) tables.magma.follow_grid();
}

Route RuleEngines::solve(std::span<const Square> starts, std::span<const Square> goals,
                         const SearchOptions& options) {
  const rules::Puzzle& puzzle = shared_->tables.puzzle;
  begin_query();
  rules::check_ends(puzzle, starts, goals, !shared_->tables.marked.visits().empty());
  const bool has_rules = puzzle.levels() > 1 || puzzle.rules() != Rules{};
  states::check_rule_options(puzzle.moves(), has_rules, puzzle.has_equal_moves(), options);

  const Stopwatch stopwatch;
  const std::vector<Square> open_starts = usable_starts(puzzle, starts);
  const std::vector<Square> open_goals = usable_goals(puzzle, rules::goals_of(puzzle, goals));
  if (open_starts.empty() || (open_goals.empty() && !goals.empty())) {
    return {.status = open_starts.empty() ? Status::start_blocked : Status::goal_blocked,
            .algorithm = "none",
            .engine = "none"};
  }
  if (open_goals.empty() && puzzle.rules().to_border)
    return {.algorithm = "none", .engine = "none"};

  states::Budget budget(options);
  Route route = RuleQuery(*shared_, *scratch_, open_starts, open_goals, options, budget).solve();
  if (!options.path) {
    route.path = {};
    route.directions.clear();
  }
  route.seconds = stopwatch.seconds();
  return route;
}

std::vector<double> RuleEngines::row(Square start, std::span<const Square> goals,
                                     const Poll& poll) {
  const rules::Puzzle& puzzle = shared_->tables.puzzle;
  begin_query();
  std::vector<double> row(goals.size(), no_route);
  const std::vector<Square> starts = usable_starts(puzzle, {&start, 1});
  const std::vector<Square> targets = usable_goals(puzzle, {goals.begin(), goals.end()});
  if (starts.empty() || targets.empty()) return row;

  const SearchOptions options{.path = false, .poll = poll};
  states::Budget budget(options);
  const std::vector<double> costs =
      RuleQuery(*shared_, *scratch_, starts, targets, options, budget).cost_to_each();
  for (std::size_t i = 0; i < goals.size(); ++i) {
    if (const auto target = states::number_among(targets, goals[i])) row[i] = costs[*target];
  }
  return row;
}

void RuleEngines::find_all(std::span<const Square> starts, std::span<const Square> goals,
                           const SearchOptions& options, states::Budget& budget,
                           const TakeRoutes& take) {
  const rules::Puzzle& puzzle = shared_->tables.puzzle;
  begin_query();
  const std::vector<Square> open_starts = usable_starts(puzzle, starts);
  const std::vector<Square> open_goals = usable_goals(puzzle, rules::goals_of(puzzle, goals));
  RuleQuery(*shared_, *scratch_, open_starts, open_goals, options, budget).find_all(take);
}

}  // namespace leaper::solver
