// Turns a chart's cells, and all that lies on them, into shapes.

#include <algorithm>
#include <cmath>
#include <map>
#include <string_view>
#include <utility>

#include "pictures/layout.hpp"

namespace leaper::pictures {
namespace {

/// More lines or discs than these would run together and swell the file, so cells are coloured.
constexpr std::size_t max_corners = 100'000;
constexpr std::size_t max_discs = 200;

class CellShapes {
 public:
  CellShapes(Page& page, const Chart& chart, const Metrics& metrics)
      : page_(page), chart_(chart), metrics_(metrics), cell_(metrics.cell), em_(metrics.em) {}

  /// Adds the layers from back to front.
  void add_all() {
    const bool is_straight = !chart_.route.waypoints.empty();
    std::vector<Polyline> lines = is_straight ? std::vector(1, waypoints()) : route_lines();
    std::size_t corners = 0;
    for (const Polyline& line : lines) corners += line.size();
    const bool route_is_lines = corners <= max_corners;
    const bool ends_are_discs = chart_.ends.size() <= max_discs;

    Tiles tiles = cell_tiles();
    if (!route_is_lines) colour_route(tiles);
    if (!ends_are_discs) colour_ends(tiles);
    chart_.shows_hexagons() ? add_hexagons(tiles) : add_squares(std::move(tiles));
    add_thin_walls();
    add_level_lines();
    if (route_is_lines) is_straight ? add_straight_route(lines) : add_route(std::move(lines));
    add_signs();
    add_numbers();
    if (ends_are_discs) add_ends();
  }

 private:
  template <class Shape>
  void add(Shape shape) {
    page_.shapes.emplace_back(std::move(shape));
  }
  Position centre_of(Place place) const { return metrics_.centre_of(place, chart_); }
  Position position_of(RouteLines::Waypoint point) const {
    return {metrics_.left + point.across * metrics_.cell_width,
            metrics_.top + point.down * metrics_.cell_height};
  }
  /// The ends of a straight route may lie anywhere in their cells.
  Position position_of(const Marker& end) const {
    for (const auto& [marker, point] : chart_.exact_ends) {
      if (marker.place == end.place && marker.look == end.look) return position_of(point);
    }
    return centre_of(end.place);
  }

  Tiles cell_tiles() const {
    Tiles tiles{metrics_.left,
                metrics_.top,
                metrics_.cell_width,
                metrics_.cell_height,
                chart_.view.columns(),
                chart_.view.rows(),
                {}};
    tiles.colours.reserve(chart_.cells.size());
    for (const Look look : chart_.cells) tiles.colours.push_back(packed(look.colour));
    return tiles;
  }

  void colour_route(Tiles& tiles) const {
    for (const std::vector<Place>& line : chart_.route.lines) {
      for (const Place place : line) {
        tiles.colours[chart_.view.index_of(place)] = packed(palette::route);
      }
    }
  }

  void colour_ends(Tiles& tiles) const {
    for (const auto& [place, look] : chart_.ends) {
      tiles.colours[chart_.view.index_of(place)] = packed(look.colour);
    }
  }

  static Polyline rectangle(double left, double top, double right, double bottom) {
    return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
  }

  /// The squares lie on a rectangle that is a pixel larger, which shows as their frame.
  void add_squares(Tiles tiles) {
    add(Polygons{
        {rectangle(tiles.left - 1, tiles.top - 1, tiles.left + tiles.columns * tiles.tile_width + 1,
                   tiles.top + tiles.rows * tiles.tile_height + 1)},
        palette::unknown});
    add(std::move(tiles));
  }

  Polyline hexagon(Place place, double growth) const {
    const auto [x, y] = centre_of(place);
    const double across = metrics_.cell_width / 2.0 + growth;
    const double down = (metrics_.cell_height + 2 * growth) / 3;
    return {{x, y - 2 * down}, {x + across, y - down}, {x + across, y + down},
            {x, y + 2 * down}, {x - across, y + down}, {x - across, y - down}};
  }

  /// Each hexagon lies on a larger one, which shows as its outline.
  void add_hexagons(const Tiles& tiles) {
    const double rim = std::clamp(cell_ / 40, 0.25, 0.6);
    Polygons outlines{{}, palette::unknown};
    std::map<std::uint32_t, std::vector<Polyline>> by_colour;
    chart_.view.for_each_place([&](Place place) {
      outlines.outlines.push_back(hexagon(place, rim));
      by_colour[tiles.colours[chart_.view.index_of(place)]].push_back(hexagon(place, -rim));
    });
    add(std::move(outlines));
    for (auto& [colour, hexagons] : by_colour) add(Polygons{std::move(hexagons), rgb(colour)});
  }

