// Shows what a maze's rules add to its picture: signs, spreading magma and broken walls.

#include <algorithm>
#include <array>

#include "pictures/chart.hpp"
#include "rules/marks.hpp"

namespace leaper::pictures {
namespace {

/// Shows the magma as far as it has come when the route ends, or else as far as it ever comes.
void show_spread(Chart& chart, const Map& map, const Route& route) {
  const std::vector<std::int32_t> times = magma_times(map);
  std::int64_t last = *std::max_element(times.begin(), times.end());
  if (route.found()) last = std::min(last, route.moves);
  if (last <= 0) return;
  chart.view.for_each_place([&](Place place) {
    const Square square = chart.view.squares_of(place).first;
    const std::int32_t time = times[square.y * map.grid.width() + square.x];
    if (time <= 0 || time > last) return;
    const double share = (time - 1.0) / std::max(static_cast<double>(last) - 1, 1.0);
    chart.at(place) = {along(palette::spread, share), '%'};
  });
  chart.legend.push_back(
      scale_entry("magma after move", palette::spread, "%", {"1", std::to_string(last)}));
}

void show_breaks(Chart& chart, const Grid& grid, const Path& path) {
  constexpr Look broken{palette::broken, 'X'};
  const std::size_t before = chart.signs.size();
  for (const Square square : path) {
    if (!grid.is_open(square) && chart.view.region().contains(square)) {
      chart.signs.push_back({chart.view.place_of(square), broken});
    }
  }
  if (chart.signs.size() > before) chart.legend.push_back({"broken wall", {broken}});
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

/// Every square in view is looked at, so that a map that is scaled down loses none of its signs.
void show_signs(Chart& chart, const Map& map) {
  if (std::ssize(map.marks) != map.grid.width() * map.grid.height()) return;
  const rules::Roles roles(map.rules);
  std::array<Look, sign_kinds.size()> examples{};
  const auto [first, last] = chart.view.region();
  for (Square square = first; square.y <= last.y; ++square.y) {
    for (square.x = first.x; square.x <= last.x; ++square.x) {
      const rules::Mark mark = map.marks[square.y * map.grid.width() + square.x];
      if (mark == 0 || !map.grid.is_open(square)) continue;
      const auto* const kind =
          std::find_if(sign_kinds.begin(), sign_kinds.end(),
                       [&](const SignKind& sign) { return (roles.*sign.marks)[mark]; });
      if (kind == sign_kinds.end()) continue;
      // A character that is not printable ASCII might not be one column wide, or be in the font.
      const Look look{kind->colour, mark > ' ' && mark <= '~' ? static_cast<char>(mark) : '@'};
      const Place place = chart.view.place_of(square);
      if (chart.at(place) != look) chart.signs.push_back({place, look});
      chart.at(place) = look;
      Look& example = examples[kind - sign_kinds.begin()];
      if (example == Look{}) example = look;
    }
  }
  for (std::size_t i = 0; i < sign_kinds.size(); ++i) {
    if (examples[i] != Look{})
      chart.legend.push_back({std::string(sign_kinds[i].name), {examples[i]}});
  }
}

}  // namespace

void show_rules(Chart& chart, const MapView& map, const Route& route) {
  if (!map.has_rules()) return;
  const Map& whole = *map.map();
  if (whole.rules.spread) show_spread(chart, whole, route);
  if (whole.rules.breaks > 0) show_breaks(chart, whole.grid, route.path);
  show_signs(chart, whole);
}

}  // namespace leaper::pictures
