#pragma once

#include "pictures/page.hpp"

namespace leaper::pictures {

/// The sizes of a chart on its page, in pixels.
struct Metrics {
  /// The side of a cell. Hexagons, and the cells of a long thin map, differ in width or height.
  int cell = 1;
  int cell_width = 1;
  int cell_height = 1;
  /// The size of the caption's text. Margins and lines are in proportion to it.
  double em = 1;
  /// The top left corner of the cells.
  int left = 0;
  int top = 0;

  Position centre_of(Place place, const Chart& chart) const {
    const double column = place.column + (chart.is_shifted(place.row) ? 1 : 0.5);
    return {left + column * cell_width, top + (place.row + 0.5) * cell_height};
  }
};

/// Adds the shapes of the cells, and of all that lies on them.
void add_cells_and_route(Page& page, const Chart& chart, const Metrics& metrics);
/// Adds the disc that stands for a start or a goal, with a white rim.
void add_end_disc(Page& page, Position centre, double diameter, Look look, double em);

}  // namespace leaper::pictures
