#include "formats/images/colour_patches.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "formats/images/regions.hpp"

namespace leaper::formats {
namespace {

constexpr int faint_chroma = 40;
constexpr int strong_chroma = 100;

using Channels = std::array<double, 3>;

Channels difference(Colour a, Colour b) {
  return {1.0 * a.red() - b.red(), 1.0 * a.green() - b.green(), 1.0 * a.blue() - b.blue()};
}

double dot(const Channels& a, const Channels& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

/// Whether two colours' hues are within about 25 degrees.
bool have_one_hue(Colour a, Colour b) {
  const auto hue_of = [](Colour colour) {
    return difference(colour, Colour::of_grey((colour.red() + colour.green() + colour.blue()) / 3));
  };
  const double product = dot(hue_of(a), hue_of(b));
  return product > 0 &&
         product * product > 0.82 * dot(hue_of(a), hue_of(a)) * dot(hue_of(b), hue_of(b));
}

/// What is left of a colour when the nearest blend of two others is taken from it.
Channels beyond_blend(Colour colour, Colour one, Colour other) {
  const Channels blend = difference(other, one);
  Channels rest = difference(colour, one);
  const double share = std::clamp(dot(rest, blend) / std::max(dot(blend, blend), 1.0), 0.0, 1.0);
  for (std::size_t channel = 0; channel < 3; ++channel) rest[channel] -= share * blend[channel];
  return rest;
}

/// Whether a colour has this much chroma, and neither the floor nor the walls explain it.
bool is_marking(Colour colour, Colour floor, Colour wall, int chroma = strong_chroma) {
  if (colour.chroma() < chroma) return false;
  if (wall.chroma() >= faint_chroma && have_one_hue(colour, wall)) return false;
  const auto [least, most] = std::ranges::minmax(beyond_blend(colour, floor, wall));
  return most - least >= chroma;
}

/// Adds the pixels nearby that are more like the patch than like a wall, so that they do not
/// enclose it.
void add_fringe(Patch& patch, const Bitmap& bitmap, const Tones& tones, Colour wall) {
  constexpr Step reach{3, 3};
  const Bounds near{patch.bounds.first - reach, patch.bounds.last + reach};
  const Bounds whole{{0, 0}, {bitmap.width() - 1, bitmap.height() - 1}};
  const Colour own = patch.colours.mean();
  const auto is_fringe = [&](Colour colour) {
    const Channels from_patch = beyond_blend(colour, tones.floor, own);
    const Channels from_wall = beyond_blend(colour, tones.floor, wall);
    return !tones.is_floor(colour) && !is_marking(colour, tones.floor, wall) &&
           colour.chroma() >= faint_chroma / 2 &&
           dot(from_patch, from_patch) < dot(from_wall, from_wall);
  };
  std::set<Square> fringe;
  for (std::size_t next = 0; next < patch.pixels.size(); ++next) {
    for (const Step step : four_sides) {
      const Square pixel = patch.pixels[next] + step;
      if (near.contains(pixel) && whole.contains(pixel) && is_fringe(bitmap.at(pixel)) &&
          fringe.insert(pixel).second) {
        patch.pixels.push_back(pixel);
      }
    }
  }
  tidy_squares(patch.pixels);
}

bool is_small(const Patch& patch, const Bitmap& bitmap) {
  const std::int64_t side = std::max(patch.bounds.width(), patch.bounds.height());
  return side <= 2 || 3 * side <= std::max(bitmap.width(), bitmap.height());
}

/// Whether two patches are only the strongest spots of a fainter mark, such as a drawn route.
bool are_part_of_more(const std::vector<Patch>& two, const Bitmap& bitmap, const Tones& tones,
                      Colour wall) {
  std::int64_t coloured = 0;
  bitmap.count_colours([&](Colour colour, std::int64_t count) {
    if (is_marking(colour, tones.floor, wall, faint_chroma) && !tones.is_floor(colour))
      coloured += count;
  });
  return coloured > 2 * (std::ssize(two[0].pixels) + std::ssize(two[1].pixels));
}

std::vector<Patch> patches_apart_from(Colour wall, const Bitmap& bitmap, const Tones& tones) {
  const Regions regions(
      bitmap.where([&](Colour colour) { return is_marking(colour, tones.floor, wall); }),
      Regions::Joined::by_corners_too);
  std::vector<Patch> patches;
  for (const Bounds& bounds : regions.bounds()) patches.push_back({.bounds = bounds});
  const auto visit_pixels = [&](auto visit) {
    for (const Regions::Run& run : regions.runs()) {
      for (Square pixel{run.first, run.y}; pixel.x < run.end; ++pixel.x) {
        visit(patches[run.region], pixel);
      }
    }
  };
  visit_pixels([&](Patch& patch, Square pixel) { patch.colours.add(bitmap.at(pixel), 1); });
  if (patches.size() == 2 && is_small(patches[0], bitmap) && is_small(patches[1], bitmap)) {
    visit_pixels([](Patch& patch, Square pixel) { patch.pixels.push_back(pixel); });
    for (Patch& patch : patches) add_fringe(patch, bitmap, tones, wall);
    if (are_part_of_more(patches, bitmap, tones, wall)) {
      for (Patch& patch : patches) patch.pixels.clear();
    }
  }
  return patches;
}

}  // namespace

bool Patch::is_green() const {
  constexpr int lead = 24;
  const Colour colour = colours.mean();
  return colour.green() - std::max(colour.red(), colour.blue()) > lead;
}

Square Patch::middle() const {
  return {(bounds.first.x + bounds.last.x) / 2, (bounds.first.y + bounds.last.y) / 2};
}

std::vector<Patch> find_patches(const Bitmap& bitmap, const Tones& tones) {
  const Colour wall = tones.wall.value_or(Colour());
  std::vector<Patch> patches = patches_apart_from(wall, bitmap, tones);
  // In a field with few walls, the colour that was taken for theirs may be that of one end.
  if (patches.size() == 1 && wall.chroma() >= strong_chroma) {
    std::vector<Patch> all = patches_apart_from(Colour(), bitmap, tones);
    if (mark_the_ends(all)) return all;
  }
  return patches;
}

}  // namespace leaper::formats
