#include <utility>

#include "board/grid_internals.hpp"
#include "board/stamp.hpp"
#include "leaper/map.hpp"

namespace leaper {
namespace {

std::uint64_t word_in_rows(Square square, std::int64_t width) {
  return static_cast<std::uint64_t>(square.y * ((width + 63) / 64) + square.x / 64);
}

}  // namespace

SquareSet::SquareSet(std::int64_t width, std::vector<std::uint64_t> rows)
    : width_(width), rows_(std::move(rows)), stamp_(rows_.empty() ? 0 : new_stamp()) {}

std::uint64_t SquareSet::word_at(Square square) const {
  if (square.x < 0 || square.x >= width_ || square.y < 0 || square.y >= Grid::max_side) return 0;
  const std::uint64_t word = word_in_rows(square, width_);
  return word < rows_.size() ? rows_[static_cast<std::size_t>(word)] : 0;
}

bool SquareSet::contains(Square square) const {
  return (word_at(square) >> (square.x & 63) & 1) != 0;
}

void SquareSet::insert(Square square) {
  if (contains(square)) return;
  check_on_map(width_, Grid::max_side, square, "square");
  check_grid_size(width_, square.y + 1);
  const auto word = static_cast<std::size_t>(word_in_rows(square, width_));
  if (word >= rows_.size()) rows_.resize(word + 1);
  rows_[word] |= std::uint64_t{1} << (square.x & 63);
  stamp_ = new_stamp();
}

void SquareSet::erase(Square square) {
  if (!contains(square)) return;
  rows_[static_cast<std::size_t>(word_in_rows(square, width_))] ^= 1ULL << (square.x & 63);
  stamp_ = new_stamp();
}

}  // namespace leaper
