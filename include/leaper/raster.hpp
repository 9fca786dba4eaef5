#pragma once

// Rasters as GIS tools have them: maps from arrays, and fields and routes as files for those tools.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "leaper/field.hpp"
#include "leaper/read.hpp"

namespace leaper {

/// Where a raster lies, in rasterio's order. The top left corner of the cell in a column and a row
/// is at x = a * column + b * row + c, y = d * column + e * row + f.
struct Transform {
  double a = 1;
  double b = 0;
  double c = 0;
  double d = 0;
  double e = -1;
  double f = 0;
};

/// One band of a raster that is already in memory.
struct Raster {
  std::int64_t width = 0;
  std::int64_t height = 0;
  /// Row after row, from the north.
  std::span<const double> values{};
  Transform transform{};
  /// The coordinate system, as "EPSG:32616" or as WKT. It may be empty.
  std::string crs{};
  /// The raster's own value for a wall. NaN is always one.
  std::optional<double> no_data{};
};

/// The map that read_map() gives for a GeoTIFF of this raster. Throws if it is rotated, or in
/// degrees.
Map map_from_raster(const Raster& raster, const ReadOptions& options = {});

/// Throws unless the name ends in .tif, .tiff, .asc or .npy, so that save_field() can write it.
void check_field_path(const std::filesystem::path& path);

enum class FieldContents { distances, nearest };

/// Writes a field of this map as a GeoTIFF, an ESRI grid or a NumPy array, whole or not at all.
/// The first two lie where the map does, and have the no-data value -9999 where no start reaches.
/// The array has infinity there, or -1 for the nearest start.
void save_field(const std::filesystem::path& path, const Field& field, const Map& map,
                FieldContents contents = FieldContents::distances);

/// A GeoJSON feature for each route: a line through its squares' centres in the map's coordinates,
/// with the properties cost, length and status. Throws if SearchOptions::path was off.
std::string to_geojson(const Map& map, std::span<const Route> routes);
inline std::string to_geojson(const Map& map, const Route& route) {
  return to_geojson(map, std::span(&route, 1));
}

}  // namespace leaper
