#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "leaper/map_view.hpp"
#include "leaper/options.hpp"
#include "leaper/path.hpp"
#include "leaper/route.hpp"

namespace leaper {

struct FieldOptions {
  /// Squares that cost more than this, in the map's unit, count as not reached. They are not
  /// searched, so the field takes time and memory only for the squares in range.
  std::optional<double> max_cost{};
  /// Whether Field::nearest() will be called. The field then throws if the number of starts times
  /// the greatest distance could pass about 10^18.
  bool nearest = false;
  /// The most threads to use, or 0 for one on each core. Only a large field on a map with costs
  /// uses more than one, and the field is the same for any number.
  int threads = 1;
  Poll poll{};
};

/// The cost from the nearest start to every square, as the map stood when the field was made.
/// A field never changes, so it is cheap to copy and any number of threads may read it.
class Field {
 public:
  /// A start on a wall reaches nothing. Throws for a start off the map, and for a rule under which
  /// a square's cost depends on the route so far. That leaves levels, wrap, one_way, portal and
  /// slide.
  Field(const MapView& map, std::span<const Square> starts, const FieldOptions& options = {});
  Field(const MapView& map, Square start, const FieldOptions& options = {})
      : Field(map, std::span(&start, 1), options) {}
  /// The same on a bare grid.
  Field(const Grid& grid, const Moves& moves, std::span<const Square> starts,
        const FieldOptions& options = {})
      : Field(MapView(grid, moves), starts, options) {}
  Field(const Grid& grid, const Moves& moves, Square start, const FieldOptions& options = {})
      : Field(MapView(grid, moves), start, options) {}

  std::int64_t width() const;
  std::int64_t height() const;
  /// The starts as they were given.
  std::span<const Square> starts() const;

  /// Returns the cost in the map's unit, or infinity if no start reaches the square. Throws for a
  /// square off the map.
  double distance(Square square) const;
  /// Copies the distances of row y, which is quicker than asking for each. Throws unless there is
  /// such a row, and `distances` has room for exactly width() of them.
  void read_row(std::int64_t y, std::span<double> distances) const;
  /// Every square that a start reaches, row after row.
  std::vector<Square> reached() const;
  /// Returns the index of the start that is nearest to a square, or -1 if none reaches it. The
  /// lowest index wins a tie. Throws for a square off the map, and without FieldOptions::nearest.
  std::int64_t nearest(Square square) const;
  /// Returns a cheapest route from a start to this square, which is empty if there is none. Throws
  /// for a square off the map.
  Path path_to(Square square) const;

  /// The next square on a cheapest route from here to a start, so that one field steers a crowd.
  /// It is empty on a start and where none can be reached. Throws off the map.
  /// With a max_cost it retraces path_to(), as a cheaper way back might leave the range.
  /// On slopes the way back has its own cost, to which max_cost applies, and it may exist where no
  /// route leads out, or be missing where one does.
  /// Under rules, and for a piece that is no leaper, it throws unless the way back is the way out.
  std::optional<Square> next(Square square) const;
  /// Where costs make the way back differ from the way out, the first call of next() has to search
  /// for it. This does that search now, and `poll` can stop it.
  void prepare_next(const Poll& poll = {}) const;

 private:
  struct Data;
  std::shared_ptr<const Data> data_;
};

}  // namespace leaper
