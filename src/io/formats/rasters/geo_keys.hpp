#pragma once

// GeoTIFF's description of a coordinate system, by the OGC GeoTIFF standard, version 1.1.

#include <cstdint>
#include <string>
#include <string_view>

#include "leaper/georeference.hpp"

namespace leaper::formats::geotiff {

constexpr std::uint16_t pixel_scale_tag = 33550;
constexpr std::uint16_t tiepoint_tag = 33922;
constexpr std::uint16_t transformation_tag = 34264;
constexpr std::uint16_t key_directory_tag = 34735;
constexpr std::uint16_t double_params_tag = 34736;
constexpr std::uint16_t ascii_params_tag = 34737;
/// These two are GDAL's own.
constexpr std::uint16_t metadata_tag = 42112;
constexpr std::uint16_t no_data_tag = 42113;

/// Whether the file's coordinates are those of the cells' centres. If so, it changes the keys to
/// say that they are those of the corners.
bool take_pixel_is_point(GeoKeys& keys);

/// "EPSG:32616" or WKT, if the keys give either. Otherwise it is empty.
std::string crs_of(const GeoKeys& keys);
/// The keys that a GeoTIFF of this place should have. They are empty if its system is unknown.
GeoKeys keys_of(const Georeference& place);

/// The number in "EPSG:32616", or 0.
int epsg_code(std::string_view crs);
bool is_in_degrees(const Georeference& place);
/// Throws if the coordinates or the heights are not in true metres, or if a GeoTIFF hides its unit.
void check_metres(const Georeference& place);

}  // namespace leaper::formats::geotiff
