#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/input.hpp"
#include "formats/text/legend.hpp"
#include "leaper/values.hpp"

namespace leaper::formats {

/// Whether a line holds only white space and what the legend passes over.
bool is_blank(std::string_view line, const Legend& legend);

/// The one whole number on the input's line, if it is a count or a side, and not a row.
std::optional<std::int64_t> lone_number(Input& input, const Legend& legend,
                                        std::optional<bool> size_line);

/// The size that the input's line gives, if it is a size line. Throws for a size past the limits,
/// and where the line may as well be a row, unless `size_line` says which it is.
std::optional<Size> size_on_line(Input& input, const Legend& legend, std::optional<bool> size_line);

/// What follows the two numbers of a size line.
std::string_view after_size(std::string_view line);

}  // namespace leaper::formats
