#include "index/any_angle/views.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "engines/any_angle/scanner.hpp"

namespace leaper::any_angle {
namespace {

/// It holds the squares from `low` up to, and not including, `high`.
struct Rectangle {
  Cell low;
  Cell high;
};

/// The walls have rectangle 0, which sees nothing.
constexpr std::uint32_t in_a_wall = 0;

class Rectangles {
 public:
  /// Larger rectangles make a smaller index, and leave a query more views to test.
  explicit Rectangles(const Grid& grid)
      : grid_(grid),
        side_(std::max(8, static_cast<int>(std::sqrt(grid.width() * grid.height()) / 64))),
        numbers_(grid.width() * grid.height(), in_a_wall) {
    for (Cell cell; cell.y < grid.height(); ++cell.y) {
      for (cell.x = 0; cell.x < grid.width(); ++cell.x) {
        if (is_unclaimed(cell)) claim_from(cell);
      }
    }
  }

  std::size_t size() const { return rectangles_.size(); }
  const Rectangle& operator[](std::uint32_t number) const { return rectangles_[number]; }
  std::uint32_t at(Cell cell) const {
    return grid_.contains(square_of(cell)) ? numbers_[indexing::place_of(cell, grid_)] : in_a_wall;
  }
  std::vector<std::uint32_t> numbers() && { return std::move(numbers_); }

 private:
  bool is_unclaimed(Cell cell) const {
    return grid_.is_open(square_of(cell)) && at(cell) == in_a_wall;
  }

  void claim_from(Cell low) {
    Cell high = low;
    while (high.x < low.x + side_ && is_unclaimed({high.x, low.y})) ++high.x;
    const auto is_row_unclaimed = [&] {
      for (Cell cell{low.x, high.y}; cell.x < high.x; ++cell.x) {
        if (!is_unclaimed(cell)) return false;
      }
      return true;
    };
    for (; high.y < low.y + side_ && is_row_unclaimed(); ++high.y) {
      const auto first = static_cast<std::ptrdiff_t>(indexing::place_of({low.x, high.y}, grid_));
      std::fill_n(numbers_.begin() + first, high.x - low.x, rectangles_.size());
    }
    rectangles_.push_back({low, high});
  }

  const Grid& grid_;
  int side_;
  std::vector<std::uint32_t> numbers_;
  std::vector<Rectangle> rectangles_{Rectangle{}};
};

/// The steepnesses, from 0 to 1, of the lines from one corner that enter a rectangle. Each is a
/// quotient of whole numbers under 2^22, so as doubles they compare exactly.
struct Entrance {
  std::uint32_t rectangle;
  double least;
  double greatest;
};

double exact_steepness(std::int64_t across, std::int64_t down) {
  return static_cast<double>(down) / static_cast<double>(across + down);
}

using PlacedView = std::pair<std::uint32_t, View>;

/// Finds the views of one fan after another. Offsets count squares from the fan's corner, toward
/// its quadrant.
class ViewFinder {
 public:
  ViewFinder(const Grid& grid, const Rectangles& rectangles)
      : grid_(grid), rectangles_(rectangles), scanner_(grid), latest_(rectangles.size()) {}

  void add_views(Cell corner, FanId fan, std::vector<PlacedView>& views) {
    corner_ = corner;
    quadrant_ = quadrant_of(wall_at(grid_, corner).value_or(Step{}), edge_of(fan));
    entrances_.clear();
    for (const Beam& beam : scanner_.beams(corner, quadrant_)) {
      for (std::int64_t row = beam.first_row; row <= beam.last_row; ++row) cross_row(beam, row);
    }
    follow_axis({1, 0});
    follow_axis({0, 1});

    std::ranges::sort(entrances_, {}, [](const Entrance& entrance) {
      return std::pair(entrance.rectangle, entrance.least);
    });
    for (std::size_t next = 0; next < entrances_.size();) {
      Entrance whole = entrances_[next++];
      while (next < entrances_.size() && join(whole, entrances_[next])) ++next;
      // A line that leaves by one fan arrives, the other way, in the corner's other fan.
      views.emplace_back(whole.rectangle, view_of(whole, fan ^ 1));
    }
  }

 private:
  std::uint32_t rectangle_at(std::int64_t across, std::int64_t down) const {
    return rectangles_.at(cell_of({quadrant_.dx > 0 ? corner_.x + across : corner_.x - 1 - across,
                                   quadrant_.dy > 0 ? corner_.y + down : corner_.y - 1 - down}));
  }

