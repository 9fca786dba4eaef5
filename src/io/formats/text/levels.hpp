#pragma once

#include <optional>

#include "formats/text/maze_rows.hpp"

namespace leaper::formats {

/// The heading that the input's line gives, if it is three whole numbers and nothing else: levels,
/// rows and columns. Its size is that of all the levels, one below another; 0 0 0 gives none.
std::optional<Heading> levels_on_line(Input& input, const Legend& legend,
                                      const ReadOptions& options);

}  // namespace leaper::formats
