#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "board/utf8.hpp"
#include "leaper/error.hpp"

namespace leaper::inline board {

/// The value of an enum whose names are listed in the order of its values.
template <class Enum, std::size_t Count>
Enum parse_name(std::string_view what, const std::array<std::string_view, Count>& names,
                std::string_view name) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) {
    throw Error(
        fmt::format("unknown {} {}; choose from {}", what, quote(name), fmt::join(names, ", ")));
  }
  return static_cast<Enum>(found - names.begin());
}

}  // namespace leaper::inline board