  /// The offsets of a rectangle's near and far corners, within the quadrant.
  Rectangle offsets_of(std::uint32_t rectangle) const {
    const auto [low, high] = rectangles_[rectangle];
    const auto [left, right] =
        std::minmax({(low.x - corner_.x) * quadrant_.dx, (high.x - corner_.x) * quadrant_.dx});
    const auto [top, bottom] =
        std::minmax({(low.y - corner_.y) * quadrant_.dy, (high.y - corner_.y) * quadrant_.dy});
    return {{std::max(left, 0), std::max(top, 0)}, {right, bottom}};
  }

  void cross_row(const Beam& beam, std::int64_t row) {
    const double flattest = exact_steepness(beam.right.x, beam.right.y);
    double steepest = exact_steepness(beam.left.x, beam.left.y);
    for (std::int64_t column = beam.left.x * row / beam.left.y; flattest < steepest;) {
      const double at_bottom_left = exact_steepness(column, row + 1);
      if (at_bottom_left <= flattest || column >= beam.end_column) return;
      const std::uint32_t rectangle = rectangle_at(column, row);
      column = rectangle == in_a_wall ? column + 1 : offsets_of(rectangle).high.x;
      const double at_top_right = exact_steepness(column, row);
      if (rectangle == in_a_wall) {
        steepest = std::min(steepest, at_top_right);
      } else if (at_top_right < steepest) {
        add({rectangle, std::max(flattest, at_top_right), std::min(steepest, at_bottom_left)});
      }
    }
  }

  /// A point on an axis may belong to a square on either side, which no other line need enter.
  void follow_axis(Step axis) {
    const double steepness = axis.dy;
    for (Cell at;; at = at + axis) {
      const std::uint32_t inner = rectangle_at(at.x, at.y);
      const std::uint32_t outer = rectangle_at(at.x - axis.dy, at.y - axis.dx);
      for (const std::uint32_t rectangle : {inner, outer}) {
        if (rectangle != in_a_wall) add({rectangle, steepness, steepness});
      }
      // Where a side changes, there is another corner or the line ends.
      if (inner == in_a_wall ||
          (outer == in_a_wall) != (rectangle_at(-axis.dy, -axis.dx) == in_a_wall))
        return;
    }
  }

  static bool join(Entrance& whole, const Entrance& part) {
    if (whole.rectangle != part.rectangle || part.least > whole.greatest ||
        part.greatest < whole.least)
      return false;
    whole.least = std::min(whole.least, part.least);
    whole.greatest = std::max(whole.greatest, part.greatest);
    return true;
  }

  /// Most entrances join the last one into their rectangle, which leaves few to sort.
  void add(const Entrance& entrance) {
    std::uint32_t& latest = latest_[entrance.rectangle];
    if (latest < entrances_.size() && join(entrances_[latest], entrance)) return;
    latest = static_cast<std::uint32_t>(entrances_.size());
    entrances_.push_back(entrance);
  }

  /// A bound that is the rectangle's own outline hides nothing, so it is moved out of the way.
  View view_of(const Entrance& entrance, FanId fan) const {
    View view{fan, static_cast<std::int32_t>(entrance.least * finest_right_angle),
              static_cast<std::int32_t>(entrance.greatest * finest_right_angle)};
    if (entrance.least == entrance.greatest) return view;
    const auto [near, far] = offsets_of(entrance.rectangle);
    if (entrance.least == exact_steepness(far.x, near.y)) view.least = -1;
    if (entrance.greatest == exact_steepness(near.x, far.y)) view.greatest = finest_right_angle + 1;
    return view;
  }

  const Grid& grid_;
  const Rectangles& rectangles_;
  Scanner scanner_;
  std::vector<std::uint32_t> latest_;
  std::vector<Entrance> entrances_;
  Cell corner_;
  Step quadrant_;
};

}  // namespace

Views find_views(const Grid& grid, std::span<const Cell> corners, indexing::BuildContext& context) {
  context.charge(2 * sizeof(std::uint32_t) * grid.width() * grid.height());
  Rectangles rectangles(grid);
  context.charge(rectangles.size() * (2 * sizeof(Rectangle) + 4 * (context.threads() + 2)));
  std::vector<ViewFinder> finders(context.threads(), ViewFinder(grid, rectangles));
  const std::vector<PlacedView> views =
      indexing::collect<PlacedView>(2 * corners.size(), context,
                                    [&](std::size_t thread, FanId fan, auto& found) {
                                      finders[thread].add_views(corners[corner_of(fan)], fan,
                                                                found);
                                    })
          .items;

  indexing::Lists<View> lists{std::vector<std::uint32_t>(rectangles.size() + 1),
                              std::vector<View>(views.size())};
  for (const auto& [rectangle, view] : views) ++lists.starts[rectangle];
  std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
  for (auto view = views.rbegin(); view != views.rend(); ++view)
    lists.items[--lists.starts[view->first]] = view->second;
  return {std::move(rectangles).numbers(), std::move(lists)};
}

}  // namespace leaper::any_angle
