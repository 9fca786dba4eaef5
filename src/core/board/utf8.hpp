#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace leaper::inline board {

constexpr char32_t not_utf8 = 0xFFFFFFFF;
/// Removes the first character from a text that is not empty. A bad byte gives `not_utf8`.
char32_t take_character(std::string_view& text);
std::string to_utf8(char32_t character);
std::int64_t count_characters(std::string_view text);

/// For a message: in quotes, cut short, and with nothing that a terminal would obey.
std::string quote(std::string_view text);

}  // namespace leaper::inline board
