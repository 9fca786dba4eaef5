#pragma once

#include <cstddef>
#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace leaper::inline board {

/// For memory that is not yet touched, and will be read in no useful order. It is only a hint.
inline void ask_for_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t size) {
#ifdef __linux__
  constexpr std::size_t page = 4096;
  if (std::align(page, page, memory, size)) madvise(memory, size / page * page, MADV_HUGEPAGE);
#endif
}

}  // namespace leaper::inline board
