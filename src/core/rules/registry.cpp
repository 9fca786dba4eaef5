#include "rules/registry.hpp"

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

std::vector<const RuleType*> rules_in_force(const Puzzle& puzzle) {
  std::vector<const RuleType*> types;
  std::copy_if(registry.begin(), registry.end(), std::back_inserter(types),
               [&](const RuleType* type) { return type->is_in_force(puzzle); });
  return types;
}

bool has_only(const Puzzle& puzzle, std::initializer_list<const RuleType*> known) {
  return std::all_of(registry.begin(), registry.end(), [&](const RuleType* type) {
    return !type->is_in_force(puzzle) || std::find(known.begin(), known.end(), type) != known.end();
  });
}

std::string title_of(const RuleType& type, const Puzzle& puzzle) {
  if (&type == &levels_rule) return "a maze with levels";
  if (&type == &border_rule) return "--to border";
  if (&type == &rider_rule) return "--moves " + to_string(puzzle.moves());
  return fmt::format("--{}", type.name);
}

void check_combination(const Puzzle& puzzle) {
  check_moves_fit(puzzle.grid(), puzzle.moves());
  const std::vector<const RuleType*> types = rules_in_force(puzzle);
  for (auto one = types.begin(); one != types.end(); ++one) {
    for (auto other = one + 1; other != types.end(); ++other) {
      if (names(**one, **other) || names(**other, **one)) continue;
      throw Error(fmt::format("{} and {} do not go together, as they could mean several things; "
                              "leave out {}",
                              title_of(**one, puzzle), title_of(**other, puzzle),
                              *one == &levels_rule ? title_of(**other, puzzle) : "one"))
          .naming(options_of({*one, *other}));
    }
  }
  for (const RuleType* type : types) {
    if (type->check) type->check(puzzle);
  }
}

void check_ends(const Puzzle& puzzle, std::span<const Square> starts, std::span<const Square> goals,
                bool has_visits) {
  const bool has_end = !goals.empty() || puzzle.rules().to_border || has_visits ||
                       !puzzle.squares_marked(puzzle.roles().visit).empty();
  if (starts.empty() || !has_end)
    throw Error("a route needs at least one start, and a goal or a square to visit");
  for (const Square start : starts) puzzle.grid().check(start, "start");
  for (const Square goal : goals) puzzle.grid().check(goal, "goal");
}

void refuse_piece(const Puzzle& puzzle, const RuleType& type, std::string_view reason) {
  throw Error(fmt::format("{} does not go with {} moves: {}", title_of(type, puzzle),
                          to_string(puzzle.moves()), reason))
      .naming(options_of({&type}));
}

}  // namespace leaper::rules
