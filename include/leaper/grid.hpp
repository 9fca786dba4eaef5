#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "leaper/square.hpp"

namespace leaper {

class Map;

/// What a 0 in a table of costs means. Game libraries mean a wall by it, while contest judges and
/// GIS tools mean a square that is free to enter.
enum class Zero { wall, free };

/// "wall" or "free".
std::string_view to_string(Zero zero);
Zero parse_zero(std::string_view name);

/// What a grid's heights do to a step. Heights are in the unit of the cell size.
struct Slopes {
  /// --climb N: a step may rise by at most this. It may drop by any amount.
  std::optional<double> climb{};
  /// --hike: a step costs the seconds that it takes by Tobler's hiking function, times what it
  /// would cost otherwise for each metre. The heights and the cell size must be in metres.
  bool hike = false;

  bool operator==(const Slopes&) const = default;
};

/// A rectangle of squares, each open or a wall, stored at one bit a square. Entering a square costs
/// 1 until a cost is set, and costs then take eight bytes a square. A thin wall may stand between
/// two squares that share a side, and thin walls take two bits a square.
///
/// Any number of threads may search one grid, as long as none changes it.
class Grid {
 public:
  static constexpr std::int64_t max_side = std::int64_t{1} << 20;
  static constexpr std::int64_t max_squares = std::int64_t{1} << 30;
  /// A cost is 0, or lies between these two. It is kept to nine decimals.
  static constexpr double min_cost = 1e-9;
  static constexpr double max_cost = 1e9;
  /// A height lies within this of 0. It too is kept to nine decimals.
  static constexpr double max_height = 1e9;
  /// A cell's longer side is at most this many times its shorter.
  static constexpr double max_aspect = 1e3;

  /// Makes a grid whose squares are all open. Throws for a size past the limits, before it takes
  /// any memory.
  Grid(std::int64_t width, std::int64_t height);
  /// Makes a grid from rows of ⌈width / 64⌉ words each. Bit x % 64 of word x / 64 is set for an
  /// open square.
  static Grid from_bits(std::int64_t width, std::int64_t height, std::vector<std::uint64_t> rows);
  /// Makes a grid from one cost for each square, row after row. Infinity and NaN are walls. Throws
  /// for a cost of 0, unless `zero` says what it means.
  static Grid from_costs(std::int64_t width, std::int64_t height, std::span<const double> costs,
                         std::optional<Zero> zero = {});
  /// Throws unless a grid may have this size.
  static void check_size(std::int64_t width, std::int64_t height);

  std::int64_t width() const { return width_; }
  std::int64_t height() const { return height_; }
  bool contains(Square square) const {
    return square.x >= 0 && square.x < width_ && square.y >= 0 && square.y < height_;
  }
  /// Throws for a square off the grid. `role` is the message's word for the square, such as
  /// "start".
  void check(Square square, std::string_view role) const;

  /// Returns false for a square off the grid.
  bool is_open(Square square) const {
    return contains(square) && (bits_[word_of(square)] >> (square.x & 63) & 1) != 0;
  }
  /// Takes constant time, and solvers see the change at their next query. On a Map with a radius,
  /// the squares near the wall close or open with it. Throws for a square off the grid.
  void set_open(Square square, bool open);

  /// Whether some open square costs other than 1.
  bool has_costs() const;
  /// Whether the grid holds a cost for each square. If not, every square costs 1, and so would a
  /// wall that is opened.
  bool stores_costs() const { return !weights_.empty(); }
  double cost(Square square) const;
  /// A cost of 0 makes the square free to enter. A wall stays a wall, and has this cost once it is
  /// opened. Takes constant time, except for the first cost other than 1.
  void set_cost(Square square, double cost);
  /// Sets every cost at once, as from_costs() takes them. That may add walls, and removes none.
  void set_costs(std::span<const double> costs, std::optional<Zero> zero = {});

  /// The width of a square, as a raster gives it. Every route's cost is multiplied by it.
  double cell_size() const { return cell_size_; }
  /// The size of a square from north to south. A raster's cells need not be square.
  double cell_size_y() const { return cell_size_y_; }
  /// Whether the two sizes agree to one part in 10^12.
  bool has_square_cells() const { return has_square_cells_; }
  /// Throws unless each size is a finite number above 0.
  void set_cell_size(double size) { set_cell_size(size, size); }
  void set_cell_size(double size_x, double size_y);

