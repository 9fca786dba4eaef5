#include "leaper/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "board/board_internals.hpp"
#include "leaper/error.hpp"

namespace leaper {

struct Board::Sorted {
  std::mutex mutex;
  std::vector<Square> squares;

  bool is_empty() {
    const std::scoped_lock lock(mutex);
    return squares.empty();
  }
};

void check_coordinates(std::string_view role, Square square) {
  if (std::min(square.x, square.y) < -Board::max_coordinate ||
      std::max(square.x, square.y) > Board::max_coordinate) {
    throw Error(fmt::format("the {} {} is too far out: each coordinate must be within ±10^18", role,
                            to_string(square)));
  }
}

Board::Board(std::int64_t width, std::int64_t height) : width_(width), height_(height) {
  if (std::min(width, height) < 1 || std::max(width, height) > max_side) {
    throw Error(fmt::format("there is no {}x{} board: each side must be from 1 to {}", width,
                            height, max_side));
  }
}

void Board::check(Square square, std::string_view role) const {
  if (!contains(square)) {
    throw Error(fmt::format("the {} {} is off the {}x{} board, whose squares run from 0,0 to {}",
                            role, to_string(square), width_, height_,
                            to_string(Square{width_ - 1, height_ - 1})));
  }
  check_coordinates(role, square);
}

void Board::set_open(Square square, bool open) {
  check(square, open ? "square" : "blocked square");
  if (sorted_.use_count() != 1 || !sorted_->is_empty()) sorted_ = std::make_shared<Sorted>();
  if (open) {
    blocked_.erase(square);
  } else {
    blocked_.insert(square);
  }
}

std::span<const Square> sorted_blocked(const Board& board) {
  if (!board.has_blocked()) return {};
  auto& [mutex, squares] = *board.sorted_;
  const std::scoped_lock lock(mutex);
  if (squares.empty()) {
    squares.assign(board.blocked_.begin(), board.blocked_.end());
    std::sort(squares.begin(), squares.end());
  }
  return squares;
}

std::vector<Square> Board::blocked() const {
  const std::span<const Square> squares = sorted_blocked(*this);
  return {squares.begin(), squares.end()};
}

std::size_t Board::Hash::operator()(Square square) const noexcept {
  return std::hash<Square>{}(square);
}

}  // namespace leaper
