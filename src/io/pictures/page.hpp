#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "pictures/chart.hpp"

namespace leaper::pictures {

/// A position in pixels from the top left of the page.
struct Position {
  double x = 0;
  double y = 0;
};

using Polyline = std::vector<Position>;

/// A grid of coloured rectangles, whose edges lie between pixels.
struct Tiles {
  int left = 0;
  int top = 0;
  int tile_width = 1;
  int tile_height = 1;
  int columns = 1;
  int rows = 1;
  /// Their packed() colours, row after row.
  std::vector<std::uint32_t> colours;
};

/// Lines with round ends and corners.
struct Lines {
  std::vector<Polyline> lines;
  double width = 1;
  Rgb colour;
  bool dotted = false;
};

struct Discs {
  std::vector<Position> centres;
  double diameter = 1;
  Rgb colour;
};

struct Polygons {
  std::vector<Polyline> outlines;
  Rgb colour;
};

struct Label {
  /// A symbol is centred both ways by its own outline, so that it sits well in a disc.
  enum class Align { left, centre, right, symbol };

  /// It lies half way up the capital letters.
  Position position;
  std::string text;
  double size = 14;
  Rgb colour = palette::ink;
  Align align = Align::centre;
  bool bold = false;
};

/// Shapes on white paper, from back to front.
struct Page {
  int width = 0;
  int height = 0;
  /// The caption, which a PDF or an SVG also stores as its title.
  std::string title;
  std::vector<std::variant<Tiles, Lines, Discs, Polygons, Label>> shapes;
};

/// Lays out a chart on a page of this width, or else on one that is just wide enough.
Page lay_out(const Chart& chart, std::optional<int> width = {});

/// Measures text in the font that labels are drawn with.
double text_width(const std::string& text, double size);

std::string to_svg(const Page& page);
std::string to_pdf(const Page& page);
std::string to_png(const Page& page);
/// Returns packed() colours, row after row.
std::vector<std::uint32_t> to_pixels(const Page& page);

/// Makes Cairo's SVG fit to be embedded in a web page, and gives it a title.
std::string finish_svg(std::string svg, const std::string& title);

}  // namespace leaper::pictures
