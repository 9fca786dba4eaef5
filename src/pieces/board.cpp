#include "leaper/board.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "exact/limits.hpp"
#include "leaper/error.hpp"
#include "pieces/square_hash.hpp"

namespace leaper {

Board::Board(std::int64_t width, std::int64_t height) : width_(width), height_(height) {
  if (std::min(width, height) < 1 || std::max(width, height) > max_side) {
    throw Error(fmt::format("there is no {}x{} board: each side must be from 1 to {}", width,
                            height, max_side));
  }
}

void Board::set_open(Square square, bool open) {
  check_on_board(*this, open ? "square" : "blocked square", square);
  if (open) {
    blocked_.erase(square);
  } else {
    blocked_.insert(square);
  }
}

std::vector<Square> Board::blocked() const {
  std::vector<Square> squares(blocked_.begin(), blocked_.end());
  std::sort(squares.begin(), squares.end());
  return squares;
}

std::size_t Board::Hash::operator()(Square square) const noexcept { return SquareHash{}(square); }

}  // namespace leaper
