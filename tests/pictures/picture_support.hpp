#pragma once

#include <gmock/gmock.h>
#include <png.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/picture.hpp"
#include "leaper/read.hpp"
#include "leaper/solver.hpp"
#include "pictures/colour.hpp"

namespace leaper::test::drawing {

using pictures::Rgb;
namespace palette = pictures::palette;

inline const PictureOptions as_text{.format = PictureFormat::text};
inline const PictureOptions as_png{.format = PictureFormat::png};

inline Map map_of(std::string_view text, ReadOptions options = {}) {
  options.keep_appearance = true;
  return read_map(Source::memory(text), options);
}

inline Route solved(const Map& map, const SearchOptions& options = {}) {
  return Solver(map).solve(map.starts, map.goals, options);
}

inline Route route_along(Square start, std::initializer_list<Leg> legs) {
  Path path(start);
  for (const Leg leg : legs) path.append(leg.step, leg.count);
  const std::int64_t moves = path.size() - 1;
  return {Status::found, static_cast<double>(moves), moves, path};
}

/// A decoded picture.
struct Pixels {
  int width = 0;
  int height = 0;
  std::vector<Rgb> colours;

  Rgb at(int x, int y) const { return colours.at(static_cast<std::size_t>(y) * width + x); }
  int count(Rgb colour) const {
    return static_cast<int>(std::count(colours.begin(), colours.end(), colour));
  }

  /// The colour at a place on a map of so many columns, where square X,Y reaches 0.5 each way from
  /// X,Y. The map is found by its grey frame.
  Rgb on_map(int columns, double x, double y) const {
    const auto corner = std::find(colours.begin(), colours.end(), palette::unknown);
    const auto end = std::find(corner, colours.end(), palette::paper);
    const auto index = static_cast<int>(corner - colours.begin());
    const double cell = static_cast<double>(end - corner - 2) / columns;
    return at(index % width + 1 + static_cast<int>((x + 0.5) * cell),
              index / width + 1 + static_cast<int>((y + 0.5) * cell));
  }
};

inline Pixels pixels_of_png(const std::string& png) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  EXPECT_TRUE(png_image_begin_read_from_memory(&image, png.data(), png.size()));
  image.format = PNG_FORMAT_RGB;
  Pixels pixels{static_cast<int>(image.width), static_cast<int>(image.height),
                std::vector<Rgb>(std::size_t{image.width} * image.height)};
  EXPECT_TRUE(png_image_finish_read(&image, nullptr, pixels.colours.data(), 0, nullptr));
  return pixels;
}

}  // namespace leaper::test::drawing
