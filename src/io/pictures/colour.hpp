#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>

namespace leaper::pictures {

struct Rgb {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  friend constexpr auto operator<=>(const Rgb&, const Rgb&) = default;
};

constexpr Rgb rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

/// The inverse of rgb(), which is also Cairo's layout of a pixel.
constexpr std::uint32_t packed(Rgb colour) {
  return static_cast<std::uint32_t>(colour.red << 16 | colour.green << 8 | colour.blue);
}

/// Returns `a` at a share of 0, `b` at a share of 1, and a blend of the two in between.
inline Rgb mix(Rgb a, Rgb b, double share) {
  const auto channel = [share](int from, int to) {
    return static_cast<std::uint8_t>(from + std::lround((to - from) * share));
  };
  return {channel(a.red, b.red), channel(a.green, b.green), channel(a.blue, b.blue)};
}

/// Tints a background by multiplying. A background of the colour `blank` becomes exactly `ink`, and
/// a darker one stays darker.
inline Rgb tinted(Rgb background, Rgb blank, Rgb ink) {
  const auto channel = [](int below, int bare, int above) {
    return static_cast<std::uint8_t>(std::min(below * above / bare, 255));
  };
  return {channel(background.red, blank.red, ink.red),
          channel(background.green, blank.green, ink.green),
          channel(background.blue, blank.blue, ink.blue)};
}

/// A colour scale, given by its colours at equal steps from 0 to 1.
using Ramp = std::span<const Rgb>;

inline Rgb along(Ramp ramp, double share) {
  const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(ramp.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(place), ramp.size() - 2);
  return mix(ramp[stop], ramp[stop + 1], place - static_cast<double>(stop));
}

class MeanColour {
 public:
  void add(Rgb colour) {
    red_ += colour.red;
    green_ += colour.green;
    blue_ += colour.blue;
    ++count_;
  }
  int count() const { return count_; }
  /// At least one colour must have been added.
  Rgb mean() const {
    return {static_cast<std::uint8_t>(red_ / count_), static_cast<std::uint8_t>(green_ / count_),
            static_cast<std::uint8_t>(blue_ / count_)};
  }

 private:
  int red_ = 0;
  int green_ = 0;
  int blue_ = 0;
  int count_ = 0;
};

/// Colours that must be told apart differ in lightness or along the blue to yellow axis, as nearly
/// all colour-blind readers see those differences. Starts and goals also carry a letter.
namespace palette {

constexpr Rgb paper = rgb(0xffffff);
constexpr Rgb ink = rgb(0x232a3b);
constexpr Rgb faint_ink = rgb(0x667085);
constexpr Rgb floor = rgb(0xf7f5f0);
constexpr Rgb dark_square = rgb(0xe3dfd6);
constexpr Rgb wall = rgb(0x2c3550);
constexpr Rgb magma = rgb(0xff9416);
constexpr Rgb unknown = rgb(0xb4b8c2);
constexpr Rgb near_wall = rgb(0xf3dfa2);
constexpr Rgb route = rgb(0xd81b60);
constexpr Rgb on_a_route = rgb(0xf9b4cd);
constexpr Rgb start = rgb(0x0b62c4);
constexpr Rgb goal = rgb(0x8f0d3f);
constexpr Rgb key = rgb(0xffe066);
constexpr Rgb door = rgb(0x8a5a19);
constexpr Rgb portal = rgb(0xc3adf7);
constexpr Rgb to_visit = rgb(0x7fd8a8);
constexpr Rgb broken = rgb(0x9aa3bd);
constexpr Rgb arrow = rgb(0xd6e4f0);
constexpr Rgb free = rgb(0x8fdcb8);
constexpr Rgb frontier = rgb(0x62c96c);
constexpr Rgb just_expanded = rgb(0x5c7cf0);

inline constexpr std::array spread{rgb(0xffb259), rgb(0xffe6c4)};
inline constexpr std::array explored{rgb(0xcdf4f6), rgb(0xa5dcf4), rgb(0x8fb2f2)};
inline constexpr std::array cheap{floor, rgb(0xbfe8d4)};
inline constexpr std::array costly{floor, rgb(0xecd9a4), rgb(0xc4a05a)};
/// This scale grows steadily darker from near to far, in the manner of viridis.
inline constexpr std::array heat{rgb(0xfdf08a), rgb(0xb5de3f), rgb(0x55c667), rgb(0x1fa187),
                                 rgb(0x2a7a9b), rgb(0x45549f), rgb(0x62308f)};

}  // namespace palette

/// Chooses a colour for text on this background.
inline Rgb legible_on(Rgb colour) {
  return 3 * colour.red + 6 * colour.green + colour.blue > 1400 ? palette::ink : palette::paper;
}

}  // namespace leaper::pictures
