#include <tiffio.h>

#include <array>
#include <cmath>
#include <cstring>
#include <functional>
#include <nlohmann/json.hpp>

#include "formats/rasters/geotiff_layout.hpp"
#include "formats/reading.hpp"
#include "leaper/leaper.hpp"

namespace leaper::test {
namespace {

/// A GeoTIFF of 37 by 21 cells, written by libtiff, in which cell x,y holds 1 + (x + 3y) % 13.
struct TiffRecipe {
  static constexpr int width = 37;
  static constexpr int height = 21;

  const char* mode = "w";
  int format = SAMPLEFORMAT_UINT;
  int bits = 8;
  int compression = COMPRESSION_NONE;
  bool is_tiled = false;
  std::vector<double> scale{30, 20, 0};
  std::vector<double> tiepoint{0, 0, 0, 500'000, 4'000'420, 0};
  std::vector<double> matrix{};
  std::vector<std::uint16_t> keys{1, 1, 0, 2, 1024, 0, 1, 1, 3072, 0, 1, 32616};
  const char* no_data = "13";
  const char* metadata = nullptr;
  int bands = 1;
  int pages = 1;
  bool is_sparse = false;

  static int value_at(std::int64_t x, std::int64_t y) {
    return static_cast<int>(1 + (x + 3 * y) % 13);
  }

  std::string bytes() const {
    const Scratch scratch;
    const std::string path = (scratch / "made.tif").string();
    TIFF* const tiff = TIFFOpen(path.c_str(), mode);
    for (int page = 0; page < pages; ++page) {
      describe(tiff);
      fill(tiff);
      TIFFWriteDirectory(tiff);
    }
    TIFFClose(tiff);
    return scratch.load("made.tif");
  }

 private:
  void describe(TIFF* tiff) const {
    static std::array<char, 4> name{"geo"};
    const auto field = [](ttag_t tag, TIFFDataType type) {
      return TIFFFieldInfo{tag, -1, -1, type, FIELD_CUSTOM, 1, type != TIFF_ASCII, name.data()};
    };
    static const std::array fields{field(33550, TIFF_DOUBLE), field(33922, TIFF_DOUBLE),
                                   field(34264, TIFF_DOUBLE), field(34735, TIFF_SHORT),
                                   field(42112, TIFF_ASCII),  field(42113, TIFF_ASCII)};
    TIFFMergeFieldInfo(tiff, fields.data(), fields.size());
    for (const auto& [tag, value] :
         {std::pair(TIFFTAG_IMAGEWIDTH, width),
          {TIFFTAG_IMAGELENGTH, height},
          {TIFFTAG_BITSPERSAMPLE, bits},
          {TIFFTAG_SAMPLEFORMAT, format},
          {TIFFTAG_SAMPLESPERPIXEL, bands},
          {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
          {TIFFTAG_PHOTOMETRIC, bands == 3 ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK},
          {TIFFTAG_COMPRESSION, compression},
          {is_tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, 16}})
      TIFFSetField(tiff, tag, value);
    if (is_tiled) TIFFSetField(tiff, TIFFTAG_TILEWIDTH, 16);
    if (compression == COMPRESSION_ADOBE_DEFLATE)
      TIFFSetField(tiff, TIFFTAG_PREDICTOR, format == SAMPLEFORMAT_IEEEFP ? 3 : 2);
    const auto set = [&](ttag_t tag, const auto& values) {
      if (!values.empty()) TIFFSetField(tiff, tag, static_cast<int>(values.size()), values.data());
    };
    set(33550, scale);
    set(33922, tiepoint);
    set(34264, matrix);
    set(34735, keys);
    if (metadata) TIFFSetField(tiff, 42112, metadata);
    if (no_data) TIFFSetField(tiff, 42113, no_data);
  }

  void put(std::vector<char>& block, int index, int value) const {
    const auto store = [&](auto number) {
      std::memcpy(&block[index * sizeof number], &number, sizeof number);
    };
    if (format == SAMPLEFORMAT_IEEEFP)
      return bits == 32 ? store(static_cast<float>(value)) : store(static_cast<double>(value));
    if (bits != 4) {
      block[index * bits / 8] = static_cast<char>(value);
    } else {
      block[index / 2] = static_cast<char>(block[index / 2] | value << (index % 2 == 0 ? 4 : 0));
    }
  }

  void fill(TIFF* tiff) const {
    const int side = is_tiled ? 16 : width;
    std::uint32_t number = 0;
    for (int top = 0; top < height; top += 16) {
      for (int left = 0; left < width; left += side, ++number) {
        const int rows = is_tiled ? 16 : std::min(16, height - top);
        std::vector<char> block(rows * side * bands * bits / 8);
        for (int i = 0; i < rows * side; ++i)
          put(block, i, value_at(left + i % side, top + i / side));
        if (is_sparse && number == 1) continue;
        (is_tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(tiff, number, block.data(),
                                                                  std::ssize(block));
      }
    }
  }
};

Grid grid_of_the_recipe() {
  std::vector<double> costs;
  costs.reserve(std::size_t{TiffRecipe::width} * TiffRecipe::height);
  for (int i = 0; i < TiffRecipe::width * TiffRecipe::height; ++i)
    costs.push_back(TiffRecipe::value_at(i % TiffRecipe::width, i / TiffRecipe::width) % 13);
  Grid grid = Grid::from_costs(TiffRecipe::width, TiffRecipe::height, costs, Zero::wall);
  grid.set_cell_size(30, 20);
  return grid;
}

TEST(GeoTiff, IsReadInEveryLayoutCompressionAndNumberType) {
  const std::array modes{"w", "wb", "w8", "wb8"};
  const std::array compressions{COMPRESSION_NONE, COMPRESSION_LZW, COMPRESSION_ADOBE_DEFLATE,
                                COMPRESSION_PACKBITS, COMPRESSION_ZSTD};
  const Grid expected = grid_of_the_recipe();
  int count = 0;
  for (const int format : {SAMPLEFORMAT_UINT, SAMPLEFORMAT_INT, SAMPLEFORMAT_IEEEFP}) {
    for (int bits = format == SAMPLEFORMAT_IEEEFP ? 32 : 8; bits <= 64; bits *= 2) {
      for (const bool is_tiled : {false, true}) {
        const TiffRecipe recipe{modes[count / 2 % 4], format, bits, compressions[count % 5],
                                is_tiled};
        EXPECT_TRUE(map_of(recipe.bytes()).grid == expected) << count;
        ++count;
      }
    }
  }
  EXPECT_TRUE(map_of(TiffRecipe{.bits = 4, .is_tiled = true}.bytes()).grid == expected);
  const Map sparse = map_of(TiffRecipe{.is_tiled = true, .is_sparse = true}.bytes());
  EXPECT_TRUE(sparse.grid.is_open({15, 0}) && !sparse.grid.is_open({16, 0}));
}

TEST(GeoTiff, PutsItsCellsWhereGdalDoes) {
  const ReadOptions in_coordinates{.coords = Coords::map};
  const Map map = map_of(TiffRecipe().bytes(), in_coordinates);
  EXPECT_EQ(map.georeference->crs, "EPSG:32616");
  EXPECT_EQ(format_place({1, 2}, map), "500045,4000370");
  EXPECT_EQ(parse_place("500000,4000420", map, "start"), (Square{0, 0}));
  EXPECT_EQ(parse_place("500030,4000400", map, "start"), (Square{1, 1}));
  EXPECT_EQ(map_of(to_saved_map(map)), map);

  const TiffRecipe by_matrix{
      .scale = {},
      .tiepoint = {},
      .matrix = {30, 0, 0, 500'000, 0, -20, 0, 4'000'420, 0, 0, 0, 0, 0, 0, 0, 1}};
  const TiffRecipe by_centre{.tiepoint = {1, 2, 0, 500'045, 4'000'370, 0},
                             .keys = {1, 1, 0, 1, 1025, 0, 1, 2}};
  EXPECT_EQ(map_of(by_matrix.bytes(), in_coordinates).frame, map.frame);
  EXPECT_EQ(map_of(by_centre.bytes(), in_coordinates).frame, map.frame);
  EXPECT_EQ(map_of("ncols 37\nnrows 21\nxllcenter 500015\nyllcorner 4000000\ndx 30\ndy 20\n" +
                       repeated("1 ", 37L * 21),
                   in_coordinates)
                .frame,
            map.frame);
}

TEST(GeoTiff, IsRefusedWithTheCommandThatMendsIt) {
  const auto refusal = [](const TiffRecipe& recipe, const ReadOptions& options = {}) {
    return reading_of(recipe.bytes(), options);
  };
  EXPECT_THAT(refusal({.scale = {0.001, 0.001, 0},
                       .tiepoint = {0, 0, 0, 151, -33, 0},
                       .keys = {1, 1, 0, 1, 1024, 0, 1, 2}}),
              HasSubstr("gdalwarp -t_srs EPSG:32756"));
  EXPECT_THAT(refusal({.scale = {},
                       .tiepoint = {},
                       .matrix = {3, 4, 0, 0, 4, -3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}}),
              AllOf(HasSubstr("rotated"), HasSubstr("gdalwarp")));
  EXPECT_THAT(refusal({.scale = {}}), HasSubstr("control points"));
  EXPECT_THAT(refusal({.scale = {}, .tiepoint = {}}), HasSubstr("not georeferenced"));
  EXPECT_THAT(refusal({.metadata = R"(<Item name="SCALE" role="scale">0.1</Item>)"}),
              HasSubstr("-unscale"));
  EXPECT_THAT(refusal({.bands = 3}), HasSubstr("gdal_translate -b 1"));
  EXPECT_THAT(refusal({.pages = 2}), HasSubstr("several pages"));
  EXPECT_THAT(refusal({.keys = {1, 1, 0, 1, 3076, 0, 1, 9003}}, {.heights = true, .hike = true}),
              HasSubstr("needs true metres"));
  EXPECT_THAT(refusal({.keys = {1, 1, 0, 1, 3072, 0, 1, 3857}}, {.heights = true, .hike = true}),
              HasSubstr("needs true metres"));
  EXPECT_THAT(refusal({.keys = {1, 1, 1, 1, 3072, 0, 1, 2263}}, {.heights = true, .hike = true}),
              HasSubstr("GEOTIFF_VERSION=1.0"));
}

std::string tiff_heading(Size size, bool is_big = false) {
  return formats::geotiff::heading_of(size, {2, 3}, {10, 20, "EPSG:3035"}, is_big);
}

TEST(GeoTiff, IsRefusedInSilenceIfItIsCutShortOrClaimsTooMuch) {
  const std::string whole = tiff_heading({2, 2}) + std::string(32, '\0');
  testing::internal::CaptureStderr();
  EXPECT_EQ(reading_of(whole), "../..");
  for (std::size_t length = 4; length < whole.size(); length += 5)
    EXPECT_THAT(reading_of(whole.substr(0, length)), HasSubstr("cut short")) << length;
  EXPECT_THAT(reading_of(tiff_heading({40'000, 40'000})), HasSubstr("past the limit"));
  std::string claim = whole;
  claim[19] = claim[31] = claim[103] = 0x40;  // the width, the height and the rows in a strip
  EXPECT_THAT(reading_of(claim), HasSubstr("too few bytes"));
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST(FieldFile, HoldsTheFieldWhereTheMapLies) {
  const Map map = map_of(TiffRecipe().bytes());
  const Scratch scratch;
  const Field field(map, Square{0, 0});
  for (const char* name : {"field.tif", "field.asc", "field.npy"}) {
    save_field(scratch / name, field, map);
    const Map saved = read_map(scratch / name, {.weights = true, .zero = Zero::free});
    EXPECT_FALSE(saved.grid.is_open({12, 0})) << name;
    EXPECT_NEAR(saved.grid.cost({36, 20}), field.distance({36, 20}), 1e-9) << name;
    if (!saved.georeference) continue;
    EXPECT_EQ(saved.georeference->top, 4'000'420) << name;
    EXPECT_EQ(saved.grid.cell_size_y(), 20) << name;
  }
  EXPECT_EQ(read_map(scratch / "field.tif").georeference, map.georeference);
  EXPECT_THAT(error_from([&] { save_field(scratch / "field.csv", field, map); }),
              HasSubstr(".tif, .asc or .npy"));

  const Map big = map_of(tiff_heading({1, 9000}, true) + std::string(72'000, '\0'));
  EXPECT_EQ(big.georeference->crs, "EPSG:3035");
  EXPECT_EQ(big.grid.cost({0, 8999}), 0);
}

TEST(GeoJson, HasEachRouteInTheRastersCoordinates) {
  const std::array values{1.0, 3.0, -1.0};
  const Map map = map_from_raster({1, 3, values, {10, 0, 100, 0, -4, 50}, "EPSG:27700", -1});
  const auto routes =
      BatchSolver(map, 1).solve(std::array{Query{{0, 0}, {0, 1}}, Query{{0, 0}, {0, 2}}});
  EXPECT_EQ(nlohmann::json::parse(to_geojson(map, routes)), nlohmann::json::parse(R"({
      "type": "FeatureCollection",
      "crs": {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::27700"}},
      "features": [
        {"type": "Feature", "properties": {"cost": 8, "length": 4, "status": "found"},
         "geometry": {"type": "LineString", "coordinates": [[105, 48], [105, 44]]}},
        {"type": "Feature", "properties": {"cost": null, "length": null, "status": "goal-blocked"},
         "geometry": null}]})"));
}

TEST(Heights, AreReadFromAnyTable) {
  for (const char* text :
       {"0,-2.5\n,12\n", "[[0, -2.5], [null, 12]]", "ncols 2\nnrows 2\n0 -2.5\n-9999 12\n"}) {
    const Grid grid = map_of(text, {.heights = true}).grid;
    EXPECT_THAT(
        (std::array{grid.height_at({0, 0}), grid.height_at({1, 0}), grid.height_at({1, 1})}),
        ElementsAre(0, -2.5, 12))
        << text;
    EXPECT_TRUE(grid.is_open({0, 0}) && !grid.is_open({0, 1}) && !grid.has_costs()) << text;
  }
  EXPECT_EQ(map_of("012\n345\n", {.heights = true}).grid.height_at({2, 1}), 5);
  EXPECT_THAT(reading_of("S 4\n5 6\n", {.heights = true}), HasSubstr("has no height"));
  EXPECT_THAT(reading_of("3,4\n5,-3e38\n", {.heights = true}), HasSubstr("--no-data -3e+38"));
  EXPECT_THAT(reading_of("3,4\n5,6\n", {.weights = true, .hike = true}),
              HasSubstr("--hike needs heights"));
}

}  // namespace
}  // namespace leaper::test
