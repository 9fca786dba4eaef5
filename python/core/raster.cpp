// Maps from rasters, and what a map holds of heights and of its place in the world.

#include "leaper/raster.hpp"

#include <nanobind/stl/tuple.h>

#include <tuple>

#include "bindings.hpp"

namespace leaper::python {
namespace {

SharedMap from_raster(const Input<double>& values, const std::vector<double>& transform,
                      std::string crs, std::optional<double> no_data, const nb::dict& keywords) {
  ReadOptions options;
  Piece piece;
  read_keywords(keywords, options, piece, options.rules);
  const Raster raster{static_cast<std::int64_t>(values.shape(1)),
                      static_cast<std::int64_t>(values.shape(0)),
                      values_of(values),
                      {transform.at(0), transform.at(1), transform.at(2), transform.at(3),
                       transform.at(4), transform.at(5)},
                      std::move(crs),
                      no_data};
  return SharedMap(PooledMap(without_gil([&] {
    Map map = map_from_raster(raster, options);
    map.moves = piece.on(map);
    for (std::filesystem::path& name : map.files) name = std::filesystem::absolute(name);
    const Solver trial{map};  // which throws for a piece or a rule that does not suit the raster
    return map;
  })));
}

std::string geojson_of(const SharedMap& map, const nb::tuple& given) {
  std::vector<Route> routes;
  for (const nb::handle route : given) {
    if (!nb::isinstance<Answer>(route)) Value{route, "each route"}.refuse("a Route");
    routes.push_back(nb::cast<const Answer&>(route));
  }
  return to_geojson(*map.snapshot(), routes);
}

nb::object stored_heights(const SharedMap& shared) {
  const auto map = shared.snapshot();
  const Grid& grid = map->grid;
  if (!grid.has_heights()) return nb::none();
  std::vector<double> heights;
  heights.reserve(static_cast<std::size_t>(grid.width() * grid.height()));
  for (Square square; square.y < grid.height(); ++square.y) {
    for (square.x = 0; square.x < grid.width(); ++square.x)
      heights.push_back(grid.height_at(square));
  }
  return to_array(std::move(heights));
}

/// All but the heights, as plain values.
nb::dict terrain_of(const SharedMap& shared) {
  const auto map = shared.snapshot();
  nb::dict terrain;
  terrain["cell"] = nb::make_tuple(map->grid.cell_size(), map->grid.cell_size_y());
  terrain["climb"] = map->grid.slopes().climb;
  terrain["hike"] = map->grid.slopes().hike;
  if (const std::optional<Georeference>& place = map->georeference) {
    terrain["top_left"] = nb::make_tuple(place->left, place->top);
    terrain["crs"] = to_bytes(place->crs);
    terrain["keys"] =
        nb::make_tuple(place->keys.directory, place->keys.doubles, to_bytes(place->keys.text));
  }
  if (map->frame && map->frame->resolution_y)
    terrain["origin"] = nb::make_tuple(map->frame->origin.x, map->frame->origin.y);
  return terrain;
}

void restore_terrain(SharedMap& shared, const nb::dict& terrain,
                     const std::optional<Input<double>>& heights) {
  using Pair = std::tuple<double, double>;
  Map& map = shared.edit();
  const auto [across, down] = nb::cast<Pair>(terrain["cell"]);
  map.grid.set_cell_size(across, down);
  if (heights) map.grid.set_heights(values_of(*heights));
  map.grid.set_slopes(
      {nb::cast<std::optional<double>>(terrain["climb"]), nb::cast<bool>(terrain["hike"])});
  if (terrain.contains("top_left")) {
    const auto text = [](nb::handle bytes) {
      return std::string(view_of(nb::cast<nb::bytes>(bytes)));
    };
    const auto [left, top] = nb::cast<Pair>(terrain["top_left"]);
    const nb::object keys = terrain["keys"];
    map.georeference = {left,
                        top,
                        text(terrain["crs"]),
                        {nb::cast<std::vector<std::uint16_t>>(keys[0]),
                         nb::cast<std::vector<double>>(keys[1]), text(keys[2])}};
  }
  if (terrain.contains("origin")) {
    const auto [x, y] = nb::cast<Pair>(terrain["origin"]);
    map.frame = {across, {x, y}, 0, map.grid.height(), down};
  }
}

}  // namespace

void bind_rasters(nb::module_& module) {
  module.def("from_raster", from_raster, "values"_a, "transform"_a, "crs"_a, "no_data"_a.none(),
             "options"_a);
  module.def("geojson_of", geojson_of);
  module.def("stored_heights", stored_heights);
  module.def("terrain_of", terrain_of);
  module.def("restore_terrain", restore_terrain, "map"_a, "terrain"_a, "heights"_a.none());
}

}  // namespace leaper::python
