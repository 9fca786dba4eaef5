#include "engines/waves/label_pages.hpp"

#include <algorithm>

namespace leaper::waves {

const std::array<std::byte, sizeof(WideLabel)* LabelPages::side* LabelPages::side>
    LabelPages::blank = []() noexcept {
      std::remove_const_t<decltype(blank)> bytes{};
      for (std::byte& byte : bytes) byte = std::byte{0xff};
      return bytes;
    }();

LabelPages::LabelPages(Box window, int label_bytes)
    : window_(window),
      reader_{.pages_across = (window.high.x - window.low.x) / side + 1, .origin = window.low},
      offsets_(reader_.page_of(window.high) + 1, Usage::sparse) {
  reader_.offsets = offsets_.data();
  clear(label_bytes);
}

void LabelPages::clear(int label_bytes) {
  for (const Page& page : pages_) offsets_[reader_.page_of(page.squares.low)] = 0;
  pages_.clear();
  block_ = used_of_block_ = 0;
  reader_.label_bytes = label_bytes;
  reader_.row_bytes = reader_.label_bytes * columns();
  reader_.high_mask = static_cast<std::uint64_t>(~WideLabel{0} >> (128 - 8 * label_bytes) >> 64);
}

Box LabelPages::add_page(Cell cell) {
  const std::byte* const page = allocate_page();
  const Cell low{cell.x - (cell.x - window_.low.x) % side,
                 cell.y - (cell.y - window_.low.y) % side};
  const Cell high{std::min(low.x + side - 1, window_.high.x),
                  std::min(low.y + side - 1, window_.high.y)};
  pages_.push_back({{low, high}, block_});
  offsets_[reader_.page_of(cell)] =
      reinterpret_cast<std::uintptr_t>(page) - reinterpret_cast<std::uintptr_t>(blank.data());
  return {low, high};
}

std::byte* LabelPages::allocate_page() {
  const std::size_t page_bytes = reader_.row_bytes * rows();
  if (block_ < blocks_.size() && used_of_block_ + page_bytes + overhang > blocks_[block_].size) {
    ++block_;
    used_of_block_ = 0;
  }
  if (block_ == blocks_.size()) {
    // A few small blocks, from one page of the widest labels, and then whole huge pages.
    constexpr std::size_t largest_small = std::size_t{300} << 10;
    constexpr std::size_t large = std::size_t{4} << 20;
    const std::size_t doubled = blocks_.empty() ? sizeof(WideLabel) * columns() * rows() + overhang
                                                : 2 * blocks_.back().size;
    const std::size_t size = doubled <= largest_small ? doubled : large;
    blocks_.push_back({{size, size == large ? Usage::dense : Usage::sparse}, size});
  }
  std::byte* const page = blocks_[block_].bytes.data() + used_of_block_;
  used_of_block_ += page_bytes;
  std::fill_n(page, page_bytes, std::byte{0xff});
  return page;
}

void LabelPages::for_each_written(Box squares, auto visit) const {
  for (Cell cell = squares.low; cell.y <= squares.high.y; ++cell.y) {
    cell.x = squares.low.x;
    for (const std::byte* at = reader_.address(cell); cell.x <= squares.high.x;
         ++cell.x, at += reader_.label_bytes) {
      if (const auto label = reader_.read<WideLabel>(at); label != unreached()) visit(cell, label);
    }
  }
}

void LabelPages::widen() {
  LabelPages wider(window_, label_bytes() + 1);
  for (const auto [squares, block] : pages_) {
    wider.add_page(squares.low);
    for_each_written(squares, [&to = wider.reader_](Cell cell, WideLabel label) {
      to.write(to.address(cell), label);
    });
    if (block > 0) blocks_[block - 1].bytes.release();  // so that the two never stand whole
  }
  *this = std::move(wider);
}

std::vector<Cell> LabelPages::written() const {
  std::vector<Box> rows;
  for (const auto& [squares, block] : pages_) {
    for (int y = squares.low.y; y <= squares.high.y; ++y)
      rows.push_back({{squares.low.x, y}, {squares.high.x, y}});
  }
  std::sort(rows.begin(), rows.end(), [](const Box& a, const Box& b) {
    return std::pair(a.low.y, a.low.x) < std::pair(b.low.y, b.low.x);
  });
  std::vector<Cell> cells;
  for (const Box& row : rows)
    for_each_written(row, [&](Cell cell, WideLabel /*label*/) { cells.push_back(cell); });
  return cells;
}

}  // namespace leaper::waves
