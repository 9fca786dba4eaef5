#include "formats/strings.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace leaper::formats {
namespace {

constexpr std::string_view no_break_space = "\u00A0";
constexpr std::string_view minus_sign = "\u2212";

/// The length in bytes of the separator that a text starts with, or 0.
std::size_t separator_length(std::string_view text) {
  const char c = text.front();
  if (is_space(c) || c == ',' || c == ';' || c == '"') return 1;
  if (c == '(' || c == ')' || c == '[' || c == ']') return 1;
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

std::string_view take_line(std::string_view& text) {
  const auto length = std::find_if(text.begin(), text.end(), is_line_break) - text.begin();
  const std::string_view line = text.substr(0, static_cast<std::size_t>(length));
  text.remove_prefix(line.size() + ending_length(text.substr(line.size())));
  return line;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = is_ascii_letter(c) ? static_cast<char>(c | 0x20) : c;
  return lower;
}

bool is_among(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    if (take_field(words) == word) return true;
  }
  return false;
}

Error refusal_saying(const std::string& message, const Location& where) {
  // A quoted line of the file may hold dashes too.
  constexpr std::string_view known =
      "open wall magma start goal cost weights zero labels skip size-line no-data cell threshold "
      "invert margin radius unknown from to one-way portal keys visit break wrap index coords "
      "heights "
      "costs climb hike";
  std::vector<std::string> options;
  for (auto at = message.find("--"); at != npos; at = message.find("--", at + 2)) {
    const std::size_t end = message.find_first_not_of("-abcdefghijklmnopqrstuvwxyz", at);
    std::string name = message.substr(at + 2, end - at - 2);
    if (is_among(name, known) && std::ranges::count(options, name) == 0) options.push_back(name);
  }
  return Error(message, where).naming(options);
}

bool has_word(std::string_view text) {
  return std::adjacent_find(text.begin(), text.end(), [](char a, char b) {
           return is_ascii_letter(a) && is_ascii_letter(b);
         }) != text.end();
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

std::optional<double> to_number(std::string_view text) {
  const bool negative = !text.empty() && !is_digit(text.front()) && take_sign(text);
  if (text.empty() || text.front() == '-') return std::nullopt;
  double value = 0;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) {
    return std::nullopt;
  }
  return negative ? -value : value;
}

bool split_numbers(std::string_view line, char delimiter, std::vector<double>& numbers) {
  numbers.clear();
  const char* const end = line.data() + line.size();
  for (const char* at = line.data(); at < end; ++at) {
    if (*at == ' ') continue;
    double& value = numbers.emplace_back();
    const auto [next, error] = fast_float::from_chars(at, end, value);
    // Of the words that the library knows, only nan and inf are taken here.
    if (error != std::errc{} || (!std::isfinite(value) && next - at != 3)) return false;
    if (next == end) break;
    if (*next != delimiter) return false;
    at = next;
  }
  return true;
}

std::optional<double> to_cell_value(std::string_view text) {
  if (const auto number = to_number(text)) return number;
  if (text.size() < 2 || text.size() > std::string_view("infinity").size()) return std::nullopt;
  const std::string word = lower_case(text);
  if (word == "true") return 1;
  if (word == "false") return 0;
  if (word == "inf" || word == "+inf" || word == "infinity") return HUGE_VAL;
  if (is_among(word, "nan -nan na n/a #n/a null none")) return std::nan("");
  return std::nullopt;
}

bool may_group_thousands(std::string_view number, std::size_t mark) {
  return mark >= 1 && mark <= 3 && mark + 4 == number.size() && number.front() != '0' &&
         is_digit(number.front()) && number.find_first_not_of("0123456789", mark + 1) == npos;
}

std::optional<double> to_comma_number(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == npos || may_group_thousands(text, comma)) return std::nullopt;
  std::string with_point(text);
  with_point[comma] = '.';
  return to_number(with_point);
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

}  // namespace leaper::formats
