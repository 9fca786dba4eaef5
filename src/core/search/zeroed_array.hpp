#pragma once

#include <cstddef>
#include <memory>

namespace leaper::inline search {

/// How much of an array will be touched.
enum class Usage {
  sparse,  ///< the system maps each page at first touch, so untouched parts cost nothing
  dense,   ///< it is mapped at once, in huge pages where there are any
};

struct ZeroedBlock {
  struct Release {
    std::size_t mapped_size;  ///< 0 for memory from the heap
    void operator()(void* block) const;
  };
  std::unique_ptr<void, Release> memory;
  void* data;
};
ZeroedBlock allocate_zeroed(std::size_t count, std::size_t element_size, std::size_t alignment,
                            Usage usage);

/// An array of a trivial type whose bytes start as zeros.
template <class T>
class ZeroedArray {
 public:
  ZeroedArray(std::size_t size, Usage usage)
      : block_(allocate_zeroed(size, sizeof(T), alignof(T), usage)) {}

  T* data() const { return static_cast<T*>(block_.data); }
  T& operator[](std::size_t index) const { return data()[index]; }
  /// Gives the memory back early. The array must not be used again.
  void release() { block_.memory.reset(); }

 private:
  ZeroedBlock block_;
};

}  // namespace leaper::inline search
