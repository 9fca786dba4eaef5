#include <fmt/format.h>

#include "leaper/error.hpp"
#include "leaper/thin_walls.hpp"
#include "pictures/chart.hpp"

namespace leaper {
namespace pictures {
namespace {

/// Darker than any colour of the heat map.
constexpr Cell field_wall{rgb(0x161a28), '#'};
constexpr Cell out_of_reach{rgb(0xd5d7dc), '.'};
constexpr std::string_view tenths = "0123456789";

/// A distance in three or four digits, or more if they are all before the point.
std::string brief(double distance) {
  return distance >= 100 ? fmt::format("{:.0f}", distance) : fmt::format("{:.3g}", distance);
}

class HeatMap {
 public:
  /// Without a map, walls are only out of reach.
  HeatMap(const Field& field, const Map* map, const PictureOptions& options)
      : field_(field),
        map_(map),
        unit_(map && map->frame ? map->frame->resolution : 1),
        in_cells_(map != nullptr && shows_walls_as_lines(*map, options)),
        chart_(View({{0, 0}, last_shown()}, YAxis::down, options)) {
    if (in_cells_) chart_.walls = walls_between_cells(map->grid);
    const View& view = chart_.view;
    if (view.scale() == 1 && view.size() <= most_noted_cells) chart_.notes.resize(view.size());
    survey();
    for (int row = 0; row < view.rows(); ++row) {
      for (int column = 0; column < view.columns(); ++column) paint({column, row});
    }
    chart_.hexagons = options.hexagons || (map != nullptr && map->moves.is_hex());
    if (map && map->levels > 1) chart_.level_rows = field.height() / map->levels;
    explain();
  }

  const Chart& chart() const { return chart_; }

 private:
  Square last_shown() const {
    const std::int64_t squares_each = in_cells_ ? 2 : 1;
    return {field_.width() / squares_each - 1, field_.height() / squares_each - 1};
  }
  Square square_of(Square shown) const { return in_cells_ ? square_of_cell(shown) : shown; }
  bool has_thin_walls() const { return map_ != nullptr && map_->thin_walls; }

  void survey() {
    const Square last = last_shown();
    for (std::int64_t y = 0; y <= last.y; ++y) {
      for (std::int64_t x = 0; x <= last.x; ++x) {
        const double distance = field_.distance(square_of({x, y}));
        farthest_ = std::max(farthest_, distance);
        if (distance == 0) chart_.mark({x, y}, start_cell);
      }
    }
  }

  /// Walls do not darken a cell that is partly reached, so its colour stays true to the legend.
  void paint(Place place) {
    double sum = 0;
    int reached = 0;
    bool open = map_ == nullptr;
    bool is_passage = false;
    chart_.view.sample(place, [&](Square shown) {
      const Square square = square_of(shown);
      is_passage = has_thin_walls() && !is_cell(square);
      const double distance = field_.distance(square);
      sum += std::max(distance, 0.0);
      reached += distance >= 0 ? 1 : 0;
      open = open || map_->grid.is_open(square);
    });
    if (reached == 0) {
      chart_.at(place) = open ? out_of_reach : field_wall;
      (open ? any_out_of_reach_ : any_wall_) = true;
      return;
    }
    const double distance = sum / reached;
    const double share = farthest_ > 0 ? distance / farthest_ : 0;
    chart_.at(place) = {along(palette::heat, share),
                        tenths[std::min(static_cast<std::size_t>(share * 10), tenths.size() - 1)]};
    if (chart_.notes.empty()) return;
    chart_.notes[chart_.view.index_of(place)] = is_passage ? " " : brief(distance * unit_);
  }

  void explain() {
    if (any_wall_) chart_.keys.push_back({"wall", {field_wall}});
    if (any_out_of_reach_) chart_.keys.push_back({"out of reach", {out_of_reach}});
    const double farthest = farthest_ * unit_;
    if (farthest > 0) {
      chart_.keys.push_back(ramp_key(map_ && map_->frame ? "distance in metres" : "distance",
                                     palette::heat, tenths,
                                     {"0", brief(farthest / 2), brief(farthest)}));
    }
    const std::string size =
        has_thin_walls() ? fmt::format("{}x{} cells", field_.width() / 2, field_.height() / 2)
                         : size_of(map_, field_.width(), field_.height());
    chart_.caption = fmt::format("{}: distance from the nearest start{}", size,
                                 chart_.view.describe(chart_.view.region()));
  }

  const Field& field_;
  const Map* map_;
  double unit_;
  bool in_cells_;
  Chart chart_;
  double farthest_ = 0;
  bool any_wall_ = false;
  bool any_out_of_reach_ = false;
};

}  // namespace
}  // namespace pictures

std::string draw(const Map& map, const Field& field, const PictureOptions& options) {
  if (map.grid.width() != field.width() || map.grid.height() != field.height()) {
    throw Error("the field and the map differ in size; draw a field on the map it was made from");
  }
  return pictures::render(pictures::HeatMap(field, &map, options).chart(), options);
}

std::string draw(const Field& field, const PictureOptions& options) {
  return pictures::render(pictures::HeatMap(field, nullptr, options).chart(), options);
}

}  // namespace leaper
