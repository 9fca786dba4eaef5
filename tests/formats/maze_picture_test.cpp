#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include <map>

#include "formats/reading.hpp"

namespace leaper::test {
namespace {

using namespace std::string_literals;

/// From rows such as "#r./#.g": black, white, red, green, blue and a pale red.
Image painted(std::string_view rows, int scale = 1) {
  const std::map<char, std::array<std::uint8_t, 3>> paints{
      {'#', {0, 0, 0}},     {'.', {255, 255, 255}}, {'r', {230, 20, 20}},
      {'g', {20, 150, 40}}, {'b', {0, 0, 255}},     {'p', {150, 90, 90}}};
  const auto width = static_cast<std::int64_t>(std::min(rows.find('/'), rows.size()));
  Image image{width * scale, (std::ssize(rows) + 1) / (width + 1) * scale, 3};
  for (std::int64_t y = 0; y < image.height; ++y) {
    for (std::int64_t x = 0; x < image.width; ++x) {
      const auto& paint = paints.at(rows[y / scale * (width + 1) + x / scale]);
      image.pixels.insert(image.pixels.end(), paint.begin(), paint.end());
    }
  }
  return image;
}

std::string seen_in(std::string_view rows) { return picture_of(map_from_image(painted(rows))); }

void append_to_string(void* file, void* bytes, int count) {
  static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), count);
}

std::string jpeg_of(const Image& image) {
  std::string file;
  stbi_write_jpg_to_func(append_to_string, &file, static_cast<int>(image.width),
                         static_cast<int>(image.height), 3, image.pixels.data(), 75);
  return file;
}

std::string bmp_of(const Image& image) {
  std::string file;
  stbi_write_bmp_to_func(append_to_string, &file, static_cast<int>(image.width),
                         static_cast<int>(image.height), 3, image.pixels.data());
  return file;
}

/// In black and white, up to 127 pixels a side. Codes stay one byte if each follows a clear code.
std::string gif_of(const Image& image) {
  const std::string size{static_cast<char>(image.width), 0, static_cast<char>(image.height), 0};
  std::string file =
      "GIF89a" + size + "\x80\0\0"s + "\0\0\0\xFF\xFF\xFF"s + ",\0\0\0\0"s + size + "\0\7"s;
  for (std::size_t at = 0; at < image.pixels.size(); at += 3) {
    file += "\2\x80"s + static_cast<char>(image.pixels[at] / 128);
  }
  return file + "\1\x81\0;"s;
}

constexpr std::string_view winding = "#.#####/#.....#/#####.#/#.....#/#.#####";

TEST(Codecs, GiveTheSameMaze) {
  const Image image = painted(winding, 6);
  const Grid expected = map_from_image(image).grid;
  for (const std::string& file : {jpeg_of(image), bmp_of(image), gif_of(image)}) {
    EXPECT_EQ(map_of(file).grid, expected) << file.substr(0, 2);
    EXPECT_THAT(reading_of(file.substr(0, file.size() - 40)), HasSubstr("cut short"));
  }
}

TEST(Codecs, CheckTheSizeBeforeDecoding) {
  const auto claiming = [](const std::string& size) {
    return reading_of(gif_of(painted("#.")).replace(6, 4, size));
  };
  EXPECT_THAT(claiming("\x40\x9C\x40\x9C"), HasSubstr("40000x40000 is past the limit"));
  EXPECT_THAT(claiming("\x20\x4E\x20\x4E"), HasSubstr("20000x20000 is past the limit"));
  EXPECT_THAT(claiming("\x10\x27\x10\x27"), HasSubstr("cut short"));
}

TEST(Codecs, RefuseAJpegWhoseScanIsMissingOrEndsEarly) {
  const std::string whole = jpeg_of(painted("#####/#r#g#/#...#/#####", 10));
  const std::size_t scan = whole.find("\xFF\xDA");
  for (const std::size_t kept : {scan, (scan + whole.size()) / 2})
    EXPECT_THROW(map_of(whole.substr(0, kept) + "\xFF\xD9"), Error) << kept;
}

TEST(Codecs, NoteAJpegThatViewersTurn) {
  const auto notes_with = [](char orientation) {
    const std::string exif = "\xFF\xE1\0\x1E"s + "Exif\0\0MM\0*\0\0\0\x08\0\1"s +
                             "\x01\x12\0\3\0\0\0\1\0"s + orientation + "\0\0"s;
    return map_of(jpeg_of(painted("#.")).insert(2, exif)).notes;
  };
  EXPECT_THAT(notes_with(6), ElementsAre(HasSubstr("turned")));
  EXPECT_THAT(notes_with(1), IsEmpty());
}

