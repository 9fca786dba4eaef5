#pragma once

// What the readers and writers of rasters share: where a map lies, and the options for terrain.

#include <optional>

#include "leaper/error.hpp"
#include "leaper/raster.hpp"
#include "leaper/values.hpp"

namespace leaper::formats {

/// Where a raster lies, as its file says, once that has been checked.
class Placement {
 public:
  /// Throws unless the raster has north up and is not in degrees. The message has a command that
  /// mends the file that `where` names.
  Placement(Size size, const Transform& transform, Georeference system, const Location& where);

  /// Gives a map this place, the size of the cells, and the usual moves of a raster.
  void apply(Map& map) const;

 private:
  Transform transform_;
  Georeference place_;
};

/// The place of any map. One that has none gets its bottom left corner at 0,0. Throws for a map
/// that is rotated or has levels.
Georeference place_of(const Map& map);
/// The size of a square from west to east and from north to south, in that place's coordinates.
Point cell_of_map(const Map& map);

/// The options as the readers take them. With --heights a table has one number a square, as it has
/// with --weights. Throws for an option that does not go with heights.
ReadOptions table_options(ReadOptions options);

/// Applies --costs, --climb, --hike and --coords to a map that has been read.
void apply_terrain(Map& map, const ReadOptions& options, const Location& where);

}  // namespace leaper::formats
