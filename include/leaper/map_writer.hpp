#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "leaper/map.hpp"

namespace leaper {

/// Writes a map as text, a line at a time, so that read_map() gives back an equal map with no
/// options. A maze that the judge format can hold whole is written in that format, and any other
/// map as a saved map: see docs/formats.md. Only a picture's pixels are left behind.
void write_saved_map(const Map& map, const std::function<void(std::string_view)>& write);

/// The same text as one string.
std::string to_saved_map(const Map& map);

}  // namespace leaper
