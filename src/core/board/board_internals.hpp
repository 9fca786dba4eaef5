#pragma once

#include <string_view>

#include "leaper/board.hpp"

namespace leaper {

/// Throws for a square beyond Board::max_coordinate. `role` names it: "start", "goal".
void check_coordinates(std::string_view role, Square square);

/// Board::blocked() without the copy: sorted once, and good until the next edit.
std::span<const Square> sorted_blocked(const Board& board);

}  // namespace leaper