TEST(ColouredPatches, AreTheEnds) {
  EXPECT_EQ(seen_in("#####/#b.r#/#####"), "#####/#S.E#/#####");
  EXPECT_EQ(seen_in("#####/#r.g#/#####"), "#####/#E.S#/#####") << "green starts";
  EXPECT_EQ(seen_in("#.###/#r.r#/###.#"), "#.###/#S.E#/###.#") << "before the gaps";
  EXPECT_EQ(seen_in("rp../.r../...b"), "SS../.S../...E") << "a fringe, and corner to corner";
  EXPECT_THAT(map_from_image(painted("r.g")).notes, ElementsAre(HasSubstr("2,0 marks the start")));
}

TEST(ColouredPatches, SurviveJpeg) {
  const Map map = map_of(jpeg_of(painted("#####/#r#g#/#...#/#####", 10)), {.cell = 10});
  EXPECT_EQ(picture_of(map), "#####/#E#S#/#...#/#####");
}

TEST(ColouredPatches, AreNotColouredWalls) {
  EXPECT_EQ(seen_in("b.bbb/b...b/bbb.b"), "#S###/#...#/###E#");
  const Map three = map_from_image(painted("#######/#r.r.b#/#######"));
  EXPECT_EQ(picture_of(three), "#######/##.#.##/#######");
  EXPECT_THAT(three.notes, ElementsAre(HasSubstr("this picture has 3")));
}

TEST(Margin, IsNoFloorRoundAMaze) {
  EXPECT_EQ(seen_in("......../.#.####./.#....#./.####.#./........"),
            "########/##S#####/##....##/#####E##/########");
  EXPECT_EQ(seen_in("#.####./#....#./####.#."), "#S#####/#....##/####E##") << "on one side";
  EXPECT_EQ(seen_in("..r...../.#.####./.#....#./.####.#./.....g.."),
            "########/##E#####/##....##/#####S##/########")
      << "patches outside stand for the gaps";
}

TEST(Margin, IsFloorRoundObstacles) {
  for (const char* field :
       {"......./.##..../.##.##./....##./.......", "......./.##.##./.##.##./.##.##./.......",
        "...../.###./.#.#./.###./....."}) {
    const Map map = map_from_image(painted(field));
    EXPECT_EQ(picture_of(map), field);
    EXPECT_THAT(map.notes, IsEmpty());
  }
  EXPECT_THAT(
      map_from_image(painted("......../.#.####./.#...##./.####.#./......../..#.....")).notes,
      ElementsAre(HasSubstr("a route may go round")));
}

TEST(Margin, MayBeginAtARaggedWall) {
  Image image = painted("......../.#.####./.#....#./.####.#./........", 30);
  for (const int x : {40, 100, 130}) std::fill_n(&image.pixels[(29 * image.width + x) * 3], 3, 0);
  const Map map = map_from_image(image);
  EXPECT_FALSE(map.grid.is_open({0, 0}));
  EXPECT_EQ(map.starts.size(), 30);
}

TEST(Cell, MakesOneSquareOfEachBlock) {
  const Image image = painted(winding, 10);
  EXPECT_THAT(map_from_image(image).notes, ElementsAre(HasSubstr("--cell 10")));
  const Map map = map_from_image(image, {.keep_appearance = true, .cell = 10});
  EXPECT_EQ(picture_of(map), "#S#####/#.....#/#####.#/#.....#/#E#####");
  EXPECT_EQ(map.image->pixels, painted(winding).pixels);
  EXPECT_THAT(map.notes, IsEmpty());
  EXPECT_THAT(map_from_image(image, {.cell = 8}).notes,
              ElementsAre(HasSubstr("70x50 pixels make 9x7"), HasSubstr("light and dark")));
}

TEST(Cell, BeginsAtTheWallsAndNotAtTheMargin) {
  const Map map = map_from_image(painted("........./.##..####/.##..####/.##....##/.##....##/"
                                         ".####..##/.####..##"),
                                 {.cell = 2});
  EXPECT_EQ(picture_of(map), "#####/##S##/##..#/###E#");
}

TEST(RobotsPicture, IsNotedWithoutItsYaml) {
  EXPECT_THAT(map_of("P2 3 1 255 254 205 254").notes, ElementsAre(HasSubstr("grey 205")));
  EXPECT_THAT(map_of("P2 30 1 255 204 205 206" + repeated(" 255", 27)).notes, IsEmpty());
}

}  // namespace
}  // namespace leaper::test
