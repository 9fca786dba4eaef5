#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "pictures/chart.hpp"
#include "rules/book.hpp"

namespace leaper::pictures {
namespace {

/// Whether a straight line shows how the piece got from one square to the next.
bool is_drawn_straight(const rules::Maze& maze, Square from, Square to) {
  const rules::Place place = maze.place_of(from);
  if (place.z != maze.place_of(to).z) return false;
  const Step offset{static_cast<int>(to.x - from.x), static_cast<int>(to.y - from.y)};
  const auto steps = maze.moves().steps_from({place.x, place.y});
  if (std::find(steps.begin(), steps.end(), offset) != steps.end()) return true;
  if (!maze.moves().rides() && !maze.rules().slide) return false;
  const int length = std::gcd(offset.dx, offset.dy);
  const Step step{offset.dx / length, offset.dy / length};
  if (std::find(steps.begin(), steps.end(), step) == steps.end()) return false;
  for (Square passed = from + step; passed != to; passed = passed + step) {
    if (!maze.grid().is_open(passed)) return false;
  }
  return true;
}

void find_jumps(Chart& chart, const rules::Maze& maze, const Path& path) {
  const std::vector<Square> squares = path.squares();
  chart.leaps = false;
  for (std::size_t i = 1; i < squares.size(); ++i) {
    const Square from = squares[i - 1];
    const Square to = squares[i];
    if (from == to || !chart.view.region().contains(from) || !chart.view.region().contains(to))
      continue;
    if (is_drawn_straight(maze, from, to)) {
      chart.leaps |= std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) > 1;
    } else {
      chart.jumps.emplace(chart.view.index_of(chart.view.place_of(from)),
                          chart.view.index_of(chart.view.place_of(to)));
    }
  }
}

void for_each_place(const View& view, auto visit) {
  for (int row = 0; row < view.rows(); ++row) {
    for (int column = 0; column < view.columns(); ++column)
      visit(Place{column, row}, view.squares_of({column, row}).first);
  }
}

/// As far as it has come when the route ends, or as far as it ever comes.
void show_spread(Chart& chart, const rules::Maze& maze, const Route& route) {
  const std::vector<std::uint32_t> times = rules::covering_times(maze);
  std::int64_t last = 0;
  for (const std::uint32_t time : times)
    last = std::max<std::int64_t>(last, time == rules::never ? 0 : time);
  if (route.found()) last = std::min(last, route.moves);
  if (last == 0) return;
  for_each_place(chart.view, [&](Place place, Square square) {
    const std::uint32_t time = times[maze.index_of(square)];
    if (time == 0 || time > last) return;
    chart.at(place) = {
        along(palette::spread, (time - 1.0) / std::max(static_cast<double>(last) - 1, 1.0)), '%'};
  });
  chart.keys.push_back(
      ramp_key("magma after move", palette::spread, "%", {"1", std::to_string(last)}));
}

void show_breaks(Chart& chart, const rules::Maze& maze, const Path& path) {
  constexpr Cell broken{palette::broken, 'X'};
  const std::size_t before = chart.signs.size();
  for (const Square square : path) {
    if (!maze.grid().is_open(square) && chart.view.region().contains(square))
      chart.signs.push_back({chart.view.place_of(square), broken});
  }
  if (chart.signs.size() > before) chart.keys.push_back({"broken wall", {broken}});
}

struct SignKind {
  std::string_view name;
  rules::MarkSet rules::Roles::*marks;
  Rgb colour;
};

constexpr std::array<SignKind, 5> sign_kinds{{{"door", &rules::Roles::door, palette::door},
                                              {"key", &rules::Roles::key, palette::key},
                                              {"to visit", &rules::Roles::visit, palette::to_visit},
                                              {"portal", &rules::Roles::portal, palette::portal},
                                              {"one-way", &rules::Roles::arrow, palette::arrow}}};

void show_signs(Chart& chart, const rules::Maze& maze) {
  std::array<char, sign_kinds.size()> first_seen{};
  for_each_place(chart.view, [&](Place place, Square square) {
    const rules::Mark mark = maze.mark(maze.place_of(square));
    const auto* const kind =
        std::find_if(sign_kinds.begin(), sign_kinds.end(),
                     [&](const SignKind& sign) { return (maze.roles().*sign.marks)[mark]; });
    if (kind == sign_kinds.end()) return;
    const Cell look{kind->colour, mark < 127 ? static_cast<char>(mark) : '@'};
    chart.at(place) = look;
    chart.signs.push_back({place, look});
    char& seen = first_seen[kind - sign_kinds.begin()];
    if (seen == 0) seen = look.symbol;
  });
  for (std::size_t i = 0; i < sign_kinds.size(); ++i) {
    if (first_seen[i] != 0)
      chart.keys.push_back(
          {std::string(sign_kinds[i].name), {{sign_kinds[i].colour, first_seen[i]}}});
  }
}

}  // namespace

void show_rules(Chart& chart, const Map& map) {
  chart.hexagons |= map.moves.is_hex();
  if (!map.has_rules()) return;
  if (map.levels > 1) chart.level_rows = map.grid.height() / map.levels;
  show_signs(chart, rules::Maze(map));
}

void show_rules_on_route(Chart& chart, const Map& map, const Route& route) {
  if (!map.has_rules()) return;
  const rules::Maze maze(map);
  if (map.rules.spread) show_spread(chart, maze, route);
  if (map.rules.breaks > 0) show_breaks(chart, maze, route.path);
  find_jumps(chart, maze, route.path);
}

std::string size_of(const Map* map, std::int64_t width, std::int64_t height) {
  if (map == nullptr || map->levels == 1) return fmt::format("{}x{} map", width, height);
  return fmt::format("{} levels of {}x{}", map->levels, width, height / map->levels);
}

}  // namespace leaper::pictures
