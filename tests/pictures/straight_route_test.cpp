// Pictures of a route that has a line.

#include "leaper/error.hpp"
#include "picture_support.hpp"

namespace leaper::test::drawing {
namespace {

Route line_through(std::vector<Point> points, double cost) {
  return {.status = Status::found,
          .cost = cost,
          .moves = std::ssize(points) - 1,
          .line = std::move(points)};
}

TEST(StraightRoutePicture, PassesThroughItsTrueWaypoints) {
  const Map map{Grid(5, 3)};
  const Route route = line_through({{-0.25, -0.25}, {1.5, 1.5}, {4.25, 1.5}}, 5.2);
  const Pixels png = pixels_of_png(draw(map, route, as_png));
  EXPECT_EQ(png.on_map(5, 0.7, 0.7), palette::route);
  EXPECT_EQ(png.on_map(5, 3, 1.5), palette::route);
  EXPECT_EQ(png.on_map(5, 3, 1), palette::floor);
  EXPECT_EQ(png.on_map(5, 3, 2), palette::floor);
  EXPECT_EQ(png.on_map(5, -0.4, -0.25), palette::start);
  EXPECT_EQ(png.on_map(5, 4.1, 1.5), palette::goal);
}

TEST(StraightRoutePicture, AsTextCoversNoWallThatItTouches) {
  Map map = map_of("S###.\n.###.\n.###.\n....E\n");
  const Route route = line_through({{0.5, 0}, {0.5, 2.5}, {3.5, 2.5}, {3.5, 0}}, 8);
  EXPECT_THAT(
      draw(map, route, as_text),
      testing::StartsWith("S###E\n*###*\n*###*\n.***E\n5x4 map: 3 straight legs, cost 8\n"));
}

TEST(StraightRoutePicture, IsCroppedAndScaledWithItsMap) {
  const Map map{Grid(3000, 3000)};
  const Route route = line_through({{2000, 2000}, {2030.5, 2000.5}, {2030, 2030}}, 60);
  const std::string text = draw(map, route, {.format = PictureFormat::text, .columns = 20});
  EXPECT_THAT(text, testing::AllOf(testing::HasSubstr("S*"), testing::HasSubstr("showing 19")));
  EXPECT_THROW(draw(Map{Grid(2031, 2030)}, route, as_text), Error);
}

}  // namespace
}  // namespace leaper::test::drawing
