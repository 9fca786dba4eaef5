#include "engines/any_angle/visibility_graph.hpp"

#include <algorithm>

#include "board/grid_internals.hpp"

namespace leaper::any_angle {
namespace {

/// The lines, and between queries the corners, each take at most about half a gibibyte.
constexpr std::size_t most_lines = std::size_t{1} << 25;
constexpr std::size_t most_corners = std::size_t{1} << 21;

}  // namespace

VisibilityGraph::VisibilityGraph(const Grid& grid)
    : grid_(&grid),
      revision_(GridInternals::revision(grid)),
      width_(grid.width()),
      height_(grid.height()),
      unit_(grid),
      scanner_(grid),
      ids_((width_ / page_side + 1) * (height_ / page_side + 1)) {}

CornerId& VisibilityGraph::slot_of(Cell point) {
  const std::size_t page = point.y / page_side * (width_ / page_side + 1) + point.x / page_side;
  return ids_.at(page, [](Page&) {})[point.y % page_side * page_side + point.x % page_side];
}

CornerId VisibilityGraph::id_of(Cell corner) {
  CornerId& id = slot_of(corner);
  if (id == 0) {
    fans_.resize(2 * (corners_.size() + 1));
    corners_.push_back(corner);
    id = static_cast<CornerId>(corners_.size());
  }
  return id - 1;
}

Line VisibilityGraph::line_to(const Sighting& sighting, Position from, Edge edge) {
  return {.to = fan_of(id_of(sighting.corner), sighting.edge),
          .departure = static_cast<std::uint16_t>(from_edge(edge, sighting.steepness)),
          .arrival = static_cast<std::uint16_t>(sighting.arrival()),
          .length = unit_.between(from, position_of(sighting.corner))};
}

std::span<const Line> VisibilityGraph::lines_from(Position end) {
  found_.clear();
  for (const Sighting& sighting : scanner_.around(end))
    found_.push_back(line_to(sighting, end, Edge::horizontal));
  return found_;
}

void VisibilityGraph::scan_to(FanId fan, Angle angle) {
  if (line_count_ > most_lines) {
    for (FanId other = 0; other < fans_.size(); ++other) forget(other);
  }
  // One query seldom asks twice. A fan that is asked again will be asked often, so it gets more.
  const Angle scanned = fans_[fan].scanned;
  scan_between(fan, scanned, scanned == 0 ? angle : std::min(angle + right_angle / 4, right_angle));
}

void VisibilityGraph::scan_between(FanId fan, Angle least, Angle greatest) {
  const Cell corner = corners_[corner_of(fan)];
  const Edge edge = edge_of(fan);
  const Step quadrant = quadrant_of(wall_at(*grid_, corner).value_or(Step{}), edge);
  const auto [flattest, steepest] =
      std::minmax({from_edge(edge, least), from_edge(edge, greatest)});
  found_.clear();
  for (const Sighting& sighting : scanner_.within(corner, quadrant, flattest, steepest))
    found_.push_back(line_to(sighting, position_of(corner), edge));
  // The numbers of corners depend on earlier queries, so they must not decide the order.
  std::ranges::sort(found_, [&](const Line& a, const Line& b) {
    if (a.departure != b.departure) return a.departure < b.departure;
    return corners_[corner_of(a.to)] < corners_[corner_of(b.to)];
  });
  finder_.widen(fan, corner, quadrant, scanner_.reach());

  auto& [lines, scanned, least_departure] = fans_[fan];
  const auto from = [&lines = lines](Angle angle) {
    return std::partition_point(lines.begin(), lines.end(),
                                [&](const Line& line) { return line.departure < angle; });
  };
  line_count_ -= lines.size();
  lines.insert(lines.erase(from(least), from(greatest + 1)), found_.begin(), found_.end());
  line_count_ += lines.size();
  scanned = std::max(scanned, greatest + 1);
  least_departure = lines.empty() ? scanned : lines.front().departure;
}

void VisibilityGraph::forget(FanId fan) {
  if (fans_[fan].scanned == 0) return;
  line_count_ -= fans_[fan].lines.size();
  fans_[fan] = {};
  finder_.forget(fan);
}

bool VisibilityGraph::follow_edits() {
  if (grid_->width() != width_ || grid_->height() != height_ || corners_.size() > most_corners)
    return false;
  std::vector<Square> edits;
  if (!GridInternals::replay_edits(*grid_, revision_, [&](Square edit) { edits.push_back(edit); }))
    return false;
  // A point beside an edit may be another corner now, or none, so it must not be scanned again.
  for (const Square edit : edits) {
    for (const Step step : {Step{}, Step{1, 0}, Step{0, 1}, Step{1, 1}}) {
      const CornerId id = slot_of(cell_of(edit + step));
      if (id == 0) continue;
      for (const Edge edge : {Edge::horizontal, Edge::vertical}) forget(fan_of(id - 1, edge));
    }
  }
  for (const Square edit : edits) {
    for (const FanId fan : finder_.fans_that_may_see(edit)) follow_edit(fan, edit);
  }
  revision_ = GridInternals::revision(*grid_);
  return true;
}

/// A line can change only if it touches the square, so only those angles are scanned again.
void VisibilityGraph::follow_edit(FanId fan, Square square) {
  const auto [across, down] = finder_.offset_of(square, fan);
  const Edge edge = edge_of(fan);
  const auto [least, greatest] =
      std::minmax({from_edge(edge, steepness_of({across + 1, std::max(down, 0)})),
                   from_edge(edge, steepness_of({std::max(across, 0), down + 1}))});
  const Angle scanned = fans_[fan].scanned;
  if (least < scanned) scan_between(fan, least, std::min(greatest, scanned - 1));
}

}  // namespace leaper::any_angle
