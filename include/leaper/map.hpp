#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "leaper/grid.hpp"
#include "leaper/moves.hpp"
#include "leaper/rules.hpp"
#include "leaper/square.hpp"
#include "leaper/units.hpp"

namespace leaper {

enum class Format {
  automatic,  ///< told from the first bytes, never from the file's name
  text,       ///< one character a square, as in the judge format; or a thin-wall drawing
  table,      ///< one number a square: packed digits, CSV, JSON, an ESRI grid or NumPy's .npy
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
  /// From rows as Grid::from_bits() takes them. Last rows that are empty may be left out.
  explicit SquareSet(std::int64_t width, std::vector<std::uint64_t> rows = {})
      : width_(width), rows_(std::move(rows)) {}

  bool contains(Square square) const;
  /// Throws unless the square could be on a map of this width.
  void insert(Square square);
  void erase(Square square);
  /// The word of the rows that holds this square's bit; 0 where there is none.
  std::uint64_t word_at(Square square) const;

 private:
  std::int64_t width_ = 0;
  std::vector<std::uint64_t> rows_;
};

/// Pixels of one byte a channel, top row first.
struct Image {
  std::int64_t width = 0;
  std::int64_t height = 0;
  /// 1: grey. 2: grey, alpha. 3: red, green, blue. 4: red, green, blue, alpha.
  int channels = 1;
  std::vector<std::uint8_t> pixels{};
};

enum class Terrain { open, wall, magma, unknown, near_wall };

/// A grid, and all else that its file says.
struct Map {
  Grid grid;
  /// The marked squares in reading order. In an image: every pixel of a gap or a coloured patch.
  std::vector<Square> starts{};
  std::vector<Square> goals{};
  /// The format's usual piece: octile on Moving AI and ROS maps, else orthogonal.
  Moves moves = Moves::orthogonal();
  Format format = Format::text;
  /// On ROS maps, and on those saved from one.
  std::optional<Frame> frame{};

  /// Needs ReadOptions::keep_appearance, or a rule that tells magma from rock.
  SquareSet magma{};
  /// Needs ReadOptions::keep_appearance. One pixel a square, with 1 or 3 channels.
  std::optional<Image> image{};
  /// A ROS map's unknown space.
  SquareSet unknown{};
  /// The squares that ReadOptions::radius or keep_clear_of_walls() closed.
  SquareSet near_wall{};

  /// What the user should be told about how the file was understood.
  std::vector<std::string> notes{};
  /// The files that it was read from; a ROS map has two.
  std::vector<std::filesystem::path> files{};
  /// Whether the squares are a lattice of cells and the walls between them: see thin_walls.hpp.
  bool thin_walls = false;

  Rules rules{};
  /// The grid holds the levels one below another: X,Y,Z is the square {X, Z * rows + Y}.
  std::int64_t levels = 1;
  /// Row after row, the character of each square that a rule names, and else 0; or empty. Those
  /// beyond ASCII are numbered from 128, as they come in Rules::portal and then Rules::visit.
  std::vector<std::uint8_t> marks{};

  /// The rules that the map was read with. A search throws if `rules` has since come to name a
  /// character that these do not, as `marks` does not hold it.
  std::optional<Rules> marked_for{};

  /// Whether it has rules or levels, so that its grid alone is not the whole of it.
  bool has_rules() const;
  /// The marked goals; none under Rules::to_border, which takes their place.
  std::span<const Square> goals_in_force() const;
  /// The side of a square in the unit of every cost: in metres if the map has a frame.
  double scale() const { return frame ? frame->resolution : 1; }
  Units units() const;

  /// Terrain::open, or why the square is blocked. Off the map is wall.
  Terrain terrain(Square square) const;
};

/// Under Rules::spread, the move at whose end magma covers each square, row after row: 0 for the
/// first magma, and -1 for never.
std::vector<std::int32_t> magma_times(const Map& map);

}  // namespace leaper
