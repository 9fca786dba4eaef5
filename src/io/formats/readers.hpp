#pragma once

#include <string>
#include <string_view>

#include "formats/input.hpp"
#include "formats/text/legend.hpp"
#include "leaper/read.hpp"

namespace leaper {
struct Raster;
}  // namespace leaper

// The readers of formats that hold one map. MapReader does what is common to them all.

namespace leaper::formats {

/// The kinds of file, which are a little finer than Format.
enum class Syntax {
  text,
  drawing,
  drawing_as_text,  ///< thin walls, whose characters the user's legend names
  table,
  array,  ///< JSON, or an array as a program prints it
  esri,
  geotiff,
  npy,
  image,
  movingai,
  ros,
  saved,  ///< a saved map of the present version; older ones are text
};

/// Tells the kind from the first bytes, within the format that the options name. Passes no line.
Syntax detect_syntax(Input& input, const ReadOptions& options);

/// The start of what is left of the input, by which its kind is told.
std::string_view sample_of(Input& input);
bool is_tiff(std::string_view sample);
/// Whether the lines are a table of numbers, and not a maze of symbols.
bool holds_numbers(std::string_view sample, const Legend& legend);

/// The message for a map that marks no start, no goal or neither.
std::string missing_ends(bool start, bool goal);
/// "--from X,Y", "--to X,Y", or both.
std::string options_for_ends(bool start, bool goal);

/// Gives a map that has been read its rules, with a note for each that finds nothing to act on.
void apply_rules(Map& map, const ReadOptions& options, const Location& where);
/// Throws if the map lacks an end that the options need.
void check_ends(const Map& map, const ReadOptions& options, const Location& where);
bool has_any_square(const SquareSet& set, const Grid& grid);

Map read_image(Input& input, const ReadOptions& options);
Map read_pixels(const Image& image, const ReadOptions& options);
Map read_array(Input& input, const ReadOptions& options);
Map read_esri_grid(Input& input, const ReadOptions& given);
Map read_npy(Input& input, const ReadOptions& options);
Map read_drawing(Input& input, const ReadOptions& options);
Map read_movingai(Input& input, const ReadOptions& options);
/// These three are not in WebAssembly.
Map read_ros(Input& input, const ReadOptions& options);
Map read_geotiff(Input& input, const ReadOptions& options);
Map read_raster(const Raster& raster, const ReadOptions& options);

}  // namespace leaper::formats
