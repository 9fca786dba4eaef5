#include "formats/codecs/codec_support.hpp"

#include <libexif/exif-data.h>

#include <memory>
#include <new>
#include <vector>

#include "board/grid_internals.hpp"

namespace leaper::formats {

Error damaged_image(std::string_view kind, std::string_view reason, const Location& where) {
  return refusal(where, "this {} is damaged or cut short ({}); save it again", kind, reason);
}

Error unusual_image(std::string_view kind, std::string_view feature, const Location& where) {
  return refusal(where, "a {} with {} cannot be read; save it as PNG", kind, feature);
}

Error animated_image(std::string_view kind, const Location& where) {
  return refusal(where, "this {} has several frames; save the one that is the map by itself", kind);
}

std::span<const std::uint8_t> whole_image_file(Input& input) {
  constexpr std::size_t max_bytes = std::size_t{1} << 30;
  const std::string_view file = input.peek(max_bytes + 1);
  if (file.size() > max_bytes) {
    throw refusal(input.at(0), "the image is past the limit of {} bytes", max_bytes);
  }
  return {reinterpret_cast<const std::uint8_t*>(file.data()), file.size()};
}

void check_held_size(std::int64_t width, std::int64_t height, const Location& where) {
  constexpr std::int64_t max_pixels = std::int64_t{1} << 27;
  check_grid_size(width, height, where);
  if (width * height > max_pixels) {
    throw refusal(where,
                  "an image of {}x{} is past the limit of {} pixels for JPEG, GIF and "
                  "BMP; convert it to PNG",
                  width, height, max_pixels);
  }
}

int exif_orientation(std::span<const std::uint8_t> tiff) {
  const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(exif_data_new(), exif_data_unref);
  if (!exif) throw std::bad_alloc();
  // Otherwise libexif adds and removes tags to make the data conform.
  exif_data_unset_option(exif.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
  std::vector<std::uint8_t> block{'E', 'x', 'i', 'f', 0, 0};
  for (const std::uint8_t byte : tiff) block.push_back(byte);
  exif_data_load_data(exif.get(), block.data(), static_cast<unsigned>(block.size()));

  const ExifEntry* entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size != 2) return 1;
  const int code = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
  return code >= 1 && code <= 8 ? code : 1;
}

}  // namespace leaper::formats
