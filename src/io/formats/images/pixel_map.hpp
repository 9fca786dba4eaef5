#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "formats/images/colour_patches.hpp"
#include "formats/images/decoders.hpp"
#include "formats/readers.hpp"

namespace leaper::formats {

/// What each shade of grey stands for.
struct Shades {
  /// The shade of a pixel that is not opaque. Unless it stands for unknown space, such a pixel is
  /// seen against white, as a viewer shows it.
  static constexpr std::uint16_t transparent = 256;
  /// The grey that ROS's map saver gives to unknown space.
  static constexpr std::uint8_t unknown_grey = 205;

  /// Terrain::open, wall or unknown.
  std::array<Terrain, transparent + 1> terrain{};
  bool unknown_is_open = false;
  /// Whether a pixel's shade is its Rec. 601 luma, as for ROS, and not the mean of its colours.
  bool weighs_colours = false;

  /// Light is open.
  static Shades of_picture();
};

/// Turns an image into a map, one pixel a square.
class PixelMap final : public PixelSink {
 public:
  PixelMap(const Shades& shades, bool keep_image);

  void begin(std::int64_t width, std::int64_t height, int channels) override;
  void add_row(std::span<const std::uint8_t> pixels) override;
  void note(std::string text) override { notes_.push_back(std::move(text)); }

  /// Whether some opaque pixel has this shade.
  bool has_shade(int shade) const { return seen_[static_cast<std::size_t>(shade)]; }
  /// Whether Shades::unknown_grey is there by design, and not as one shade of many.
  bool has_unknown_grey() const;
  const ColourPatches& colours() const { return colours_; }
  Map finish() &&;

 private:
  void flatten(std::span<const std::uint8_t> pixels);

  Shades shades_;
  bool has_unknown_;
  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  int channels_ = 1;
  std::vector<std::uint64_t> open_;
  std::vector<std::uint64_t> unknown_;
  std::optional<Image> image_;
  std::array<bool, Shades::transparent + 1> seen_{};
  std::vector<std::uint8_t> flat_;  // one row, without alpha
  std::vector<std::uint16_t> shade_;
  std::int64_t unknown_greys_ = 0;
  ColourPatches colours_;
  std::vector<std::string> notes_;
};

}  // namespace leaper::formats
