#pragma once

#include <string>
#include <variant>
#include <vector>

#include "pictures/chart.hpp"

namespace leaper::pictures {

/// In pixels from the top left of the page.
struct Spot {
  double x = 0;
  double y = 0;
};

/// Colours row after row.
struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<Rgb> pixels;
};

/// A bitmap whose pixels are each enlarged to a rectangle.
struct Mosaic {
  int left = 0;
  int top = 0;
  int tile_width = 1;
  int tile_height = 1;
  Bitmap tiles;
};

/// Drawn with a round pen, so one point makes a disc.
struct Stroke {
  std::vector<Spot> points;
  double width = 1;
  Rgb colour;
};

/// Convex and filled, with its corners clockwise.
struct Polygon {
  std::vector<Spot> corners;
  Rgb colour;
};

struct Label {
  /// Allow this share of the size for each character.
  static constexpr double advance = 0.62;
  enum class Align { left, centre, right };

  /// Half way up the text.
  Spot spot;
  /// The library's own words and numbers, in the characters that lettering() knows.
  std::string text;
  double size = 14;
  Rgb colour = palette::ink;
  Align align = Align::centre;
};

/// Shapes on white paper, from back to front.
struct Page {
  int width = 0;
  int height = 0;
  std::string title;
  std::vector<std::variant<Mosaic, Stroke, Polygon, Label>> shapes;
};

Page lay_out(const Chart& chart);

std::string to_svg(const Page& page);
Bitmap rasterise(const Page& page);
std::string to_png(const Bitmap& bitmap);

/// A label as pen strokes, so that a PNG needs no font and is the same everywhere.
std::vector<Stroke> lettering(const Label& label);

}  // namespace leaper::pictures
