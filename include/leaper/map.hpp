#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "leaper/georeference.hpp"
#include "leaper/grid.hpp"
#include "leaper/moves.hpp"
#include "leaper/options.hpp"
#include "leaper/rules.hpp"
#include "leaper/square.hpp"
#include "leaper/units.hpp"

namespace leaper {

enum class Format {
  automatic,  ///< told from the first bytes, never from the file's name
  text,       ///< one character a square, as in the judge format; or a thin-wall drawing
  table,      ///< one number a square: packed digits, CSV, JSON, .npy, an ESRI grid or a GeoTIFF
  image,      ///< PNG, JPEG, GIF, BMP, PBM, PGM or PPM
  movingai,
  ros,  ///< a map_server YAML file, which names an image
};

/// "auto", "text", "table", "image", "movingai" or "ros".
std::string_view to_string(Format format);
Format parse_format(std::string_view name);

/// Some of a map's squares, at one bit a square. An empty set takes no memory.
class SquareSet {
 public:
  SquareSet() = default;
  /// Makes a set from rows in the form that Grid::from_bits() takes. Empty rows at the end may be
  /// left out.
  explicit SquareSet(std::int64_t width, std::vector<std::uint64_t> rows = {});

  bool contains(Square square) const;
  /// Throws unless the square could be on a map of this width.
  void insert(Square square);
  void erase(Square square);
  /// Returns the word that holds this square's bit, or 0 if there is none.
  std::uint64_t word_at(Square square) const;
  /// Changes at each edit. Two sets with the same stamp hold the same squares.
  std::uint64_t stamp() const { return stamp_; }

 private:
  std::int64_t width_ = 0;
  std::vector<std::uint64_t> rows_;
  std::uint64_t stamp_ = 0;
};

/// A byte for each square, row after row: its character if a rule names that character, and
/// otherwise 0. It may be empty. Characters beyond ASCII are numbered from 128, in the order in
/// which they come in Rules::portal and then Rules::visit. Map::set_mark() changes one byte.
class Marks {
 public:
  using value_type = std::uint8_t;

  Marks() = default;
  Marks(std::vector<std::uint8_t> bytes);

  bool empty() const { return bytes_.empty(); }
  std::size_t size() const { return bytes_.size(); }
  const std::uint8_t* data() const { return bytes_.data(); }
  const std::uint8_t* begin() const { return data(); }
  const std::uint8_t* end() const { return data() + size(); }
  std::uint8_t operator[](std::size_t index) const { return bytes_[index]; }
  /// Changes at each edit. Marks with the same stamp are equal.
  std::uint64_t stamp() const { return stamp_; }

 private:
  friend class Map;

  std::vector<std::uint8_t> bytes_;
  std::uint64_t stamp_ = 0;
};

/// Pixels of one byte a channel, top row first.
struct Image {
  std::int64_t width = 0;
  std::int64_t height = 0;
  /// The channels are grey (1), grey and alpha (2), RGB (3) or RGBA (4).
  int channels = 1;
  std::vector<std::uint8_t> pixels{};
};

enum class Terrain { open, wall, magma, unknown, near_wall };

/// A grid with everything else that bears on a route: its ends, piece, rules, levels and unit. Pass
/// the whole map to a search, as in `Solver solver{map}`. A search of its grid alone throws if that
/// would ignore rules or levels.
///
/// A solver follows every change to its map, at its next query.
class Map {
 public:
  explicit Map(Grid squares) : Map(std::move(squares), {}, {}) {}
  Map(Grid squares, std::vector<Square> start_squares, std::vector<Square> goal_squares,
      Moves piece = Moves::orthogonal());
  Map(const Map& other);
  Map(Map&& other) noexcept(false);
  Map& operator=(const Map& other) = default;
  Map& operator=(Map&& other) = default;
  ~Map() = default;

  /// The walls, thin walls and costs. Edit it freely: solvers and the radius follow each edit.
  Grid grid;
  /// The marked ends, in reading order. In a picture, they are all the pixels of a gap or of a
  /// coloured patch.
  std::vector<Square> starts;
  std::vector<Square> goals;
  /// The piece. Each format has its usual one: see docs/formats.md.
  Moves moves;
  /// Where the map lies in the world. With a frame, every cost and limit is in metres.
  std::optional<Frame> frame;
  /// Where a raster lies, for the files that are made from it. Its places are still squares, unless
  /// ReadOptions::coords has given it a frame.
  std::optional<Georeference> georeference;

  Rules rules;
  /// The grid holds the levels one below another, so X,Y,Z is the square {X, Z * rows + Y}.
  std::int64_t levels = 1;
  /// Where the keys, doors, portals and other characters of the rules are.
  Marks marks;
  /// The rules that the map was read with. A search throws if `rules` has since come to name a
  /// character that these do not, because `marks` does not hold it.
  std::optional<Rules> marked_for;

  // These sets say why a square is blocked, if it is not a plain wall.

  SquareSet magma;
  /// A robot's unmapped space.
  SquareSet unknown;
  /// The squares that radius() closes.
  SquareSet near_wall;

  /// The format that the map was read from. Neither this nor the three members below bear on a
  /// route.
  Format format = Format::text;
  /// The picture that it was read from, given ReadOptions::keep_appearance. It has one pixel for
  /// each square, with 1 or 3 channels.
  std::optional<Image> image;
  /// What the user should be told about how the file was understood.
  std::vector<std::string> notes;
  /// The files that it was read from; a ROS map has two.
  std::vector<std::filesystem::path> files;

  /// Puts a character of the rules on a square; 0 takes it away. A solver's next query then reads
  /// all the marks again. Throws for a square off the map.
  void set_mark(Square square, std::uint8_t mark);

  /// Whether the map has rules or levels, which a search of its grid alone would ignore.
  bool has_rules() const;
  /// Returns the marked goals, or none under Rules::to_border, which takes their place.
  std::span<const Square> goals_in_force() const;
  /// The side of a square in the unit of every cost: the frame's metres, or the grid's cell size.
  double scale() const { return frame ? frame->resolution : grid.cell_size(); }
  Units units() const;
  /// How far the piece keeps from walls: see keep_clear_of_walls().
  double radius() const { return margin_.radius; }
  /// Returns Terrain::open, or the reason why the square is blocked. Everything off the map is
  /// wall.
  Terrain terrain(Square square) const;

  /// Maps are equal if they agree in all that bears on a route, now or after the same edits.
  bool operator==(const Map& other) const;

 private:
  friend struct MapInternals;

  /// The radius, and the state of the map for which its margin was measured.
  struct Margin {
    double radius = 0;
    double square_side = 1;
    std::int64_t levels = 1;
    /// The stamp of near_wall, which the grid holds too.
    std::uint64_t stamp = 0;

    bool operator==(const Margin&) const = default;
  };

  Margin margin_;
};

/// Returns for each square, row after row, the move at whose end magma covers it under
/// Rules::spread. That is 0 for the first magma, and -1 for a square that is never covered.
std::vector<std::int32_t> magma_times(const Map& map);

}  // namespace leaper
