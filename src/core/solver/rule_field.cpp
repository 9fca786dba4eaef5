#include "solver/rule_field.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engines/states/rule_search.hpp"
#include "rules/book.hpp"

namespace leaper::solver {
namespace {

void check_forgetful(const rules::Maze& maze) {
  for (const rules::Entry* entry : rules::entries_in_force(maze)) {
    if (!entry->remembers) continue;
    throw Error(fmt::format("a field has one number a square, which is too little for {}; leave "
                            "that out, or ask for a route",
                            rules::title_of(*entry, maze)))
        .naming({std::string(entry->name)});
  }
  rules::check_combination(maze);
}

/// Whether a cheapest route from the starts, walked backwards, is a cheapest one to them.
bool can_retrace(const rules::Maze& maze, std::span<const Square> starts,
                 const FieldOptions& options) {
  using namespace rules;
  if (maze.moves().is_step_list() ||
      !has_only(maze, {&levels_entry, &wrap_entry, &portal_entry, &rider_entry}))
    return false;
  const Grid& grid = maze.grid();
  if (options.max_cost || maze.moves().step_cost() == StepCost::mean ||
      GridInternals::least_weight(grid) == GridInternals::greatest_weight(grid)) {
    return true;
  }
  // The way back then pays for the start in place of the square, whichever route it takes.
  return starts.size() == 1 && !maze.moves().is_octile() && maze.rules().portal.empty();
}

}  // namespace

RuleField::RuleField(const rules::Maze& maze, std::span<const Square> starts,
                     const FieldOptions& options)
    : width_(maze.width()),
      labels_(maze.size(), Usage::sparse),
      retraces_(can_retrace(maze, starts, options)) {
  check_forgetful(maze);
  const rules::Game game(maze);
  const SearchOptions searching{.poll = options.poll};
  states::RuleSearch search(game, starts, {}, searching);
  states::RuleSpace& space = search.space();
  const auto is_too_far = [&](states::Node node) {
    return options.max_cost && maze.unit().to_double(space[node].g) > *options.max_cost;
  };
  if (search.loop().run(is_too_far) == Status::limit_reached) throw states::too_many_states();

  // Each start in turn claims all that its cheapest routes reach, so the lowest wins a tie.
  std::vector<bool> is_claimed(space.size());
  std::vector<std::pair<states::Node, Cell>> waiting;
  for (std::uint32_t number = 0; number < starts.size(); ++number) {
    if (const auto start = game.start_at(starts[number]))
      waiting.emplace_back(space.node_of(*start), cell_of(starts[number]));
    while (!waiting.empty()) {
      const states::Node node = waiting.back().first;
      Cell stood = waiting.back().second;
      waiting.pop_back();
      if (is_claimed[node] || is_too_far(node)) continue;
      is_claimed[node] = true;
      const WideCost g = space[node].g;
      if (space.stands(node)) {
        const Cell cell = reached_.emplace_back(cell_of(space.square_of(node)));
        at(cell) = {maze.unit().to_double(g), std::exchange(stood, cell), number + 1};
        if (options.poll && reached_.size() % 4096 == 0) options.poll();
      }
      space.for_each_successor(node, [&](states::Node next, WideCost cost) {
        if (g + cost == space[next].g) waiting.emplace_back(next, stood);
      });
    }
  }
}

void RuleField::read_row(int y, std::span<double> distances) const {
  for (int x = 0; x < width_; ++x) distances[x] = distance(cell_of({x, y}));
}

std::optional<Cell> RuleField::next(Cell cell) const {
  if (!retraces_) {
    throw Error(
        "with these moves and rules the way back is not the way out, so this field has no "
        "next square; use path_to, or solve from the square");
  }
  return distance(cell) > 0 ? std::optional(at(cell).previous) : std::nullopt;
}

Path RuleField::way_back(Cell cell) const {
  Path path(square_of(cell));
  while (at(cell).previous != cell) states::go_to(path, square_of(cell = at(cell).previous));
  return path;
}

std::vector<Cell> RuleField::reached() const {
  std::vector<Cell> cells = reached_;
  std::sort(cells.begin(), cells.end(),
            [](Cell a, Cell b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); });
  return cells;
}

}  // namespace leaper::solver
