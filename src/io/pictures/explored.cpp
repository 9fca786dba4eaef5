#include "pictures/explored.hpp"

#include <algorithm>
#include <utility>

namespace leaper {

using pictures::Region;

Explored::Explored() : data_(std::make_unique<Data>()) {}
Explored::Explored(Explored&& other) noexcept = default;
Explored& Explored::operator=(Explored&& other) noexcept = default;
Explored::~Explored() = default;

void Explored::operator()(const SearchEvent& event) { data_->add(event); }
std::int64_t Explored::size() const { return data_->expansions(); }

void Explored::Data::add(const SearchEvent& event) {
  if (!bounds_ || !bounds_->contains(event.square)) make_room_for(event.square);
  Block& block = block_of(event.square);
  if (event.kind == SearchEvent::Kind::expanded) {
    if (expansions_ >> period_shift_ == max_periods) double_periods();
    block.periods |= std::uint64_t{1} << (expansions_ >> period_shift_);
    ++expansions_;
    if (!expanded_bounds_) expanded_bounds_ = {event.square, event.square};
    expanded_bounds_->include(event.square);
    block.expanded = std::min(block.expanded, static_cast<float>(expansions_));
  }
  block.reached = std::min(block.reached, static_cast<float>(expansions_));
}

Explored::Data::Block& Explored::Data::block_of(Square square) {
  std::vector<Block>& row = rows_[square.y >> block_shift_ & (max_blocks - 1)];
  row.resize(max_blocks);
  return row[square.x >> block_shift_ & (max_blocks - 1)];
}

void Explored::Data::for_each_block(const std::function<void(Square, const Block&)>& visit) const {
  if (!bounds_) return;
  const auto [first, last] = *bounds_;
  for (std::int64_t y = first.y >> block_shift_; y <= last.y >> block_shift_; ++y) {
    const std::vector<Block>& row = rows_[y & (max_blocks - 1)];
    if (row.empty()) continue;
    for (std::int64_t x = first.x >> block_shift_; x <= last.x >> block_shift_; ++x) {
      const Block& block = row[x & (max_blocks - 1)];
      if (block.reached != never) visit({x << block_shift_, y << block_shift_}, block);
    }
  }
}

void Explored::Data::make_room_for(Square square) {
  Region wanted = bounds_.value_or(Region{square, square});
  wanted.include(square);
  int shift = block_shift_;
  while ((wanted.last.x >> shift) - (wanted.first.x >> shift) >= max_blocks ||
         (wanted.last.y >> shift) - (wanted.first.y >> shift) >= max_blocks) {
    ++shift;
  }
  if (!bounds_ || shift > block_shift_) {
    Data coarser;
    coarser.rows_.resize(max_blocks);
    coarser.block_shift_ = shift;
    for_each_block([&](Square first, const Block& part) {
      Block& whole = coarser.block_of(first);
      whole = {std::min(whole.reached, part.reached), std::min(whole.expanded, part.expanded),
               whole.periods | part.periods};
    });
    rows_ = std::move(coarser.rows_);
    block_shift_ = shift;
  }
  bounds_ = wanted;
}

void Explored::Data::double_periods() {
  ++period_shift_;
  for (std::vector<Block>& row : rows_) {
    for (Block& block : row) {
      std::uint64_t merged = 0;
      for (std::uint64_t bit = 1; block.periods != 0; bit <<= 1, block.periods >>= 2) {
        if ((block.periods & 3) != 0) merged |= bit;
      }
      block.periods = merged;
    }
  }
}

void Explored::Data::for_each_cell(
    const pictures::View& view, const std::function<void(std::size_t, const Block&)>& visit) const {
  const std::int64_t side = std::int64_t{1} << block_shift_;
  const Region& shown = view.region();
  for_each_block([&](Square corner, const Block& block) {
    const Square first{std::max(corner.x, shown.first.x), std::max(corner.y, shown.first.y)};
    const Square last{std::min(corner.x + side - 1, shown.last.x),
                      std::min(corner.y + side - 1, shown.last.y)};
    if (first.x > last.x || first.y > last.y) return;
    const pictures::Place from = view.place_of(first);
    const pictures::Place to = view.place_of(last);
    for (int row = std::min(from.row, to.row); row <= std::max(from.row, to.row); ++row) {
      for (int column = from.column; column <= to.column; ++column) {
        visit(view.index_of({column, row}), block);
      }
    }
  });
}

}  // namespace leaper
