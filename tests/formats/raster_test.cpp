#include "formats/reading.hpp"

namespace leaper::test {
namespace {

using namespace std::string_literals;

TEST(EsriGrid, HasItsNoDataAndItsCellSize) {
  Grid expected = Grid::from_costs(3, 2, std::vector{1., 0., 1.5, 0., 2., 1.}, Zero::wall);
  expected.set_cell_size(30);
  for (const char* text : {
           "ncols 3\nnrows 2\nxllcorner 5.5\nyllcorner -2\ncellsize 30\nNODATA_value 99\n1 99 "
           "1.5\n99 2 1\n",
           "NROWS\t2\r\nNCOLS\t3\r\nXLLCENTER 0\r\nYLLCENTER 0\r\nCELLSIZE 30\r\n 1 -9999 1.5 "
           "-9999 2 1\r\n",
           "ncols 3\nnrows 2\ndx 30\ndy 30\nnodata_value nan\n1 nan\n1.5 nan\n2 1",
       }) {
    EXPECT_EQ(map_of(text).grid, expected) << text;
    EXPECT_EQ(map_of(text, {.weights = true}).grid, expected) << text;
    EXPECT_EQ(map_of(text).moves, Moves::octile().with(CornerCutting::both).with(StepCost::mean));
    EXPECT_THAT(map_of(text).notes, IsEmpty());
  }
  const char* classes = "ncols 4\nnrows 1\ncellsize 2\n11 42 -9999 7\n";
  EXPECT_EQ(reading_of(classes, {.wall = "42"}), ".##.");
  EXPECT_FALSE(map_of(classes, {.wall = "42"}).grid.stores_costs());
  EXPECT_EQ(reading_of(classes, {.no_data = 11}), "#.#.");
}

TEST(EsriGrid, HasFreeSquaresWhereItHasItsOwnNoData) {
  const char* own = "ncols 2\nnrows 1\nnodata_value -1\n0 -1\n";
  EXPECT_EQ(reading_of(own), ".#");
  EXPECT_EQ(map_of(own).grid.cost({0, 0}), 0);
  EXPECT_EQ(reading_of(own, {.zero = Zero::wall}), "##");
  EXPECT_EQ(reading_of("ncols 2\nnrows 1\nnodata_value 0\n0 1\n"), "#.");
  EXPECT_THAT(reading_of("ncols 2\nnrows 1\n0 1\n"), HasSubstr("--zero wall or --zero free"));
}

TEST(EsriGrid, FindsNoDataThatWasRoundedToSinglePrecision) {
  const std::string header = "ncols 2\nnrows 1\nnodata_value ";
  EXPECT_EQ(reading_of(header + "77.7\n77.699996948242188 77.69\n"), "#.");
  EXPECT_EQ(reading_of(header + "-3.4028234663852886e+38\n-3.4028235e+38 1\n"), "#.");
  EXPECT_EQ(reading_of(header + "99999999\n99999999 99999998\n"), "#.");
}

TEST(EsriGrid, IsRefusedIfItDisagreesWithItsHeader) {
  EXPECT_THAT(reading_of("ncols 2\nnrows 2\n1 1 1\n"), refused_at(4, 1, "cut short"));
  EXPECT_THAT(reading_of("ncols 2\nnrows 1\n1 1 1\n"), refused_at(3, 5, "one more"));
  EXPECT_THAT(reading_of("ncols 2\nnrows 1\n1 -5\n"),
              AllOf(HasSubstr("at 1,0"), HasSubstr("--no-data -5")));
  EXPECT_THAT(reading_of("ncols 2\nnrows 1\nncols 2\n1 1\n"), refused_at(3, 1, "once"));
  EXPECT_THAT(reading_of("ncols 2\nnrows 1\ncellsize 1\ndy 2\n1 1\n"),
              HasSubstr("or as dx and dy"));
  EXPECT_THAT(reading_of("ncols 2\nnrows 1\nz_factor 3\n1 1\n"), refused_at(3, 1, "z_factor"));
  EXPECT_THAT(reading_of("ncols 40000\nnrows 40000\n1\n"), HasSubstr("past the limit"));
  EXPECT_THAT(reading_of("ncols 30000\nnrows 30000\n1\n"), HasSubstr("cut short"));
}

std::string npy_of(const std::string& type, const std::string& shape, const std::string& bytes,
                   const std::string& by_columns = "False") {
  const std::string header =
      "{'descr': '" + type + "', 'fortran_order': " + by_columns + ", 'shape': " + shape + ", }\n";
  return "\x93NUMPY\1\0"s + static_cast<char>(header.size()) + '\0' + header + bytes;
}

// python/tests/test_files.py tries each type as NumPy itself saves it.
TEST(NpyArray, IsReadInEitherOrder) {
  EXPECT_EQ(reading_of(npy_of("|b1", "(2, 3)", "\0\1\1\0\0\1"s), {.wall = "1"}), ".##/..#");
  EXPECT_EQ(reading_of(npy_of("|u1", "(2, 3)", "\0\1\1\0\0\1"s, "True"), {.wall = "1"}), ".#./#.#");
  EXPECT_EQ(reading_of(npy_of("|i1", "(1, 3)", "\0\xFF\x64"s), {.wall = "100,-1"}), ".##");
  const Grid costs = Grid::from_costs(2, 1, std::vector{258., 1.});
  EXPECT_EQ(map_of(npy_of("<i2", "(1, 2)", "\2\1\1\0"s), {.weights = true}).grid, costs);
  EXPECT_EQ(map_of(npy_of(">u2", "(1, 2)", "\1\2\0\1"s), {.weights = true}).grid, costs);
  EXPECT_EQ(map_of(npy_of(">f4", "(1, 2)", "\x43\x81\0\0\x3F\x80\0\0"s), {.weights = true}).grid,
            costs);
}

TEST(NpyArray, IsRefusedWithItsCause) {
  const ReadOptions walls{.wall = "1"};
  EXPECT_THAT(reading_of(npy_of("|u1", "(1, 2)", "\1\0"s), {.weights = true}),
              HasSubstr("at 1,0, a cost of 0"));
  EXPECT_THAT(reading_of(npy_of("|u1", "(1, 1, 2)", "ab"), walls), HasSubstr("'(1, 1, 2)'"));
  EXPECT_THAT(reading_of(npy_of("|O", "(1, 1)", "a"), walls), HasSubstr("not a plain number"));
  EXPECT_THAT(reading_of(npy_of("|u1", "(1, 1)", "ab"), walls), HasSubstr("more follows"));
  EXPECT_THAT(reading_of(npy_of("<f8", "(30000, 30000)", "a"), walls), HasSubstr("cut short"));
  EXPECT_THAT(reading_of(npy_of("<f8", "(40000, 40000)", "a"), walls), HasSubstr("past the limit"));
}

}  // namespace
}  // namespace leaper::test
