#include <cmath>

#include "formats/reading.hpp"
#include "leaper/map_writer.hpp"
#include "leaper/solver.hpp"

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

TEST(SavedMap, OfVersion4HoldsARastersHeightsAndPlace) {
  const Map frozen = read_map(LEAPER_SOURCE_DIR "/tests/frozen/map-4-raster.txt");
  for (const Map& map : {frozen, map_of(to_saved_map(frozen))}) {
    EXPECT_EQ(picture_of(map), "S.E/#..");
    EXPECT_EQ(map.moves, Moves::octile().with(CornerCutting::both).with(StepCost::mean));
    EXPECT_EQ(map.frame, (Frame{30, {500010, 4099960}, 0, 2, 20}));
    EXPECT_EQ(map.grid.cell_size_y(), 20);
    EXPECT_EQ(map.grid.slopes(), (Slopes{12.5, true}));
    EXPECT_EQ(map.grid.height_at({2, 1}), 3.25);
    const GeoKeys keys{
        {1, 1, 0, 4, 1024, 0, 1, 1, 1026, 34737, 17, 0, 2057, 34736, 1, 0, 3072, 0, 1, 32616},
        {6378137},
        "UTM 16N, 100% ok|"};
    EXPECT_EQ(map.georeference, (Georeference{500010, 4100000, "EPSG:32616", keys}));
    // By Tobler's rule, two steps of 30 m that rise by 1.5 m and 3 m; the second costs 1.5.
    const auto seconds = [](double rise) { return 18 * std::exp(3.5 * (rise / 30 + 0.05)); };
    EXPECT_NEAR(solve(map).cost, seconds(1.5) + 1.5 * seconds(3), 1e-6);
  }
}

TEST(SavedMap, KeepsItsMarginWhenItIsReadInAnotherUnit) {
  const std::string raster =
      "ncols 5\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 0.1\nNODATA_value -1\n-1 1 1 1 1\n";
  const std::string in_squares = to_saved_map(map_of(raster, {.radius = 3}));
  const Map in_metres = map_of(in_squares, {.coords = Coords::map});
  EXPECT_EQ(picture_of(in_metres), "#+++.");
  EXPECT_DOUBLE_EQ(in_metres.radius(), 0.3);
  const Map back = map_of(to_saved_map(in_metres), {.coords = Coords::squares});
  EXPECT_EQ(picture_of(back), "#+++.");
  EXPECT_DOUBLE_EQ(back.radius(), 3);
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
