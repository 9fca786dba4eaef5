#include "formats/images/colour.hpp"

namespace leaper::formats {
namespace {

int over_white(int value, int alpha) { return 255 - ((255 - value) * alpha + 127) / 255; }

template <int Channels>
void flatten_pixels(const std::uint8_t* pixel, std::span<Colour> colours) {
  for (Colour& colour : colours) {
    const int alpha = Channels % 2 == 0 ? pixel[Channels - 1] : 255;
    const auto channel = [&](int index) {
      const int value = pixel[Channels < 3 ? 0 : index];
      return alpha == 255 ? value : over_white(value, alpha);
    };
    colour = {channel(0), channel(1), channel(2)};
    pixel += Channels;
  }
}

}  // namespace

void flatten_row(std::span<const std::uint8_t> pixels, int channels, std::span<Colour> colours) {
  if (channels == 1) return flatten_pixels<1>(pixels.data(), colours);
  if (channels == 2) return flatten_pixels<2>(pixels.data(), colours);
  if (channels == 3) return flatten_pixels<3>(pixels.data(), colours);
  flatten_pixels<4>(pixels.data(), colours);
}

void append_colours(std::span<const Colour> colours, int channels,
                    std::vector<std::uint8_t>& pixels) {
  const std::size_t first = pixels.size();
  pixels.resize(first + colours.size() * channels);
  std::uint8_t* out = pixels.data() + first;
  for (const Colour colour : colours) {
    if (channels == 3) {
      *out++ = colour.red();
      *out++ = colour.green();
    }
    *out++ = colour.blue();
  }
}

}  // namespace leaper::formats
