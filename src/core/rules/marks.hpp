#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/rules.hpp"

namespace leaper::rules {

/// A character that a rule names, as Map::marks keeps it.
using Mark = std::uint8_t;
using MarkSet = std::bitset<256>;

/// The four headings that have letters, and the arrows that point along them.
constexpr std::array<Step, 4> headings{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
constexpr std::string_view heading_letters = "UDLR";
constexpr std::string_view arrows = "^v<>";

constexpr char letter_of(Step heading) {
  if (heading.dx != 0) return heading.dx > 0 ? 'R' : 'L';
  return heading.dy > 0 ? 'D' : 'U';
}

constexpr bool is_key_letter(char32_t character) { return character >= 'a' && character <= 'z'; }
constexpr Mark door_of(Mark key) { return key - 'a' + 'A'; }
constexpr Mark key_of(Mark door) { return door - 'A' + 'a'; }

struct NamedCharacter {
  char32_t character;
  Mark mark;
  /// Without its dashes.
  std::string_view option;
};

/// Every character that the rules name, once for each rule. Throws for a bad one.
std::vector<NamedCharacter> named_characters(const Rules& rules);

/// What each mark is for. One may be for several things.
struct Roles {
  explicit Roles(const Rules& rules);

  MarkSet arrow;
  MarkSet portal;
  MarkSet key;
  MarkSet door;
  MarkSet visit;
};

/// Throws for a rule that is wrong on any map.
void check_rules(const Rules& rules);

}  // namespace leaper::rules
