#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "rules/rule.hpp"

namespace leaper::rules {

extern const Entry border_entry, breaking_entry, keys_entry, levels_entry, one_way_entry,
    portal_entry, rider_entry, slide_entry, spread_entry, turns_entry, visit_entry, wrap_entry;

std::vector<const Entry*> entries_in_force(const Maze& maze);
/// How a fast path opts in: whether no other rule is in force.
bool has_only(const Maze& maze, std::initializer_list<const Entry*> known);

/// As a message calls it: "--wrap", "levels", "--moves rook".
std::string title_of(const Entry& entry, const Maze& maze);
/// Throws, naming them, unless the rules go with each other and with the piece.
void check_combination(const Maze& maze);
/// For an Entry's check.
[[noreturn]] void refuse_piece(const Maze& maze, const Entry& entry, std::string_view reason);

/// Throws for an end off the grid, and unless a route has somewhere to begin and to end.
void check_ends(const Maze& maze, std::span<const Square> starts, std::span<const Square> goals);
/// With the border's, if that rule is in force.
std::vector<Square> goals_of(const Maze& maze, std::span<const Square> given);
/// The same, if there are any and that is all that the rules change for a leaper.
std::optional<std::vector<Square>> plain_goals(const Maze& maze, std::span<const Square> given);

/// The move at whose end magma covers each square, or `never`.
constexpr std::uint32_t never = UINT32_MAX;
std::vector<std::uint32_t> covering_times(const Maze& maze);

}  // namespace leaper::rules
