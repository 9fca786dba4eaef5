#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "leaper/error.hpp"
#include "leaper/map.hpp"
#include "leaper/source.hpp"
#include "leaper/values.hpp"

// Reads lists of squares, with one entry on each line. Spaces, tabs, commas, semicolons and
// brackets all separate numbers. A title or column names, a count, blank lines and # comments are
// skipped.

namespace leaper {

struct KnightQuery {
  /// It is empty for `X Y`, where the caller chooses the start.
  std::optional<Square> from;
  Square to;
  /// Whether the query was written as `a1 h8`, which implies a board.
  bool chess = false;
  /// The side of the query's own square board, if it gives one.
  std::optional<std::int64_t> board_side{};

  friend bool operator==(const KnightQuery&, const KnightQuery&) = default;
};

/// Reads `X Y`, `X1 Y1 X2 Y2` or `a1 h8`, never waiting for more than the line that it returns.
/// It also reads the judges' `N X1 Y1 X2 Y2`, on one line or several, for a board of N by N
/// squares. To answer as lines arrive, wrap Source::read so that it first flushes the answers.
class KnightQueryReader {
 public:
  explicit KnightQueryReader(Source source);
  ~KnightQueryReader();

  /// Returns nothing at the end of the input. Throws if a count promised more queries, or fewer.
  std::optional<KnightQuery> next();
  /// The line of the latest query, for a message about it.
  Location where() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Reads `X,Y` or `a1` from each line, as --blocked does. Given a board, it throws for a square
/// that is off it.
std::vector<Square> read_squares(Source source, std::optional<Size> board = {});

/// Reads `X1 Y1 X2 Y2` from each line, as --queries does. The numbers are metres if the map has a
/// frame. Throws for an end off the map.
std::vector<Query> read_queries(Source source, const Map& map);

/// Reads `X,Y` from each line, as --points does. The numbers are metres if the map has a frame.
/// Throws for a point off the map, and for an empty list.
std::vector<Square> read_points(Source source, const Map& map);

// These two keep each point itself, and not only its square, as Moves::any() needs.

std::vector<PointQuery> read_exact_queries(Source source, const Map& map);
std::vector<Point> read_exact_points(Source source, const Map& map);

/// An answer as someone wrote it, right or wrong. At most one of the three lists is filled, and if
/// none is, it states a cost.
struct WrittenRoute {
  /// The squares, with the start first. They may lie off the map.
  std::vector<Square> squares{};
  /// The steps that the letters U, D, L and R stand for. U is towards row 0.
  std::vector<Step> directions{};
  /// The waypoints of a route of straight legs, in the map's coordinates.
  std::vector<Point> points{};
  /// The cost that it states, as written; "-1" says that there is no route. It may be empty.
  std::string cost{};
  /// The number of cheapest routes that it states, in decimal digits. It may be empty.
  std::string count{};
  /// Whether its cost is meant to include the start square's own: see start_cost.hpp.
  bool include_start = false;
  /// Whether it answers a query with SearchOptions::step_out.
  bool step_out = false;
};

/// Reads squares such as `1,1 2,1 3,1` or `a1 b3`, or directions such as `RRDD`. Squares are in
/// metres if the map has a frame, and brackets and line breaks are allowed. It also reads any one
/// answer that `leaper maze` or `leaper knight` prints, as lines or as JSON. If the map's piece is
/// Moves::any(), it reads as read_waypoints() does.
WrittenRoute read_route(Source source, const Map& map);
/// The same for a route of straight legs, whose places are points such as `3.25,7.5`.
WrittenRoute read_waypoints(Source source, const Map& map);
/// The same for a route on a Board.
WrittenRoute read_route(Source source);

}  // namespace leaper