  /// The walls are rectangles of whole pixels, so that they are sharp.
  void add_thin_walls() {
    if (chart_.thin_walls.empty()) return;
    const double thickness = std::max(std::round(0.1 * cell_), cell_ < 8 ? 1.0 : 2.0);
    Polygons walls{{}, palette::wall};
    const auto add_wall = [&](Place corner, int columns, int rows) {
      const double x =
          metrics_.left + corner.column * metrics_.cell_width - std::floor(thickness / 2);
      const double y = metrics_.top + corner.row * metrics_.cell_height - std::floor(thickness / 2);
      walls.outlines.push_back(rectangle(x, y, x + columns * metrics_.cell_width + thickness,
                                         y + rows * metrics_.cell_height + thickness));
    };
    chart_.view.for_each_place([&](Place place) {
      const WallSides sides = chart_.thin_walls[chart_.view.index_of(place)];
      if (sides.left && place.column == 0) add_wall(place, 0, 1);
      if (sides.top && place.row == 0) add_wall(place, 1, 0);
      if (sides.right) add_wall({place.column + 1, place.row}, 0, 1);
      if (sides.bottom) add_wall({place.column, place.row + 1}, 1, 0);
    });
    add(std::move(walls));
  }

  void add_level_lines() {
    const double right = metrics_.left + chart_.view.columns() * metrics_.cell_width;
    std::vector<Polyline> lines;
    double previous = metrics_.top;
    for (int row = 1; row < chart_.view.rows(); ++row) {
      const double y = metrics_.top + row * metrics_.cell_height;
      if (!chart_.begins_level(row) || y < previous + 1.2 * em_) continue;
      previous = y;
      lines.push_back({{0.5 * em_, y}, {right, y}});
    }
    add(Lines{lines, std::clamp(0.2 * cell_, 3.0, 9.0), palette::paper});
    add(Lines{lines, 1, palette::faint_ink});
  }

  /// Each line keeps only the points at which it begins, turns and ends.
  std::vector<Polyline> route_lines() const {
    std::vector<Polyline> lines;
    for (const std::vector<Place>& places : chart_.route.lines) {
      Polyline& line = lines.emplace_back();
      Position previous_step;
      for (const Place place : places) {
        const Position point = centre_of(place);
        const Position step =
            line.empty() ? Position{} : Position{point.x - line.back().x, point.y - line.back().y};
        if (line.size() > 1 && step.x == previous_step.x && step.y == previous_step.y)
          line.pop_back();
        line.push_back(point);
        previous_step = step;
      }
      // A stop between two jumps is a line of no length, which shows as a dot.
      if (line.size() == 1) line.push_back(line.front());
    }
    for (const auto& [place, dx, dy] : chart_.route.exits) {
      const Position from = centre_of(place);
      lines.push_back(
          {from, {from.x + dx * metrics_.cell_width, from.y + dy * metrics_.cell_height}});
    }
    return lines;
  }

  void add_route(std::vector<Polyline> lines) {
    const RouteLines& route = chart_.route;
    Lines jumps{{}, em_ / 4, palette::route, true};
    for (std::size_t i = 0; route.jumps.size() <= max_discs && i < route.jumps.size(); ++i) {
      jumps.lines.push_back({centre_of(route.jumps[i].first), centre_of(route.jumps[i].second)});
    }
    add(std::move(jumps));

    const double step_share = chart_.thin_walls.empty() ? 0.42 : 0.25;
    const double share = route.has_long_moves ? 0.1 : step_share;
    const double width = std::clamp(share * cell_, em_ / 6, 0.8 * em_);
    // A line that is wider than the corridors needs a white edge to part it from the walls.
    if (width > 0.7 * cell_) add(Lines{lines, 1.7 * width, palette::paper});
    add(Lines{std::move(lines), width, palette::route});

    if (!route.has_long_moves || (cell_ < 6 && route.stops.size() > max_discs)) return;
    Discs stops{
        {}, number_size() > 0 ? 0.72 * cell_ : std::max(0.4 * cell_, em_ / 2), palette::route};
    for (const Place place : route.stops) stops.centres.push_back(centre_of(place));
    add(std::move(stops));
  }

  Polyline waypoints() const {
    Polyline line;
    for (const RouteLines::Waypoint point : chart_.route.waypoints)
      line.push_back(position_of(point));
    return line;
  }

