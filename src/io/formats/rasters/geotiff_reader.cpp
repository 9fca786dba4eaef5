#include <fmt/format.h>

#include <cmath>
#include <filesystem>
#include <string>
#include <utility>

#include "formats/codecs/tiff_file.hpp"
#include "formats/rasters/geo_keys.hpp"
#include "formats/rasters/placing.hpp"
#include "formats/readers.hpp"
#include "formats/strings.hpp"
#include "formats/tables/number_rows.hpp"

namespace leaper::formats {
namespace geotiff {
namespace {

std::optional<Transform> transform_of(const TiffFile& file) {
  const std::vector<double> matrix = file.doubles(transformation_tag);
  const std::vector<double> scale = file.doubles(pixel_scale_tag);
  const std::vector<double> tie = file.doubles(tiepoint_tag);
  if (scale.size() >= 2 && tie.size() >= 6) {
    return Transform{scale[0], 0,         tie[3] - tie[0] * scale[0],
                     0,        -scale[1], tie[4] + tie[1] * scale[1]};
  }
  if (matrix.size() == 16)
    return Transform{matrix[0], matrix[1], matrix[3], matrix[4], matrix[5], matrix[7]};
  if (scale.empty() && tie.empty() && matrix.empty()) return std::nullopt;
  throw Error(
      "this GeoTIFF has control points and no regular cells; give it some with gdalwarp -ot "
      "Float32 -dstnodata -9999 in.tif out.tif");
}

/// A TIFF that says nothing of its place may be a table, a picture or half of a pair of files.
void check_plain_tiff(const std::filesystem::path& path, const ReadOptions& options) {
  for (const char* extension : {".tfw", ".TFW", ".tifw", ".wld"}) {
    std::error_code unknown;
    if (path.empty() || !exists(std::filesystem::path(path).replace_extension(extension), unknown))
      continue;
    throw Error(fmt::format(
        "this TIFF has its place in a {} file; join the two with gdal_translate in.tif out.tif",
        extension));
  }
  if (options.weights || !options.wall.empty() || !options.open.empty()) return;
  throw refusal(
      "this TIFF is not georeferenced; if it is a picture, save it as PNG, and if it is a table of "
      "numbers, pass --weights, --heights or --wall");
}

/// GDAL may store a scale and an offset, as in <Item name="SCALE" role="scale">0.1</Item>.
void refuse_scaled_values(std::string_view metadata) {
  for (const auto& [role, plain] : {std::pair("role=\"scale\"", 1.0), {"role=\"offset\"", 0.0}}) {
    const std::size_t start = metadata.find('>', metadata.find(role));
    if (start == npos) continue;
    const std::string_view value = metadata.substr(start + 1);
    if (to_number(trim(value.substr(0, value.find('<')))) == plain) continue;
    throw Error(
        "this GeoTIFF's numbers have a scale or an offset; apply them with gdal_translate -unscale "
        "-ot Float64 in.tif out.tif");
  }
}

std::optional<double> no_data_of(const TiffFile& file) {
  const std::string text = file.text(no_data_tag);
  if (trim(text).empty()) return std::nullopt;
  if (const auto value = to_cell_value(trim(text))) return value;
  throw Error(fmt::format(
      "the no-data value {} is not a number; set it with gdal_edit.py -a_nodata", quote(text)));
}

std::optional<Placement> placement_of(const TiffFile& file, const Location& where) {
  std::optional<Transform> transform = transform_of(file);
  if (!transform) return std::nullopt;
  GeoKeys keys{file.shorts(key_directory_tag), file.doubles(double_params_tag),
               file.text(ascii_params_tag)};
  if (take_pixel_is_point(keys)) {
    transform->c -= transform->a / 2;
    transform->f -= transform->e / 2;
  }
  return Placement(file.size(), *transform, {.crs = crs_of(keys), .keys = keys}, where);
}

Map read(Input& input, const ReadOptions& options) {
  TiffFile file(input.rest());
  const std::optional<Placement> placement = placement_of(file, input.at(0));
  if (!placement) check_plain_tiff(input.source().path, options);
  refuse_scaled_values(file.text(metadata_tag));
  const std::optional<double> no_data = no_data_of(file);

  NumberRows rows(file.size(), raster_options(options, no_data.has_value()), Numerals::whole,
                  no_data);
  file.read_rows(no_data.value_or(0), [&](std::span<const double> row) { rows.add(row, {}); });
  Map map = std::move(rows).finish();
  if (placement) placement->apply(map);
  return map;
}

}  // namespace
}  // namespace geotiff

Map read_geotiff(Input& input, const ReadOptions& options) {
  return at_place(input.at(0), [&] { return geotiff::read(input, options); });
}

Map read_raster(const Raster& raster, const ReadOptions& options) {
  const Size size{raster.width, raster.height};
  check_grid_size(size.width, size.height);
  if (std::ssize(raster.values) != size.width * size.height) {
    throw Error(fmt::format("a raster of {}x{} takes {} values, not {}", size.width, size.height,
                            size.width * size.height, raster.values.size()));
  }
  if (!raster.crs.empty() && geotiff::epsg_code(raster.crs) == 0 && raster.crs.find('[') == npos) {
    throw Error(fmt::format("the coordinate system {} is neither WKT nor a code such as EPSG:32616",
                            quote(raster.crs)));
  }
  const Placement placement(size, raster.transform, {.crs = raster.crs}, {});
  NumberRows rows(size, raster_options(options, raster.no_data.has_value()), Numerals::whole,
                  raster.no_data);
  for (std::int64_t y = 0; y < size.height; ++y)
    rows.add(raster.values.subspan(y * size.width, size.width), {});
  Map map = std::move(rows).finish();
  placement.apply(map);
  return map;
}

}  // namespace leaper::formats
