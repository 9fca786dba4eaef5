#include <png.h>

#include "leaper/error.hpp"
#include "pictures/page.hpp"

namespace leaper::pictures {

std::string to_png(const Bitmap& bitmap) {
  static_assert(sizeof(Rgb) == 3);
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(bitmap.width);
  image.height = static_cast<png_uint_32>(bitmap.height);
  image.format = PNG_FORMAT_RGB;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (!png_image_write_to_memory(&image, bytes.data(), &size, 0, bitmap.pixels.data(), 0,
                                 nullptr)) {
    throw Error(std::string("cannot make the PNG: ") + image.message);
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace leaper::pictures