  /// Heights take eight bytes a square, which copies of the grid share. They bear on a route only
  /// through slopes().
  bool has_heights() const { return heights_ != nullptr; }
  /// Returns 0 if the grid has no heights. Throws for a square off the grid.
  double height_at(Square square) const;
  /// Sets one height for each square, row after row. NaN makes a wall.
  void set_heights(std::span<const double> heights);
  const Slopes& slopes() const { return slopes_; }
  /// Throws for a negative climb, and if the slopes need heights that the grid does not have.
  void set_slopes(const Slopes& slopes);

  /// Whether any thin wall stands. Only orthogonal moves can search such a grid; others throw.
  bool has_thin_walls() const { return thin_wall_count_ > 0; }
  /// Returns false unless both squares are on the grid and share a side.
  bool has_thin_wall(Square a, Square b) const;
  /// Puts up or takes down the thin wall between two squares, which blocks the step both ways.
  /// Throws unless both are on the grid and share a side. Only the first call takes more than
  /// constant time.
  void set_thin_wall(Square a, Square b, bool present);

  /// Returns row y in the form that from_bits() takes. Bits past the width are clear.
  std::span<const std::uint64_t> row(std::int64_t y) const {
    return {bits_.data() + word_of({0, y}), static_cast<std::size_t>(words_per_row_)};
  }

  /// Grids are equal if they have the same size, cell size, walls, thin walls and slopes, and their
  /// open squares have the same costs and heights.
  bool operator==(const Grid& other) const;

 private:
  friend struct GridInternals;
  friend struct MapInternals;

  /// The squares that changed most recently. Tables and searches use it to catch up with edits.
  struct EditLog {
    static constexpr std::uint64_t capacity = 4096;

    EditLog() = default;
    EditLog(const EditLog& /*other*/) noexcept {}
    EditLog& operator=(const EditLog& /*other*/) noexcept {  // NOLINT(*self-assignment)
      lose_track();
      return *this;
    }

    void add(Square square);
    /// Records a change that is too large for the log, such as assigning the grid.
    void lose_track() { count += capacity + 1; }

    std::vector<Square> ring;
    std::uint64_t count = 0;
  };

  /// The map that holds this grid. It lets a search of the grid alone see that it would ignore
  /// rules, and an edit see the map's radius. A copy has no owner, but remembers whether there were
  /// rules.
  struct Owner {
    Owner() = default;
    Owner(const Owner& other) noexcept : had_rules(other.has_rules()) {}
    Owner& operator=(const Owner& other) noexcept {  // NOLINT(*self-assignment)
      had_rules = other.has_rules();
      return *this;
    }

    bool has_rules() const;

    Map* map = nullptr;
    bool had_rules = false;
  };

  /// The least and greatest cost among some open squares, in billionths. With no squares, the
  /// least is above the greatest.
  struct CostRange {
    std::int64_t least = INT64_MAX;
    std::int64_t greatest = -1;

    bool operator==(const CostRange&) const = default;
  };

  Grid(std::int64_t width, std::int64_t height, std::vector<std::uint64_t> rows);
  CostRange range_of_node(std::size_t node) const;
  void set_bit(Square square, bool open);
  void count_ranges();
  void update_ranges(Square square);
  std::size_t word_of(Square square) const {
    return static_cast<std::size_t>(square.y * words_per_row_ + (square.x >> 6));
  }
  /// The word of thin_walls_ for the side that `first` shares with the square right of or below it.
  std::size_t thin_word_of(Square first, bool is_below) const {
    return 2 * word_of(first) + (is_below ? 1 : 0);
  }

  std::int64_t width_;
  std::int64_t height_;
  std::int64_t words_per_row_;
  std::vector<std::uint64_t> bits_;
  std::vector<std::int64_t> weights_;
  /// With weights, this is a binary tree with its root at 1 and a leaf for each word of bits_. It
  /// keeps the range exact through edits, so the choice of engine never depends on past edits.
  std::vector<CostRange> ranges_;
  /// Two words for each of bits_: the thin walls to the right of its squares, and those below them.
  /// It is empty until the first thin wall is set.
  std::vector<std::uint64_t> thin_walls_;
  std::int64_t thin_wall_count_ = 0;
  double cell_size_ = 1;
  double cell_size_y_ = 1;
  bool has_square_cells_ = true;
  /// The heights are in billionths.
  std::shared_ptr<const std::vector<std::int64_t>> heights_;
  Slopes slopes_;
  EditLog edits_;
  Owner owner_;
  /// The stamp of the Map::near_wall that goes with these walls. It is 0 if there is none, and once
  /// a wall has changed without the margin.
  std::uint64_t margin_stamp_ = 0;
};

}  // namespace leaper
