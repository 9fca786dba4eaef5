#include "formats/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace leaper {
namespace {

constexpr std::string_view no_break_space = "\u00A0";
constexpr std::string_view minus_sign = "\u2212";

/// The length in bytes of the separator that a text starts with, or 0.
std::size_t separator_length(std::string_view text) {
  constexpr std::string_view punctuation = ",;\"()[]";
  if (is_digit(text.front())) return 0;
  if (is_space(text.front()) || punctuation.find(text.front()) != npos) return 1;
  return text.starts_with(no_break_space) ? no_break_space.size() : 0;
}

/// Removes a sign, and says whether it was a minus.
bool take_sign(std::string_view& text) {
  for (const std::string_view sign : {std::string_view("-"), minus_sign, std::string_view("+")}) {
    if (text.starts_with(sign)) {
      text.remove_prefix(sign.size());
      return sign != "+";
    }
  }
  return false;
}

std::optional<std::int64_t> plain_integer(std::string_view text) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = is_ascii_letter(c) ? static_cast<char>(c | 0x20) : c;
  return lower;
}

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;

  const std::size_t tail = 1 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (lead < 0xC2 || lead > 0xF4 || text.size() < tail) return not_utf8;
  char32_t character = lead & (0x3F >> tail);
  for (const char byte : text.substr(0, tail)) {
    if ((byte & 0xC0) != 0x80) return not_utf8;
    character = character << 6 | (byte & 0x3F);
  }
  const bool overlong = character < char32_t{1} << (5 * tail + 1);
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (overlong || surrogate || character > 0x10FFFF) return not_utf8;
  text.remove_prefix(tail);
  return character;
}

std::string to_utf8(char32_t character) {
  if (character < 0x80) return {static_cast<char>(character)};
  int tail = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  std::string bytes{static_cast<char>(0xFF80 >> tail | character >> 6 * tail)};
  while (tail-- > 0) bytes += static_cast<char>(0x80 | (character >> 6 * tail & 0x3F));
  return bytes;
}

std::int64_t count_characters(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string quote(std::string_view text) {
  constexpr int max_characters = 60;
  std::string quoted = "'";
  for (int count = 0; count < max_characters && !text.empty(); ++count) {
    const auto byte = static_cast<unsigned char>(text.front());
    const char32_t c = take_character(text);
    if (c == not_utf8) {
      quoted += fmt::format("\\x{:02X}", byte);
    } else if (c < ' ' || (c >= 0x7F && c <= 0xA0) || (c >= 0x2000 && c <= 0x200F)) {
      quoted += fmt::format("\\u{:04X}", static_cast<std::uint32_t>(c));
    } else {
      quoted += to_utf8(c);
    }
  }
  return quoted + (text.empty() ? "'" : "...'");
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string_view take_field(std::string_view& text) {
  while (!text.empty() && separator_length(text) > 0) text.remove_prefix(separator_length(text));
  std::size_t length = 0;
  while (length < text.size() && separator_length(text.substr(length)) == 0) ++length;
  const std::string_view field = text.substr(0, length);
  text.remove_prefix(length);
  return field;
}

std::vector<std::string_view> split_fields(std::string_view text, std::size_t limit) {
  std::vector<std::string_view> fields;
  while (fields.size() < limit) {
    const std::string_view field = take_field(text);
    if (field.empty()) break;
    fields.push_back(field);
  }
  return fields;
}

std::string_view take_cell(std::string_view& line, char delimiter) {
  if (delimiter == ' ') line = trim(line);
  std::size_t length = 0;
  for (bool quoted = false; length < line.size(); ++length) {
    const char c = line[length];
    if (c == '"') quoted = !quoted;
    if (!quoted && (delimiter == ' ' ? is_space(c) : c == delimiter)) break;
  }
  std::string_view cell = trim(line.substr(0, length));
  line.remove_prefix(std::min(length + 1, line.size()));
  if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"') {
    cell = trim(cell.substr(1, cell.size() - 2));
  }
  return cell;
}

std::optional<double> to_number(std::string_view text) {
  const bool negative = take_sign(text);
  if (text.empty() || text.front() == '-') return std::nullopt;
  double value = 0;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) {
    return std::nullopt;
  }
  return negative ? -value : value;
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  if (const auto value = plain_integer(text)) return value;
  if (!to_number(text)) return std::nullopt;

  // A double would round, so move the decimal point among the digits themselves.
  constexpr std::int64_t max_shift = 400;
  const std::string sign = take_sign(text) ? "-0" : "0";
  std::int64_t shift = 0;
  if (const auto e = text.find_first_of("eE"); e != npos) {
    const auto exponent = plain_integer(text.substr(e + (text[e + 1] == '+' ? 2 : 1)));
    if (!exponent || *exponent > max_shift || *exponent < -max_shift) return std::nullopt;
    shift = *exponent;
    text = text.substr(0, e);
  }
  std::string digits(text);
  if (const auto point = digits.find('.'); point != npos) {
    digits.erase(point, 1);
    shift -= static_cast<std::int64_t>(digits.size() - point);
  }
  for (; shift < 0 && !digits.empty(); ++shift) {
    if (digits.back() != '0') return std::nullopt;
    digits.pop_back();
  }
  if (shift > 0) digits.append(static_cast<std::size_t>(shift), '0');
  return plain_integer(sign + digits);
}

}  // namespace leaper
