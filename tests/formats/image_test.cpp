#include <png.h>

#include "formats/reading.hpp"
#include "support/shared_data.hpp"

namespace leaper::test {
namespace {

using namespace std::string_literals;

struct PngStyle {
  int colour_type;
  int depth;
  /// The samples of one pixel.
  std::string open;
  std::string wall;
  std::vector<png_color> palette{};
};

std::string png_of(const Grid& grid, const PngStyle& style, bool interlaced) {
  std::string file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp to, png_bytep data, std::size_t size) {
    static_cast<std::string*>(png_get_io_ptr(to))->append(data, data + size);
  };
  png_set_write_fn(png, &file, append, [](png_structp /*png*/) {});
  png_set_user_limits(png, Grid::max_side, Grid::max_side);
  png_set_IHDR(png, info, grid.width(), grid.height(), style.depth, style.colour_type,
               interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
  if (!style.palette.empty()) png_set_PLTE(png, info, style.palette.data(), 2);
  png_write_info(png, info);
  png_set_packing(png);
  for (int passes = png_set_interlace_handling(png); passes > 0; --passes) {
    for (std::int64_t y = 0; y < grid.height(); ++y) {
      std::string row;
      for (std::int64_t x = 0; x < grid.width(); ++x)
        row += grid.is_open({x, y}) ? style.open : style.wall;
      png_write_row(png, reinterpret_cast<png_const_bytep>(row.data()));
    }
  }
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
  return file;
}

std::string grey_png(std::string_view rows) {
  return png_of(grid_of(rows), {PNG_COLOR_TYPE_GRAY, 8, "\xFF", "\0"s}, false);
}

TEST(Png, TheLightToneIsFloorInEveryColourType) {
  constexpr png_color black{0, 0, 0};
  constexpr png_color white{255, 255, 255};
  const std::vector<PngStyle> styles{
      {PNG_COLOR_TYPE_GRAY, 1, "\1", "\0"s},
      {PNG_COLOR_TYPE_GRAY, 4, "\x08", "\x07"},
      {PNG_COLOR_TYPE_GRAY, 8, "\x80", "`"},
      {PNG_COLOR_TYPE_GRAY, 16, "\xF0\0"s, "\0\xFF"s},
      {PNG_COLOR_TYPE_PALETTE, 1, "\1", "\0"s, {black, white}},
      {PNG_COLOR_TYPE_PALETTE, 8, "\0"s, "\1", {white, black}},
      {PNG_COLOR_TYPE_RGB, 8, "\xFF\xFF\0"s, "\0\0\xFF"s},
      {PNG_COLOR_TYPE_GRAY_ALPHA, 8, "\0\0"s, "\0\xFF"s},
      {PNG_COLOR_TYPE_RGB_ALPHA, 8, "\0\0\0\x10"s, "\0\0\0\xF0"s},
  };
  Random random(5);
  for (const PngStyle& style : styles) {
    for (int round = 0; round < 12; ++round) {
      Grid grid = random_grid(random, 2 + round * round, random.between(1, 12), 0.5);
      grid.set_open({0, 0}, true);
      EXPECT_EQ(map_of(png_of(grid, style, round % 2 == 1)).grid, grid)
          << "type " << style.colour_type << ", depth " << style.depth << ", round " << round;
    }
  }
}

TEST(Png, IsKeptForPicturesOnlyWhenAsked) {
  const PngStyle style{PNG_COLOR_TYPE_RGB_ALPHA, 8, "\0\0\0\0"s, "\x01\x02\x03\xFF"};
  const std::string file = png_of(grid_of(".#"), style, false);
  EXPECT_FALSE(map_of(file).image);
  const Image image = *map_of(file, {.keep_appearance = true}).image;
  EXPECT_EQ(image.channels, 3);
  EXPECT_THAT(image.pixels, ElementsAre(255, 255, 255, 1, 2, 3));
}

TEST(Png, MayBeAsWideAsAnyMap) {
  const Grid grid(Grid::max_side, 1);
  EXPECT_EQ(map_of(png_of(grid, {PNG_COLOR_TYPE_GRAY, 1, "\1", "\0"s}, false)).grid, grid);
}

TEST(Png, IsRefusedIfDamagedOrHuge) {
  const std::string file = grey_png("#.#/#.#");
  EXPECT_THAT(reading_of(file.substr(0, file.size() - 24)), HasSubstr("cut short"));
  const auto with_header = [&](const std::string& header) {
    return file.substr(0, 16) + header + file.substr(33);
  };
  EXPECT_THAT(reading_of(with_header(std::string(17, 'x'))), HasSubstr("damaged"));
  // Each is a width, a height, the flags and a correct checksum.
  EXPECT_THAT(reading_of(with_header(
                  "\x00\x01\x86\xA0\x00\x01\x86\xA0\x08\x00\x00\x00\x00\x8D\x39\x54\x14"s)),
              HasSubstr("100000x100000 is past the limit"));
  EXPECT_THAT(reading_of(with_header(
                  "\x00\x00\x75\x30\x00\x00\x75\x30\x08\x00\x00\x00\x01\x34\x4B\x97\xF0"s)),
              HasSubstr("damaged"));
}

TEST(Netpbm, IsReadInEveryForm) {
  for (const std::string& file : {
           "P2\n3 2\n255\n255 0 250\n0 245 127\n"s,
           "P2 # plain\r\n# by hand\r\n3 2 1\r\n1 0 1 0 1 0"s,
           "P5\n# CREATOR: map_saver\n3 2\n255\n\xFF\0\xFF\n\xFF "s,
           "P2#a\n3#b\n2 255#c\n255 0 250\n0 245 127\n"s,
           "P5#a\n3 2\n255#c\n\xFF\0\xFF\n\xFF "s,
           "P1\n# dark is 1\n3 2\n010\n1 0 1\n"s,
           "P4 3 2\n\x5F\xA0"s,
           "P3 3 2 9  9 9 9  0 0 0  9 9 9  1 1 1  9 9 9  2 2 2\n"s,
           "P6 3 2 255\n\xF0\xF0\xF0!!!\xF0\xF0\xF0!!!\xF0\xF0\xF0!!!"s,
           "P5 3 2 15\n\x0F\0\x0F\x07\x0F\0\n"s,
           "P5 3 2 65535\n\xFF\0\0\xFF\xFF\xFF\0\0\xFA\0\x7F\0"s,
       }) {
    EXPECT_EQ(map_of(file).grid, grid_of(".#./#.#")) << file;
  }
  EXPECT_EQ(map_of("P5 2 1 255\n\n\xFF").grid, grid_of("#.")) << "a pixel like a line break";
}

TEST(Netpbm, IsRefusedIfItDisagreesWithItsHeader) {
  EXPECT_THAT(reading_of("P5 30000 30000 255\nab"), HasSubstr("cut short"));
  EXPECT_THAT(reading_of("P5 40000 40000 255\nab"), HasSubstr("past the limit"));
  EXPECT_THAT(reading_of("P5 2 1 255\r\nab"), HasSubstr("more than the 2x1 pixels"));
  EXPECT_THAT(reading_of("P2 2 1 9\n1 10"), HasSubstr("pixel 1,0 is 10"));
  EXPECT_THAT(reading_of("P2 2 1 9\n1 x"), StartsWith("line 2: expected a pixel"));
  EXPECT_THAT(reading_of("P2 2 1 0\n0 0"), HasSubstr("from 1 to 65535"));
  EXPECT_THAT(reading_of("P1 2 1 02"), HasSubstr("0 or 1"));
  EXPECT_THAT(reading_of("P4 9 2\nabc"), HasSubstr("cut short"));
  EXPECT_THAT(reading_of("P5 1 1 255\naP5 1 1 255\nb"), HasSubstr("several images"));
}

TEST(BorderGaps, AreTheEndsOnAnySideAndOfAnyWidth) {
  const auto ends_of = [](std::string_view rows) {
    return reading_of(grey_png(rows), {.need_start = true, .need_goal = true});
  };
  EXPECT_EQ(ends_of("#.#/#.#/#.#"), "#S#/#.#/#E#");
  EXPECT_EQ(ends_of("####/#.../...#/...#/####"), "####/#..S/E..#/E..#/####");
  EXPECT_EQ(ends_of("#..#.#/#....#/######"), "#SS#E#/#....#/######");
  EXPECT_EQ(ends_of("..##/...#/#.../##.."), "SS##/S..#/#..E/##EE");
  EXPECT_EQ(ends_of("..#."), "SS#E");
  EXPECT_EQ(ends_of("./#/."), "S/#/E");
  EXPECT_THAT(ends_of("###/#.#/###"), AllOf(HasSubstr("has 0 gaps"), HasSubstr("--from")));
  EXPECT_THAT(ends_of("#.#/#.#/###"), HasSubstr("has 1 gap (at 1,0),"));
  EXPECT_THAT(ends_of("#.#/..#/#.#"), HasSubstr("has 3 gaps (at 1,0 0,1 1,2)"));
  EXPECT_THAT(ends_of(".#.#./#...#/.#.#."), HasSubstr("has 6 gaps"));
  EXPECT_THAT(ends_of(".../.#./..."), HasSubstr("floor all round"));
}

TEST(BorderGaps, NeedNotBeTwoWhenTheCallerGivesEnds) {
  EXPECT_EQ(reading_of(grey_png("#.#/..#/#.#")), "#.#/..#/#.#");
  EXPECT_EQ(reading_of(grey_png("#.#/#.#/###"), {.need_goal = true}), "#E#/#.#/###");
  EXPECT_EQ(reading_of(grey_png("#.#/#.#/###"), {.need_start = true}), "#S#/#.#/###");
}

TEST(DecodedImage, IsAMapToo) {
  EXPECT_EQ(picture_of(map_from_image({3, 1, 2, {0, 0, 0, 255, 255, 255}})), "S#E");
  EXPECT_THAT(error_from([] { map_from_image({3, 1, 1, {0}}); }), HasSubstr("1 in all"));
  EXPECT_THAT(reading_of(grey_png(".#."), {.wall = "0"}), HasSubstr("leave them out"));
}

TEST(PublicMazes, HaveTheirKnownLengths) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const auto& [name, moves] :
       {std::pair{"tiny.png", 15}, {"normal.png", 308}, {"logo.png", 1788}}) {
    const Map map = read_map(shared_data() / "png-mazes" / name);
    EXPECT_EQ(oracle_cost(map.grid, map.moves, map.starts, map.goals), moves) << name;
  }
}

}  // namespace
}  // namespace leaper::test
