#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace leaper::formats {

/// The symbols that make up nearly all of a map. All are ASCII, and each side has one at least.
struct CommonSymbols {
  std::array<std::uint8_t, 2> open{};
  std::array<std::uint8_t, 2> wall{};
};

/// Turns `size` bytes of text into bits, with the widest vectors that the processor has, reading on
/// to a multiple of 64. A bit of `open` is set for an open symbol, and one of `rare` for a byte
/// that is not common. Returns whether there is any such byte.
bool compare_bytes(const char* text, std::size_t size, const CommonSymbols& common,
                   std::uint64_t* open, std::uint64_t* rare);

}  // namespace leaper::formats
