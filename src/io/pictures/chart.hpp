#pragma once

// A picture is made in steps. A maze, a board or a field first becomes a Chart, which says what to
// show in each cell. The chart then becomes text for a terminal, or a Page of shapes. Cairo paints
// a page as SVG, as PDF, or as the pixels of a PNG or of one frame of a GIF.

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pictures/colour.hpp"
#include "pictures/view.hpp"

namespace leaper::pictures {

/// How a cell is shown. The symbol stands in for the colour in plain text.
struct Look {
  Rgb colour;
  char symbol = '.';

  friend constexpr bool operator==(const Look&, const Look&) = default;
};

constexpr Look floor_look{palette::floor, '.'};
constexpr Look wall_look{palette::wall, '#'};
constexpr Look route_look{palette::route, '*'};
constexpr Look start_look{palette::start, 'S'};
constexpr Look goal_look{palette::goal, 'E'};

/// A symbol that is shown on a cell in every format.
struct Marker {
  Place place;
  Look look;
};

/// One colour with its meaning, or a colour scale with labels at equal steps along it.
struct LegendEntry {
  std::string name;
  std::vector<Look> looks;
  std::vector<std::string> labels{};
};

/// A route, as the cells that it visits and the lines that join them.
struct RouteLines {
  /// A line from the middle of a cell to the map's edge, where a move wraps round.
  struct Exit {
    Place place;
    /// The length of the line across and down, in cells.
    double dx = 0;
    double dy = 0;
  };

  /// A point of a straight route, in cells from the chart's top left corner.
  struct Waypoint {
    double across = 0;
    double down = 0;
  };

  /// The cells on which the piece stops, in order.
  std::vector<Place> stops;
  /// The unbroken parts of the route. They include the cells that a sliding piece passes.
  std::vector<std::vector<Place>> lines;
  std::vector<Exit> exits;
  /// The moves that follow no line on the map, such as those through a portal.
  std::vector<std::pair<Place, Place>> jumps;
  /// Whether some move is longer than one square, so that the stops need marking.
  bool has_long_moves = false;
  /// If the route has straight legs, a page joins these points, and only text shows its cells.
  std::vector<Waypoint> waypoints;
};

/// The sides of a cell that have a thin wall.
struct WallSides {
  bool left = false;
  bool top = false;
  bool right = false;
  bool bottom = false;
};

enum class Axes { none, numbers, chess };

struct Chart {
  /// A larger chart has no room for a number in each cell, in any format.
  static constexpr std::size_t max_numbered_cells = 4096;

  explicit Chart(const View& chosen) : view(chosen), cells(chosen.size(), floor_look) {}

  Look& at(Place place) { return cells[view.index_of(place)]; }
  const Look& at(Place place) const { return cells[view.index_of(place)]; }

  std::int64_t level_of(int row) const;
  bool begins_level(int row) const;
  /// Whether the row lies half a cell to the right, as the odd rows of hexagons do.
  bool is_shifted(int row) const;
  /// Hexagons that would be too small to make out are drawn as squares.
  bool shows_hexagons() const { return hexagons && view.scale() == 1 && view.size() <= 16'384; }
  bool has_room_for_numbers() const {
    return view.scale() == 1 && view.size() <= max_numbered_cells;
  }
  std::size_t longest_number() const;

  /// Marks a start or a goal if it is in view, and adds it to the legend.
  void mark_end(Square square, Look look);

  View view;
  std::vector<Look> cells;
  /// A number for each cell, which is shown if there is room. The vector may be empty.
  std::vector<std::string> numbers;
  /// The thin walls of each cell. The vector is empty if none are shown.
  std::vector<WallSides> thin_walls;
  RouteLines route;
  /// The starts, and then the goals.
  std::vector<Marker> ends;
  /// Where in their cells the ends of a straight route lie.
  std::vector<std::pair<Marker, RouteLines::Waypoint>> exact_ends;
  /// Keys, doors, portals and the like.
  std::vector<Marker> signs;
  bool hexagons = false;
  std::int64_t levels = 1;
  /// The height of a level in squares, if there are several.
  std::int64_t level_rows = 0;
  Axes axes = Axes::none;
  std::string caption;
  /// A second line for the caption, with the search method and its counts. It may be empty.
  std::string method;
  std::vector<LegendEntry> legend;
};

/// Makes the legend's entry for a colour scale. The symbols divide the scale equally.
LegendEntry scale_entry(std::string name, Ramp ramp, std::string_view symbols,
                        std::vector<std::string> labels);

/// Lays a colour over a cell, so that walls and costs still show through.
Look tinted(Look cell, Look ink);
/// Lightens a cell if the view is so fine that its walls would only drown the route.
Look faded(Look cell, const View& view);

/// A label on an axis, beside a column or a row.
struct Tick {
  int index = 0;
  std::string text;
};

/// These label round coordinates that are at least `spacing` cells apart.
std::vector<Tick> column_ticks(const Chart& chart, double spacing);
std::vector<Tick> row_ticks(const Chart& chart, double spacing);
std::string longest_text(const std::vector<Tick>& ticks);

/// Adds the map's levels, hexagons and thin walls.
void show_geometry(Chart& chart, const MapView& map);
/// Colours each cell by its terrain, its cost or the map's image.
void show_ground(Chart& chart, const MapView& map);
/// Shades the squares that a piece with a footprint covers at its ends and on its route. `path` has
/// the route's stops, or each square along its line.
void show_footprint(Chart& chart, const MapView& map, const Path& path,
                    std::span<const Square> starts, std::span<const Square> goals);
/// Adds the signs that the rules name, the magma that spreads and the walls that the route breaks.
void show_rules(Chart& chart, const MapView& map, const Route& route);
/// Adds a route as straight lines from each stop to the next.
void show_route(Chart& chart, const Path& path);
/// Adds a route on a map, where a move may also slide, wrap round or jump.
void show_route(Chart& chart, const Path& path, const MapView& map);
/// The open squares that best show a Route::line, from the one under its start to the one under its
/// end. Throws for a point off the grid.
Path squares_along(const Grid& grid, std::span<const Point> line);
/// Adds a Route::line, given its squares_along().
void show_straight_route(Chart& chart, std::span<const Point> line, const Path& squares);

/// Makes a chart twice as fine, in which each thin wall is a cell of its own.
Chart with_walls_as_cells(const Chart& chart);

/// Shades the squares that the options ask for, and draws the chart in their format.
std::string render(Chart chart, const Route& route, const PictureOptions& options);
/// Draws the chart just as it is, in the options' format.
std::string render(const Chart& chart, const PictureOptions& options);

/// Makes a GIF of `frames` frames and then `last`. For each frame in turn, `update` changes a chart
/// that begins as a copy of `last` without its route.
std::string animate(const Chart& last, int frames,
                    const std::function<void(Chart& chart, int frame)>& update);
/// Animates a point that goes along the chart's waypoints at an even speed.
std::string animate_straight_route(const Chart& last);
/// Animates a search. `before` holds the cells of `last` as they were before any shading.
std::string animate_search(Chart last, const std::vector<Look>& before, const Route& route,
                           const Explored& explored);

std::string to_terminal(const Chart& chart, int columns, bool colour);

}  // namespace leaper::pictures
