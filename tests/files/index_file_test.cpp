#include <gmock/gmock.h>

#include "leaper/index.hpp"
#include "support/errors.hpp"
#include "support/naive_sight.hpp"
#include "support/oracle.hpp"
#include "support/scratch.hpp"

namespace leaper::test {
namespace {

class IndexFile : public testing::Test {
 protected:
  std::string opening(std::string_view file, const Moves& moves = Moves::octile()) const {
    return error_from([&] { Index::open(Source::memory(file, "a.index"), grid, moves); });
  }

  /// The map of the frozen files.
  Grid grid = grid_of("......./.###.#./...#.../##.#.##/.#.....");
  std::string bytes{Index(grid, Moves::octile()).bytes()};
};

TEST_F(IndexFile, IsSavedAndOpened) {
  const Scratch scratch;
  Index(grid, Moves::octile()).save(scratch / "a.index");
  EXPECT_EQ(Index::open(Source::file(scratch / "a.index"), grid, Moves::octile()).bytes(), bytes);
  EXPECT_EQ(scratch.file_count(), 1);
}

TEST_F(IndexFile, Version1OpensWhole) {
  const auto check = [&](const std::string& name, const Moves& moves) {
    const auto file = LEAPER_SOURCE_DIR "/tests/frozen/index-1/" + name + ".index";
    const Index index = Index::open(Source::file(file), grid, moves);
    for (int from = 0; from < 35; ++from) {
      const Square start{from % 7, from / 7};
      const auto distances = oracle_distances(grid, moves, {&start, 1});
      for (int to = 0; to < 35; ++to) {
        const Route route = index.solve(start, {to % 7, to / 7});
        ASSERT_NEAR(as_oracle(route.cost), distances[to / 7][to % 7], 1e-9) << name;
        ASSERT_TRUE(!route.found() || replays(grid, moves, route)) << name;
      }
    }
  };
  check("corners", Moves::octile());
  check("king", Moves::king().with(CornerCutting::none));
  EXPECT_THAT(error_from([&] { check("king", Moves::king()); }),
              testing::HasSubstr("made for --moves king --corner-cutting none, and not for"));
  grid.set_cost({4, 1}, 7.5);
  check("squares", Moves::octile().with(CornerCutting::one));
}

std::string frozen_index_path(const std::string& name) {
  return LEAPER_SOURCE_DIR "/tests/frozen/index-1/" + name;
}

TEST_F(IndexFile, Version1AtAnyAngleOpensWhole) {
  const Index index = Index::open(Source::file(frozen_index_path("any.index")), grid, Moves::any());
  NaiveSight oracle(grid);
  for (int from = 0; from < 35; ++from) {
    const Position start = any_angle::centre_of({from % 7, from / 7});
    for (int to = 0; to < 48; ++to) {
      const Position goal = any_angle::top_left_of({to % 8, to / 8});
      const Route route = index.solve(as_point(start), as_point(goal));
      ASSERT_EQ(oracle.fault_of(route, {&start, 1}, {&goal, 1}), "");
    }
  }
}

TEST_F(IndexFile, OfADrawingsLatticeOpensForItsCells) {
  // The cells and walls of drawing.txt.
  Grid cells = grid_of("..../...#/....");
  for (const auto& [a, b] :
       {Query{{1, 0}, {2, 0}}, Query{{0, 0}, {0, 1}}, Query{{1, 1}, {2, 1}}, Query{{1, 1}, {1, 2}}})
    cells.set_thin_wall(a, b, true);
  const auto open = [&](const MapView& map) {
    return Index::open(Source::file(frozen_index_path("drawing.index")), map);
  };
  const Route route = open({cells, Moves::orthogonal()}).solve({0, 0}, {3, 0});
  EXPECT_EQ(route.cost, 9);
  EXPECT_EQ(route.moves, 9);

  cells.set_thin_wall({1, 0}, {2, 0}, false);
  EXPECT_THAT(error_from([&] {
                open({cells, Moves::orthogonal()});
              }),
              testing::HasSubstr("another map"));
}

TEST_F(IndexFile, OfARastersScaledCostsOpensForTheRaster) {
  const auto cost = [&](const MapView& view) {
    return Index::open(Source::file(frozen_index_path("raster.index")), view).cost({0, 0}, {3, 0});
  };
  // The cheapest route enters squares that cost 10 in all, and the cell size is 0.3.
  Grid raster =
      Grid::from_costs(4, 3, std::array{1., 7., 2.5, 1., 1., no_route, 4., 1., 3., 1., 1., 2.});
  raster.set_cell_size(0.3);
  EXPECT_EQ(cost({raster, Moves::orthogonal()}), 3);

  EXPECT_THAT(error_from([&] {
                cost({raster, Moves::octile()});
              }),
              testing::HasSubstr("made for --moves orthogonal"));
  raster.set_cell_size(0.4);
  EXPECT_THAT(error_from([&] {
                cost({raster, Moves::orthogonal()});
              }),
              testing::HasSubstr("another map"));
}

TEST_F(IndexFile, AnyCutOrChangedByteIsRefused) {
  for (std::size_t place = 0; place < bytes.size(); ++place) {
    ASSERT_THAT(opening(bytes.substr(0, place)), testing::HasSubstr("cut short")) << place;
    std::string changed = bytes;
    changed[place] = static_cast<char>(changed[place] ^ 0x40);
    ASSERT_THAT(opening(changed), testing::HasSubstr(place < 13 ? "not an index" : "damaged"))
        << place;
  }
  EXPECT_THAT(opening(bytes + '\n'), testing::HasSubstr("something follows"));
}

TEST_F(IndexFile, SaysWhatElseIsWrong) {
  EXPECT_THAT(opening("leaper index 12\n"),
              testing::HasSubstr("a.index: this index is of version 12"));
  EXPECT_THAT(opening("type octile\n"), testing::HasSubstr("not an index"));
  EXPECT_THAT(opening(bytes, Moves::orthogonal()),
              testing::HasSubstr("made for --moves octile, and not for --moves orthogonal"));
  EXPECT_THAT(opening(bytes, Moves::octile().with(CornerCutting::one)),
              testing::HasSubstr("not for --moves octile --corner-cutting one"));
  EXPECT_THAT(opening(bytes, Moves::octile().with(StepCost::mean)),
              testing::HasSubstr("--step-cost mean"));
  EXPECT_THAT(opening(bytes, Moves::parse_steps("1,0")), testing::HasSubstr(R"(--steps "1,0")"));

  grid.set_cost({1, 1}, 3);  // of a wall, which no route pays
  EXPECT_EQ(opening(bytes), "no error");
  grid.set_cost({0, 0}, 3);
  EXPECT_THAT(opening(bytes), testing::HasSubstr("another map"));
  grid.set_cost({0, 0}, 1);
  grid.set_thin_wall({0, 0}, {1, 0}, true);
  EXPECT_THAT(opening(bytes), testing::HasSubstr("another map"));
  grid.set_thin_wall({0, 0}, {1, 0}, false);
  EXPECT_EQ(opening(bytes), "no error");
  grid.set_open({0, 4}, false);
  EXPECT_THAT(opening(bytes), testing::HasSubstr("another map"));
}

}  // namespace
}  // namespace leaper::test
