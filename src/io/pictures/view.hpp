#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "leaper/picture.hpp"

namespace leaper::pictures {

/// The squares from `first` to `last`, both included.
struct Region {
  Square first;
  Square last;

  std::int64_t width() const { return last.x - first.x + 1; }
  std::int64_t height() const { return last.y - first.y + 1; }
  bool contains(Square square) const {
    return square.x >= first.x && square.x <= last.x && square.y >= first.y && square.y <= last.y;
  }

  void include(Square square);
  /// Includes the route and the squares that the options shade.
  void include(const Path& path, const PictureOptions& options);
  /// Adds a margin all round and makes each side at least `least` long, as far as `limits` allow.
  Region grown(std::int64_t margin, std::int64_t least, const Region& limits) const;

  friend bool operator==(const Region&, const Region&) = default;
};

/// A cell of a picture, counted from its top left.
struct Place {
  int column = 0;
  int row = 0;

  friend bool operator==(const Place&, const Place&) = default;
};

enum class YAxis { down, up };

/// The most columns and rows of cells that a picture may have.
struct Capacity {
  std::int64_t columns = 0;
  std::int64_t rows = 0;
};

bool is_text(PictureFormat format);
/// Thin walls halve the capacity, as they need room between the cells.
Capacity capacity_of(const PictureOptions& options, bool thin_walls = false);

/// Divides a region into the cells of a picture. Each cell shows scale() x scale() squares.
class View {
 public:
  View(const Region& region, YAxis y_axis, Capacity capacity);

  const Region& region() const { return region_; }
  std::int64_t scale() const { return scale_; }
  int columns() const { return columns_; }
  int rows() const { return rows_; }
  std::size_t size() const { return static_cast<std::size_t>(columns_) * rows_; }

  /// The square must be within the region.
  Place place_of(Square square) const {
    const auto row = static_cast<int>((square.y - region_.first.y) / scale_);
    return {static_cast<int>((square.x - region_.first.x) / scale_), flipped(row)};
  }
  std::size_t index_of(Place place) const {
    return static_cast<std::size_t>(place.row) * columns_ + place.column;
  }
  Region squares_of(Place place) const;

  /// Calls `visit` with the place of each cell, row after row.
  template <class Visit>
  void for_each_place(Visit visit) const {
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) visit(Place{column, row});
    }
  }

  /// Visits the squares on the diagonal of a cell. The diagonal meets each of the cell's rows and
  /// columns, so no long wall is missed, and yet a huge map is never read in full.
  template <class Visit>
  void sample(Place place, Visit visit) const {
    const Region cell = squares_of(place);
    Square square = cell.first;
    for (std::int64_t left = std::max(cell.width(), cell.height()); left > 0; --left) {
      visit(square);
      square.x = square.x == cell.last.x ? cell.first.x : square.x + 1;
      square.y = square.y == cell.last.y ? cell.first.y : square.y + 1;
    }
  }

  /// Says, for a caption, how the view crops `whole` and scales it down. It is empty if it does
  /// not.
  std::string describe(const Region& whole) const;

 private:
  int flipped(int row) const { return y_axis_ == YAxis::up ? rows_ - 1 - row : row; }

  Region region_;
  YAxis y_axis_;
  std::int64_t scale_;
  int columns_;
  int rows_;
};

}  // namespace leaper::pictures
