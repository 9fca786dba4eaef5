#include <fmt/format.h>

#include <map>

#include "pictures/page.hpp"

namespace leaper::pictures {
namespace {

/// A larger mosaic is far smaller as an embedded PNG than as rectangles.
constexpr std::size_t most_vector_tiles = 20'000;

std::string hex(Rgb colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t first = 0; first < bytes.size(); first += 3) {
    const std::string_view three = bytes.substr(first, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < three.size(); ++i) {
      bits |= std::uint32_t{static_cast<std::uint8_t>(three[i])} << (16 - 8 * i);
    }
    for (std::size_t i = 0; i < 4; ++i) {
      text += i <= three.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
  }
  return text;
}

std::string element(const Mosaic& mosaic) {
  const Bitmap& tiles = mosaic.tiles;
  if (tiles.pixels.size() > most_vector_tiles) {
    return fmt::format(R"(<image x="{}" y="{}" width="{}" height="{}" preserveAspectRatio="none" )"
                       R"(image-rendering="optimizeSpeed" style="image-rendering:pixelated" )"
                       R"(xlink:href="data:image/png;base64,{}"/>)",
                       mosaic.left, mosaic.top, tiles.width * mosaic.tile_width,
                       tiles.height * mosaic.tile_height, base64(to_png(tiles)));
  }

  // One path a colour, made of its runs along the rows.
  std::map<Rgb, std::string> runs;
  for (int y = 0; y < tiles.height; ++y) {
    const Rgb* row = &tiles.pixels[static_cast<std::size_t>(y) * tiles.width];
    for (int x = 0, end = 0; x < tiles.width; x = end) {
      while (end < tiles.width && row[end] == row[x]) ++end;
      runs[row[x]] += fmt::format("M{0} {1}h{2}v1h-{2}z", x, y, end - x);
    }
  }
  std::string group = fmt::format(
      R"svg(<g transform="translate({} {}) scale({} {})" shape-rendering="crispEdges">)svg",
      mosaic.left, mosaic.top, mosaic.tile_width, mosaic.tile_height);
  for (const auto& [colour, path] : runs) {
    group += fmt::format("\n<path fill=\"{}\" d=\"{}\"/>", hex(colour), path);
  }
  return group + "\n</g>";
}

std::string element(const Stroke& stroke) {
  if (stroke.points.size() == 1) {
    return fmt::format(R"(<circle cx="{:g}" cy="{:g}" r="{:g}" fill="{}"/>)", stroke.points[0].x,
                       stroke.points[0].y, stroke.width / 2, hex(stroke.colour));
  }
  std::string points;
  for (const Spot point : stroke.points) points += fmt::format("{:g},{:g} ", point.x, point.y);
  points.pop_back();
  return fmt::format(R"(<polyline fill="none" stroke="{}" stroke-width="{:g}" points="{}"/>)",
                     hex(stroke.colour), stroke.width, points);
}

std::string element(const Polygon& polygon) {
  std::string points;
  for (const Spot corner : polygon.corners)
    points += fmt::format("{:.1f},{:.1f} ", corner.x, corner.y);
  points.pop_back();
  return fmt::format(R"(<polygon fill="{}" points="{}"/>)", hex(polygon.colour), points);
}

std::string element(const Label& label) {
  constexpr std::array<std::string_view, 3> anchors{"start", "middle", "end"};
  return fmt::format(
      R"(<text x="{:g}" y="{:g}" font-size="{:g}" fill="{}" text-anchor="{}">{}</text>)",
      label.spot.x, label.spot.y + 0.36 * label.size, label.size, hex(label.colour),
      anchors[static_cast<std::size_t>(label.align)], label.text);
}

}  // namespace

std::string to_svg(const Page& page) {
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
      R"(width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" font-family="sans-serif" )"
      R"(stroke-linecap="round" stroke-linejoin="round">)"
      "\n<title>{2}</title>\n<rect width=\"{0}\" height=\"{1}\" fill=\"{3}\"/>\n",
      page.width, page.height, page.title, hex(palette::paper));
  for (const auto& shape : page.shapes) {
    svg += std::visit([](const auto& part) { return element(part); }, shape) + "\n";
  }
  return svg + "</svg>\n";
}

}  // namespace leaper::pictures
