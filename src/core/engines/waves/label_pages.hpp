#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "search/goal_boxes.hpp"
#include "search/zeroed_array.hpp"

namespace leaper::waves {

using NarrowLabel = std::uint64_t;
using WideLabel = __uint128_t;

static_assert(std::endian::native == std::endian::little, "a label's spare bytes are its last");

/// An unsigned integer of 8 to 16 bytes for each square of a window on a map, with every bit set at
/// first. They lie in pages of 64 by 64 squares, which exist only once they are written to.
class LabelPages {
 public:
  /// All that it takes to read a label. A loop that copies it can keep it in registers.
  struct Reader {
    const std::uintptr_t* offsets = nullptr;  ///< of each page from the blank one
    std::int64_t pages_across = 0;
    Cell origin{};
    std::ptrdiff_t label_bytes = 0;
    std::ptrdiff_t row_bytes = 0;
    std::uint64_t high_mask = 0;

    std::int64_t page_of(Cell cell) const {
      return ((cell.y - origin.y) >> side_bits) * pages_across + ((cell.x - origin.x) >> side_bits);
    }
    std::byte* address(Cell cell) const {
      const std::uintptr_t in_blank = reinterpret_cast<std::uintptr_t>(blank.data()) +
                                      ((cell.y - origin.y) & (side - 1)) * row_bytes +
                                      ((cell.x - origin.x) & (side - 1)) * label_bytes;
      return reinterpret_cast<std::byte*>(in_blank + offsets[page_of(cell)]);  // NOLINT(*to-ptr)
    }
    template <class Label>
    Label all_ones() const {
      return static_cast<Label>(WideLabel{high_mask} << 64 | UINT64_MAX);
    }
    template <class Label>
    Label read(const std::byte* address) const {
      Label label;
      std::memcpy(&label, address, sizeof label);
      return label & all_ones<Label>();
    }
    template <class Label>
    void write(std::byte* address, Label label) const {
      Label bytes;
      std::memcpy(&bytes, address, sizeof bytes);
      bytes = (bytes & ~all_ones<Label>()) | label;
      std::memcpy(address, &bytes, sizeof bytes);
    }
  };

  LabelPages(Box window, int label_bytes);

  /// Forgets every label. It keeps the memory for the next search.
  void clear(int label_bytes);
  /// Gives each label one more byte.
  void widen();

  /// Whether a square's eight neighbours lie in the window, and in its own page.
  static bool is_inner(Cell cell, Box window) {
    return ((cell.x - window.low.x + 1) & (side - 1)) > 1 && cell.x < window.high.x &&
           ((cell.y - window.low.y + 1) & (side - 1)) > 1 && cell.y < window.high.y;
  }

  int label_bytes() const { return static_cast<int>(reader_.label_bytes); }
  const Reader& reader() const { return reader_; }
  bool covers(Cell cell) const { return window_.offsets_from(cell) == Step{0, 0}; }
  WideLabel unreached() const { return reader_.all_ones<WideLabel>(); }
  WideLabel operator[](Cell cell) const { return reader_.read<WideLabel>(reader_.address(cell)); }

  Box window() const { return window_; }
  bool has_page(Cell cell) const { return offsets_[reader_.page_of(cell)] != 0; }
  /// A square needs a page before it is written to. Returns the squares that it holds.
  Box add_page(Cell cell);
  /// The squares whose label has been written, row after row.
  std::vector<Cell> written() const;

 private:
  static constexpr int side_bits = 6;
  static constexpr int side = 1 << side_bits;
  /// A label is read as 16 bytes, however few it has.
  static constexpr std::size_t overhang = sizeof(WideLabel);

  /// It stands in for every page that does not exist yet, so that reading never has to ask.
  static const std::array<std::byte, sizeof(WideLabel) * side * side> blank;

  struct Block {
    ZeroedArray<std::byte> bytes;
    std::size_t size;
  };
  struct Page {
    Box squares;
    std::size_t block;
  };

  /// A page is smaller where the window is.
  int columns() const { return std::min(side, window_.high.x - window_.low.x + 1); }
  int rows() const { return std::min(side, window_.high.y - window_.low.y + 1); }
  std::byte* allocate_page();
  void for_each_written(Box squares, auto visit) const;

  Box window_;
  Reader reader_;
  ZeroedArray<std::uintptr_t> offsets_;
  std::vector<Page> pages_;
  std::vector<Block> blocks_;
  std::size_t block_ = 0;
  std::size_t used_of_block_ = 0;
};

}  // namespace leaper::waves
