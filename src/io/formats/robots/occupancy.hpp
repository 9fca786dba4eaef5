#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "formats/images/colour.hpp"
#include "formats/images/decoders.hpp"
#include "leaper/read.hpp"

namespace leaper::formats {

/// What each grey of a ROS map's image stands for.
struct Shades {
  /// Terrain::open, wall or unknown.
  std::array<Terrain, 256> terrain{};
  /// Otherwise a pixel that is not opaque is seen against white.
  bool transparent_is_unknown = true;
};

/// Turns a ROS map's image into a map as its rows arrive. As in ROS, the rows count as they are
/// stored, whatever orientation the file asks of a viewer.
class OccupancyGrid final : public PixelSink {
 public:
  OccupancyGrid(const Shades& shades, const ReadOptions& options);

  void begin(std::int64_t width, std::int64_t height, int channels) override;
  void add_row(std::span<const std::uint8_t> pixels) override;
  Map finish() &&;

 private:
  Shades shades_;
  bool unknown_is_open_;
  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  int channels_ = 1;
  std::vector<std::uint64_t> open_;
  std::vector<std::uint64_t> unknown_;
  std::optional<Image> image_;
  std::vector<Colour> row_;
};

}  // namespace leaper::formats
