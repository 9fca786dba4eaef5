#include <cctype>

#include "pictures/page.hpp"

namespace leaper::pictures {
namespace {

/// Past these, lines and discs would merge into a blot and swell the file: cells are coloured.
constexpr std::size_t most_corners = 100'000;
constexpr std::size_t most_discs = 200;

/// Where a route begins, turns and ends.
std::vector<Place> corners_of(const std::vector<Place>& route) {
  std::vector<Place> corners;
  for (std::size_t i = 0; i < route.size(); ++i) {
    const bool straight = i > 0 && i + 1 < route.size() &&
                          route[i - 1].column + route[i + 1].column == 2 * route[i].column &&
                          route[i - 1].row + route[i + 1].row == 2 * route[i].row;
    if (!straight) corners.push_back(route[i]);
  }
  return corners;
}

int whole_pixels(double length) { return static_cast<int>(std::ceil(length)); }

class Layout {
 public:
  explicit Layout(const Chart& chart) : chart_(chart), view_(chart.view) {
    const int side = std::max(view_.columns(), view_.rows());
    cell_ = std::clamp((960 + side / 2) / side, 1, std::clamp(420 / side, 56, 84));
    // A long thin map is thickened until it can be seen.
    cell_width_ = std::max(cell_, whole_pixels(24.0 / view_.columns()));
    cell_height_ = std::max(cell_, whole_pixels(24.0 / view_.rows()));
    if (chart.shows_hexagons()) cell_height_ = whole_pixels(0.86 * cell_width_);
    em_ = std::max(15.0, side * cell_ / 64.0);
    top_ = whole_pixels(1.4 * em_);
    const std::size_t level_label = chart.level_rows > 0 ? level_name(view_.rows() - 1).size() : 0;
    left_ = top_ + whole_pixels(width_of(std::max(longest_text(row_ticks(chart, 1)), level_label)));
    const int overhang = chart.shows_hexagons() ? cell_width_ / 2 : 0;
    const double widest = std::max({static_cast<double>(view_.columns() * cell_width_ + overhang),
                                    width_of(chart.caption.size()), 28 * em_});
    page_.width = left_ + whole_pixels(widest) + top_;
    page_.title = chart.caption;
    top_ += overhang / 3;
    baseline_ = top_ + view_.rows() * cell_height_ + overhang / 3.0;
  }

  Page page() && {
    const bool is_blot = corners_of(chart_.route).size() > most_corners;
    add_cells(is_blot);
    add_walls();
    add_levels();
    if (!is_blot) add_route();
    add_signs();
    add_notes();
    if (chart_.markers.size() <= most_discs) add_markers();
    add_axes();
    baseline_ += 1.5 * em_;
    add(Label{{1.0 * left_, baseline_}, chart_.caption, em_, palette::ink, Label::Align::left});
    add_keys();
    page_.height = whole_pixels(baseline_ + 1.9 * em_);
    return std::move(page_);
  }

 private:
  template <class Shape>
  void add(Shape shape) {
    page_.shapes.emplace_back(std::move(shape));
  }
  double width_of(std::size_t characters) const {
    return static_cast<double>(characters) * Label::advance * em_;
  }
  Spot centre_of(Place place) const {
    const double column = place.column + (chart_.is_shifted(place.row) ? 1 : 0.5);
    return {left_ + column * cell_width_, top_ + (place.row + 0.5) * cell_height_};
  }

  void add_cells(bool with_route) {
    Bitmap tiles{view_.columns(), view_.rows(), {}};
    tiles.pixels.reserve(view_.size());
    for (const Cell cell : chart_.cells) tiles.pixels.push_back(cell.colour);
    if (with_route) {
      for (const Place place : chart_.route) tiles.pixels[view_.index_of(place)] = palette::route;
    }
    if (chart_.markers.size() > most_discs) {
      for (const auto& [place, look] : chart_.markers) {
        tiles.pixels[view_.index_of(place)] = look.colour;
      }
    }
    if (chart_.shows_hexagons()) return add_hexagons(tiles);
    const Bitmap frame{1, 1, {palette::unknown}};
    add(Mosaic{left_ - 1, top_ - 1, tiles.width * cell_width_ + 2, tiles.height * cell_height_ + 2,
               frame});
    add(Mosaic{left_, top_, cell_width_, cell_height_, std::move(tiles)});
  }

  /// Each lies on a larger one, which shows as its outline.
  void add_hexagons(const Bitmap& tiles) {
    for (const bool is_outline : {true, false}) {
      const double rim = (is_outline ? 1 : -1) * std::clamp(cell_ / 40.0, 0.25, 0.6);
      const double across = cell_width_ / 2.0 + rim;
      const double down = (cell_height_ + 2 * rim) / 3;
      for (int index = 0; index < tiles.width * tiles.height; ++index) {
        const auto [x, y] = centre_of({index % tiles.width, index / tiles.width});
        add(Polygon{{{x, y - 2 * down},
                     {x + across, y - down},
                     {x + across, y + down},
                     {x, y + 2 * down},
                     {x - across, y + down},
                     {x - across, y - down}},
                    is_outline ? palette::unknown : tiles.pixels[index]});
      }
    }
  }

