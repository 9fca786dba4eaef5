#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "formats/readers.hpp"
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

/// Words a message for whichever ends are lacking.
std::string for_ends(bool start, bool goal, std::string_view of_start, std::string_view joint,
                     std::string_view of_goal) {
  if (start && goal) return fmt::format("{} {} {}", of_start, joint, of_goal);
  return std::string(start ? of_start : of_goal);
}

/// What to call a map whose format has no symbols for ends; empty for any other.
std::string_view kind_without_markers(const Map& map) {
  if (map.georeference) return "a raster";
  if (map.grid.has_heights()) return "a table of heights";
  if (map.frame) return "a ROS map";
  return map.format == Format::movingai ? "a Moving AI map" : "";
}

}  // namespace

bool has_any_square(const SquareSet& set, const Grid& grid) {
  for (Square first; first.y < grid.height(); ++first.y) {
    for (first.x = 0; first.x < grid.width(); first.x += 64) {
      if (set.word_at(first) != 0) return true;
    }
  }
  return false;
}

void apply_rules(Map& map, const ReadOptions& options, const Location& where) {
  if (!map.marked_for) map.marked_for = map.rules = options.rules;  // a saved map has its own
  const Rules& rules = map.rules;
  if ((options.radius > 0 || map.radius() > 0) && rules.breaks > 0) {
    throw refusal(
        where,
        "--radius does not go with --break, which changes what is near a wall; leave one out");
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
  if (rules.spread && !has_any_square(map.magma, map.grid))
    map.notes.emplace_back(
        "--spread changes nothing, as there is no magma; --magma names its characters");
}

std::string options_for_ends(bool start, bool goal) {
  return for_ends(start, goal, "--from X,Y", "and", "--to X,Y");
}

std::string missing_ends(bool start, bool goal) {
  return fmt::format("this maze has {}; name {} with {}, or pass {}",
                     for_ends(start, goal, "no start (S)", "and", "no goal (E)"),
                     start && goal ? "their symbols" : "its symbol",
                     for_ends(start, goal, "--start", "and", "--goal"),
                     options_for_ends(start, goal));
}

void check_ends(const Map& map, const ReadOptions& options, const Location& where) {
  const bool lacks_start = options.need_start && map.starts.empty();
  const bool lacks_goal =
      options.need_goal && map.goals.empty() && !map.rules.to_border && !has_any_of(map, "visit");
  if (!lacks_start && !lacks_goal) return;
  if (const std::string_view kind = kind_without_markers(map); !kind.empty()) {
    std::string_view unit = map.frame ? " in metres" : "";
    if (map.georeference) unit = map.frame ? "" : ", with --coords map for its own coordinates";
    throw refusal(where, "{} marks no {}; pass {}{}", kind,
                  for_ends(lacks_start, lacks_goal, "start", "or", "goal"),
                  options_for_ends(lacks_start, lacks_goal), unit);
  }
  for (const auto& [character, mark, option] : rules::named_characters(map.rules)) {
    const bool is_lacking = character == 'S' ? lacks_start : lacks_goal && character == 'E';
    if (!is_lacking || !has_mark(map, mark)) continue;
    throw refusal(where,
                  "this maze has no {0}, as --{1} gives {2} another meaning; mark the {0} with "
                  "another character and name that with --{0}, or leave the letter out of --{1}",
                  character == 'S' ? "start" : "goal", option, static_cast<char>(character));
  }
  if (!lacks_start && !map.rules.visit.empty()) {
    throw refusal(where,
                  "this maze has no goal, and no square to --visit; mark one, or add the start's "
                  "character to --visit for a cost of 0");
  }
  throw refusal_saying(missing_ends(lacks_start, lacks_goal), where);
}

}  // namespace leaper::formats
