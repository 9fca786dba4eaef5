#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "formats/rasters/geo_keys.hpp"
#include "formats/rasters/placing.hpp"

// RFC 7946 allows only degrees. A raster's own coordinates need the member "crs" of GeoJSON 2008,
// which GDAL, and so QGIS, reads.

namespace leaper {
namespace formats {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson feature_of(const Route& route, const Georeference& place, Point cell) {
  OrderedJson feature{
      {"type", "Feature"},
      {"properties", {{"cost", nullptr}, {"length", nullptr}, {"status", to_string(route.status)}}},
      {"geometry", nullptr}};
  if (route.moves < 0) return feature;
  feature["properties"]["cost"] = route.cost;
  if (!route.units.has_ambiguous_moves) feature["properties"]["length"] = route.length();
  OrderedJson line = OrderedJson::array();
  const auto add = [&](double x, double y) {
    line.push_back(
        OrderedJson::array({place.left + (x + 0.5) * cell.x, place.top - (y + 0.5) * cell.y}));
  };
  for (const Point point : route.line) add(point.x, point.y);
  if (route.line.empty()) {
    for (const auto [x, y] : route.path) add(static_cast<double>(x), static_cast<double>(y));
  }
  if (line.size() == 1) line.push_back(OrderedJson(line.front()));  // A line has two ends.
  feature["geometry"] = {{"type", "LineString"}, {"coordinates", std::move(line)}};
  return feature;
}

}  // namespace
}  // namespace formats

std::string to_geojson(const Map& map, std::span<const Route> routes) {
  using formats::OrderedJson;
  const Georeference place = formats::place_of(map);
  OrderedJson json{{"type", "FeatureCollection"}};
  if (!place.crs.empty()) {
    const int code = formats::geotiff::epsg_code(place.crs);
    const std::string name = code == 0 ? place.crs : fmt::format("urn:ogc:def:crs:EPSG::{}", code);
    json["crs"] = {{"type", "name"}, {"properties", {{"name", name}}}};
  }
  OrderedJson& features = json["features"] = OrderedJson::array();
  for (const Route& route : routes)
    features.push_back(formats::feature_of(route, place, formats::cell_of_map(map)));
  return json.dump(-1, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

}  // namespace leaper
