#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

namespace leaper::formats {

/// An opaque colour, with eight bits a channel.
class Colour {
 public:
  constexpr Colour() = default;
  constexpr Colour(int red, int green, int blue) : bits_(red << 16 | green << 8 | blue) {}
  static constexpr Colour of_grey(int grey) { return {grey, grey, grey}; }

  constexpr int red() const { return bits_ >> 16; }
  constexpr int green() const { return bits_ >> 8 & 255; }
  constexpr int blue() const { return bits_ & 255; }
  constexpr bool is_grey() const { return *this == of_grey(blue()); }
  /// Its luma, by Rec. 601.
  constexpr int grey() const { return (299 * red() + 587 * green() + 114 * blue() + 500) / 1000; }
  /// Its greatest channel less its least.
  constexpr int chroma() const {
    return std::max({red(), green(), blue()}) - std::min({red(), green(), blue()});
  }
  /// The greatest difference in any one channel.
  int distance_to(Colour other) const {
    return std::max({std::abs(red() - other.red()), std::abs(green() - other.green()),
                     std::abs(blue() - other.blue())});
  }

  friend constexpr bool operator==(Colour, Colour) = default;

 private:
  std::int32_t bits_ = 0;
};

/// The grey that ROS's map saver gives to unknown space.
inline constexpr int unknown_space_grey = 205;

/// Adds up colours to find their mean.
class ColourSum {
 public:
  void add(Colour colour, std::int64_t times) {
    red_ += colour.red() * times;
    green_ += colour.green() * times;
    blue_ += colour.blue() * times;
    count_ += times;
  }
  std::int64_t count() const { return count_; }
  /// Black if nothing was added.
  Colour mean() const {
    const auto of = [&](std::int64_t sum) { return static_cast<int>((sum + count_ / 2) / count_); };
    return count_ == 0 ? Colour() : Colour(of(red_), of(green_), of(blue_));
  }

 private:
  std::int64_t red_ = 0;
  std::int64_t green_ = 0;
  std::int64_t blue_ = 0;
  std::int64_t count_ = 0;
};

/// Fills `colours` with a row of pixels as they look against white. `channels` is as in Image.
void flatten_row(std::span<const std::uint8_t> pixels, int channels, std::span<Colour> colours);

/// Appends the colours to the pixels of an Image with one channel or three.
void append_colours(std::span<const Colour> colours, int channels,
                    std::vector<std::uint8_t>& pixels);

}  // namespace leaper::formats
