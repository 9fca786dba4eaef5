#include "rules/book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace leaper::rules {
namespace {

constexpr std::array registry{&levels_rule,   &rider_rule,  &spread_rule, &wrap_rule,
                              &one_way_rule,  &portal_rule, &keys_rule,   &visit_rule,
                              &breaking_rule, &turns_rule,  &slide_rule,  &border_rule};

bool names(const RuleType& one, const RuleType& other) {
  return fmt::format(" {} ", one.goes_with).find(fmt::format(" {} ", other.name)) !=
         std::string::npos;
}

std::vector<std::string> options_of(std::initializer_list<const RuleType*> types) {
  std::vector<std::string> options;
  for (const RuleType* type : types) {
    if (type != &levels_rule) options.emplace_back(type == &rider_rule ? "moves" : type->name);
  }
  return options;
}

}  // namespace

std::vector<const RuleType*> rules_in_force(const Maze& maze) {
  std::vector<const RuleType*> types;
  std::copy_if(registry.begin(), registry.end(), std::back_inserter(types),
               [&](const RuleType* type) { return type->is_in_force(maze); });
  return types;
}

bool has_only(const Maze& maze, std::initializer_list<const RuleType*> known) {
  return std::all_of(registry.begin(), registry.end(), [&](const RuleType* type) {
    return !type->is_in_force(maze) || std::find(known.begin(), known.end(), type) != known.end();
  });
}

std::string title_of(const RuleType& type, const Maze& maze) {
  if (&type == &levels_rule) return "a maze with levels";
  if (&type == &border_rule) return "--to border";
  if (&type == &rider_rule) return "--moves " + to_string(maze.moves());
  return fmt::format("--{}", type.name);
}

void check_combination(const Maze& maze) {
  check_moves_fit(maze.grid(), maze.moves());
  const std::vector<const RuleType*> types = rules_in_force(maze);
  for (auto one = types.begin(); one != types.end(); ++one) {
    for (auto other = one + 1; other != types.end(); ++other) {
      if (names(**one, **other) || names(**other, **one)) continue;
      throw Error(fmt::format("{} and {} do not go together, as they could mean several things; "
                              "leave out {}",
                              title_of(**one, maze), title_of(**other, maze),
                              *one == &levels_rule ? title_of(**other, maze) : "one"))
          .naming(options_of({*one, *other}));
    }
  }
  for (const RuleType* type : types) {
    if (type->check) type->check(maze);
  }
}

void check_ends(const Maze& maze, std::span<const Square> starts, std::span<const Square> goals,
                bool has_visits) {
  const bool has_end = !goals.empty() || maze.rules().to_border || has_visits ||
                       !maze.squares_marked(maze.roles().visit).empty();
  if (starts.empty() || !has_end)
    throw Error("a route needs at least one start, and a goal or a square to visit");
  for (const Square start : starts) maze.grid().check(start, "start");
  for (const Square goal : goals) maze.grid().check(goal, "goal");
}

void refuse_piece(const Maze& maze, const RuleType& type, std::string_view reason) {
  throw Error(fmt::format("{} does not go with {} moves: {}", title_of(type, maze),
                          to_string(maze.moves()), reason))
      .naming(options_of({&type}));
}

}  // namespace leaper::rules
