#include "pictures/page.hpp"

namespace leaper::pictures {
namespace {

class Canvas {
 public:
  Canvas(int width, int height)
      : bitmap_{width, height,
                std::vector<Rgb>(static_cast<std::size_t>(width) * height, palette::paper)},
        coverage_(bitmap_.pixels.size()) {}

  void operator()(const Mosaic& mosaic) {
    const Bitmap& tiles = mosaic.tiles;
    const int width = std::min(tiles.width * mosaic.tile_width, bitmap_.width - mosaic.left);
    const int height = std::min(tiles.height * mosaic.tile_height, bitmap_.height - mosaic.top);
    for (int y = 0; y < height; ++y) {
      const Rgb* row =
          &tiles.pixels[static_cast<std::size_t>(y / mosaic.tile_height) * tiles.width];
      for (int x = 0; x < width; ++x) {
        bitmap_.pixels[index_of(mosaic.left + x, mosaic.top + y)] = row[x / mosaic.tile_width];
      }
    }
  }

  void operator()(const Stroke& stroke) {
    trace(stroke);
    fill(stroke.colour);
  }

  void operator()(const Polygon& polygon) {
    const std::vector<Spot>& corners = polygon.corners;
    const auto [left, right] = std::ranges::minmax(corners, {}, &Spot::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Spot::y);
    for (int y = std::max(static_cast<int>(top.y), 0); y <= bottom.y && y < bitmap_.height; ++y) {
      for (int x = std::max(static_cast<int>(left.x), 0); x <= right.x && x < bitmap_.width; ++x) {
        double depth = 0.5;
        Spot from = corners.back();
        for (const Spot to : corners) {
          const double cross =
              (to.x - from.x) * (y + 0.5 - from.y) - (to.y - from.y) * (x + 0.5 - from.x);
          depth = std::min(depth, cross / std::hypot(to.x - from.x, to.y - from.y));
          from = to;
        }
        Rgb& pixel = bitmap_.pixels[index_of(x, y)];
        pixel = mix(pixel, polygon.colour, std::max(depth + 0.5, 0.0));
      }
    }
  }

  void operator()(const Label& label) {
    for (const Stroke& stroke : lettering(label)) trace(stroke);
    fill(label.colour);
  }

  Bitmap bitmap() && { return std::move(bitmap_); }

 private:
  std::size_t index_of(int x, int y) const {
    return static_cast<std::size_t>(y) * bitmap_.width + x;
  }

  /// A long line goes in short pieces, as the box round a slanting one is mostly empty.
  void trace(const Stroke& stroke) {
    Spot from = stroke.points.front();
    for (const Spot to : stroke.points) {
      const double pieces = 1 + std::floor(std::hypot(to.x - from.x, to.y - from.y) / 16);
      const Spot piece{(to.x - from.x) / pieces, (to.y - from.y) / pieces};
      for (int i = 0; i < pieces; ++i) {
        cover({from.x + i * piece.x, from.y + i * piece.y}, piece, stroke.width / 2);
      }
      from = to;
    }
  }

  /// Covers each pixel by how far its centre is within `radius` of the segment.
  void cover(Spot from, Spot offset, double radius) {
    const auto span = [radius](double start, double length, int size) {
      return std::pair(
          std::max(static_cast<int>(start + std::min(length, 0.0) - radius - 1), 0),
          std::min(static_cast<int>(start + std::max(length, 0.0) + radius + 1), size - 1));
    };
    const auto [left, right] = span(from.x, offset.x, bitmap_.width);
    const auto [top, bottom] = span(from.y, offset.y, bitmap_.height);
    const double squared = std::max(offset.x * offset.x + offset.y * offset.y, 1e-9);
    for (int y = top; y <= bottom; ++y) {
      for (int x = left; x <= right; ++x) {
        Spot gap{x + 0.5 - from.x, y + 0.5 - from.y};
        const double share = std::clamp((gap.x * offset.x + gap.y * offset.y) / squared, 0.0, 1.0);
        gap = {gap.x - share * offset.x, gap.y - share * offset.y};
        const double depth = radius + 0.5 - std::sqrt(gap.x * gap.x + gap.y * gap.y);
        const auto covered = static_cast<std::uint8_t>(255 * std::clamp(depth, 0.0, 1.0));
        std::uint8_t& coverage = coverage_[index_of(x, y)];
        if (coverage == 0 && covered > 0) touched_.push_back(index_of(x, y));
        coverage = std::max(coverage, covered);
      }
    }
  }

  /// Inks each covered pixel once, so that a line is no darker where it meets itself.
  void fill(Rgb colour) {
    for (const std::size_t index : touched_) {
      bitmap_.pixels[index] = mix(bitmap_.pixels[index], colour, coverage_[index] / 255.0);
      coverage_[index] = 0;
    }
    touched_.clear();
  }

  Bitmap bitmap_;
  std::vector<std::uint8_t> coverage_;
  std::vector<std::size_t> touched_;
};

}  // namespace

Bitmap rasterise(const Page& page) {
  Canvas canvas(page.width, page.height);
  for (const auto& shape : page.shapes) std::visit(canvas, shape);
  return std::move(canvas).bitmap();
}

}  // namespace leaper::pictures
