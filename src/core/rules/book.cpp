#include "rules/book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace leaper::rules {
namespace {

constexpr std::array book{&levels_entry,   &rider_entry,  &spread_entry, &wrap_entry,
                          &one_way_entry,  &portal_entry, &keys_entry,   &visit_entry,
                          &breaking_entry, &turns_entry,  &slide_entry,  &border_entry};

bool names(const Entry& one, const Entry& other) {
  return fmt::format(" {} ", one.goes_with).find(fmt::format(" {} ", other.name)) !=
         std::string::npos;
}

std::vector<std::string> options_of(std::initializer_list<const Entry*> entries) {
  std::vector<std::string> options;
  for (const Entry* entry : entries) {
    if (entry != &levels_entry) options.emplace_back(entry == &rider_entry ? "moves" : entry->name);
  }
  return options;
}

}  // namespace

std::vector<const Entry*> entries_in_force(const Maze& maze) {
  std::vector<const Entry*> entries;
  std::copy_if(book.begin(), book.end(), std::back_inserter(entries),
               [&](const Entry* entry) { return entry->is_in_force(maze); });
  return entries;
}

bool has_only(const Maze& maze, std::initializer_list<const Entry*> known) {
  return std::all_of(book.begin(), book.end(), [&](const Entry* entry) {
    return !entry->is_in_force(maze) || std::find(known.begin(), known.end(), entry) != known.end();
  });
}

std::string title_of(const Entry& entry, const Maze& maze) {
  if (&entry == &levels_entry) return "a maze with levels";
  if (&entry == &border_entry) return "--to border";
  if (&entry == &rider_entry) return "--moves " + to_string(maze.moves());
  return fmt::format("--{}", entry.name);
}

void check_combination(const Maze& maze) {
  const std::vector<const Entry*> entries = entries_in_force(maze);
  for (auto one = entries.begin(); one != entries.end(); ++one) {
    if (maze.has_thin_walls()) {
      throw Error(fmt::format("a drawing with thin walls takes no rules; leave out {}",
                              title_of(**one, maze)))
          .naming(options_of({*one}));
    }
    for (auto other = one + 1; other != entries.end(); ++other) {
      if (names(**one, **other) || names(**other, **one)) continue;
      throw Error(fmt::format("{} and {} do not go together, as they could mean several things; "
                              "leave out {}",
                              title_of(**one, maze), title_of(**other, maze),
                              *one == &levels_entry ? title_of(**other, maze) : "one"))
          .naming(options_of({*one, *other}));
    }
  }
  for (const Entry* entry : entries) {
    if (entry->check) entry->check(maze);
  }
}

void check_ends(const Maze& maze, std::span<const Square> starts, std::span<const Square> goals) {
  if (starts.empty() ||
      (goals.empty() && !maze.rules().to_border && maze.squares_marked(maze.roles().visit).empty()))
    throw Error("a route needs at least one start, and a goal or a square to visit");
  for (const Square start : starts) maze.grid().check(start, "start");
  for (const Square goal : goals) maze.grid().check(goal, "goal");
}

void refuse_piece(const Maze& maze, const Entry& entry, std::string_view reason) {
  throw Error(fmt::format("{} does not go with {} moves: {}", title_of(entry, maze),
                          to_string(maze.moves()), reason))
      .naming(options_of({&entry}));
}

}  // namespace leaper::rules
