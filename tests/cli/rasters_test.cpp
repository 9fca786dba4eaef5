#include <cmath>

#include "cli/program.hpp"

namespace leaper::test {
namespace {

class Rasters : public Program {
 protected:
  void write_grid(const std::string& name, const std::string& cells, int left = 1000) const {
    write(name, "ncols 3\nnrows 2\nxllcorner " + std::to_string(left) +
                    "\nyllcorner 2000\ncellsize 10\nNODATA_value -1\n" + cells);
  }
};

TEST_F(Rasters, TakeTheirOwnCoordinates) {
  write_grid("cost.asc", "1 7 1\n1 1 3\n");
  const std::string ends = " --from 1001,2019 --to 1029,2001";
  EXPECT_THAT(refusal("leaper maze cost.asc" + ends), HasSubstr("pass --coords map"));
  // 10 * (√2 + 2), and then 10 * √5 * (1 + 7 + 1 + 3) / 4, which is dearer.
  EXPECT_EQ(answer("leaper maze cost.asc --coords map --moves sixteen --path" + ends),
            "34.142136\n1005,2015 1015,2005 1025,2005\n");
  EXPECT_THAT(refusal("leaper maze cost.asc --coords map --moves king+knight" + ends),
              HasSubstr("--moves sixteen"));
  EXPECT_THAT(refusal("leaper maze magma.txt --coords map"), HasSubstr("--coords is for"));
}

TEST_F(Rasters, GoBackIntoGisTools) {
  write_grid("cost.asc", "1 -1 1\n2 2 2\n");
  write("cost.prj", R"(PROJCS["mine",GEOGCS["WGS 84"],UNIT["Meter",1.0]])");
  const std::string from = "leaper field cost.asc --moves orthogonal --from 0,0 --out ";
  EXPECT_THAT(run(from + "field.asc").err, HasSubstr("write .tif to keep it"));
  EXPECT_EQ(read("field.asc"),
            "ncols 3\nnrows 2\nxllcorner 1000\nyllcorner 2000\ncellsize 10\nNODATA_value -9999\n"
            "0 -9999 70\n15 35 55\n");
  EXPECT_EQ(answer(from + "field.tif"), "");
  answer("leaper maze field.tif --from 0,0 --to 0,1 --geojson route.geojson");
  EXPECT_THAT(read("route.geojson"), HasSubstr(R"("name":"PROJCS[\"mine\")"));
  EXPECT_THAT(read("route.geojson"), HasSubstr("[[1005.0,2015.0],[1005.0,2005.0]]"));

  EXPECT_THAT(refusal(from + "cost.asc"), HasSubstr("input"));
  EXPECT_THAT(refusal("leaper maze cost.asc --from 0,0 --to 0,1 --geojson cost.prj"),
              HasSubstr("input"));
  write("cost.prj", R"(GEOGCS["WGS 84",UNIT["Degree",0.017]])");
  EXPECT_THAT(refusal(from + "field.tif"), HasSubstr("in degrees"));
}

TEST_F(Rasters, PrintTheTimeUpACliffWithAnExponent) {
  const std::string options = " --heights --hike --size-line no --from 0,0";
  const std::string route = run("leaper maze --to 1,0" + options, "0,99\n").out;
  EXPECT_THAT(route, testing::EndsWith("e+150\n"));
  EXPECT_NEAR(std::stod(route) / (0.6 * std::exp(3.5 * 99.05)), 1, 1e-9);
  EXPECT_EQ(run("leaper field" + options, "0,99\n").out, "0 " + route);
}

TEST_F(Rasters, HaveHeightsBesideTheirCosts) {
  EXPECT_EQ(answer("leaper maze --heights --climb 2 --from 0,0 --to 2,0", "0 3 6\n2 4 4\n"), "4\n");
  EXPECT_EQ(answer("leaper maze --heights --climb 2 --from 2,0 --to 0,0", "0 3 6\n2 4 4\n"), "2\n");

  // On a slope of -0.05 a hiker takes 0.6 seconds a metre.
  write_grid("dem.asc", "1 0.5 0\n-1 -1 -1\n");
  write_grid("cost.asc", "2 2 4\n1 1 1\n");
  const std::string hike = "leaper maze dem.asc --heights --hike --from 0,0 --to 2,0";
  EXPECT_NEAR(std::stod(answer(hike)), 12, 1e-6);
  EXPECT_NEAR(std::stod(answer(hike + " --costs cost.asc")), 30, 1e-6);
  write_grid("cost.asc", "2 2 4\n1 1 1\n", 1010);
  EXPECT_THAT(refusal(hike + " --costs cost.asc"),
              HasSubstr("gdalwarp -te 1000 2000 1030 2020 -ts 3 2"));
  EXPECT_THAT(refusal(hike + " --count"), HasSubstr("--count does not go with --hike"));
}

}  // namespace
}  // namespace leaper::test
