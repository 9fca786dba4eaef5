#include "formats/images/margin.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "formats/images/outline.hpp"
#include "formats/images/regions.hpp"
#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

/// For each row from the first point's to the last one's, the least x that is not left of the
/// points' convex hull. The points come from the top down. This is Andrew's monotone chain.
std::vector<std::int64_t> left_of_hull(const std::vector<Square>& points) {
  std::vector<Square> chain;
  for (const Square point : points) {
    for (; chain.size() >= 2; chain.pop_back()) {
      const Square a = chain[chain.size() - 2];
      const Square b = chain.back();
      if ((b.x - a.x) * (point.y - a.y) < (point.x - a.x) * (b.y - a.y)) break;
    }
    chain.push_back(point);
  }
  std::vector<std::int64_t> left{chain.front().x};
  for (std::size_t next = 1; next < chain.size(); ++next) {
    const std::int64_t across = chain[next].x - chain[next - 1].x;
    const std::int64_t down = chain[next].y - chain[next - 1].y;
    for (std::int64_t y = 1; y <= down; ++y) {
      left.push_back(chain[next - 1].x + (across * y + (across > 0 ? down - 1 : 0)) / down);
    }
  }
  return left;
}

/// The convex hull of a picture's large walls. Letters and arrows are small, and stay outside it.
class Hull {
 public:
  /// The grid must have a wall.
  explicit Hull(const Grid& grid) {
    const Regions walls(opposite_of(grid), Regions::Joined::by_corners_too);
    const std::vector<Bounds> extents = walls.bounds();
    const auto length = [](const Bounds& of) { return std::max(of.width(), of.height()); };
    std::int64_t longest = 0;
    for (const Bounds& extent : extents) longest = std::max(longest, length(extent));

    std::vector<Square> lefts;
    std::vector<Square> mirrored_rights;
    for (const auto [y, first, end, region] : walls.runs()) {
      if (3 * length(extents[region]) < longest) continue;
      if (lefts.empty()) bounds_ = extents[region];
      if (lefts.empty() || lefts.back().y != y) {
        lefts.push_back({first, y});
        mirrored_rights.emplace_back();
      }
      mirrored_rights.back() = {1 - end, y};
      bounds_.add({first, y});
      bounds_.add({end - 1, y});
    }
    left_ = left_of_hull(lefts);
    mirrored_right_ = left_of_hull(mirrored_rights);
  }

  const Bounds& bounds() const { return bounds_; }

  /// Its squares in a row, without the outermost `inset` of each side. There may be none.
  Bounds row(std::int64_t y, int inset) const {
    Bounds part{{0, y}, {bounds_.last.x, y}};
    for (const int dy : {-inset, 0, inset}) {
      const std::int64_t index = y + dy - bounds_.first.y;
      if (index < 0 || index >= bounds_.height()) return {{0, y}, {-1, y}};
      const int sideways = dy == 0 ? inset : 0;
      part.first.x = std::max(part.first.x, left_[index] + sideways);
      part.last.x = std::min(part.last.x, -mirrored_right_[index] - sideways);
    }
    return part;
  }

 private:
  Bounds bounds_;
  std::vector<std::int64_t> left_;
  std::vector<std::int64_t> mirrored_right_;
};

/// What lies within a hull, and the gaps in its edge.
struct Enclosure {
  Enclosure(Grid grid, const Hull& hull, int inset) : inside(std::move(grid)) {
    close_outside(inside, [&](std::int64_t y) { return hull.row(y, inset); });
    const Regions rooms(inside);
    const std::int64_t open = count_open(inside, hull.bounds());
    std::int64_t area = 0;
    Grid openings = inside;
    close_outside(openings, Bounds{{0, -1}, {0, -1}});
    for (std::int64_t y = hull.bounds().first.y; y <= hull.bounds().last.y; ++y) {
      const Bounds row = hull.row(y, inset);
      const Bounds core = hull.row(y, inset + 1);
      area += std::max<std::int64_t>(row.width(), 0);
      for (Square square = row.first; square.x <= row.last.x; ++square.x) {
        if (core.contains(square)) {
          square.x = core.last.x;
          continue;
        }
        ++border.length;
        // A notch in a jagged wall leads nowhere, so it is no gap.
        const auto room = rooms.at(square);
        if (room && 20 * rooms.sizes()[*room] >= open) openings.set_open(square, true);
      }
    }

    const Regions gaps(openings, Regions::Joined::by_corners_too);
    border.gaps.resize(gaps.sizes().size());
    for (const auto [y, first, end, gap] : gaps.runs()) {
      for (std::int64_t x = first; x < end; ++x) border.gaps[gap].push_back({x, y});
      border.open_length += end - first;
    }
    border.gap_count = std::ssize(border.gaps);
    std::set<std::optional<std::int32_t>> entered;
    for (const std::vector<Square>& gap : border.gaps) entered.insert(rooms.at(gap.front()));
    has_corridors = std::ssize(rooms.runs()) >= 2 * hull.bounds().height();
    may_be_maze = border.gap_count >= 2 && border.gap_count <= Border::most_listed &&
                  4 * border.open_length <= border.length && 4 * open >= area &&
                  (has_corridors || std::ssize(entered) < border.gap_count);
  }

