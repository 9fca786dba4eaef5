// The files that pictures are written as, and the animation of a search.

#include <gif_lib.h>

#include <set>

#include "picture_support.hpp"
#include "pictures/explored.hpp"

namespace leaper::test::drawing {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// Decodes the frames of a GIF as a viewer shows them, each over the one before.
std::vector<Pixels> frames_of_gif(std::string_view bytes) {
  const auto read = [](GifFileType* file, GifByteType* buffer, int count) {
    auto& rest = *static_cast<std::string_view*>(file->UserData);
    const std::size_t copied = rest.copy(reinterpret_cast<char*>(buffer), count);
    rest.remove_prefix(copied);
    return static_cast<int>(copied);
  };
  GifFileType* file = DGifOpen(&bytes, read, nullptr);
  EXPECT_EQ(DGifSlurp(file), GIF_OK);
  Pixels shown{file->SWidth, file->SHeight,
               std::vector<Rgb>(static_cast<std::size_t>(file->SWidth) * file->SHeight)};
  std::vector<Pixels> frames;
  for (int frame = 0; frame < file->ImageCount; ++frame) {
    const SavedImage& image = file->SavedImages[frame];
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(file, frame, &control);
    EXPECT_EQ(image.ImageDesc.Width * image.ImageDesc.Height, shown.colours.size());
    for (std::size_t i = 0; i < shown.colours.size(); ++i) {
      if (image.RasterBits[i] == control.TransparentColor) continue;
      const GifColorType colour = image.ImageDesc.ColorMap->Colors[image.RasterBits[i]];
      shown.colours[i] = {colour.Red, colour.Green, colour.Blue};
    }
    frames.push_back(shown);
  }
  DGifCloseFile(file, nullptr);
  return frames;
}

/// Describes a map of one row: + is the frontier, ! was just expanded, and o was expanded before.
std::string row_in_frame(const Pixels& frame, int columns) {
  std::string row;
  for (int x = 0; x < columns; ++x) {
    const Rgb colour = frame.on_map(columns, x - 0.45, -0.45);
    char symbol = colour.blue > colour.red ? 'o' : '.';
    if (colour == palette::frontier) symbol = '+';
    if (colour == palette::just_expanded) symbol = '!';
    row += symbol;
  }
  return row;
}

void expand(Explored& explored, Square square) {
  explored({SearchEvent::Kind::expanded, square, square});
}

TEST(SvgPicture, IsTheSameEachTimeAndSharesNoIdWithAnother) {
  const Map map = map_of("S.E\n");
  const std::string svg = draw(map, solved(map));
  EXPECT_THAT(svg, AllOf(StartsWith("<svg"), HasSubstr("<title>3x1 map: 2 moves</title>"),
                         EndsWith("</svg>\n")));
  const std::string other = draw(map, Route{});
  EXPECT_EQ(draw(map, solved(map)), svg);

  int references = 0;
  for (auto at = svg.find("href=\"#"); at != std::string::npos; at = svg.find("href=\"#", at + 1)) {
    const std::string id = " id=\"" + svg.substr(at + 7, svg.find('"', at + 7) - at - 6);
    EXPECT_THAT(svg, HasSubstr(id));
    EXPECT_THAT(other, Not(HasSubstr(id)));
    ++references;
  }
  EXPECT_GT(references, 20);
}

TEST(PdfPicture, IsAWholeFile) {
  const Map map = map_of("S.E\n");
  EXPECT_THAT(draw(map, solved(map), {.format = PictureFormat::pdf}),
              AllOf(StartsWith("%PDF-1.5"), EndsWith("%%EOF\n")));
}

TEST(Caption, NamesAnyMethodAndItsCounts) {
  const Map map = map_of("S..E\n");
  Explored explored;
  Route route = solved(map, {.algorithm = Algorithm::bfs, .observer = std::ref(explored)});
  const auto drawn = [&](PictureFormat format) {
    return draw(map, route, {.format = format, .explored = &explored});
  };
  EXPECT_THAT(drawn(PictureFormat::text),
              HasSubstr("3 moves\nBreadth-first search: 3 expanded, 4 generated\n"));
  route.algorithm = "<my&\x1b\xff>";
  EXPECT_THAT(drawn(PictureFormat::text), HasSubstr("\n<my&?"
                                                    "?>: 3 expanded"));
  EXPECT_THAT(drawn(PictureFormat::svg), HasSubstr(". &#60;my&#38;??&#62;: 3 expanded"));
}

TEST(Animation, ShowsEachStepOfASmallSearchAndThenTheRoute) {
  const Map map = map_of("S...E.\n");
  Explored explored;
  const Route route = solved(map, {.algorithm = Algorithm::bfs, .observer = std::ref(explored)});
  const std::vector<Pixels> frames =
      frames_of_gif(draw(map, route, {.format = PictureFormat::gif, .explored = &explored}));
  std::vector<std::string> rows;
  for (const Pixels& frame : frames) {
    rows.push_back(row_in_frame(frame, 6));
    EXPECT_EQ(frame.on_map(6, 1.5, 0) == palette::route, &frame == &frames.back());
  }
  EXPECT_THAT(rows, testing::ElementsAre("!+....", "o!+...", "oo!+..", "ooo!+.", "oooo+."));
}

TEST(Animation, ShowsSquaresThatAreExpandedAgain) {
  Explored explored;
  for (const std::int64_t x : {0, 0, 1, 0, 1, 2}) expand(explored, {x, 0});
  std::vector<std::string> rows;
  for (const Pixels& frame :
       frames_of_gif(draw(Grid(3, 1), Moves::orthogonal(), Route{},
                          {.format = PictureFormat::gif, .explored = &explored}))) {
    rows.push_back(row_in_frame(frame, 3));
  }
  EXPECT_THAT(rows, testing::ElementsAre("!..", "!..", "o!.", "!o.", "o!.", "oo!", "ooo"));
}

TEST(Explored, MergesPeriodsAsASearchGoesOn) {
  // These 1,000 expansions make 63 periods of 16. Square 1 is expanded in two of them.
  Explored explored;
  for (int time = 0; time < 1000; ++time) expand(explored, {time == 20 || time == 999 ? 1 : 0, 0});
  EXPECT_EQ(explored.size(), 1000);
  EXPECT_EQ(explored.data().period_length(), 16);
  std::array<std::uint64_t, 2> periods{};
  explored.data().for_each_cell({{{0, 0}, {1, 0}}, pictures::YAxis::down, {2, 1}},
                                [&](std::size_t cell, const Explored::Data::Block& block) {
                                  periods.at(cell) = block.periods;
                                });
  EXPECT_THAT(periods, testing::ElementsAre((1ULL << 63) - 1, 1ULL << 1 | 1ULL << 62));
}

TEST(Explored, MergesSquaresAsASearchSpreads) {
  // Squares that are 2,048 apart would share a block if the blocks did not grow.
  Explored explored;
  for (const std::int64_t x : {-5, 2043, -4101, 6139}) expand(explored, {x, -3});
  std::set<std::size_t> cells;
  explored.data().for_each_cell(
      {{{-5000, -9}, {6999, 0}}, pictures::YAxis::up, {12, 1}},
      [&](std::size_t cell, const auto& /*block*/) { cells.insert(cell); });
  EXPECT_THAT(cells, testing::ElementsAre(0, 4, 7, 11));
}

}  // namespace
}  // namespace leaper::test::drawing