  std::string level_name(int row) const { return "level " + std::to_string(chart_.level_of(row)); }

  void add_levels() {
    double latest_label = -em_;
    for (int row = 0; row < view_.rows(); ++row) {
      const double y = top_ + row * cell_height_;
      if (!chart_.begins_level(row) || y < latest_label + 1.2 * em_) continue;
      latest_label = y;
      add(Label{{left_ - 0.6 * em_, y + 0.7 * em_},
                level_name(row),
                0.87 * em_,
                palette::faint_ink,
                Label::Align::right});
      if (row == 0) continue;
      const std::vector<Spot> line{{0.5 * em_, y},
                                   {1.0 * left_ + view_.columns() * cell_width_, y}};
      add(Stroke{line, std::clamp(0.2 * cell_, 3.0, 9.0), palette::paper});
      add(Stroke{line, 1, palette::faint_ink});
    }
  }

  /// Over the route, which would hide them. Only letters and digits are written, so no character
  /// of a user's can be taken for markup.
  void add_signs() {
    if (cell_ < 12) return;
    for (const auto& [place, look] : chart_.signs) {
      const auto [x, y] = centre_of(place);
      const Rgb ink = legible_on(look.colour);
      add(Stroke{{{x, y}}, 0.62 * cell_, look.colour});
      if (const std::size_t way = std::string_view("^v<>").find(look.symbol);
          look.colour == palette::arrow) {
        const double reach = (way % 2 == 0 ? -0.2 : 0.2) * cell_;
        const Spot along = way < 2 ? Spot{0, reach} : Spot{reach, 0};
        const Spot tip{x + along.x, y + along.y};
        add(Stroke{{{x - along.x, y - along.y},
                    tip,
                    {x - along.y, y - along.x},
                    tip,
                    {x + along.y, y + along.x}},
                   0.06 * cell_,
                   ink});
      } else if (std::isalnum(look.symbol) != 0) {
        add(Label{{x, y}, std::string(1, look.symbol), 0.5 * cell_, ink});
      }
    }
  }

  void add_walls() {
    const auto spot_of = [&](Place corner) {
      return Spot{1.0 * left_ + corner.column * cell_width_,
                  1.0 * top_ + corner.row * cell_height_};
    };
    for (const auto& [from, to] : chart_.walls) {
      add(Stroke{{spot_of(from), spot_of(to)}, std::max(0.1 * cell_, 1.5), palette::wall});
    }
  }

  /// A jump is a row of dots between two stretches of the line.
  void add_route() {
    std::vector<Place> stretch;
    for (const Place place : chart_.route) {
      if (!stretch.empty() &&
          chart_.jumps.contains({view_.index_of(stretch.back()), view_.index_of(place)})) {
        add_jump(centre_of(stretch.back()), centre_of(place));
        add_stretch(std::exchange(stretch, {}));
      }
      stretch.push_back(place);
    }
    if (chart_.route.size() > 1) add_stretch(stretch);
  }

  void add_jump(Spot from, Spot to) {
    const int dots = chart_.jumps.size() > most_discs
                         ? 0
                         : whole_pixels(std::hypot(to.x - from.x, to.y - from.y) / (0.6 * em_));
    for (int dot = 1; dot < dots; ++dot) {
      const double share = static_cast<double>(dot) / dots;
      add(Stroke{{{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)}},
                 em_ / 4,
                 palette::route});
    }
  }

  void add_stretch(const std::vector<Place>& places) {
    const double step_share = chart_.walls.empty() ? 0.42 : 0.25;
    const double share = chart_.leaps ? 0.1 : step_share;
    Stroke line{{}, std::clamp(share * cell_, em_ / 6, 0.8 * em_), palette::route};
    for (const Place corner : chart_.shows_hexagons() ? places : corners_of(places))
      line.points.push_back(centre_of(corner));
    // A line that is wider than the corridors needs an edge to part it from the walls.
    if (line.width > 0.7 * cell_) add(Stroke{line.points, 1.7 * line.width, palette::paper});
    add(std::move(line));
    if (!chart_.leaps || (cell_ < 6 && chart_.route.size() > most_discs)) return;
    const double diameter = note_size() > 0 ? 0.72 * cell_ : std::max(0.4 * cell_, em_ / 2);
    for (const Place place : places) add(Stroke{{centre_of(place)}, diameter, palette::route});
  }

  /// 0 if the notes would be too small to read.
  double note_size() const {
    const auto length = static_cast<double>(longest_note(chart_));
    if (length == 0) return 0;
    const double room = (chart_.route.empty() ? 0.8 : 0.58) * cell_;
    const double size = std::min(0.4 * cell_, room / (length * Label::advance));
    return size >= 9 ? size : 0;
  }