  /// The line touches walls, so it is thin and has a white edge. Discs mark its bends.
  void add_straight_route(const std::vector<Polyline>& lines) {
    const double width = std::clamp(0.1 * cell_, em_ / 6, em_ / 3);
    add(Lines{lines, 1.6 * width, palette::paper});
    add(Lines{lines, width, palette::route});
    if (lines[0].size() <= max_discs) add(Discs{lines[0], 2.4 * width, palette::route});
  }

  bool shows_signs() const { return cell_ >= 12; }

  void add_signs() {
    if (!shows_signs()) return;
    for (const auto& [place, look] : chart_.signs) add_sign(centre_of(place), 0.62 * cell_, look);
  }

  void add_sign(Position centre, double diameter, Look look) {
    const Rgb ink = legible_on(look.colour);
    add(Discs{{centre}, diameter, look.colour});
    if (look.colour != palette::arrow) {
      add(Label{centre, std::string(1, look.symbol), 0.75 * diameter, ink, Label::Align::symbol});
      return;
    }
    const std::size_t direction = std::string_view("^v<>").find(look.symbol);
    const double reach = (direction % 2 == 0 ? -0.32 : 0.32) * diameter;
    const auto [dx, dy] = direction < 2 ? Position{0, reach} : Position{reach, 0};
    const auto [x, y] = centre;
    const Position tip{x + dx, y + dy};
    add(Lines{
        {{{x - dx, y - dy}, tip}, {{x - dy, y - dx}, tip, {x + dy, y + dx}}}, 0.1 * diameter, ink});
  }

  /// Returns 0 if the numbers would be too small to read.
  double number_size() const {
    const std::size_t length = chart_.longest_number();
    if (length == 0) return 0;
    const double room = (chart_.route.stops.empty() ? 0.82 : 0.6) * cell_;
    const double size =
        std::min(0.4 * cell_, room * em_ / text_width(std::string(length, '0'), em_));
    return size >= 9 ? size : 0;
  }

  /// A field's numbers lie on their cells, and a route's on the discs of its stops.
  void add_numbers() {
    const double size = number_size();
    if (size == 0) return;
    chart_.view.for_each_place([&](Place place) {
      const std::string& number = chart_.numbers[chart_.view.index_of(place)];
      const Rgb behind = chart_.route.stops.empty() ? chart_.at(place).colour : palette::route;
      if (!number.empty()) add(Label{centre_of(place), number, size, legible_on(behind)});
    });
  }

  void add_ends() {
    const double share = chart_.thin_walls.empty() ? 0.8 : 0.66;
    const double diameter = std::max((chart_.exact_ends.empty() ? share : 0.4) * cell_, 1.4 * em_);
    for (const Marker& end : chart_.ends) {
      const Position centre = position_of(end);
      // Goals are drawn last, so a start that one would hide is made larger.
      const auto hides_it = [&](const Marker& other) {
        const auto [x, y] = position_of(other);
        return other.look == goal_look && std::hypot(x - centre.x, y - centre.y) < diameter / 2;
      };
      const bool is_hidden =
          end.look == start_look && std::any_of(chart_.ends.begin(), chart_.ends.end(), hides_it);
      add_end_disc(page_, centre, is_hidden ? 1.5 * diameter : diameter, end.look, em_);
    }

    // A sign that an end's disc covers is drawn again, on the rim of the disc.
    for (const Marker& sign : chart_.signs) {
      const auto covers_it = [&](const Marker& end) { return end.place == sign.place; };
      if (std::none_of(chart_.ends.begin(), chart_.ends.end(), covers_it)) continue;
      const auto [x, y] = centre_of(sign.place);
      const Position badge{x + 0.42 * diameter, y - 0.42 * diameter};
      const double size = std::max(0.55 * diameter, em_);
      add(Discs{{badge}, size + em_ / 5, palette::paper});
      add_sign(badge, size, sign.look);
    }
  }

  Page& page_;
  const Chart& chart_;
  const Metrics& metrics_;
  double cell_;
  double em_;
};

}  // namespace

void add_cells_and_route(Page& page, const Chart& chart, const Metrics& metrics) {
  CellShapes(page, chart, metrics).add_all();
}

void add_end_disc(Page& page, Position centre, double diameter, Look look, double em) {
  page.shapes.emplace_back(Discs{{centre}, diameter + em / 5, palette::paper});
  page.shapes.emplace_back(Discs{{centre}, diameter, look.colour});
  page.shapes.emplace_back(Label{centre, std::string(1, look.symbol), 0.62 * diameter,
                                 palette::paper, Label::Align::symbol, true});
}

}  // namespace leaper::pictures
