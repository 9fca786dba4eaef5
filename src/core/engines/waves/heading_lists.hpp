#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace leaper::waves {

struct HeadingList {
  std::array<std::uint8_t, 8> headings{};
  std::uint8_t size = 0;
};

/// The members of each set of headings, so that listing them takes no loop.
inline constexpr auto heading_lists = [] {
  std::array<HeadingList, 256> lists{};
  for (unsigned set = 0; set < lists.size(); ++set) {
    for (unsigned rest = set; rest != 0; rest &= rest - 1)
      lists[set].headings[lists[set].size++] = std::countr_zero(rest);
  }
  return lists;
}();

}  // namespace leaper::waves
