#include "board/utf8.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>

#include "leaper/text.hpp"

namespace leaper::inline board {

char32_t take_character(std::string_view& text) {
  constexpr std::size_t longest_character = 4;
  if (const auto byte = static_cast<unsigned char>(text.front()); byte < 0x80) {
    text.remove_prefix(1);
    return byte;
  }
  const char* next = text.data();
  if (utf8::find_invalid(next, next + std::min(text.size(), longest_character)) == next) {
    text.remove_prefix(1);
    return not_utf8;
  }
  const char32_t character = utf8::unchecked::next(next);
  text.remove_prefix(static_cast<std::size_t>(next - text.data()));
  return character;
}

std::string to_utf8(char32_t character) {
  std::string bytes;
  utf8::unchecked::append(character, std::back_inserter(bytes));
  return bytes;
}

std::int64_t count_characters(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

namespace {

/// Takes the first character. It comes back as an escape if it is not UTF-8, or if `hides` says so.
std::string take_visible(std::string_view& text, bool (*hides)(char32_t)) {
  const auto byte = static_cast<unsigned char>(text.front());
  const char32_t c = take_character(text);
  if (c == not_utf8) return fmt::format("\\x{:02X}", byte);
  return hides(c) ? fmt::format("\\u{:04X}", static_cast<std::uint32_t>(c)) : to_utf8(c);
}

/// The last two ranges change the direction of the text that follows.
bool is_control_character(char32_t c) {
  return c < ' ' || (c >= 0x7F && c < 0xA0) || (c >= 0x202A && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

std::string quote(std::string_view text) {
  constexpr int max_characters = 60;
  std::string quoted = "'";
  for (int count = 0; count < max_characters && !text.empty(); ++count) {
    quoted += take_visible(text, [](char32_t c) {
      return is_control_character(c) || c == 0xA0 || (c >= 0x2000 && c <= 0x200F);
    });
  }
  return quoted + (text.empty() ? "'" : "...'");
}

}  // namespace leaper::inline board

std::string leaper::printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    shown += take_visible(
        text, [](char32_t c) { return is_control_character(c) && c != '\n' && c != '\t'; });
  }
  return shown;
}
