#include "search/zeroed_array.hpp"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace leaper {

void* allocate_zeroed(std::size_t count, std::size_t element_size, Usage usage) {
  void* const memory = std::calloc(count, element_size);
  if (!memory) throw std::bad_alloc();
  if (usage == Usage::sparse) return memory;

  constexpr std::size_t page = 4096;
  void* start = memory;
  std::size_t size = count * element_size;
  if (!std::align(page, page, start, size)) return memory;
#ifdef __linux__
  madvise(start, size / page * page, MADV_HUGEPAGE);  // only a hint, so a refusal is no fault
#endif
  for (std::size_t i = 0; i < size; i += page) static_cast<volatile char*>(start)[i] = 0;
  return memory;
}

}  // namespace leaper
