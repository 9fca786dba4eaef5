#pragma once

#include <vector>

#include "leaper/map.hpp"

namespace leaper {

/// A route as someone wrote it, legal or not. Exactly one of the two lists is filled.
struct WrittenRoute {
  /// Start first. They may lie off the map.
  std::vector<Square> squares;
  /// From the letters U, D, L and R; U is towards row 0.
  std::vector<Step> directions;
};

/// Reads `1,1 2,1 3,1` (metres if the map has a frame; brackets and line breaks are allowed) or
/// `RRDD`. It also takes all that `maze --path` or `--directions` prints, with the cost line first.
WrittenRoute read_route(Source source, const Map& map);

}  // namespace leaper
