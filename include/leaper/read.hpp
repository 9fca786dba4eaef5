#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "leaper/map.hpp"
#include "leaper/source.hpp"

namespace leaper {

/// How to read a map. Messages name each field by its command-line option, given here.
struct ReadOptions {
  /// --format auto|text|table|image|movingai|ros
  Format format = Format::automatic;

  /// --open, --wall, --start, --goal CHARS: UTF-8 characters that add to the legend or override
  /// it. In a table that holds a number above 9 they are whole numbers, as in "12,54".
  std::string open{};
  std::string wall{};
  std::string start{};
  std::string goal{};
  /// --cost CHAR=N: open squares that cost N to enter.
  std::map<std::string, double> costs{};
  /// --weights: the file is a table of square costs, in which 0 is a wall.
  bool weights = false;
  /// --size-line yes|no: whether a first line of two numbers gives the rows and columns. It is
  /// needed only where that line could also be a row of the map.
  std::optional<bool> size_line{};

  /// --radius R: closes each square whose centre is within R of the centre of a blocked one.
  /// Metres on a ROS map, else squares.
  double radius = 0;
  /// --unknown blocked|open: whether a route may cross a ROS map's unknown space.
  bool unknown_is_open = false;

  /// Refuse a map that marks no start, or no goal; the message offers --from or --to.
  bool need_start = false;
  bool need_goal = false;
  /// Fill Map::magma and Map::image, which only pictures need.
  bool keep_appearance = false;

  /// --no-data N: in a table of costs, this number is a wall.
  std::optional<double> no_data{};
  /// --cell N: each N by N pixels of a picture are one square.
  std::optional<std::int64_t> cell{};

  /// Says that the map is for the calls of puzzle.hpp, and gives its rules, if any. Without this a
  /// maze of several levels is refused, as a Solver would take its grid for one level.
  std::optional<Rules> rules{};
  /// --magma CHARS: characters that are magma, besides '!'.
  std::string magma{};

  /// --threshold N: the least grey, from 0 to 255, that is floor in a picture.
  std::optional<int> threshold{};
  /// --invert: a picture's dark tone is the floor.
  bool invert = false;
};

/// Reads the one map in a file, in time and memory proportional to its size. Throws for a file
/// that is malformed, ambiguous or past Grid's limits, or that holds several mazes.
Map read_map(const std::filesystem::path& path, const ReadOptions& options = {});
Map read_map(Source source, const ReadOptions& options = {});

/// The map in an image that is already decoded: light is open.
Map map_from_image(const Image& image, const ReadOptions& options = {});

/// Reads the maps of a file that may hold several, one at a time.
class MapReader {
 public:
  explicit MapReader(Source source, ReadOptions options = {});
  MapReader(MapReader&& other) noexcept;
  MapReader& operator=(MapReader&& other) noexcept;
  ~MapReader();

  /// Nothing after the last map. Throws if there is not even one.
  std::optional<Map> next();
  /// Whether the map that next() last gave was the last. Reads nothing.
  bool done() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace leaper
