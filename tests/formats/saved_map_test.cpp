#include <fstream>
#include <sstream>

#include "formats/reading.hpp"
#include "leaper/clearance.hpp"
#include "leaper/map_writer.hpp"
#include "leaper/solver.hpp"

namespace leaper::test {
namespace {

std::string frozen_version_4() {
  std::ostringstream text;
  text << std::ifstream(LEAPER_SOURCE_DIR "/tests/frozen/map-4.txt").rdbuf();
  return text.str();
}

TEST(SavedMap, IsTheJudgeFormatWhereThatHoldsItAll) {
  const std::string text = "2 3\nS!#\n.EE\n";
  Map map = map_of(text);
  EXPECT_EQ(to_saved_map(map), text);
  map.grid.set_cost({2, 0}, 3);
  EXPECT_THAT(to_saved_map(map), testing::StartsWith("leaper map 4\n")) << "a wall's cost";
}

TEST(SavedMap, OfVersion4HoldsRulesLevelsThinWallsAndEveryCost) {
  const Map map = map_of(frozen_version_4());
  EXPECT_EQ(picture_of(map), "S..#/.!?./..../#..E");
  EXPECT_EQ(map.levels, 2);
  EXPECT_EQ(map.moves, Moves::orthogonal().with(StepCost::mean));
  EXPECT_EQ(map.rules,
            (Rules{.portal = "é", .keys = "a", .breaks = 1, .turn_cost = 0.5, .facing = {{1, 0}}}));
  EXPECT_THAT(std::vector(map.marks.begin(), map.marks.end()),
              ElementsAre(0, 'a', 'A', 0, 128, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 0));
  EXPECT_EQ(map.scale(), 2.5);
  EXPECT_EQ(map.grid.cost({3, 0}), 7);
  EXPECT_EQ(map.grid.cost({0, 1}), 0);
  EXPECT_EQ(map.grid.cost({3, 3}), 1e-6);
  EXPECT_TRUE(map.grid.has_thin_wall({0, 0}, {0, 1}));
  EXPECT_TRUE(map.grid.has_thin_wall({1, 2}, {2, 2}));
  EXPECT_TRUE(map_of(to_saved_map(map)) == map);
}

TEST(SavedMap, IsReadBackWhole) {
  Random random(4);
  for (int round = 0; round < 60; ++round) {
    Map map{random_grid(random, random.between(2, 70), random.between(1, 9), 0.1)};
    const auto anywhere = [&] { return random_square(random, map.grid); };
    for (int left = round % 4 * 20; left > 0; --left)
      map.grid.set_cost(anywhere(), static_cast<double>(random.between(0, 9999)) / 1000);
    map.starts = {anywhere(), anywhere()};
    map.goals.resize(random.below(3), anywhere());
    const std::array pieces{"orthogonal", "king", "octile", "hex", "rook", "steps 1,0 -2,1"};
    map.moves = Moves::parse(pieces[round % pieces.size()]);
    if (round % 5 == 0) map.frame = Frame{0.05, {-1.5, 1e-3}, 0.3, map.grid.height()};
    if (round % 3 == 1) keep_clear_of_walls(map, 1.2 * map.scale());
    if (round % 6 == 0) map.grid.set_thin_wall({0, 0}, {1, 0}, true);
    ASSERT_TRUE(map_of(to_saved_map(map)) == map) << to_saved_map(map);
  }
}

TEST(SavedMap, TakesMoreRulesAndRefusesALegend) {
  const std::string text = to_saved_map(map_of("a.S#AE", {.rules = {.keys = "a"}}));
  EXPECT_EQ(solve(map_of(text)).cost, no_route);
  EXPECT_EQ(solve(map_of(text, {.rules = {.breaks = 1}})).cost, 7);
  EXPECT_THAT(reading_of(text, {.rules = {.visit = "x"}}), HasSubstr("--visit"));
  EXPECT_THAT(reading_of(text, {.wall = "a"}), HasSubstr("leave out --open, --wall"));
}

TEST(SavedMap, IsRefusedIfCutShortOrDamaged) {
  const std::string text = frozen_version_4();
  for (std::size_t size = text.find('\n'); size + 1 < text.size(); ++size)
    EXPECT_THROW(map_of(text.substr(0, size)), Error) << size;
  const auto with = [&](std::string_view part, std::string_view other) {
    return reading_of(std::string(text).replace(text.find(part), part.size(), other));
  };
  EXPECT_THAT(with("break", "brake"), refused_at(12, 1, "no setting 'brake'"));
  EXPECT_THAT(with("break 1", "keys b"), refused_at(12, 1, "twice"));
  EXPECT_THAT(with("1,0 a", "1,0 b"), refused_at(15, 1, "no rule"));
  EXPECT_THAT(with(".!?.", ".!?"), HasSubstr("4 symbols"));
  EXPECT_THAT(with("4x4", "30000x30000"), HasSubstr("30000 symbols"));
  EXPECT_THAT(with("levels 2", "levels 3"), HasSubstr("3 levels"));
  EXPECT_THAT(with("end", "end\nS.E"), HasSubstr("stops at 'end'"));
}

}  // namespace
}  // namespace leaper::test
