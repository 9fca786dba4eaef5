// The first touch of each 4 KiB page traps into the kernel, which for the bits of a large map costs
// more than parsing them. A huge page traps once for 2 MiB, but only an aligned block can get one.
// A program may choose its own operator new; a library should not.

#include <sys/mman.h>

#include <cstdlib>
#include <new>

void* operator new(std::size_t size) {
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  void* memory = nullptr;
  if (size < huge_page * 3 / 4) {
    memory = std::malloc(size > 0 ? size : 1);
  } else if (const std::size_t rounded = (size + huge_page / 4) / huge_page * huge_page;
             posix_memalign(&memory, huge_page, size > rounded ? size : rounded) == 0) {
    madvise(memory, rounded, MADV_HUGEPAGE);  // only a hint
  }
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
