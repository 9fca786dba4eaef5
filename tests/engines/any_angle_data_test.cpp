// The search over corners, against the lengths that other programs give on public maps.

#include <fstream>
#include <optional>
#include <string>

#include "engines/any_angle/corner_search.hpp"
#include "leaper/read.hpp"
#include "support/sample.hpp"
#include "support/shared_data.hpp"

namespace leaper::test {
namespace {

TEST(AnyAngle, MatchesTheLengthsOnMovingAiMaps) {
  SKIP_WITHOUT_SHARED_DATA();
  std::ifstream table(shared_data() / "any-angle/lengths.tsv");
  std::string name;
  std::getline(table, name);

  std::string loaded;
  std::optional<Map> map;
  std::optional<any_angle::CornerSearch> search;
  int rows = 0;
  Square from;
  Square to;
  for (double length = 0; table >> name >> from.x >> from.y >> to.x >> to.y >> length; ++rows) {
    if (rows % 25 >= sampled(5) * sampled(5)) continue;
    if (name != loaded) {
      search.reset();
      ReadOptions options;
      options.need_start = options.need_goal = false;
      map = read_map(shared_data() / "movingai/speed" / (name + ".map"), options);
      search.emplace(map->grid);
      loaded = name;
    }
    const any_angle::Position start = any_angle::top_left_of(from);
    const any_angle::Position goal = any_angle::top_left_of(to);
    EXPECT_NEAR(search->solve({&start, 1}, {&goal, 1}, {}).cost, length, 1e-9 + 0x1p-31 * length)
        << "row " << rows;
  }
  EXPECT_GT(rows, 1000);
}

}  // namespace
}  // namespace leaper::test
