// Indexes of version 1 open for the files that they were made from, as those are read now.

#include <gtest/gtest.h>

#include <string>

#include "leaper/index.hpp"
#include "leaper/read.hpp"

namespace leaper::test {
namespace {

Source from_index_1(const std::string& name) {
  return Source::file(LEAPER_SOURCE_DIR "/tests/frozen/index-1/" + name);
}

TEST(IndexOfReadMap, OpensForADrawing) {
  const Map map = read_map(from_index_1("drawing.txt"));
  EXPECT_EQ(Index::open(from_index_1("drawing.index"), map).cost(map.starts[0], map.goals[0]), 7);
}

TEST(IndexOfReadMap, OpensForARaster) {
  Map map = read_map(from_index_1("raster.asc"), {.need_start = false, .need_goal = false});
  map.moves = Moves::orthogonal();
  // The cheapest route enters squares that cost 10 in all, and the cell size is 0.3.
  EXPECT_NEAR(Index::open(from_index_1("raster.index"), map).cost({0, 0}, {3, 0}), 3, 1e-12);
}

}  // namespace
}  // namespace leaper::test
