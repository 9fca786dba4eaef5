#include "exact/limits.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "leaper/error.hpp"

namespace leaper {

void check_coordinates(std::string_view role, Square square) {
  if (std::min(square.x, square.y) < -Board::max_coordinate ||
      std::max(square.x, square.y) > Board::max_coordinate) {
    throw Error(fmt::format("the {} {} is too far out: each coordinate must be within ±10^18", role,
                            to_string(square)));
  }
}

void check_on_board(const Board& board, std::string_view role, Square square) {
  if (!board.contains(square)) {
    throw Error(fmt::format("the {} {} is off the {}x{} board, whose squares run from 0,0 to {}",
                            role, to_string(square), board.width(), board.height(),
                            to_string(Square{board.width() - 1, board.height() - 1})));
  }
  check_coordinates(role, square);
}

}  // namespace leaper
