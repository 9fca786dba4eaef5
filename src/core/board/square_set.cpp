#include "board/grid_internals.hpp"
#include "leaper/map.hpp"

namespace leaper {
namespace {

std::uint64_t word_in_rows(Square square, std::int64_t width) {
  return static_cast<std::uint64_t>(square.y * ((width + 63) / 64) + square.x / 64);
}

}  // namespace

std::uint64_t SquareSet::word_at(Square square) const {
  if (square.x < 0 || square.x >= width_ || square.y < 0 || square.y >= Grid::max_side) return 0;
  const std::uint64_t word = word_in_rows(square, width_);
  return word < rows_.size() ? rows_[static_cast<std::size_t>(word)] : 0;
}

bool SquareSet::contains(Square square) const {
  return (word_at(square) >> (square.x & 63) & 1) != 0;
}

void SquareSet::insert(Square square) {
  check_on_map(width_, Grid::max_side, square, "square");
  check_grid_size(width_, square.y + 1);
  const auto word = static_cast<std::size_t>(word_in_rows(square, width_));
  if (word >= rows_.size()) rows_.resize(word + 1);
  rows_[word] |= std::uint64_t{1} << (square.x & 63);
}

void SquareSet::erase(Square square) {
  if (!contains(square)) return;
  rows_[static_cast<std::size_t>(word_in_rows(square, width_))] ^= 1ULL << (square.x & 63);
}

}  // namespace leaper
