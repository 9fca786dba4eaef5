#include <cmath>
#include <numbers>

#include "formats/reading.hpp"
#include "leaper/values.hpp"
#include "support/shared_data.hpp"

namespace leaper::test {
namespace {

class RosMap : public testing::Test {
 protected:
  RosMap() { scratch.save("maps/room.pgm", "P2 4 2 255\n0 205 254 254\n254 100 50 254\n"); }

  /// The usual description, with one part replaced.
  Map read(std::string_view part = "", std::string_view with = "",
           const ReadOptions& options = {}) {
    std::string yaml =
        "image: room.pgm\nresolution: 0.5\norigin: [-1.0, 2.0, 0]\nnegate: 0\n"
        "occupied_thresh: 0.65\nfree_thresh: 0.196\n";
    yaml.replace(yaml.find(part), part.size(), with);
    return read_map(scratch.save("maps/room.yaml", yaml), options);
  }
  std::string refusal(std::string_view part, std::string_view with) {
    return error_from([&] { read(part, with); });
  }

  Scratch scratch;
};

TEST_F(RosMap, BlocksUnknownSpaceUnlessAsked) {
  const Map map = read();
  EXPECT_EQ(picture_of(map), "#?../.?#.");
  EXPECT_EQ(map.moves, Moves::octile());
  EXPECT_THAT(map.notes, IsEmpty());
  EXPECT_THAT(map.files, ElementsAre(scratch / "maps/room.yaml", scratch / "maps/room.pgm"));
  EXPECT_EQ(picture_of(read("", "", {.unknown_is_open = true})), "#.../..#.");
}

TEST_F(RosMap, FollowsItsKeys) {
  EXPECT_EQ(picture_of(read("negate: 0", "negate: 1")), ".###/#??#");
  EXPECT_EQ(picture_of(read("negate: 0", "negate: true")), ".###/#??#");
  EXPECT_EQ(picture_of(read("negate: 0", "negate: False")), "#?../.?#.");
  EXPECT_EQ(picture_of(read("", "mode: scale\n")), "#?../..#.");
  EXPECT_EQ(picture_of(read("", "mode: Raw\n")), R"(.???/?#.?)");
  EXPECT_EQ(picture_of(read("", "\uFEFF# saved today\r\n---\r\n")), "#?../.?#.");
  EXPECT_EQ(picture_of(read("room.pgm", (scratch / "maps/room.pgm").string())), "#?../.?#.");
}

TEST_F(RosMap, KeepsGrey205UnknownWhateverTheThreshold) {
  EXPECT_EQ(picture_of(read("0.196", "0.25")), "#?../.?#.");
  EXPECT_EQ(picture_of(read("0.196", "0.25", {.unknown_is_open = true})), "#.../..#.");
  EXPECT_THAT(error_from([&] { read("", "", {.threshold = 100}); }),
              HasSubstr("--threshold is for a picture"));
}

TEST_F(RosMap, TakesTransparencyForUnknownSpace) {
  using namespace std::string_literals;
  // Three grey pixels with alpha: opaque white, nearly opaque white, and clear black.
  scratch.save("maps/room.pgm",
               "\x89\x50\x4E\x47\x0D\x0A\x1A\x0A\x00\x00\x00\x0D\x49\x48\x44\x52\x00\x00\x00\x03"
               "\x00\x00\x00\x01\x08\x04\x00\x00\x00\xB1\xE9\xDC\x3F\x00\x00\x00\x0F\x49\x44\x41"
               "\x54\x78\x9C\x63\xF8\xFF\xFF\xFF\x3F\x06\x06\x00\x11\xF2\x03\xFC\x53\x23\xEA\xE9"
               "\x00\x00\x00\x00\x49\x45\x4E\x44\xAE\x42\x60\x82"s);
  EXPECT_EQ(picture_of(read()), ".??");
}

TEST_F(RosMap, WeighsColoursAsNav2Does) {
  // Their lumas are 226, 29 and 150; by the mean they would be unknown, a wall and a wall.
  scratch.save("maps/room.pgm", "P3 3 1 255  255 255 0  0 0 255  0 255 0");
  EXPECT_EQ(picture_of(read()), ".#?");
}

TEST_F(RosMap, NotesAYawThatIsNoNumberAndKeysThatItLacks) {
  const Map map = read(", 0]", ", -nan]");
  EXPECT_EQ(map.frame->yaw, 0);
  EXPECT_THAT(map.notes, ElementsAre(HasSubstr("yaw is -nan")));
  EXPECT_THAT(refusal("-1.0", "nan"), HasSubstr("'origin' must be"));
  EXPECT_THAT(read("", "mod: raw\n").notes, ElementsAre(HasSubstr("'mod'")));
}

TEST_F(RosMap, HasItsLargestYAtTheTop) {
  const Map map = read();
  EXPECT_EQ(parse_place("-0.9,2.1", map, "start"), (Square{0, 1}));
  EXPECT_EQ(parse_place("0.9,2.9", map, "start"), (Square{3, 0}));
  EXPECT_EQ(format_place({3, 0}, map), "0.75,2.75");
  EXPECT_THAT(error_from([&] { parse_place("1,2", map, "goal"); }),
              HasSubstr("the goal 1,2 is off the map: X and Y are in metres, and the map spans 2 "
                        "by 1 from -1,2"));
  EXPECT_THAT(error_from([&] { parse_place("1e300,-1e300", map, "goal"); }),
              HasSubstr("off the map"));
}

TEST(Frame, TurnsAboutItsOrigin) {
  const Frame frame{.resolution = 1, .origin = {10, 20}, .yaw = std::numbers::pi / 2, .rows = 2};
  // A quarter turn to the left: the map's rows run north, and its top is to the west.
  EXPECT_EQ(frame.square_at({8.5, 23.5}), (Square{3, 0}));
  EXPECT_NEAR(frame.centre_of({3, 0}).x, 8.5, 1e-12);
  EXPECT_NEAR(frame.centre_of({3, 0}).y, 23.5, 1e-12);
  EXPECT_EQ((Frame{.resolution = 0.05, .rows = 1}.square_at({0.15, 0})), (Square{3, 0}));
}

TEST_F(RosMap, SaysWhyASquareIsBlocked) {
  const Map map = read("", "", {.radius = 0.5});
  EXPECT_EQ(picture_of(map), "#?+./+?#+");
  EXPECT_EQ(why_blocked({0, 0}, map), "in a wall");
  EXPECT_THAT(why_blocked({1, 0}, map), StartsWith("in unknown space"));
  EXPECT_THAT(why_blocked({2, 0}, map), StartsWith("too near a wall"));
}

TEST_F(RosMap, NamesTheKeyAtFault) {
  EXPECT_THAT(refusal("resolution: 0.5\n", ""), HasSubstr("'resolution' is missing"));
  EXPECT_THAT(refusal("0.5", "0"), HasSubstr("line 2, column 13: 'resolution' must be"));
  EXPECT_THAT(refusal("0.5", ".nan"), HasSubstr("'resolution' must be"));
  EXPECT_THAT(refusal("0.5", "0,5"), HasSubstr("'0,5'"));
  EXPECT_THAT(refusal("0.5", ""), HasSubstr("'resolution' has no value"));
  EXPECT_THAT(refusal(", 0]", "]"), HasSubstr("three numbers"));
  EXPECT_THAT(refusal("negate: 0", "negate: maybe"), HasSubstr("'negate' must be"));
  EXPECT_THAT(refusal("0.196", "0.9"), HasSubstr("swapped"));
  EXPECT_THAT(refusal("", "mode: binary\n"), HasSubstr("trinary, scale or raw"));
  EXPECT_THAT(refusal("", "negate: 1\n"), HasSubstr("given twice"));
  EXPECT_THAT(refusal("room.pgm", "hall.pgm"),
              HasSubstr("line 1, column 8: the image 'hall.pgm' cannot be read"));
  EXPECT_THAT(refusal("room.pgm", "room.yaml"), HasSubstr("this is no PNG, JPEG"));
  EXPECT_THAT(refusal("0]", "0"), HasSubstr("not valid YAML"));
  EXPECT_THAT(error_from([&] { read("", "", {.need_start = true}); }),
              HasSubstr("--from X,Y in metres"));
}

TEST_F(RosMap, RefusesDeepNesting) {
  for (const char* opening : {"[", "{a: ", "- "}) {
    EXPECT_THAT(refusal("[-1.0, 2.0, 0]", "\n " + repeated(opening, 10'000)),
                HasSubstr("nested too deeply"));
  }
  EXPECT_THAT(refusal("[", repeated("[", 1'000'000)), HasSubstr("past the limit"));
}

TEST(PublicRosMap, HasItsKnownDistance) {
  SKIP_WITHOUT_SHARED_DATA();
  const Map map = read_map(shared_data() / "nav2/depot.yaml");
  const std::vector from{parse_place("2.025,2.025", map, "start")};
  const std::vector to{parse_place("28.025,13.025", map, "goal")};
  EXPECT_NEAR(oracle_cost(map.grid, map.moves, from, to) * map.frame->resolution, 30.556349, 5e-7);
}

bool is_within(const Grid& grid, Square square, double radius) {
  for (Square wall; wall.y < grid.height(); ++wall.y) {
    for (wall.x = 0; wall.x < grid.width(); ++wall.x) {
      if (!grid.is_open(wall) && std::hypot(wall.x - square.x, wall.y - square.y) <= radius)
        return true;
    }
  }
  return false;
}

TEST(Radius, ClosesExactlyTheSquaresWithinIt) {
  Random random(6);
  for (const double radius : {0.5, 1., 1.4, 1.5, 2., 2.3, 5., 7.07, 7.08, 13., 40., 1e300}) {
    for (int round = 0; round < 4; ++round) {
      const Grid grid = random_grid(random, random.between(1, 70), random.between(1, 16),
                                    0.3 / radius / radius / 2);
      std::string text = picture_of(Map{grid});
      std::string expected = text;
      for (std::int64_t at = 0; at < std::ssize(text); ++at) {
        const Square square{at % (grid.width() + 1), at / (grid.width() + 1)};
        if (text[at] == '.' && is_within(grid, square, radius)) expected[at] = '+';
        if (text[at] == '/') text[at] = '\n';
      }
      EXPECT_EQ(reading_of(text, {.radius = radius}), expected) << "radius " << radius;
    }
  }
  EXPECT_EQ(reading_of("#....", {.radius = 0.15 / 0.05}), "#+++.");
  EXPECT_EQ(reading_of("#..\n...", {.radius = 1e300}), "#++/+++");
  EXPECT_THAT(reading_of("SE", {.radius = -1}), HasSubstr("radius -1"));
  EXPECT_THAT(reading_of("SE", {.radius = NAN}), HasSubstr("finite"));
}

}  // namespace
}  // namespace leaper::test
