#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "leaper/error.hpp"
#include "pictures/captions.hpp"
#include "pictures/chart.hpp"

namespace leaper {
namespace pictures {
namespace {

/// These walls are darker than any colour of the heat map.
constexpr Look field_wall{rgb(0x161a28), '#'};
constexpr Look out_of_reach{rgb(0xd5d7dc), '.'};
constexpr std::string_view tenths = "0123456789";

/// Writes a distance with three significant digits, or with all those before the point.
std::string brief(double distance) {
  return distance >= 100 ? fmt::format("{:.0f}", distance) : fmt::format("{:.3g}", distance);
}

class HeatMap {
 public:
  HeatMap(const MapView& map, const Field& field, const PictureOptions& options)
      : map_(map),
        field_(field),
        chart_(View({{0, 0}, {field.width() - 1, field.height() - 1}}, YAxis::down,
                    capacity_of(options, map.grid().has_thin_walls()))),
        shares_(chart_.cells.size(), -1) {
    show_geometry(chart_, map);
    for (const Square start : field.starts()) {
      if (field.distance(start) != no_route) chart_.mark_end(start, start_look);
    }
    find_range();
    if (chart_.has_room_for_numbers()) chart_.numbers.resize(chart_.cells.size());
    chart_.view.for_each_place([&](Place place) { colour_cell(place); });
    add_caption_and_legend();
  }

  const Chart& chart() const { return chart_; }

  /// Shows the field as it spreads from its starts.
  std::string animation() const {
    constexpr int frames = 40;
    return animate(chart_, frames, [&](Chart& chart, int frame) {
      for (std::size_t cell = 0; cell < shares_.size(); ++cell) {
        const bool is_reached = shares_[cell] * frames <= static_cast<float>(frame);
        chart.cells[cell] = is_reached ? chart_.cells[cell] : out_of_reach;
        if (!chart.numbers.empty()) chart.numbers[cell] = is_reached ? chart_.numbers[cell] : "";
      }
    });
  }

 private:
  void find_range() {
    std::vector<double> row(field_.width());
    for (std::int64_t y = 0; y < field_.height(); ++y) {
      field_.read_row(y, row);
      for (const double distance : row) {
        if (distance == no_route) continue;
        least_ = std::min(least_, distance);
        greatest_ = std::max(greatest_, distance);
      }
    }
  }

  /// Walls do not darken a cell that is partly reached, so that its colour agrees with the legend.
  void colour_cell(Place place) {
    double sum = 0;
    int reached = 0;
    bool is_open = false;
    chart_.view.sample(place, [&](Square square) {
      is_open = is_open || map_.grid().is_open(square);
      if (const double distance = field_.distance(square); distance != no_route) {
        sum += distance;
        ++reached;
      }
    });
    if (reached == 0) {
      chart_.at(place) = is_open ? out_of_reach : field_wall;
      (is_open ? any_out_of_reach_ : any_wall_) = true;
      return;
    }
    const std::size_t cell = chart_.view.index_of(place);
    const double distance = sum / reached;
    const double share =
        greatest_ > least_ ? std::max(distance - least_, 0.0) / (greatest_ - least_) : 0;
    shares_[cell] = static_cast<float>(share);
    chart_.cells[cell] = {
        along(palette::heat, share),
        tenths[std::min(static_cast<std::size_t>(share * 10), tenths.size() - 1)]};
    if (!chart_.numbers.empty()) chart_.numbers[cell] = brief(distance);
  }

  void add_caption_and_legend() {
    const bool has_costs = map_.grid().has_costs() || map_.grid().slopes().hike;
    const std::string quantity = has_costs ? "cost" : "distance";
    if (any_wall_) chart_.legend.push_back({"wall", {field_wall}});
    if (any_out_of_reach_) chart_.legend.push_back({"out of reach", {out_of_reach}});
    if (greatest_ > least_) {
      chart_.legend.push_back(scale_entry(
          quantity + (is_in_metres(map_.units()) && !has_costs ? " in metres" : ""), palette::heat,
          tenths, {brief(least_), brief((least_ + greatest_) / 2), brief(greatest_)}));
    }
    chart_.caption = fmt::format("{}: {} from the nearest start{}", describe_size(map_), quantity,
                                 chart_.view.describe(chart_.view.region()));
  }

  const MapView& map_;
  const Field& field_;
  Chart chart_;
  /// Where each cell lies on the colour scale, from 0 to 1. It is -1 for a cell that is not
  /// reached.
  std::vector<float> shares_;
  double least_ = no_route;
  double greatest_ = 0;
  bool any_wall_ = false;
  bool any_out_of_reach_ = false;
};

}  // namespace
}  // namespace pictures

std::string draw(const MapView& map, const Field& field, const PictureOptions& options) {
  if (map.grid().width() != field.width() || map.grid().height() != field.height()) {
    throw Error("the field and the map differ in size; draw a field on the map it was made from");
  }
  const pictures::HeatMap heat_map(map, field, options);
  return options.format == PictureFormat::gif ? heat_map.animation()
                                              : render(heat_map.chart(), options);
}

std::string draw(const Grid& grid, const Moves& moves, const Field& field,
                 const PictureOptions& options) {
  return draw(MapView(grid, moves), field, options);
}

}  // namespace leaper
