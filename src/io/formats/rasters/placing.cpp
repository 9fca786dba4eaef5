#include "formats/rasters/placing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "board/grid_internals.hpp"
#include "formats/input.hpp"
#include "formats/rasters/geo_keys.hpp"
#include "formats/strings.hpp"
#include "leaper/clearance.hpp"

namespace leaper::formats {
namespace {

/// A file's name as a word of a command, if it needs no quoting.
std::string_view name_in_command(std::string_view name) {
  const auto is_plain = [](char c) {
    return is_ascii_letter(c) || is_digit(c) || std::string_view("._-/").find(c) != npos;
  };
  const bool is_word =
      !name.empty() && name[0] != '-' && std::all_of(name.begin(), name.end(), is_plain);
  return is_word ? name : "in.tif";
}

/// Warping leaves corners with no data, which must not become zeros.
std::string warp_command(std::string_view settings, const Location& where) {
  return fmt::format("gdalwarp {}-ot Float32 -dstnodata -9999 {} warped.tif", settings,
                     name_in_command(where.file));
}

/// The EPSG code of the UTM zone that holds a point, in degrees.
int utm_code(double longitude, double latitude) {
  const int zone = static_cast<int>((std::remainder(longitude, 360) + 180) / 6) % 60 + 1;
  return (latitude < 0 ? 32700 : 32600) + zone;
}

Frame frame_of(const Map& map) {
  const Grid& grid = map.grid;
  const double bottom =
      map.georeference->top - static_cast<double>(grid.height()) * grid.cell_size_y();
  return {.resolution = grid.cell_size(),
          .origin = {map.georeference->left, bottom},
          .rows = grid.height(),
          .resolution_y = grid.cell_size_y()};
}

/// Whether two rasters of one size have their corners within a thousandth of a cell.
bool are_aligned(const Map& one, const Map& other) {
  const auto corners = [](const Map& map) {
    const Frame frame = frame_of(map);
    return std::pair(frame.centre_of({0, 0}),
                     frame.centre_of({map.grid.width(), map.grid.height()}));
  };
  const auto are_near = [&](Point a, Point b) {
    return std::abs(a.x - b.x) <= 1e-3 * one.grid.cell_size() &&
           std::abs(a.y - b.y) <= 1e-3 * one.grid.cell_size_y();
  };
  const int code = geotiff::epsg_code(one.georeference->crs);
  const int other_code = geotiff::epsg_code(other.georeference->crs);
  return (code == 0 || other_code == 0 || code == other_code) &&
         are_near(corners(one).first, corners(other).first) &&
         are_near(corners(one).second, corners(other).second);
}

void check_covers(const Map& costs, const Map& map, const Location& where) {
  const Grid& grid = map.grid;
  const bool has_size = costs.grid.width() == grid.width() && costs.grid.height() == grid.height();
  if (!map.georeference && costs.georeference) {
    throw Error("these costs are a raster, but the heights are a plain table; give both as rasters",
                where);
  }
  if (!costs.georeference) {
    if (has_size) return;
    throw Error(fmt::format("there are {}x{} costs, but {}x{} heights; give one for each",
                            costs.grid.width(), costs.grid.height(), grid.width(), grid.height()),
                where);
  }
  if (has_size && are_aligned(map, costs)) return;
  const Frame frame = frame_of(map);
  const int code = geotiff::epsg_code(map.georeference->crs);
  const std::string settings = fmt::format(
      "{}-te {} {} {} {} -ts {} {} ", code == 0 ? "" : fmt::format("-t_srs EPSG:{} ", code),
      frame.origin.x, frame.origin.y,
      frame.origin.x + static_cast<double>(grid.width()) * grid.cell_size(), map.georeference->top,
      grid.width(), grid.height());
  throw Error("these costs do not have the same cells as the heights; align them with " +
                  warp_command(settings, where),
              where);
}

// NOLINTNEXTLINE(misc-no-recursion): a file of costs is read without one of its own
Map read_cost_file([[maybe_unused]] const ReadOptions& options) {
#ifdef __EMSCRIPTEN__
  throw Error("this build reads only one file; leave out --costs");
#else
  return read_map(*options.cost_file, {.weights = true,
                                       .zero = options.zero,
                                       .labels = options.labels,
                                       .skip = options.skip,
                                       .size_line = options.size_line,
                                       .no_data = options.no_data});
#endif
}

// NOLINTNEXTLINE(misc-no-recursion)
void add_costs(Map& map, const ReadOptions& options) {
  Map costs = read_cost_file(options);
  const Location where{options.cost_file->string()};
  check_covers(costs, map, where);
  GridInternals::take_costs(map.grid, std::move(costs.grid));
  map.starts = std::move(costs.starts);
  map.goals = std::move(costs.goals);
  map.files.insert(map.files.end(), costs.files.begin(), costs.files.end());
  for (const std::string& note : costs.notes) map.notes.push_back(where.file + ": " + note);
}

void apply_coords(Map& map, Coords coords) {
  if (map.georeference) {
    // A saved map's radius is in metres with a frame, and otherwise in squares.
    const auto side = [&] { return map.frame ? map.frame->resolution : 1; };
    const double old_side = side();
    map.frame = coords == Coords::map ? std::optional(frame_of(map)) : std::nullopt;
    if (map.radius() > 0 && side() != old_side)
      keep_clear_of_walls(map, map.radius() / old_side * side());
  } else if (map.frame.has_value() != (coords == Coords::map)) {
    throw refusal("--coords is for a GeoTIFF or an ESRI grid, which this is not; leave it out");
  }
}

}  // namespace

Placement::Placement(Size size, const Transform& transform, Georeference system,
                     const Location& where)
    : transform_(transform), place_(std::move(system)) {
  const auto [a, b, c, d, e, f] = transform;
  constexpr double far = 1e9;
  for (const double number : {a, b, c, d, e, f, f + e * static_cast<double>(size.height)}) {
    if (!(std::abs(number) <= far))
      throw Error("this raster's origin or cell size is past the limit of 10^9", where);
  }
  const auto is_finite = [](double number) { return std::isfinite(number); };
  if (!std::all_of(place_.keys.doubles.begin(), place_.keys.doubles.end(), is_finite))
    throw Error("this raster's coordinate system is damaged; save it again", where);
  if (geotiff::is_in_degrees(place_)) {
    const double column = static_cast<double>(size.width) / 2;
    const double row = static_cast<double>(size.height) / 2;
    const int code = utm_code(a * column + b * row + c, d * column + e * row + f);
    throw Error("this raster is in degrees, whose lengths vary; project it with " +
                    warp_command(fmt::format("-t_srs EPSG:{} ", code), where),
                where);
  }
  if (b != 0 || d != 0 || a < 0 || e > 0) {
    throw Error("this raster is rotated or flipped; turn north up with " + warp_command("", where),
                where);
  }
  if (std::min(a, -e) < 1 / far || std::max(a / -e, -e / a) > Grid::max_aspect) {
    throw Error(fmt::format("cells of {} by {} are too small or too narrow; resample the raster", a,
                            std::abs(e)),
                where);
  }
  place_.left = c;
  place_.top = f;
}

void Placement::apply(Map& map) const {
  map.grid.set_cell_size(transform_.a, -transform_.e);
  map.georeference = place_;
  map.moves = Moves::octile().with(CornerCutting::both).with(StepCost::mean);
}

Point cell_of_map(const Map& map) {
  if (!map.frame) return {map.grid.cell_size(), map.grid.cell_size_y()};
  return {map.frame->resolution, map.frame->resolution_y.value_or(map.frame->resolution)};
}

Georeference place_of(const Map& map) {
  if (map.levels > 1)
    throw Error("a GeoTIFF, an ESRI grid or GeoJSON cannot hold a map with levels");
  if (map.georeference) return *map.georeference;
  const Frame frame = map.frame.value_or(Frame{});
  if (frame.yaw != 0) throw Error("a GeoTIFF, an ESRI grid or GeoJSON cannot hold a rotated map");
  return {frame.origin.x,
          frame.origin.y + static_cast<double>(map.grid.height()) * cell_of_map(map).y};
}

ReadOptions table_options(ReadOptions options) {
  if (!options.heights) return options;
  if (options.weights || !options.costs.empty() || !options.open.empty()) {
    throw refusal(
        "--heights does not go with --weights, --cost or --open; give the costs in a table of "
        "their own, with --costs FILE");
  }
  if (options.zero && !options.cost_file) {
    throw refusal("--zero is for a table of costs, and 0 is a height like any other; leave it out");
  }
  options.weights = true;
  return options;
}

// NOLINTNEXTLINE(misc-no-recursion)
void apply_terrain(Map& map, const ReadOptions& options, const Location& where) {
  if (options.heights && !(map.starts.empty() && map.goals.empty())) {
    throw refusal(
        where, "a marked start or goal has no height; write its number, and pass --from and --to");
  }
  if (options.cost_file) add_costs(map, options);
  at_place(where, [&] {
    Slopes slopes = map.grid.slopes();
    if (options.climb) slopes.climb = options.climb;
    slopes.hike |= options.hike;
    map.grid.set_slopes(slopes);
    if (options.coords) apply_coords(map, *options.coords);
    if (options.hike && map.georeference) geotiff::check_metres(*map.georeference);
  });
}

}  // namespace leaper::formats
