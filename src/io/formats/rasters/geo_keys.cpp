#include "formats/rasters/geo_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "formats/strings.hpp"

namespace leaper::formats::geotiff {
namespace {

constexpr std::uint16_t model_type_key = 1024;
constexpr std::uint16_t raster_type_key = 1025;
constexpr std::uint16_t geodetic_crs_key = 2048;
constexpr std::uint16_t projected_crs_key = 3072;
constexpr std::uint16_t projected_citation_key = 3073;
constexpr std::uint16_t linear_units_key = 3076;
constexpr std::uint16_t vertical_units_key = 4099;

constexpr std::uint16_t projected_model = 1;
constexpr std::uint16_t geographic_model = 2;
constexpr std::uint16_t pixel_is_area = 1;
constexpr std::uint16_t pixel_is_point = 2;
constexpr std::uint16_t metre = 9001;
constexpr std::uint16_t user_defined = 32767;

/// GDAL and ArcGIS put WKT in a citation after these words.
constexpr std::string_view wkt_prefix = "ESRI PE String = ";

/// The directory is rows of four numbers, after one of header: a key, the tag that holds its value
/// or 0 for the row itself, a count, and the value or its offset. This finds the last of the four.
std::optional<std::size_t> find_key(const GeoKeys& keys, std::uint16_t key, std::uint16_t tag = 0) {
  const std::vector<std::uint16_t>& rows = keys.directory;
  for (std::size_t row = 4; row + 3 < rows.size() && row / 4 <= rows[3]; row += 4) {
    if (rows[row] == key && rows[row + 1] == tag) return row + 3;
  }
  return std::nullopt;
}

/// 0 if there is no such key.
std::uint16_t value_of(const GeoKeys& keys, std::uint16_t key) {
  const auto found = find_key(keys, key);
  return found ? keys.directory[*found] : 0;
}

}  // namespace

bool take_pixel_is_point(GeoKeys& keys) {
  const auto found = find_key(keys, raster_type_key);
  if (!found || keys.directory[*found] != pixel_is_point) return false;
  keys.directory[*found] = pixel_is_area;
  return true;
}

std::string crs_of(const GeoKeys& keys) {
  const std::uint16_t code = value_of(keys, projected_crs_key);
  if (code != 0 && code < user_defined) return fmt::format("EPSG:{}", code);
  const auto found = find_key(keys, projected_citation_key, ascii_params_tag);
  if (!found || keys.directory[*found] > keys.text.size()) return "";
  std::string_view citation =
      std::string_view(keys.text).substr(keys.directory[*found], keys.directory[*found - 1]);
  if (!citation.starts_with(wkt_prefix)) return "";
  citation.remove_prefix(wkt_prefix.size());
  return std::string(citation.substr(0, citation.rfind('|')));
}

GeoKeys keys_of(const Georeference& place) {
  if (!place.keys.directory.empty() || place.crs.empty()) return place.keys;
  const auto directory = [](std::uint16_t model, std::initializer_list<std::uint16_t> last_row) {
    std::vector<std::uint16_t> rows{1, 1, 0, 3};
    rows.insert(rows.end(), {model_type_key, 0, 1, model});
    rows.insert(rows.end(), {raster_type_key, 0, 1, pixel_is_area});
    rows.insert(rows.end(), last_row);
    return rows;
  };
  if (const int code = epsg_code(place.crs); code != 0 && code < user_defined) {
    return {
        directory(projected_model, {projected_crs_key, 0, 1, static_cast<std::uint16_t>(code)})};
  }
  const std::string text = fmt::format("{}{}|", wkt_prefix, place.crs);
  const auto length = static_cast<std::uint16_t>(std::min<std::size_t>(text.size(), UINT16_MAX));
  return {directory(user_defined, {projected_citation_key, ascii_params_tag, length, 0}), {}, text};
}

int epsg_code(std::string_view crs) {
  constexpr std::string_view prefix = "epsg:";
  if (!lower_case(crs).starts_with(prefix)) return 0;
  const std::int64_t code = to_integer(crs.substr(prefix.size())).value_or(0);
  return code > 0 && code <= INT32_MAX ? static_cast<int>(code) : 0;
}

bool is_in_degrees(const Georeference& place) {
  const std::uint16_t model = value_of(place.keys, model_type_key);
  if (model == projected_model || model == geographic_model) return model == geographic_model;
  if (place.crs.empty()) return value_of(place.keys, geodetic_crs_key) != 0;
  // EPSG numbers the usual geographic systems in this range, with none that is projected.
  if (const int code = epsg_code(place.crs)) return code >= 4100 && code <= 4327;
  const std::string wkt = lower_case(place.crs);
  const auto has = [&](std::string_view word) { return wkt.find(word) != npos; };
  return (has("geogcs") || has("geogcrs")) && !has("projcs") && !has("projcrs");
}

void check_metres(const Georeference& place) {
  const std::uint16_t unit = value_of(place.keys, linear_units_key);
  const std::uint16_t height_unit = value_of(place.keys, vertical_units_key);
  // In WKT, the unit of the coordinates comes last.
  const std::string wkt = lower_case(place.crs);
  const std::size_t named = wkt.rfind("unit[\"");
  const bool names_another = named != npos && wkt.compare(named, 9, "unit[\"met") != 0;
  // Web Mercator's metres are true only on the equator.
  const int code = epsg_code(place.crs);
  const bool is_web_mercator = code == 3857 || wkt.find("mercator_auxiliary_sphere") != npos;
  if ((unit != 0 && unit != metre) || (height_unit != 0 && height_unit != metre) || names_another ||
      is_web_mercator) {
    throw refusal(
        "--hike needs true metres, which this raster does not have; give its heights in metres, "
        "and project it to a UTM zone with gdalwarp -t_srs");
  }
  // GeoTIFF 1.1 leaves the unit to be looked up by the code.
  const bool is_utm = code > 32600 && code <= 32760;
  if (unit == 0 && code != 0 && !is_utm && !place.keys.directory.empty()) {
    throw refusal(
        "--hike needs metres, and this GeoTIFF does not say what its unit is; add that with "
        "gdal_translate -co GEOTIFF_VERSION=1.0 in.tif out.tif");
  }
}

}  // namespace leaper::formats::geotiff
