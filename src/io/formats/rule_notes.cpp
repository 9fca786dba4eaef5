#include "formats/rule_notes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "rules/marks.hpp"

namespace leaper::formats {
namespace {

bool has_mark(const Map& map, rules::Mark mark) {
  return !map.marks.empty() && std::memchr(map.marks.data(), mark, map.marks.size()) != nullptr;
}

bool has_any_of(const Map& map, std::string_view option) {
  const auto named = rules::named_characters(map.rules);
  return std::any_of(named.begin(), named.end(), [&](const rules::NamedCharacter& character) {
    return character.option == option && has_mark(map, character.mark);
  });
}

bool has_magma(const Map& map) {
  for (Square first; first.y < map.grid.height(); ++first.y) {
    for (first.x = 0; first.x < map.grid.width(); first.x += 64) {
      if (map.magma.word_at(first) != 0) return true;
    }
  }
  return false;
}

}  // namespace

void apply_rules(Map& map, const ReadOptions& options, const Location& where) {
  if (!map.marked_for) map.marked_for = map.rules = options.rules;  // a saved map has its own
  const Rules& rules = map.rules;
  if ((options.radius > 0 || map.radius() > 0) && rules.breaks > 0) {
    throw Error(
        "--radius does not go with --break, which changes what is near a wall; leave one out",
        where)
        .naming({"radius", "break"});
  }
  if (map.frame && map.levels > 1) {
    throw Error("a map in metres has no levels; delete its frame, or keep one level", where);
  }
  for (const auto& [option, is_given] : {std::pair("portal", !rules.portal.empty()),
                                         {"keys", !rules.keys.empty()},
                                         {"visit", !rules.visit.empty()},
                                         {"one-way", rules.one_way}}) {
    if (is_given && !has_any_of(map, option))
      map.notes.push_back(
          fmt::format("--{} changes nothing, as no square has a character of that rule", option));
  }
  if (rules.spread && !has_magma(map))
    map.notes.emplace_back(
        "--spread changes nothing, as there is no magma; --magma names its characters");
}

bool ends_by_rule(const Map& map) { return map.rules.to_border || has_any_of(map, "visit"); }

void refuse_overridden_marker(const Map& map, bool lacks_start, bool lacks_goal,
                              const Location& where) {
  for (const auto& [character, mark, option] : rules::named_characters(map.rules)) {
    const bool is_start = character == 'S';
    if (!(is_start ? lacks_start : lacks_goal && character == 'E') || !has_mark(map, mark))
      continue;
    const std::string end = is_start ? "start" : "goal";
    throw Error(
        fmt::format("this maze has no {0}, as --{1} gives {2} another meaning; mark the {0} with "
                    "another character and name that with --{0}, or leave the letter out of --{1}",
                    end, option, static_cast<char>(character)),
        where)
        .naming({std::string(option), end});
  }
  if (lacks_goal && !lacks_start && !map.rules.visit.empty()) {
    throw Error(
        "this maze has no goal, and no square to --visit; mark one, or add the start's "
        "character to --visit for a cost of 0",
        where)
        .naming({"visit"});
  }
}

}  // namespace leaper::formats
