#pragma once

// Brackets only separate numbers, as in (3, 4). But a spreadsheet's accounting format writes -0.25
// as (0.25), so a number that has a pair of round brackets to itself has no certain sign.

#include <cstddef>
#include <string_view>

#include "formats/strings.hpp"

namespace leaper::formats {

/// Throws for a number that stands between round brackets. `before` and `after` are the bytes on
/// either side of the field.
inline void check_sign_is_certain(char before, std::string_view field, char after) {
  if (before != '(' || after != ')' || !to_number(field)) return;
  if (!is_digit(field.front()) && field.front() != '.') return;  // it has a sign
  throw refusal("({0}) may be a negative number, as in accounts; write -{0} or {0}", field);
}

/// The same for a field that is a part of this text.
inline void check_sign_is_certain(std::string_view field, std::string_view text) {
  const auto first = static_cast<std::size_t>(field.data() - text.data());
  const std::size_t end = first + field.size();
  if (first > 0 && end < text.size()) check_sign_is_certain(text[first - 1], field, text[end]);
}

}  // namespace leaper::formats
