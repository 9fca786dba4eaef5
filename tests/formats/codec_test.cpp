#include <zlib.h>

#include "formats/painting.hpp"

namespace leaper::test {
namespace {

using namespace std::string_literals;

std::vector<std::string> in_every_codec(const Image& image) {
  return {rgb_png_of(image),
          jpeg_of(image),
          jpeg_of(image, {.progressive = true}),
          gif_of(image),
          gif_of(image, {.interlaced = true}),
          bmp_of(image),
          ppm_of(image)};
}

/// Puts a chunk after the header of a PNG.
std::string with_chunk(std::string png, const std::string& name, const std::string& data) {
  const auto big_endian = [](std::uint64_t value) {
    const std::string bytes = little_endian(static_cast<std::int64_t>(value), 4);
    return std::string(bytes.rbegin(), bytes.rend());
  };
  const std::string body = name + data;
  const auto sum = crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size());
  return png.insert(33, big_endian(data.size()) + body + big_endian(sum));
}

TEST(Codecs, GiveTheSameMaze) {
  const Image image = painted(winding_maze, 6);
  const Grid expected = map_from_image(image).grid;
  for (const std::string& file : in_every_codec(image)) {
    EXPECT_EQ(map_of(file).grid, expected) << file.substr(0, 4);
  }
}

TEST(Codecs, RefuseAFileThatIsCutAnywhere) {
  for (const std::string& file : in_every_codec(painted(winding_maze))) {
    for (std::size_t kept = 0; kept < file.size(); ++kept) {
      EXPECT_THROW(map_of(file.substr(0, kept), {.format = Format::image, .threshold = 128}), Error)
          << file.substr(0, 4) << " cut to " << kept;
    }
  }
}

TEST(Codecs, RefuseAJpegThatLacksPartOfItsScans) {
  for (const bool progressive : {false, true}) {
    const std::string whole = jpeg_of(painted(winding_maze, 10), {.progressive = progressive});
    const std::size_t first = whole.find("\xFF\xDA");
    for (const std::size_t kept : {first, (first + whole.size()) / 2, whole.rfind("\xFF\xDA")}) {
      EXPECT_THAT(reading_of(whole.substr(0, kept) + "\xFF\xD9"), HasSubstr("damaged or cut short"))
          << kept;
    }
  }
}

TEST(Codecs, CheckTheSizeBeforeDecoding) {
  const auto gif_claiming = [](const std::string& size) {
    return reading_of(gif_of(painted("#.")).replace(6, 4, size));
  };
  EXPECT_THAT(gif_claiming("\x40\x9C\x40\x9C"), HasSubstr("40000x40000 is past the limit"));
  EXPECT_THAT(gif_claiming("\x20\x4E\x20\x4E"), HasSubstr("20000x20000 is past the limit"));
  EXPECT_THAT(gif_claiming("\x10\x27\x10\x27"), HasSubstr("not of the picture's size"));
  std::string jpeg = jpeg_of(painted("#."), {.progressive = true});
  EXPECT_THAT(reading_of(jpeg.replace(jpeg.find("\xFF\xC2") + 5, 4, "\x27\x10\x27\x10")),
              HasSubstr("too short for its size"));
  EXPECT_THAT(reading_of(bmp_file(windows_header(10000, 10000, 24), "")), HasSubstr("cut short"));
}

TEST(Codecs, RefuseAnimations) {
  const Image image = painted("#.");
  EXPECT_THAT(reading_of(gif_of(image, {.frames = 2})), HasSubstr("several frames"));
  EXPECT_THAT(reading_of(with_chunk(rgb_png_of(image), "acTL", "\0\0\0\2\0\0\0\0"s)),
              HasSubstr("several frames"));
  EXPECT_EQ(reading_of(with_chunk(rgb_png_of(image), "acTL", "\0\0\0\1\0\0\0\0"s)), "#.");
}

TEST(Codecs, SeeATransparentGifAgainstWhite) {
  std::string gif = gif_of(painted("#b"));
  EXPECT_EQ(reading_of(gif.insert(13 + 3 * 16, "\x21\xF9\4\1\0\0\0\0"s)), ".#");
}

TEST(Codecs, ReadCmyk) {
  // Adobe's inks are inverted. These are no ink, black ink, and the other three inks together.
  Image image{24, 8, 4};
  const std::array<std::array<std::uint8_t, 4>, 3> inks{
      {{255, 255, 255, 255}, {255, 255, 255, 0}, {0, 0, 0, 255}}};
  for (int pixel = 0; pixel < 24 * 8; ++pixel) {
    for (const std::uint8_t ink : inks[pixel % 24 / 8]) image.pixels.push_back(ink);
  }
  EXPECT_EQ(reading_of(jpeg_of(image), {.cell = 8}), ".##");
}

TEST(Codecs, TurnThePictureAsViewersDo) {
  // By Exif's definition of where each code puts the first row and the first column.
  const std::array<std::string_view, 8> shown{"..#/###",  "#../###",  "###/#..",  "###/..#",
                                              ".#/.#/##", "#./#./##", "##/#./#.", "##/.#/.#"};
  const Image image = painted(shown[0], 8);
  const std::string exif_marker = "\xFF\xE1\0\x22"s + "Exif\0\0"s;
  for (char code = 1; code <= 8; ++code) {
    const std::string tiff = "MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0"s + code + "\0\0\0\0\0\0"s;
    for (const std::string& file : {jpeg_of(image).insert(2, exif_marker + tiff),
                                    with_chunk(rgb_png_of(image), "eXIf", tiff)}) {
      EXPECT_EQ(reading_of(file, {.cell = 8}), shown[code - 1]) << file[1] << int{code};
    }
  }
}

TEST(Bmp, IsReadInEveryForm) {
  const std::string palette = "\0\0\0\0\xFF\xFF\xFF\0"s;
  const std::string os2 = "\x0C\0\0\0\3\0\2\0\1\0\x08\0"s + "\0\0\0\xFF\xFF\xFF"s;
  const std::string masks = "\xFF\0\0\0\0\xFF\0\0\0\0\xFF\0\0\0\0\xFF"s;
  const std::string black = "\0\0\0\xFF"s;
  const std::string clear(4, '\0');
  const std::string white = "\xFF\xFF\xFF\0"s;
  for (const std::string& file : {
           bmp_file(os2, "\0\0\0\0\1\1\0\0"s),
           bmp_file(windows_header(3, 2, 1) + palette, "\0\0\0\0\xC0\0\0\0"s),
           bmp_file(windows_header(3, -2, 4) + palette, "\x11\0\0\0\0\0\0\0"s),
           bmp_file(windows_header(3, 2, 8, 1) + palette, "\3\0\0\0\0\3\1\1\0\0\0\1"s),
           bmp_file(windows_header(3, 2, 4, 2) + palette, "\0\3\0\0\0\0\2\x11\1\0\0\0\0\1"s),
           bmp_file(windows_header(3, -2, 16), "\xFF\x7F\xFF\x7F"s + repeated(clear, 3)),
           bmp_file(windows_header(3, -2, 32, 6) + masks, repeated(clear, 2) + repeated(black, 4)),
           bmp_file(windows_header(3, -2, 32, 6) + masks, repeated(white, 2) + repeated(clear, 4)),
       }) {
    EXPECT_EQ(reading_of(file), "..#/###") << testing::PrintToString(file);
  }
  EXPECT_THAT(reading_of(bmp_file(os2, "\0\0\0\0\1\2\0\0"s)), HasSubstr("not in its palette"));
  const auto runs = [&](const std::string& codes) {
    return reading_of(bmp_file(windows_header(3, 2, 8, 1) + palette, codes));
  };
  EXPECT_THAT(runs("\3\0\0\1"s), HasSubstr("skipped pixels"));
  EXPECT_THAT(runs("\x09\0\0\1"s), HasSubstr("a row is too long"));
}

}  // namespace
}  // namespace leaper::test
