// Sizes a chart's page, and adds what surrounds the cells: axes, the caption and the legend.

#include "pictures/layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace leaper::pictures {
namespace {

int whole_pixels(double length) { return static_cast<int>(std::ceil(length)); }

std::string level_name(const Chart& chart, int row) {
  return "level " + std::to_string(chart.level_of(row));
}

Metrics metrics_of(const Chart& chart) {
  const View& view = chart.view;
  const int side = std::max(view.columns(), view.rows());
  Metrics metrics;
  // The longer side takes about 960 pixels, but a small map's cells are not blown up to fill them.
  metrics.cell = std::clamp((960 + side / 2) / side, 1, std::clamp(420 / side, 56, 84));
  // A long thin map is thickened until it can be seen.
  metrics.cell_width = std::max(metrics.cell, whole_pixels(24.0 / view.columns()));
  metrics.cell_height = std::max(metrics.cell, whole_pixels(24.0 / view.rows()));
  metrics.em = std::max(15.0, side * metrics.cell / 64.0);
  metrics.top = whole_pixels(1.4 * metrics.em);

  const std::string row_label =
      chart.levels > 1 ? level_name(chart, view.rows() - 1) : longest_text(row_ticks(chart, 1));
  metrics.left = metrics.top + whole_pixels(text_width(row_label, 0.87 * metrics.em));
  if (chart.shows_hexagons()) {
    metrics.cell_height = whole_pixels(0.86 * metrics.cell_width);
    metrics.top += metrics.cell_width / 6;
  }
  return metrics;
}

class PageLayout {
 public:
  PageLayout(const Chart& chart, std::optional<int> width)
      : chart_(chart), metrics_(metrics_of(chart)), em_(metrics_.em) {
    // Hexagons stick out to the right of the rows and below them.
    const int overhang = chart.shows_hexagons() ? metrics_.cell_width / 2 : 0;
    const double widest =
        std::max({1.0 * chart.view.columns() * metrics_.cell_width + overhang, 28 * em_,
                  text_width(chart.caption, em_), text_width(chart.method, em_)});
    page_.width = width.value_or(metrics_.left + whole_pixels(widest + 1.4 * em_));
    page_.title = chart.caption + (chart.method.empty() ? "" : ". " + chart.method);
    y_ = metrics_.top + chart.view.rows() * metrics_.cell_height + overhang / 3.0;
  }

  Page page() && {
    add_cells_and_route(page_, chart_, metrics_);
    add_level_names();
    add_axes();
    for (const std::string& line : {chart_.caption, chart_.method}) {
      if (line.empty()) continue;
      y_ += 1.5 * em_;
      add_label({1.0 * metrics_.left, y_}, line, 1, Label::Align::left, palette::ink);
    }
    add_legend();
    page_.height = whole_pixels(y_ + 1.9 * em_);
    return std::move(page_);
  }

 private:
  static constexpr double axis_text = 0.87;
  static constexpr double legend_text = 0.9;

  /// The size is a share of the caption's.
  void add_label(Position position, std::string text, double size, Label::Align align,
                 Rgb colour = palette::faint_ink) {
    page_.shapes.emplace_back(Label{position, std::move(text), size * em_, colour, align});
  }

  void add_level_names() {
    double previous = -em_;
    for (int row = 0; row < chart_.view.rows(); ++row) {
      const double y = metrics_.top + row * metrics_.cell_height;
      if (!chart_.begins_level(row) || y < previous + 1.2 * em_) continue;
      previous = y;
      add_label({metrics_.left - 0.6 * em_, y + 0.7 * em_}, level_name(chart_, row), axis_text,
                Label::Align::right);
    }
  }

  void add_axes() {
    if (chart_.axes == Axes::none) return;
    for (Tick& tick : row_ticks(chart_, 1.8 * em_ / metrics_.cell_height)) {
      add_label({metrics_.left - 0.6 * em_, metrics_.centre_of({0, tick.index}, chart_).y},
                std::move(tick.text), axis_text, Label::Align::right);
    }
    y_ += em_;
    const double widest = text_width(longest_text(column_ticks(chart_, 1)), axis_text * em_);
    for (Tick& tick : column_ticks(chart_, (widest + 0.9 * em_) / metrics_.cell_width)) {
      const double x = metrics_.centre_of({tick.index, chart_.view.rows() - 1}, chart_).x;
      if (x < widest / 2 || x + widest / 2 > page_.width) continue;
      add_label({x, y_}, std::move(tick.text), axis_text, Label::Align::centre);
    }
    y_ += 0.3 * em_;
  }

  /// The entries go from left to right, on as many lines as they need.
  void add_legend() {
    double x = page_.width;
    bool has_labels_below = false;
    for (const LegendEntry& entry : chart_.legend) {
      const int tile = whole_pixels(entry.labels.size() > 2 ? em_ / 5 : em_ / 8);
      const double swatch =
          entry.labels.empty() ? em_ : tile * static_cast<double>(entry.looks.size());
      const double width = swatch + 0.5 * em_ + text_width(entry.name, legend_text * em_);
      if (x + width > page_.width - em_) {
        x = metrics_.left;
        y_ += std::exchange(has_labels_below, false) ? 2.7 * em_ : 1.8 * em_;
      }
      add_swatch(entry, x, swatch);
      add_label({x + swatch + 0.5 * em_, y_}, entry.name, legend_text, Label::Align::left);
      has_labels_below |= !entry.labels.empty();
      x += width + 1.3 * em_;
    }
    if (has_labels_below) y_ += 0.6 * em_;
  }

  void add_swatch(const LegendEntry& entry, double x, double width) {
    const Look first = entry.looks.front();
    if (first == start_look || first == goal_look) {
      add_end_disc(page_, {x + em_ / 2, y_}, 1.15 * em_, first, em_);
      return;
    }
    if (first == route_look) {
      page_.shapes.emplace_back(Lines{{{{x, y_}, {x + em_, y_}}}, em_ / 4, first.colour});
      return;
    }
    const auto columns = static_cast<int>(entry.looks.size());
    Tiles tiles{whole_pixels(x),
                whole_pixels(y_ - em_ / 2),
                whole_pixels(width / columns),
                whole_pixels(em_),
                columns,
                1,
                {}};
    for (const Look look : entry.looks) tiles.colours.push_back(packed(look.colour));
    page_.shapes.emplace_back(std::move(tiles));

    for (std::size_t i = 0; i < entry.labels.size(); ++i) {
      const double share = static_cast<double>(i) / static_cast<double>(entry.labels.size() - 1);
      Label::Align align = Label::Align::centre;
      if (i == 0) align = Label::Align::left;
      if (i + 1 == entry.labels.size()) align = Label::Align::right;
      add_label({x + share * width, y_ + 1.2 * em_}, entry.labels[i], 0.8, align);
    }
  }

  const Chart& chart_;
  Metrics metrics_;
  double em_;
  Page page_;
  /// How far down the page has been filled.
  double y_;
};

}  // namespace

Page lay_out(const Chart& chart, std::optional<int> width) {
  // Past this size there is no room for a line between two cells that is thinner than they are.
  constexpr int max_side_with_lines = 200;
  if (!chart.thin_walls.empty() &&
      std::max(chart.view.columns(), chart.view.rows()) > max_side_with_lines) {
    return PageLayout(with_walls_as_cells(chart), width).page();
  }
  return PageLayout(chart, width).page();
}

}  // namespace leaper::pictures
