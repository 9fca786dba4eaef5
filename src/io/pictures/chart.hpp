#pragma once

// A picture is made in two steps. A maze, a board or a field becomes a Chart, which says what to
// show. The chart then becomes text, or a Page of shapes that is written as SVG or PNG.

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "pictures/colour.hpp"
#include "pictures/view.hpp"

namespace leaper::pictures {

/// The symbol stands in for the colour in plain text.
struct Cell {
  Rgb colour;
  char symbol = '.';
};

constexpr Cell floor_cell{palette::floor, '.'};
constexpr Cell wall_cell{palette::wall, '#'};
constexpr Cell route_cell{palette::route, '*'};
constexpr Cell on_a_route_cell{palette::on_a_route, 'x'};
constexpr Cell start_cell{palette::start, 'S'};
constexpr Cell goal_cell{palette::goal, 'E'};

struct Marker {
  Place place;
  Cell look;
};

/// An entry of the legend: one cell, or a ramp of them with marks at equal steps along it.
struct Key {
  std::string name;
  std::vector<Cell> cells;
  std::vector<std::string> marks{};
};

/// A thin wall, between corners of cells. A cell's place is also that of its top left corner.
struct Wall {
  Place from;
  Place to;
};

enum class Axes { none, numbers, chess };

struct Chart {
  explicit Chart(const View& chosen) : view(chosen), cells(chosen.size(), floor_cell) {}

  Cell& at(Place place) { return cells[view.index_of(place)]; }

  /// Of the first row of squares in this row of cells.
  std::int64_t y_of(int row) const { return view.squares_of({0, row}).first.y; }
  std::int64_t level_of(int row) const { return level_rows == 0 ? 0 : y_of(row) / level_rows; }
  bool begins_level(int row) const {
    return level_rows > 0 && (row == 0 || level_of(row) != level_of(row - 1));
  }
  /// Whether the row lies half a cell to the right.
  bool is_shifted(int row) const {
    return shows_hexagons() && (level_rows == 0 ? y_of(row) : y_of(row) % level_rows) % 2 != 0;
  }
  /// Hexagons too small to make out are drawn as squares.
  bool shows_hexagons() const { return hexagons && view.scale() == 1 && view.size() <= 16'384; }

  /// Each passes over what is out of view, and adds its own key.
  void shade(const PictureOptions& options);
  void trace_route(const Path& path);
  void mark(Square square, Cell look);

  View view;
  std::vector<Cell> cells;
  /// A number for each cell, or none at all. They are shown if there is room.
  std::vector<std::string> notes;
  /// The cells that the route visits, in order.
  std::vector<Place> route;
  /// Whether to show each square on which the piece lands.
  bool leaps = false;
  /// The moves that go by no line on the map, as through a portal: the indices of their two cells.
  std::set<std::pair<std::size_t, std::size_t>> jumps;
  std::vector<Marker> markers;
  /// Cells whose symbols are shown in every format: keys, doors and the like.
  std::vector<Marker> signs;
  bool hexagons = false;
  /// In squares; 0 for one level.
  std::int64_t level_rows = 0;
  std::vector<Wall> walls;
  Axes axes = Axes::none;
  std::vector<Key> keys;
  std::string caption;

 private:
  void shade_routes(const Routes& routes, std::vector<bool>& shaded);
  void shade_explored(const Explored& explored, std::vector<bool>& shaded);
  void tint(Square square, Cell ink, std::vector<bool>& shaded);
};

/// Whether a map's thin walls are drawn as lines. Text and large maps show them as squares.
bool shows_walls_as_lines(const Map& map, const PictureOptions& options);
std::vector<Wall> walls_between_cells(const Grid& lattice);

/// Adds the map's levels, signs and hexagons; and the magma and the jumps that go with a route.
void show_rules(Chart& chart, const Map& map);
void show_rules_on_route(Chart& chart, const Map& map, const Route& route);
/// For a caption: "8x5 map", "3 levels of 8x5".
std::string size_of(const Map* map, std::int64_t width, std::int64_t height);

/// Larger charts have no room for notes in any format.
constexpr std::size_t most_noted_cells = 4096;

Key ramp_key(std::string name, Ramp ramp, std::string_view symbols, std::vector<std::string> marks);

/// The outcome in a few words: "14 moves", "no route".
std::string outcome_of(const Route& route);
/// What a caption adds to that: "; 6 cheapest routes", or nothing.
std::string count_of(const Routes* routes);

/// A label on an axis, beside a column or a row.
struct Tick {
  int index = 0;
  std::string text;
};
/// Labels for round coordinates, at least `spacing` cells apart.
std::vector<Tick> column_ticks(const Chart& chart, double spacing);
std::vector<Tick> row_ticks(const Chart& chart, double spacing);
std::size_t longest_text(const std::vector<Tick>& ticks);
std::size_t longest_note(const Chart& chart);

std::string render(const Chart& chart, const PictureOptions& options);
std::string to_terminal(const Chart& chart, int columns, bool colour);

}  // namespace leaper::pictures
