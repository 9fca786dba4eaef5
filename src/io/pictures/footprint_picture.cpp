// Shows the size of a piece that covers several squares.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "pictures/chart.hpp"

namespace leaper::pictures {
namespace {

constexpr Look covered_look{rgb(0xe8d8ec), ','};
constexpr Look at_start_look{rgb(0x9cc4f2), 's'};
constexpr Look at_goal_look{rgb(0xe08aab), 'e'};

/// Finds the cells that a piece covers from any of many places. Each place marks only the corners
/// of its rectangle, and running sums fill them all in at once.
std::vector<bool> cells_under(const View& view, Footprint footprint,
                              std::span<const Square> places) {
  const auto stride = static_cast<std::size_t>(view.columns()) + 1;
  std::vector<std::int64_t> sums(stride * (view.rows() + 1));
  const auto sum = [&](int column, int row) -> auto& { return sums[row * stride + column]; };
  const auto [view_first, view_last] = view.region();
  for (const Square place : places) {
    const Square first{std::max(place.x, view_first.x), std::max(place.y, view_first.y)};
    const Square last{std::min(place.x + footprint.width - 1, view_last.x),
                      std::min(place.y + footprint.height - 1, view_last.y)};
    if (first.x > last.x || first.y > last.y) continue;
    const auto [left, top] = view.place_of(first);
    const auto [right, bottom] = view.place_of(last);
    ++sum(left, top);
    --sum(right + 1, top);
    --sum(left, bottom + 1);
    ++sum(right + 1, bottom + 1);
  }
  std::vector<bool> covered(view.size());
  view.for_each_place(
      [&](Place cell) { sum(cell.column + 1, cell.row) += sum(cell.column, cell.row); });
  view.for_each_place([&](Place cell) {
    sum(cell.column, cell.row + 1) += sum(cell.column, cell.row);
    covered[view.index_of(cell)] = sum(cell.column, cell.row) > 0;
  });
  return covered;
}

/// The places of a route, with those that it passes between two stops unless it leaps.
std::vector<Square> places_passed(const MapView& map, const Path& path) {
  const bool glides = map.moves().rides() || (map.map() != nullptr && map.map()->rules.slide);
  const std::int64_t rows = map.units().rows;
  std::vector<Square> places;
  for (const Square to : path) {
    const Square from = places.empty() ? to : places.back();
    const std::int64_t steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    for (std::int64_t step = 1; glides && from.y / rows == to.y / rows && step < steps; ++step) {
      places.push_back(
          {from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps});
    }
    places.push_back(to);
  }
  return places;
}

}  // namespace

void show_footprint(Chart& chart, const MapView& map, const Path& path,
                    std::span<const Square> starts, std::span<const Square> goals) {
  const Footprint footprint = map.moves().footprint();
  if (footprint == Footprint{}) return;
  std::vector<bool> is_shaded(chart.cells.size());
  const auto shade = [&](std::span<const Square> places, Look look, const char* name) {
    const std::vector<bool> covered = cells_under(chart.view, footprint, places);
    bool shows = false;
    for (std::size_t cell = 0; cell < covered.size(); ++cell) {
      if (!covered[cell] || is_shaded[cell]) continue;
      // A wall under a blocked end must still show as one.
      const char symbol =
          chart.cells[cell].symbol == wall_look.symbol ? wall_look.symbol : look.symbol;
      chart.cells[cell] = tinted(chart.cells[cell], {look.colour, symbol});
      is_shaded[cell] = shows = true;
    }
    if (shows) chart.legend.push_back({name, {look}});
  };
  shade(starts, at_start_look, "piece at the start");
  shade(goals, at_goal_look, "piece at the goal");
  shade(places_passed(map, path), covered_look, "covered on the way");
}

}  // namespace leaper::pictures
