#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engines/squares/radix_queue.hpp"
#include "leaper/route.hpp"
#include "search/grid_graph.hpp"
#include "search/paged_store.hpp"

namespace leaper::squares {

/// What a label stands for: a cost in grains, above some low bits that number the route's start.
/// Comparing two labels therefore prefers the lower start when their costs are equal.
struct Encoding {
  WideCost grain = 1;
  int start_bits = 0;
  CostUnit unit;
};

/// The outcome of a search, whatever the width of its labels. SquareSearch describes each function.
class Labels {
 public:
  virtual ~Labels() = default;

  virtual WideCost cost(Cell cell) const = 0;
  virtual void read_row(int y, std::span<double> costs) const = 0;
  virtual std::int64_t start_of(Cell cell) const = 0;
  virtual Cell previous(Cell cell) const = 0;
  virtual std::vector<Cell> reached() const = 0;
  virtual std::int64_t bytes() const = 0;
};

/// The memory of a search whose labels are of this unsigned type.
template <class Label>
class LabelStore final : public Labels {
 public:
  static constexpr Label unreached = ~Label{0};

  /// In a square's record, the square is the one before it, and the flag marks a target. In the
  /// queue, the flag marks a rider that has paid to leave the square.
  struct [[gnu::packed]] Entry {
    Label label;
    std::uint32_t bits;

    std::uint32_t square() const { return bits & ~flag; }
    bool is_flagged() const { return (bits & flag) != 0; }
  };
  static constexpr std::uint32_t flag = 1U << 31;

  explicit LabelStore(const Grid& grid)
      : width_(static_cast<int>(grid.width())),
        height_(static_cast<int>(grid.height())),
        x_bits_(32 - std::countl_zero(static_cast<std::uint32_t>(width_ - 1))),
        records_(grid) {}

  void reset(const Encoding& encoding) {
    encoding_ = encoding;
    records_.clear();
    if (swept_lines) swept_lines->clear();
    pages_ = 0;
  }

  /// A grid has at most 2^30 squares, so the two coordinates fit in 31 bits.
  std::uint32_t pack(Cell cell) const {
    return static_cast<std::uint32_t>(cell.y << x_bits_ | cell.x);
  }
  Cell unpack(std::uint32_t square) const {
    return {static_cast<int>(square & ((1U << x_bits_) - 1)), static_cast<int>(square >> x_bits_)};
  }

  [[gnu::always_inline]] Entry& at(Cell cell) {
    return records_.at(cell, [this](auto& page) {
      page.fill({unreached, 0});
      ++pages_;
    });
  }
  /// Whether the squares within this reach of a cell all lie in its page. A step then moves a
  /// record by distance_of(step).
  bool has_page_around(Cell cell, int reach) const {
    const int x = cell.x & (records_.page_width() - 1);
    const int y = cell.y & (records_.page_height() - 1);
    return std::min({x, y, records_.page_width() - 1 - x, records_.page_height() - 1 - y}) >= reach;
  }
  int distance_of(Step step) const { return step.dy * records_.page_width() + step.dx; }

  /// It takes no new page.
  Label label(Cell cell) const {
    const Entry* const record = records_.find(cell);
    return record ? record->label : unreached;
  }

  WideCost cost(Cell cell) const override {
    const Label found = label(cell);
    return found == unreached ? -1 : grains(found) * encoding_.grain;
  }
  void read_row(int y, std::span<double> costs) const override {
    // A division for every square would take longer than the search.
    const bool is_whole = encoding_.grain == encoding_.unit.one && sizeof(Label) == 4;
    for (int left = 0; left < width_; left += records_.page_width()) {
      const Entry* const records = records_.find({left, y});
      for (int x = left; x < std::min(left + records_.page_width(), width_); ++x) {
        const Label found = records ? records[x - left].label : unreached;
        if (found == unreached) {
          costs[x] = no_route;
        } else {
          costs[x] = is_whole ? static_cast<double>(found >> encoding_.start_bits)
                              : encoding_.unit.to_double(grains(found) * encoding_.grain);
        }
      }
    }
  }
  std::int64_t start_of(Cell cell) const override {
    return static_cast<std::int64_t>(label(cell) & ((Label{1} << encoding_.start_bits) - 1));
  }
  Cell previous(Cell cell) const override { return unpack(records_.find(cell)->square()); }
  std::vector<Cell> reached() const override {
    std::vector<Cell> cells;
    for (int top = 0; top < height_; top += records_.page_height()) {
      std::vector<int> lefts;
      for (int x = 0; x < width_; x += records_.page_width()) {
        if (records_.find({x, top})) lefts.push_back(x);
      }
      for (int y = top; y < std::min(top + records_.page_height(), height_); ++y) {
        for (const int left : lefts) {
          for (int x = left; x < std::min(left + records_.page_width(), width_); ++x) {
            if (label({x, y}) != unreached) cells.push_back({x, y});
          }
        }
      }
    }
    return cells;
  }
  std::int64_t bytes() const override {
    return (pages_ * page_side * page_side + static_cast<std::int64_t>(queue.size())) *
           std::int64_t{sizeof(Entry)};
  }

  RadixQueue<Entry> queue;
  /// For a rider: a bit for each of a square's lines that has been swept.
  std::optional<PagedArray<std::uint8_t, 32>> swept_lines;

 private:
  static constexpr std::int64_t page_side = 32;

  WideCost grains(Label label) const {
    return static_cast<WideCost>(label >> encoding_.start_bits);
  }

  int width_;
  int height_;
  int x_bits_;
  Encoding encoding_;
  PagedArray<Entry, page_side> records_;
  std::int64_t pages_ = 0;
};

}  // namespace leaper::squares
