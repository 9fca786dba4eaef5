// Every image format, what is made of a picture, and the keys of a ROS map.

#include <zlib.h>

#include "check.hpp"
#include "leaper/output_file.hpp"

namespace {

/// Mends each chunk's checksum, without which no changed PNG would get past its header.
std::string with_checksums(std::string png) {
  auto* bytes = reinterpret_cast<unsigned char*>(png.data());
  for (std::size_t at = 8; png.starts_with("\x89PNG") && at + 12 <= png.size();) {
    std::size_t length = 0;
    for (int byte = 0; byte < 4; ++byte) length = length << 8 | bytes[at++];
    if (at + length + 8 > png.size()) break;
    const auto sum = crc32_z(0, bytes + at, length + 4);
    at += length + 4;
    for (int shift = 24; shift >= 0; shift -= 8) bytes[at++] = sum >> shift;
  }
  return png;
}

/// The key that names the image. A second such key is refused, so no other file can be opened.
std::string image_key() {
  leaper::write_file("ros.pgm", "P2 3 2 255 0 205 254 100 254 254");
  return "image: \"ros.pgm\"\n";
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using leaper::Format;
  const leaper::fuzz::Case input(data, size);
  const bool more = input.choice % 4 >= 2;
  leaper::ReadOptions options{.format = Format::image, .keep_appearance = more};
  if (input.choice % 2 == 0) {
    options.need_start = more;
    if (input.choice % 8 >= 4) options.cell = input.choice / 8 % 3 + 1;
    if (input.choice / 32 % 2 == 1) options.threshold = 100;
    options.invert = input.choice / 64 % 2 == 1;
    options.unknown_is_open = input.choice / 128 == 1;
    leaper::fuzz::check_maps(with_checksums(std::string(input.file)), options);
  } else {
    static const std::string key = image_key();
    options.format = Format::ros;
    options.radius = more ? 0.1 : 0;
    leaper::fuzz::check_maps(key + std::string(input.file), options);
  }
  return 0;
}
