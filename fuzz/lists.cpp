// Knight queries, --blocked, --queries and routes.

#include "leaper/lists.hpp"
#include "check.hpp"

namespace {

std::string describe_list(unsigned kind, leaper::Source source, const leaper::Map& map) {
  std::string all;
  if (kind == 0) {
    leaper::KnightQueryReader reader(std::move(source));
    while (const auto query = reader.next()) all += to_string(query->to);
  } else if (kind == 1) {
    for (const auto square : read_squares(std::move(source), leaper::Size{20, 10})) {
      leaper::fuzz::require(map.grid.contains(square), "a blocked square is on the board");
      all += to_string(square);
    }
  } else if (kind == 2) {
    for (const auto [from, to] : read_queries(std::move(source), map)) {
      leaper::fuzz::require(map.grid.contains(from) && map.grid.contains(to),
                            "ends are on the map");
      all += to_string(from) + to_string(to);
    }
  } else {
    const leaper::WrittenRoute route = read_route(std::move(source), map);
    const int forms = (route.squares.empty() ? 0 : 1) + (route.directions.empty() ? 0 : 1) +
                      (route.points.empty() ? 0 : 1);
    leaper::fuzz::require(forms <= 1, "a route has one form");
    leaper::fuzz::require(forms > 0 || !route.cost.empty(), "an answer says something");
    all += route.cost + ' ' + route.count;
    for (const auto square : route.squares) all += to_string(square);
    for (const auto point : route.points) all += std::to_string(point.x) + std::to_string(point.y);
    all += std::to_string(route.directions.size());
  }
  return all;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const leaper::fuzz::Case input(data, size);
  leaper::Map map{leaper::Grid(20, 10)};
  if (input.choice % 8 >= 4) map.frame = {0.5, {-1, -1}, 0.25, 10};
  if (input.choice % 16 >= 8) map.moves = leaper::Moves::any();
  leaper::fuzz::check_source(input.file, [&](leaper::Source source) {
    return describe_list(input.choice % 4, std::move(source), map);
  });
  return 0;
}
