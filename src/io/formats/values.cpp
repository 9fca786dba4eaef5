#include "leaper/values.hpp"

#include <algorithm>
#include <cmath>

#include "formats/strings.hpp"
#include "formats/text/legend.hpp"

namespace leaper {

std::int64_t parse_integer(std::string_view text, std::string_view what) {
  text = formats::trim(text);
  if (const auto value = formats::to_integer(text)) return *value;
  const bool huge =
      std::abs(formats::to_number(text).value_or(0)) > 9e18 ||
      (!text.empty() && std::all_of(text.begin() + 1, text.end(), formats::is_digit) &&
       text.size() > 19);
  throw formats::refusal("{} is {}, which is {}", what, quote(text),
                         huge ? "too large: no limit is above 10^18" : "not a whole number");
}

double parse_number(std::string_view text, std::string_view what) {
  if (const auto value = formats::to_number(formats::trim(text))) return *value;
  throw formats::refusal("{} is {}, which is not a number such as 2 or 0.5", what, quote(text));
}

Square parse_square(std::string_view text) {
  const auto fields = formats::split_fields(text, 3);
  if (fields.size() != 2) {
    throw formats::refusal("{} is not a square; write X,Y, as in 3,4", quote(text));
  }
  return {parse_integer(fields[0], "X"), parse_integer(fields[1], "Y")};
}

std::optional<Square> chess_square(std::string_view text) {
  constexpr std::size_t max_letters = 7;  // enough for a side of 10^9
  text = formats::trim(text);
  std::int64_t file = 0;
  std::size_t letters = 0;
  for (; letters < std::min(text.size(), max_letters) && formats::is_ascii_letter(text[letters]);
       ++letters) {
    file = file * 26 + ((text[letters] | 0x20) - 'a' + 1);
  }
  text.remove_prefix(letters);
  if (letters == 0 || !std::all_of(text.begin(), text.end(), formats::is_digit))
    return std::nullopt;
  const auto rank = formats::to_integer(text);
  if (!rank || *rank < 1) return std::nullopt;
  return Square{file - 1, *rank - 1};
}

std::string chess_name(Square square) {
  std::string letters;
  for (std::int64_t file = square.x; file >= 0; file = file / 26 - 1) {
    letters.insert(letters.begin(), static_cast<char>('a' + file % 26));
  }
  return letters + std::to_string(square.y + 1);
}

Size parse_size(std::string_view text) {
  for (const std::string_view times : {"x", "X", "\u00D7"}) {
    const std::size_t at = text.find(times);
    if (at == formats::npos) continue;
    const Size size{parse_integer(text.substr(0, at), "the width"),
                    parse_integer(text.substr(at + times.size()), "the height")};
    if (size.width > 0 && size.height > 0) return size;
    throw formats::refusal("the size {} has no squares; each side is at least 1", quote(text));
  }
  throw formats::refusal("{} is not a size; write WxH, as in 8x8", quote(text));
}

std::pair<std::string, double> parse_cost_rule(std::string_view text) {
  const std::size_t equals = text.rfind('=');
  if (equals == formats::npos) {
    throw formats::refusal("{} is not a cost; write CHAR=N, as in r=0.5", quote(text));
  }
  std::string_view character = text.substr(0, equals);
  if (!formats::trim(character).empty()) character = formats::trim(character);
  const double cost = parse_number(text.substr(equals + 1), "the cost of " + quote(character));
  formats::check_cost_rule(character, cost);
  return {std::string(character), cost};
}

}  // namespace leaper
