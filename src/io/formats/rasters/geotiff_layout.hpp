#pragma once

#include <string>

#include "leaper/georeference.hpp"
#include "leaper/units.hpp"
#include "leaper/values.hpp"

namespace leaper::formats::geotiff {

/// What a field's file has where no start reaches.
constexpr double written_no_data = -9999;

/// All the bytes of a GeoTIFF that come before its cells, which are doubles, row after row.
/// libtiff seeks as it writes, so with it the whole file would have to be held in memory.
/// A file past 4 GiB is a BigTIFF, whatever `is_big` says.
std::string heading_of(Size size, Point cell, const Georeference& place, bool is_big = false);

}  // namespace leaper::formats::geotiff