  void add_notes() {
    const double size = note_size();
    for (int row = 0; size > 0 && row < view_.rows(); ++row) {
      for (int column = 0; column < view_.columns(); ++column) {
        const std::size_t index = view_.index_of({column, row});
        if (chart_.notes[index].empty()) continue;
        const Rgb behind = chart_.route.empty() ? chart_.cells[index].colour : palette::route;
        add(Label{centre_of({column, row}), chart_.notes[index], size, legible_on(behind)});
      }
    }
  }

  void add_disc(Spot centre, double diameter, Cell look) {
    add(Stroke{{centre}, diameter + em_ / 5, palette::paper});
    add(Stroke{{centre}, diameter, look.colour});
    add(Label{centre, std::string(1, look.symbol), 0.64 * diameter, palette::paper});
  }

  void add_markers() {
    const double diameter = std::max((chart_.walls.empty() ? 0.8 : 0.66) * cell_, 1.4 * em_);
    for (const Marker& marker : chart_.markers) {
      const Spot centre = centre_of(marker.place);
      // Goals are drawn last, so a start that one would hide is made larger.
      const auto hides = [&](const Marker& other) {
        const Spot spot = centre_of(other.place);
        return other.look.symbol == goal_cell.symbol &&
               std::hypot(spot.x - centre.x, spot.y - centre.y) < diameter / 2;
      };
      const bool hidden = marker.look.symbol == start_cell.symbol &&
                          std::any_of(chart_.markers.begin(), chart_.markers.end(), hides);
      add_disc(centre, hidden ? 1.5 * diameter : diameter, marker.look);
    }
  }

  void add_axes() {
    if (chart_.axes == Axes::none) return;
    const double size = 0.87 * em_;
    for (Tick& tick : row_ticks(chart_, 1.8 * em_ / cell_height_)) {
      add(Label{{left_ - 0.6 * em_, centre_of({0, tick.index}).y},
                std::move(tick.text),
                size,
                palette::faint_ink,
                Label::Align::right});
    }
    baseline_ += em_;
    const double spacing = width_of(longest_text(column_ticks(chart_, 1)) + 1) / cell_width_;
    for (Tick& tick : column_ticks(chart_, spacing)) {
      const double x = centre_of({tick.index, 0}).x;
      const double half = width_of(tick.text.size()) / 2;
      if (x < half || x + half > page_.width) continue;
      add(Label{{x, baseline_}, std::move(tick.text), size, palette::faint_ink});
    }
    baseline_ += 0.3 * em_;
  }

  /// Left to right, on as many lines as it takes.
  void add_keys() {
    double x = page_.width;
    for (const Key& key : chart_.keys) {
      const int tile = whole_pixels(key.marks.size() > 2 ? em_ / 5 : em_ / 8);
      const double swatch = key.marks.empty() ? em_ : tile * static_cast<double>(key.cells.size());
      const double width = swatch + width_of(key.name.size() + 1);
      if (x + width > page_.width - em_) {
        x = left_;
        baseline_ += marks_below_ ? 2.7 * em_ : 1.8 * em_;
        marks_below_ = false;
      }
      add_swatch(key, x, swatch);
      add(Label{{x + swatch + 0.5 * em_, baseline_},
                key.name,
                0.93 * em_,
                palette::faint_ink,
                Label::Align::left});
      x += width + 0.9 * em_;
    }
    if (marks_below_) baseline_ += 0.6 * em_;
  }

  void add_swatch(const Key& key, double x, double width) {
    const Cell first = key.cells.front();
    if (first.colour == start_cell.colour || first.colour == goal_cell.colour) {
      add_disc({x + em_ / 2, baseline_}, 1.15 * em_, first);
      return;
    }
    if (first.colour == route_cell.colour) {
      add(Stroke{{{x, baseline_}, {x + em_, baseline_}}, em_ / 4, first.colour});
      return;
    }
    Bitmap tiles{static_cast<int>(key.cells.size()), 1, {}};
    for (const Cell cell : key.cells) tiles.pixels.push_back(cell.colour);
    add(Mosaic{whole_pixels(x), whole_pixels(baseline_ - em_ / 2),
               whole_pixels(width / tiles.width), whole_pixels(em_), std::move(tiles)});
    for (std::size_t i = 0; i < key.marks.size(); ++i) {
      const double share = static_cast<double>(i) / static_cast<double>(key.marks.size() - 1);
      Label mark{
          {x + share * width, baseline_ + 1.2 * em_}, key.marks[i], 0.8 * em_, palette::faint_ink};
      if (i == 0) mark.align = Label::Align::left;
      if (i + 1 == key.marks.size()) mark.align = Label::Align::right;
      add(std::move(mark));
      marks_below_ = true;
    }
  }

  const Chart& chart_;
  const View& view_;
  Page page_;
  /// Pixels a cell.
  int cell_;
  int cell_width_;
  int cell_height_;
  /// The size of text, to which margins and pens are scaled.
  double em_;
  int left_;
  int top_;
  /// How far down the page has been filled.
  double baseline_;
  bool marks_below_ = false;
};

}  // namespace

Page lay_out(const Chart& chart) { return Layout(chart).page(); }

}  // namespace leaper::pictures
