#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "leaper/map.hpp"
#include "leaper/source.hpp"

namespace leaper {

/// Which of a table's first row and first column hold labels, and not squares.
enum class Labels { none, row, column, both };

/// "none", "row", "column" or "both".
std::string_view to_string(Labels labels);
Labels parse_labels(std::string_view name);

/// Whether the places on a raster are its squares, or its own coordinates.
enum class Coords { squares, map };

/// "squares" or "map".
std::string_view to_string(Coords coords);
Coords parse_coords(std::string_view name);

/// How to read a map. Messages name each field by its command-line option, given here.
struct ReadOptions {
  /// --format auto|text|table|image|movingai|ros
  Format format = Format::automatic;

  /// --open, --wall, --start, --goal CHARS: UTF-8 characters that add to the legend or override
  /// it. In a table they may be whole numbers and ranges, as in "12,54-83". If only walls or only
  /// open squares are named there, all other numbers are the opposite.
  std::string open{};
  std::string wall{};
  std::string start{};
  std::string goal{};
  /// --cost CHAR=N: open squares that cost N to enter.
  std::map<std::string, double> costs{};
  /// --weights: the file is a table in which each number is the cost of entering its square.
  bool weights = false;
  /// --zero wall|free: what a cost of 0 means. A table that holds one is refused without this,
  /// except that 0 is free in a raster that has its own no-data value.
  std::optional<Zero> zero{};
  /// --labels none|row|column|both: needed only where cells that count 0, 1, 2 and so on could
  /// also be squares.
  std::optional<Labels> labels{};
  /// --skip N: the number of lines to pass over at the top of a text file.
  std::int64_t skip = 0;
  /// --size-line yes|no: whether a first line of two or three numbers gives the size. It is
  /// needed only where that line could also be a row of the map.
  std::optional<bool> size_line{};

  /// --radius R: closes each square whose centre is within R of the centre of a blocked one. R is
  /// in metres on a ROS map, and otherwise in squares.
  double radius = 0;
  /// --unknown blocked|open: whether a route may cross a ROS map's unknown space.
  bool unknown_is_open = false;

  /// Refuse a map that marks no start, or no goal; the message offers --from or --to.
  bool need_start = false;
  bool need_goal = false;
  /// Fill Map::image, which only pictures of the map need.
  bool keep_appearance = false;

  /// --no-data N: in a table, this number is a wall. NaN stands for --no-data '', and makes walls
  /// of empty cells, even where they fill a row.
  std::optional<double> no_data{};
  /// --cell N: each N by N pixels of a picture are one square.
  std::optional<std::int64_t> cell{};

  /// The rules of the maze. The reader needs those that name characters, such as keys.
  Rules rules{};
  /// --magma CHARS: characters that are magma, besides '!'.
  std::string magma{};

  /// --threshold N: the least grey, from 0 to 255, that is floor in a picture.
  std::optional<int> threshold{};
  /// --invert: a picture's dark tone is the floor.
  bool invert = false;

  /// --coords squares|map: with `map`, a raster gets a frame, so its places are its coordinates.
  std::optional<Coords> coords{};
  /// --heights: the table holds heights. Each square costs 1, or what `cost_file` gives.
  bool heights = false;
  /// --costs FILE: a table of costs with the same squares. `zero` is for that file; `no_data`,
  /// `labels`, `skip` and `size_line` are for both.
  std::optional<std::filesystem::path> cost_file{};
  /// --climb N and --hike: see Slopes.
  std::optional<double> climb{};
  bool hike = false;
  /// --margin floor|wall: whether a route may leave a picture's outer wall and go round it.
  std::optional<bool> margin_is_floor{};
};

/// Reads the one map in a file, in time and memory proportional to its size. Throws for a file
/// that is malformed, ambiguous or past Grid's limits, or that holds several mazes.
Map read_map(const std::filesystem::path& path, const ReadOptions& options = {});
Map read_map(Source source, const ReadOptions& options = {});

/// Makes a map from an image that is already decoded, as read_map() does from a picture file.
Map map_from_image(const Image& image, const ReadOptions& options = {});

/// Reads the maps of a file that may hold several, one at a time.
class MapReader {
 public:
  explicit MapReader(Source source, ReadOptions options = {});
  MapReader(MapReader&& other) noexcept;
  MapReader& operator=(MapReader&& other) noexcept;
  ~MapReader();

  /// Returns the next map, or nothing after the last. Throws if the file holds no map at all.
  std::optional<Map> next();
  /// Whether the map that next() returned most recently was the last one. It reads no input.
  bool done() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace leaper
