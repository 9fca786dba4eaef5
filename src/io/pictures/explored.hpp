#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "pictures/colour.hpp"
#include "pictures/view.hpp"

namespace leaper {

/// The record of a search, which is bounded in space and in time.
///
/// Space is divided into at most 2,048 by 2,048 blocks. A block is one square until the search
/// outgrows that, and then its side doubles. Time is the number of expansions so far. It is divided
/// into at most 64 periods, which are the frames of an animation, and their length doubles too.
struct Explored::Data {
 public:
  static constexpr int max_periods = 64;
  static constexpr float never = std::numeric_limits<float>::infinity();

  struct Block {
    /// When one of its squares first joined the frontier, and when one was first expanded.
    float reached = never;
    float expanded = never;
    /// Bit i is set if one of its squares was expanded in period i, for the first time or again.
    std::uint64_t periods = 0;
  };

  void add(const SearchEvent& event);

  std::int64_t expansions() const { return expansions_; }
  std::int64_t period_length() const { return std::int64_t{1} << period_shift_; }
  /// The least regions that hold every square reached, and every square expanded.
  const std::optional<pictures::Region>& reached_bounds() const { return bounds_; }
  const std::optional<pictures::Region>& expanded_bounds() const { return expanded_bounds_; }
  /// The shade of a square that was first expanded at this time.
  pictures::Rgb colour_at(float time) const {
    return along(pictures::palette::explored, (time - 1) / static_cast<float>(expansions_));
  }

  /// Calls `visit` with each block that was reached, once for each cell that shows some of it.
  void for_each_cell(const pictures::View& view,
                     const std::function<void(std::size_t cell, const Block&)>& visit) const;

 private:
  static constexpr std::int64_t max_blocks = 2048;

  Block& block_of(Square square);
  void for_each_block(const std::function<void(Square first, const Block&)>& visit) const;
  void make_room_for(Square square);
  void double_periods();

  /// Blocks are stored at their coordinates modulo max_blocks, so the bounds can grow in any
  /// direction without moving them. A row takes memory once it is used.
  std::vector<std::vector<Block>> rows_;
  std::optional<pictures::Region> bounds_;
  std::optional<pictures::Region> expanded_bounds_;
  int block_shift_ = 0;
  int period_shift_ = 0;
  std::int64_t expansions_ = 0;
};

}  // namespace leaper
