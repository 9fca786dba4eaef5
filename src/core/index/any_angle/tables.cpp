#include "index/any_angle/tables.hpp"

#include <algorithm>
#include <cstdlib>

namespace leaper::any_angle {

bool IndexTables::is_valid(const Grid& grid) const {
  const auto is_inside = [&](Cell corner) { return grid.contains(square_of(corner)); };
  std::size_t faults = 0;
  for (const std::uint32_t rectangle : rectangle_of)
    faults += std::size_t{rectangle} + 1 < view_starts.size() ? 0 : 1;
  for (const View& view : views) faults += view.fan < fans.size() ? 0 : 1;
  for (const StoredFan& fan : fans) {
    const bool has_signs = std::abs(fan.dx) == 1 && std::abs(fan.dy) == 1;
    faults += is_inside(fan.corner) && has_signs && fan.label < labels.size() &&
                      fan.label % entries_at_once == 0
                  ? 0
                  : 1;
  }
  for (const LabelEntry& entry : labels) {
    const bool is_a_length = entry.length >= 0 && entry.length < 2.0 * Grid::max_squares;
    faults +=
        is_a_length && entry.waypoint < waypoints.size() && entry.hub() < fans.size() / 2 ? 0 : 1;
  }
  for (std::size_t place = 0; place < waypoints.size(); ++place) {
    const auto [corner, next] = waypoints[place];
    faults += is_inside(corner) && (next < place || next == absent) ? 0 : 1;
  }
  return faults == 0 && std::ssize(rectangle_of) == grid.width() * grid.height() &&
         std::ranges::is_sorted(view_starts) && view_starts.back() == views.size() &&
         fans.size() % 2 == 0 && labels.size() % entries_at_once == 0 &&
         (labels.empty() || labels.back().bits == end_of_label.bits);
}

}  // namespace leaper::any_angle
