#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace leaper {

/// The three tags in which a GeoTIFF describes its coordinate system.
struct GeoKeys {
  std::vector<std::uint16_t> directory{};
  std::vector<double> doubles{};
  std::string text{};

  bool operator==(const GeoKeys&) const = default;
};

/// Where a raster lies, with north up. Its grid has the size of its cells.
struct Georeference {
  /// The outer corner of the top left cell.
  double left = 0;
  double top = 0;
  /// The coordinate system, as "EPSG:32616" or as WKT. It is empty if the file gives neither.
  std::string crs{};
  /// These are empty unless the raster came from a GeoTIFF. They are copied into a field's GeoTIFF.
  GeoKeys keys{};

  bool operator==(const Georeference&) const = default;
};

}  // namespace leaper