  Grid inside;
  Border border;
  /// Whether the average row crosses two stretches of floor or more.
  bool has_corridors;
  /// Whether it has room inside, and a few narrow gaps that are not just the mouths of bays.
  bool may_be_maze;
};

/// A maze that touches every side of the picture has a margin only in the corners, if it is round.
bool may_have_margin(const Grid& grid, const Bounds& walls) {
  const Bounds whole = Bounds::of(grid);
  if (walls != whole) return true;
  const Border border(grid, whole);
  return ragged_pixels(whole) > 0 && 4 * border.open_length > border.length &&
         4 * border.open_length >= border.gap_count * std::min(whole.width(), whole.height());
}

/// A patch in the margin, such as an arrow, stands for the gap that it is nearest to.
void bring_inside(std::vector<Square>& ends, const Grid& inside, const Border& border) {
  if (ends.empty() || border.gaps.empty()) return;
  const Square patch = ends[ends.size() / 2];
  std::erase_if(ends, [&](Square end) { return !inside.is_open(end); });
  const auto distance_to = [&](const std::vector<Square>& gap) {
    return std::hypot(gap[gap.size() / 2].x - patch.x, gap[gap.size() / 2].y - patch.y);
  };
  const auto is_nearer = [&](const auto& a, const auto& b) {
    return distance_to(a) < distance_to(b);
  };
  if (ends.empty()) ends = *std::min_element(border.gaps.begin(), border.gaps.end(), is_nearer);
}

}  // namespace

Border close_margin(Map& map, const ReadOptions& options, const Location& where) {
  const auto walls = bounds_of_walls(map.grid);
  const bool is_wall = options.margin_is_floor == false;
  if (!walls || options.margin_is_floor == true ||
      !(is_wall || may_have_margin(map.grid, *walls))) {
    return {map.grid, Bounds::of(map.grid)};
  }
  const auto take_as_maze = [&](const Bounds& bounds, Border border) {
    bring_inside(map.starts, map.grid, border);
    bring_inside(map.goals, map.grid, border);
    if (!is_wall) {
      map.notes.push_back(
          fmt::format("this is a maze from {} to {}, closed but for two gaps, so the margin round "
                      "it is not floor",
                      to_string(bounds.first), to_string(bounds.last)));
    }
    return border;
  };
  const auto take_rectangle = [&](const Bounds& maze) {
    close_outside(map.grid, maze);
    return take_as_maze(maze, Border(map.grid, maze));
  };
  if (const auto maze = outer_wall(map.grid, *walls)) return take_rectangle(*maze);

  const Hull hull(map.grid);
  const Bounds& bounds = hull.bounds();
  // Something small among other walls may be one building of several.
  const bool is_dominant = 2 * bounds.area() >= walls->area();
  if (const auto maze = outer_wall(map.grid, bounds); maze && is_dominant)
    return take_rectangle(*maze);

  Enclosure found(map.grid, hull, 0);
  for (int inset = 1; inset <= ragged_pixels(bounds) && !found.may_be_maze &&
                      2 * found.border.open_length <= found.border.length;
       ++inset) {
    if (Enclosure inner(map.grid, hull, inset); inner.may_be_maze) found = std::move(inner);
  }
  if (!is_wall && (!found.may_be_maze || is_row_of_blocks(map.grid, bounds))) {
    return {map.grid, Bounds::of(map.grid)};
  }
  const bool is_surely_maze = found.border.gap_count == 2 && found.has_corridors && is_dominant;
  if (!is_wall && !is_surely_maze) {
    throw refusal(where,
                  "the walls from {} to {} are closed but for {}; pass --margin wall if they are a "
                  "maze, or --margin floor if a route may go round their outside",
                  to_string(bounds.first), to_string(bounds.last),
                  found.border.describe(to_string));
  }
  map.grid = std::move(found.inside);
  return take_as_maze(bounds, std::move(found.border));
}

}  // namespace leaper::formats
