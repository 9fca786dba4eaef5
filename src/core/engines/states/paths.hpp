#pragma once

#include "leaper/path.hpp"

namespace leaper::states {

/// Adds a move to this square, or makes it the first square of an empty path.
inline void go_to(Path& path, Square square) {
  if (path.empty()) {
    path = Path(square);
  } else {
    path.append(
        {static_cast<int>(square.x - path.back().x), static_cast<int>(square.y - path.back().y)});
  }
}

}  // namespace leaper::states
