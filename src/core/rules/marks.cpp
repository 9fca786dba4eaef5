#include "rules/marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "board/utf8.hpp"
#include "leaper/error.hpp"
#include "leaper/grid.hpp"

namespace leaper {
namespace rules {
namespace {

constexpr char32_t first_wide_mark = 128;

std::u32string characters_of(std::string_view text, const std::string& option) {
  std::u32string characters;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c == not_utf8 || c <= ' ') {
      throw Error(fmt::format("--{} takes UTF-8 characters run together, with no space", option))
          .naming({option});
    }
    if (c != 0xFE0F) characters += c;  // it only says how the character before it is drawn
  }
  return characters;
}

}  // namespace

std::vector<NamedCharacter> named_characters(const Rules& rules) {
  std::vector<NamedCharacter> named;
  std::u32string wide;
  const auto name = [&](char32_t c, std::string_view option) {
    if (c >= first_wide_mark && wide.find(c) == std::u32string::npos) wide += c;
    if (wide.size() > first_wide_mark) {
      throw Error("--portal and --visit may name 128 characters beyond ASCII; name fewer")
          .naming({"portal", "visit"});
    }
    named.push_back(
        {c, static_cast<Mark>(c < first_wide_mark ? c : first_wide_mark + wide.find(c)), option});
  };
  for (const char32_t c : characters_of(rules.portal, "portal")) name(c, "portal");
  for (const char32_t c : characters_of(rules.visit, "visit")) name(c, "visit");
  for (const char32_t c : characters_of(rules.keys, "keys")) {
    if (!is_key_letter(c)) {
      throw Error(fmt::format("--keys takes small letters from a to z, as in --keys abc, and {} is "
                              "none; each key's capital is its door",
                              quote(to_utf8(c))))
          .naming({"keys"});
    }
    name(c, "keys");
    name(door_of(static_cast<Mark>(c)), "keys");
  }
  for (const char c : rules.one_way ? arrows : "") name(static_cast<char32_t>(c), "one-way");
  return named;
}

Roles::Roles(const Rules& rules) {
  for (const auto& [character, mark, option] : named_characters(rules)) {
    if (option == "one-way") arrow.set(mark);
    if (option == "portal") portal.set(mark);
    if (option == "visit") visit.set(mark);
    if (option == "keys") (is_key_letter(character) ? key : door).set(mark);
  }
}

void check_rules(const Rules& rules) {
  const Roles roles(rules);
  for (const char arrow : arrows) {
    if (!(roles.arrow & roles.portal)[arrow]) continue;
    throw Error(fmt::format("'{}' is an arrow under --one-way, so it cannot be a --portal too; "
                            "give that portal another character",
                            arrow))
        .naming({"one-way", "portal"});
  }
  if (rules.breaks < 0) {
    throw Error(fmt::format("--break is {}, which is negative; give 0 or more", rules.breaks))
        .naming({"break"});
  }
  const double turn = rules.turn_cost.value_or(0);
  const bool is_a_cost = turn >= Grid::min_cost && turn <= Grid::max_cost;
  if (turn != 0 && !is_a_cost) {
    throw Error(fmt::format("--turn-cost is {}; give 0, or from 0.000000001 to 1000000000", turn))
        .naming({"turn-cost"});
  }
  if (!rules.facing) return;
  if (!rules.turn_cost) {
    throw Error("--facing matters only to --turn-cost; give that too, or leave it out")
        .naming({"facing", "turn-cost"});
  }
  if (std::find(headings.begin(), headings.end(), *rules.facing) == headings.end())
    throw Error("--facing must be one step up, down, left or right").naming({"facing"});
}

}  // namespace rules

Step parse_facing(std::string_view letter) {
  const std::size_t index =
      letter.size() == 1
          ? rules::heading_letters.find(static_cast<char>(std::toupper(letter[0] & 0x7F)))
          : std::string_view::npos;
  if (index != std::string_view::npos) return rules::headings[index];
  throw Error(fmt::format("{} is not a heading; choose U, D, L or R", quote(letter)));
}

}  // namespace leaper
