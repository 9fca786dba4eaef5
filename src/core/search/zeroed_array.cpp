#include "search/zeroed_array.hpp"

#include <cstdint>
#include <cstdlib>
#include <new>

#include "board/huge_pages.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace leaper::inline search {
namespace {

/// Allocates a little more than was asked for, so that an aligned part of `size` bytes lies within
/// it.
ZeroedBlock allocate_aligned(std::size_t size, std::size_t alignment) {
  std::size_t room = size + alignment;
  void* const memory = std::calloc(room, 1);
  if (!memory) throw std::bad_alloc();
  void* data = memory;
  return {{memory, {0}}, std::align(alignment, size, data, room)};
}

constexpr std::size_t small_page = 4096;
constexpr std::size_t huge_page = std::size_t{2} << 20;

ZeroedBlock allocate_untouched(std::size_t size, std::size_t alignment) {
#ifdef __linux__
  // calloc would clear the whole of a block that it had handed out before.
  if (size >= huge_page) {
    const std::size_t mapped = size + alignment;
    void* const memory =
        mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    void* data = memory;
    std::size_t room = mapped;
    return {{memory, {mapped}}, std::align(alignment, size, data, room)};
  }
#endif
  return allocate_aligned(size, alignment);
}

}  // namespace

void ZeroedBlock::Release::operator()(void* block) const {
#ifdef __linux__
  if (mapped_size > 0) return void(munmap(block, mapped_size));
#endif
  std::free(block);
}

ZeroedBlock allocate_zeroed(std::size_t count, std::size_t element_size, std::size_t alignment,
                            Usage usage) {
  if (count > PTRDIFF_MAX / element_size) throw std::bad_alloc();
  const std::size_t size = count * element_size;
  if (usage == Usage::sparse) return allocate_untouched(size, alignment);

  // Only whole, aligned huge pages can be had, and a ragged end takes as long as several of them.
  const std::size_t page = size >= 2 * huge_page ? huge_page : small_page;
  const std::size_t whole_pages = (size + page - 1) / page * page;
  ZeroedBlock block = allocate_untouched(whole_pages, page);
  ask_for_huge_pages(block.data, whole_pages);
  for (std::size_t i = 0; i < size; i += small_page) static_cast<volatile char*>(block.data)[i] = 0;
  return block;
}

}  // namespace leaper::inline search
