#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <vector>

#include "formats/rasters/geotiff_layout.hpp"
#include "formats/rasters/placing.hpp"
#include "formats/strings.hpp"
#include "leaper/output_file.hpp"

namespace leaper {
namespace formats {
namespace {

enum class FieldFormat { geotiff, esri, npy };

FieldFormat field_format_of(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  if (extension == ".tif" || extension == ".tiff") return FieldFormat::geotiff;
  if (extension == ".asc") return FieldFormat::esri;
  if (extension == ".npy") return FieldFormat::npy;
  throw Error("a field is written as .tif, .asc or .npy; end the name in one of those",
              {path.string()});
}

std::string esri_heading(Size size, Point cell, const Georeference& place) {
  const std::string cells = cell.x == cell.y ? fmt::format("cellsize {}", cell.x)
                                             : fmt::format("dx {}\ndy {}", cell.x, cell.y);
  return fmt::format("ncols {}\nnrows {}\nxllcorner {}\nyllcorner {}\n{}\nNODATA_value {}\n",
                     size.width, size.height, place.left,
                     place.top - static_cast<double>(size.height) * cell.y, cells,
                     geotiff::written_no_data);
}

/// Version 1.0 of numpy.lib.format, padded so that the numbers begin at byte 128.
std::string npy_heading(const Map& map, std::string_view type) {
  const std::string levels = map.levels > 1 ? fmt::format("{}, ", map.levels) : "";
  const std::string entries =
      fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}{}, {}), }}", type, levels,
                  map.grid.height() / map.levels, map.grid.width());
  constexpr char length = 118;
  return fmt::format("{}{}{}{}{:<{}}\n", "\x93NUMPY\x01", '\0', length, '\0', entries, length - 1);
}

std::string heading_for(FieldFormat format, const Map& map, bool is_nearest) {
  if (format == FieldFormat::npy) return npy_heading(map, is_nearest ? "<i8" : "<f8");
  const Size size{map.grid.width(), map.grid.height()};
  return format == FieldFormat::esri ? esri_heading(size, cell_of_map(map), place_of(map))
                                     : geotiff::heading_of(size, cell_of_map(map), place_of(map));
}

template <class Number>
std::string_view bytes_of_row(const std::vector<Number>& row) {
  return {reinterpret_cast<const char*>(row.data()), row.size() * sizeof(Number)};
}

}  // namespace
}  // namespace formats

void check_field_path(const std::filesystem::path& path) { formats::field_format_of(path); }

void save_field(const std::filesystem::path& path, const Field& field, const Map& map,
                FieldContents contents) {
  using namespace formats;
  const FieldFormat format = field_format_of(path);
  const Size size{field.width(), field.height()};
  if (size != Size{map.grid.width(), map.grid.height()})
    throw Error("this field is not of this map, as their sizes differ");
  check_not_an_input(path, map.files);
  const bool is_nearest = contents == FieldContents::nearest;
  const std::string heading = heading_for(format, map, is_nearest);

  OutputFile file(path);
  file.write(heading);
  std::vector<double> row(size.width);
  std::vector<std::int64_t> starts(size.width);
  fmt::memory_buffer line;
  for (std::int64_t y = 0; y < size.height; ++y) {
    if (!is_nearest) field.read_row(y, row);
    for (std::int64_t x = 0; is_nearest && x < size.width; ++x) {
      starts[x] = field.nearest({x, y});
      row[x] = starts[x] < 0 ? no_route : static_cast<double>(starts[x]);
    }
    if (format == FieldFormat::npy) {
      file.write(is_nearest ? bytes_of_row(starts) : bytes_of_row(row));
      continue;
    }
    for (double& value : row) value = value == no_route ? geotiff::written_no_data : value;
    if (format == FieldFormat::geotiff) {
      file.write(bytes_of_row(row));
      continue;
    }
    line.clear();
    for (const double value : row) fmt::format_to(std::back_inserter(line), "{} ", value);
    line[line.size() - 1] = '\n';
    file.write({line.data(), line.size()});
  }
  file.commit();
}

}  // namespace leaper
