#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "rules/rule.hpp"

namespace leaper::rules {

extern const RuleType border_rule, breaking_rule, keys_rule, levels_rule, one_way_rule, portal_rule,
    rider_rule, slide_rule, spread_rule, turns_rule, visit_rule, wrap_rule;

std::vector<const RuleType*> rules_in_force(const Puzzle& puzzle);
/// Whether no other rule is in force. A fast path or a bound lists here the rules that it obeys.
bool has_only(const Puzzle& puzzle, std::initializer_list<const RuleType*> known);

/// What a message calls the rule: "--wrap", "a maze with levels" or "--moves rook".
std::string title_of(const RuleType& type, const Puzzle& puzzle);
/// Throws, naming them, unless the rules go with each other and with the piece.
void check_combination(const Puzzle& puzzle);
/// Throws an error which says that the rule does not go with the puzzle's piece.
[[noreturn]] void refuse_piece(const Puzzle& puzzle, const RuleType& type, std::string_view reason);

/// Throws for an end off the grid, and unless a route has somewhere to begin and to end. It reads
/// every mark if there is no goal, unless the caller knows that there is a square to visit.
void check_ends(const Puzzle& puzzle, std::span<const Square> starts, std::span<const Square> goals,
                bool has_visits = false);
/// The given goals and, under --to border, the open squares of the border.
std::vector<Square> goals_of(const Puzzle& puzzle, std::span<const Square> given);
/// The same if there are any, the piece is a leaper and no other rule is in force; else nothing.
std::optional<std::vector<Square>> plain_goals(const Puzzle& puzzle, std::span<const Square> given);

}  // namespace leaper::rules
