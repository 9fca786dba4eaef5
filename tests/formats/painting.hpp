#pragma once

#include <gif_lib.h>
#include <png.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <map>
// It needs <cstdio> first.
#include <jpeglib.h>

#include "formats/reading.hpp"

// Paints small pictures, and saves them in each format that is read.

namespace leaper::test {

using Paint = std::array<std::uint8_t, 3>;
using Paints = std::map<char, Paint>;

inline Paints usual_paints() {
  return {{'#', {0, 0, 0}},       {'.', {255, 255, 255}}, {'r', {230, 20, 20}},
          {'g', {20, 150, 40}},   {'b', {0, 0, 255}},     {'p', {243, 160, 160}},
          {'m', {140, 140, 140}}, {'l', {225, 225, 225}}, {'o', {255, 170, 0}}};
}

constexpr std::string_view winding_maze = "#.#####/#.....#/#####.#/#.....#/#.#####";

/// From rows such as "#r./#.g", with a block of `scale` by `scale` pixels for each character.
inline Image painted(std::string_view rows, int scale = 1, const Paints& paints = usual_paints()) {
  const auto width = static_cast<std::int64_t>(std::min(rows.find('/'), rows.size()));
  Image image{width * scale, (std::ssize(rows) + 1) / (width + 1) * scale, 3};
  image.pixels.resize(static_cast<std::size_t>(image.width * image.height * 3));
  std::uint8_t* out = image.pixels.data();
  for (std::int64_t y = 0; y < image.height; ++y) {
    for (std::int64_t x = 0; x < width; ++x) {
      const std::uint8_t* paint = paints.at(rows[y / scale * (width + 1) + x]).data();
      for (int byte = 0; byte < 3 * scale; ++byte) *out++ = paint[byte % 3];
    }
  }
  return image;
}

inline std::string ppm_of(const Image& image) {
  return "P6 " + std::to_string(image.width) + " " + std::to_string(image.height) + " 255\n" +
         std::string(image.pixels.begin(), image.pixels.end());
}

inline std::string rgb_png_of(const Image& image) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = image.width;
  png.height = image.height;
  png.format = PNG_FORMAT_RGB;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string file(size, '\0');
  png_image_write_to_memory(&png, file.data(), &size, 0, image.pixels.data(), 0, nullptr);
  return file.substr(0, size);
}

struct JpegStyle {
  int quality = 75;
  bool progressive = false;
};

/// An image of four channels is taken as CMYK.
inline std::string jpeg_of(Image image, JpegStyle style = {}) {
  jpeg_compress_struct info{};
  jpeg_error_mgr errors{};
  info.err = jpeg_std_error(&errors);
  jpeg_create_compress(&info);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&info, &bytes, &size);
  info.image_width = image.width;
  info.image_height = image.height;
  info.input_components = image.channels;
  info.in_color_space = image.channels == 4 ? JCS_CMYK : JCS_RGB;
  jpeg_set_defaults(&info);
  jpeg_set_quality(&info, style.quality, TRUE);
  if (style.progressive) jpeg_simple_progression(&info);
  jpeg_start_compress(&info, TRUE);
  for (std::int64_t y = 0; y < image.height; ++y) {
    JSAMPROW row = &image.pixels[y * image.width * image.channels];
    jpeg_write_scanlines(&info, &row, 1);
  }
  jpeg_finish_compress(&info);
  jpeg_destroy_compress(&info);
  std::string file(bytes, bytes + size);
  std::free(bytes);  // NOLINT(*-no-malloc)
  return file;
}

struct GifStyle {
  bool interlaced = false;
  int frames = 1;
};

/// The image may have 16 colours.
inline std::string gif_of(const Image& image, GifStyle style = {}) {
  std::map<Paint, GifPixelType> index_of;
  std::array<GifColorType, 16> colours{};
  std::vector<GifPixelType> indices;
  for (std::size_t at = 0; at < image.pixels.size(); at += 3) {
    const Paint paint{image.pixels[at], image.pixels[at + 1], image.pixels[at + 2]};
    indices.push_back(index_of.try_emplace(paint, index_of.size()).first->second);
    colours.at(indices.back()) = {paint[0], paint[1], paint[2]};
  }
  std::string file;
  const auto append = [](GifFileType* to, const GifByteType* bytes, int count) {
    static_cast<std::string*>(to->UserData)->append(bytes, bytes + count);
    return count;
  };
  GifFileType* gif = EGifOpen(&file, append, nullptr);
  gif->SWidth = static_cast<int>(image.width);
  gif->SHeight = static_cast<int>(image.height);
  const ColorMapObject palette{16, 4, false, colours.data()};
  EGifPutScreenDesc(gif, gif->SWidth, gif->SHeight, 8, 0, &palette);
  using Passes = std::vector<std::pair<int, int>>;
  const Passes passes = style.interlaced ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}};
  for (int frame = 0; frame < style.frames; ++frame) {
    EGifPutImageDesc(gif, 0, 0, gif->SWidth, gif->SHeight, style.interlaced, nullptr);
    for (const auto& [first, step] : passes) {
      for (std::int64_t y = first; y < image.height; y += step) {
        EGifPutLine(gif, &indices[y * image.width], gif->SWidth);
      }
    }
  }
  EGifCloseFile(gif, nullptr);
  return file;
}

inline std::string little_endian(std::int64_t value, int bytes) {
  std::string text;
  for (int byte = 0; byte < bytes; ++byte) text += static_cast<char>(value >> 8 * byte);
  return text;
}

/// Joins a BMP's header, with any masks and palette, to its pixels.
inline std::string bmp_file(const std::string& header, const std::string& pixels) {
  const std::int64_t offset = 14 + std::ssize(header);
  return "BM" + little_endian(offset + std::ssize(pixels), 8) + little_endian(offset, 4) + header +
         pixels;
}

inline std::string windows_header(std::int64_t width, std::int64_t height, int bits,
                                  int compression = 0) {
  return little_endian(40, 4) + little_endian(width, 4) + little_endian(height, 4) +
         little_endian(1, 2) + little_endian(bits, 2) + little_endian(compression, 4) +
         std::string(20, '\0');
}

inline std::string bmp_of(const Image& image) {
  std::string pixels;
  for (std::int64_t y = image.height; y-- > 0;) {
    for (std::int64_t x = 0; x < image.width; ++x) {
      const std::uint8_t* rgb = &image.pixels[(y * image.width + x) * 3];
      pixels += little_endian(rgb[0] << 16 | rgb[1] << 8 | rgb[2], 3);
    }
    pixels.resize((pixels.size() + 3) / 4 * 4);
  }
  return bmp_file(windows_header(image.width, image.height, 24), pixels);
}

}  // namespace leaper::test
