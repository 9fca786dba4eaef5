#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "board/grid_internals.hpp"
#include "formats/brackets.hpp"
#include "formats/rasters/placing.hpp"
#include "formats/readers.hpp"
#include "formats/strings.hpp"
#include "formats/tables/number_rows.hpp"
#include "formats/text/cells.hpp"
#include "formats/text/passed_lines.hpp"

// Esri's ASCII raster: keys with values, then the numbers row by row, on lines of any length.

namespace leaper::formats {
namespace {

/// GDAL writes dx and dy in place of cellsize where the two differ.
constexpr std::string_view esri_keys =
    "ncols nrows xllcorner yllcorner xllcenter yllcenter cellsize nodata_value dx dy";
constexpr double usual_no_data = -9999;

class EsriHeader {
 public:
  explicit EsriHeader(Input& input) : where_(input.at(input.line_number(), 1)) {
    for (; input.filled_line(); input.next_line()) {
      const auto fields = split_fields(*input.line(), 3);
      const std::string key = lower_case(fields[0]);
      if (is_among(key, esri_keys)) {
        at_place(input.at(fields.back()),
                 [&] { check_sign_is_certain(fields.back(), *input.line()); });
        const auto value = fields.size() == 2 ? to_cell_value(fields[1]) : std::nullopt;
        if (value && values_.emplace(key, *value).second) continue;
        throw refusal(input.at(fields[0]),
                      "'{}' must be given once, with one number that has a decimal "
                      "point if any",
                      key);
      }
      if (!values_.empty() && to_cell_value(fields[0])) break;
      passed.add(*input.line(), input.at(input.line_number(), 1), values_.empty());
    }
  }

  Size size() const {
    const Size size{side("ncols"), side("nrows")};
    check_grid_size(size.width, size.height, where_);
    return size;
  }

  Transform transform() const {
    const double across = value_or("cellsize", value_or("dx", 1));
    const double down = value_or("cellsize", value_or("dy", across));
    if (value_or("dx", across) != across || value_or("dy", down) != down || !(across > 0) ||
        !(down > 0))
      throw Error("give the cells a positive size, as cellsize or as dx and dy", where_);
    const auto corner = [&](const std::string& axis, double side) {
      if (values_.contains(axis + "llcorner") && values_.contains(axis + "llcenter"))
        throw Error(fmt::format("both {0}llcorner and {0}llcenter are given; keep one", axis),
                    where_);
      return value_or(axis + "llcorner", value_or(axis + "llcenter", side / 2) - side / 2);
    };
    const double top = corner("y", down) + static_cast<double>(size().height) * down;
    return {across, 0, corner("x", across), 0, -down, top};
  }

  bool has_no_data() const { return values_.contains("nodata_value"); }
  double no_data() const { return value_or("nodata_value", usual_no_data); }

  PassedLines passed;

 private:
  double value_or(const std::string& key, double usual) const {
    const auto found = values_.find(key);
    return found == values_.end() ? usual : found->second;
  }

  std::int64_t side(const std::string& key) const {
    const double value = value_or(key, -1);
    if (value >= 0 && value <= 1e15 && value == std::floor(value)) return std::llround(value);
    throw refusal(where_, "an ESRI grid must give '{}' as a whole number", key);
  }

  Location where_;
  std::map<std::string, double> values_;
};

/// An ESRI grid has its coordinate system in a .prj file beside it, as WKT. Adds that to `files`.
std::string crs_beside(const std::filesystem::path& grid,
                       std::vector<std::filesystem::path>& files) {
  constexpr std::size_t longest = 60'000;
  const std::filesystem::path path = std::filesystem::path(grid).replace_extension(".prj");
  if (std::error_code unknown; grid.empty() || !is_regular_file(path, unknown)) return "";
  std::string text(longest, '\0');
  std::ifstream file(path, std::ios::binary);
  text.resize(static_cast<std::size_t>(file.read(text.data(), longest).gcount()));
  files.push_back(path);
  // ArcInfo's older form is a list of words, of which only the first two matter here.
  if (text.find('[') != npos) return std::string(trim(text));
  const auto words = split_fields(text, 2);
  return words.size() == 2 && lower_case(words[1]) == "geographic" ? "EPSG:4326" : "";
}

}  // namespace

Map read_esri_grid(Input& input, const ReadOptions& given) {
  const EsriHeader header(input);
  const Size size = header.size();
  std::vector<std::filesystem::path> files;
  const Placement placement(size, header.transform(),
                            {.crs = crs_beside(input.source().path, files)}, input.at(0));
  const ReadOptions options = raster_options(given, header.has_no_data());
  NumberRows rows(size, options, Numerals::whole, header.no_data());

  std::vector<double> row;
  for (Cells cells; input.line(); input.next_line()) {
    // Most lines are one row each.
    if (row.empty() && rows.height() < size.height) {
      const bool is_row = split_numbers(*input.line(), ' ', row) && std::ssize(row) == size.width;
      if (is_row) rows.add(row, input.at(0));
      row.clear();
      if (is_row) continue;
    }
    split_cells(*input.line(), ' ', cells);
    for (const std::string_view cell : cells) {
      const auto value = to_cell_value(cell);
      if (!value) throw Error(quote(cell) + " is not a number; write one", input.at(cell));
      if (rows.height() == size.height) {
        throw refusal(input.at(cell),
                      "this number is one more than the {}x{} that ncols and nrows give",
                      size.width, size.height);
      }
      row.push_back(*value);
      if (std::ssize(row) < size.width) continue;
      rows.add(row, input.at(0));
      row.clear();
    }
  }
  if (rows.height() < size.height) {
    throw refusal(input.at(input.line_number(), 1),
                  "the grid ends after {}, but nrows is {}; is the file cut short?",
                  counted(rows.height(), "full row"), size.height);
  }
  std::vector<std::string> notes;
  header.passed.account_for(size, rows.legend(), options, notes);
  Map map = std::move(rows).finish();
  map.notes.insert(map.notes.end(), notes.begin(), notes.end());
  map.files = std::move(files);
  placement.apply(map);
  return map;
}

}  // namespace leaper::formats
