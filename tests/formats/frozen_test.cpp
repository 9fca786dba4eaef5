#include "formats/reading.hpp"
#include "leaper/map_writer.hpp"

namespace leaper::test {
namespace {

TEST(SavedMap, OfVersion1OpensWhole) {
  const Map map = read_map(LEAPER_SOURCE_DIR "/tests/frozen/map-1.txt", {.keep_appearance = true});
  EXPECT_EQ(picture_of(map), "S.#.E/..!../.....");
  const std::vector<double> costs{1, 1, 0, 1, 1, 1, 2.5, 0, 1, 1, 1, 1, 2.5, 1, 1};
  EXPECT_EQ(map.grid, Grid::from_costs(5, 3, costs, Zero::wall));
  EXPECT_EQ(oracle_cost(map.grid, map.moves, map.starts, map.goals), 9.5);
  EXPECT_THAT(map.notes, IsEmpty());
}

TEST(SavedMap, OfVersion2GivesItsMovesToo) {
  const Map map = read_map(LEAPER_SOURCE_DIR "/tests/frozen/map-2.txt", {.keep_appearance = true});
  EXPECT_EQ(picture_of(map), "S.#.E/..!../.....");
  EXPECT_EQ(map.grid.cost({2, 2}), 2.5);
  EXPECT_EQ(map.moves, Moves::octile().with(CornerCutting::one));
  EXPECT_THAT(map.notes, IsEmpty());
}

TEST(SavedMap, KeepsAKingThatMayNotPassCorners) {
  const Map map = read_map(LEAPER_SOURCE_DIR "/tests/frozen/map-2-king.txt");
  EXPECT_EQ(map.moves, Moves::king().with(CornerCutting::none));
  EXPECT_EQ(oracle_cost(map.grid, map.moves, map.starts, map.goals), 2);
}

TEST(SavedMap, OfVersion3IsARobotsMap) {
  const auto read = [](const ReadOptions& options) {
    return read_map(LEAPER_SOURCE_DIR "/tests/frozen/map-3.txt", options);
  };
  for (const Map& map : {read({}), map_of(to_saved_map(read({})))}) {
    EXPECT_EQ(picture_of(map), "S+#+E/..+../...??");
    EXPECT_EQ(map.moves, Moves::octile());
    EXPECT_EQ(map.grid.cost({2, 1}), 2.5);
    const auto [resolution, origin, yaw, rows, resolution_y] = map.frame.value();
    EXPECT_EQ(std::tuple(resolution, origin.x, origin.y, yaw, rows),
              std::tuple(0.05, -7.14, 2.0, 0.25, 3));
  }
  const Map bolder = read({.radius = 0.01, .unknown_is_open = true});
  EXPECT_EQ(picture_of(bolder), "S.#.E/...../.....");
  EXPECT_THAT(bolder.notes, IsEmpty());
}

TEST(SavedMap, OfVersion1TakesOtherCostsFromOptions) {
  const std::string text = "leaper map 1\ncost a=2.5\ngoal 2,0\n1 3\nSa#\n";
  EXPECT_EQ(map_of(text, {.costs = {{"a", 4}}}).grid.cost({1, 0}), 4);
  EXPECT_THAT(reading_of("leaper map 1\nstart 5,5\n1 2\nSE\n"), refused_at(2, 7, "off the map"));
}

TEST(SavedMap, NamesALineThatItCannotTake) {
  EXPECT_THAT(reading_of("leaper map 5\nSE"), refused_at(1, 12, "newer leaper"));
  EXPECT_THAT(reading_of("leaper map 1\nmoves king\nSE"), refused_at(2, 7, "'leaper map 2'"));
  EXPECT_THAT(reading_of("leaper map 2\nmoves pawn\nSE"), refused_at(2, 7, "unknown moves"));
  EXPECT_THAT(reading_of("leaper map 2\nmoves king\nmoves king\nSE"), refused_at(3, 7, "twice"));
  EXPECT_THAT(reading_of("leaper map 2\nframe 1 0 0 0\nSE"), refused_at(2, 7, "'leaper map 3'"));
  EXPECT_THAT(reading_of("leaper map 3\nframe 0 0 0 0\nSE"), refused_at(2, 7, "positive"));
  EXPECT_THAT(reading_of("leaper map 3\nunknown 1,0\nSE"), refused_at(2, 9, "a length"));
  EXPECT_THAT(reading_of("leaper map 3\nunknown 1,0 2\nSE"), refused_at(2, 9, "length 2"));
  EXPECT_THAT(reading_of("leaper map 3\nunknown 0,1 1\nSE"), refused_at(2, 9, "off the map"));
}

}  // namespace
}  // namespace leaper::test
