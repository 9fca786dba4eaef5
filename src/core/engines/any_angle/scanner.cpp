#include "engines/any_angle/scanner.hpp"

#include <algorithm>

namespace leaper::any_angle {
namespace {

constexpr Position straight_down{0, 1};
constexpr Position straight_across{1, 0};

/// Both directions go down and to the right.
constexpr bool is_left_of(Position a, Position b) { return cross(a, b) < 0; }

/// The squares across for each grain down. A horizontal line gets a slope that leaves any map.
double slope_of(Position direction) {
  constexpr double horizontal = 2.0 * Grid::max_side;
  return direction.y > 0
             ? static_cast<double>(direction.x) / static_cast<double>(direction.y * grain)
             : horizontal;
}

/// How many squares lie between a point and the first change in the two lines of squares beside an
/// axis, in mirrored coordinates. It is 0 if both begin with walls.
template <int Dx>
std::int64_t run_along_row(const MirroredRows<Dx>& rows, std::int64_t column, std::int64_t row) {
  if (!rows.is_open(column, row - 1) && !rows.is_open(column, row)) return 0;
  std::int64_t end = rows.width();
  for (const std::int64_t side : {row - 1, row}) {
    if (side < 0 || side == rows.height()) continue;
    end = std::min(end, rows.is_open(column, side) ? rows.next_wall(column, side, end)
                                                   : rows.next_open(column, side, end));
  }
  return end - column;
}

std::int64_t run_along_column(const MirroredRows<1>& rows, std::int64_t column, std::int64_t row) {
  if (!rows.is_open(column - 1, row) && !rows.is_open(column, row)) return 0;
  std::int64_t end = rows.height();
  for (const std::int64_t side : {column - 1, column}) {
    if (side >= 0 && side < rows.width()) end = rows.next_change_down(side, row, end);
  }
  return end - row;
}

Position mirrored(const Grid& grid, Position position, Step quadrant) {
  return {quadrant.dx < 0 ? grid.width() * grain - position.x : position.x,
          quadrant.dy < 0 ? grid.height() * grain - position.y : position.y};
}

}  // namespace

/// One scan, mirrored so that it looks down and to the right.
template <int Dx>
class Scanner::Quadrant {
 public:
  Quadrant(Scanner& scanner, Position origin, int dy)
      : scanner_(scanner),
        rows_(*scanner.grid_, dy),
        dy_(dy),
        origin_(mirrored(*scanner.grid_, origin, {Dx, dy})),
        x_(static_cast<double>(origin_.x) / grain),
        past_the_map_(static_cast<double>(rows_.width() + 1)) {}

  void scan(Position left, Position right) {
    std::vector<Interval>& waiting = scanner_.waiting_;
    waiting.assign(1, {left, right, slope_of(left), slope_of(right), origin_.y / grain});
    while (!waiting.empty()) {
      const Interval interval = waiting.back();
      waiting.pop_back();
      follow(interval);
    }
    scanner_.reach_ = {std::max(scanner_.reach_.dx, static_cast<int>(end_ - origin_.x / grain)),
                       std::max(scanner_.reach_.dy, static_cast<int>(bottom_ - origin_.y / grain))};
  }

 private:
  // Doubles only choose which columns to look at, with a margin of a thousand times their error.
  static constexpr double margin = 1e-6;

  double depth_of(std::int64_t row) const { return static_cast<double>(row * grain - origin_.y); }
  std::int64_t first_column(const Interval& interval) const {
    const double across = interval.left_slope * depth_of(interval.row) - margin;
    return static_cast<std::int64_t>(x_ + std::max(across, 0.0));
  }
  std::int64_t end_column(const Interval& interval) const {
    const double across = interval.right_slope * depth_of(interval.row + 1) + 1 + margin;
    return static_cast<std::int64_t>(std::min(x_ + across, past_the_map_));
  }

  /// Passes the rows in which the interval meets no wall.
  void follow(Interval interval) {
    const std::int64_t first_row = interval.row;
    for (; interval.row < rows_.height(); ++interval.row) {
      const std::int64_t end = end_column(interval);
      const std::int64_t wall = rows_.next_wall(first_column(interval), interval.row, end);
      if (wall >= end && interval.row + 1 < rows_.height()) continue;
      note({interval.left, interval.right, first_row, interval.row, end});
      return cut(interval, wall, end);
    }
  }

  /// Takes out of the interval the runs of walls from `wall` on, and passes the rest to the next
  /// row.
  void cut(Interval interval, std::int64_t wall, std::int64_t end) {
    const std::int64_t row = interval.row++;
    for (; wall < end; wall = rows_.next_wall(wall, row, end)) {
      const Position bottom_left = toward(wall, row + 1);
      if (!is_left_of(bottom_left, interval.right)) break;
      if (is_left_of(interval.left, bottom_left)) pass_beside(wall, interval);
      wall = rows_.next_open(wall, row, end);
      if (wall >= std::min(end, rows_.width())) return;
      const Position top_right = toward(wall, row);
      if (!is_left_of(top_right, interval.right)) return;
      if (is_left_of(interval.left, top_right)) {
        // The interval has passed the two squares above this point, so it is a corner.
        report(wall, row, Edge::vertical);
        interval.left = top_right;
        interval.left_slope = slope_of(top_right);
      }
    }
    scanner_.waiting_.push_back(interval);
  }

  /// Takes the part of an interval that has passed left of a wall, and follows it for as long as
  /// the wall goes on down. The wall's lower end is then its right bound.
  void pass_beside(std::int64_t wall, Interval interval) {
    const std::int64_t first_row = interval.row;
    interval.right = toward(wall, first_row);
    for (; interval.row < rows_.height(); ++interval.row) {
      const std::int64_t first = first_column(interval);
      if (first >= wall || rows_.next_wall(first, interval.row, wall + 1) != wall) break;
    }
    note({interval.left, interval.right, first_row, interval.row - 1, wall});
    interval.right = toward(wall, interval.row);
    if (!is_left_of(interval.left, interval.right)) return;
    if (rows_.is_open(wall, interval.row) && rows_.is_open(wall - 1, interval.row))
      report(wall, interval.row, Edge::horizontal);
    interval.right_slope = slope_of(interval.right);
    scanner_.waiting_.push_back(interval);
  }

  /// Records what has been seen. The beam's rows and column count from the map's edges.
  void note(const Beam& beam) {
    end_ = std::max(end_, beam.end_column);
    bottom_ = std::max(bottom_, beam.last_row + 1);
    if (!scanner_.keeps_beams_) return;
    const std::int64_t top = origin_.y / grain;
    scanner_.beams_.push_back({beam.left, beam.right, beam.first_row - top, beam.last_row - top,
                               beam.end_column - origin_.x / grain});
  }

  Position toward(std::int64_t column, std::int64_t row) const {
    return top_left_of({column, row}) - origin_;
  }

  void report(std::int64_t column, std::int64_t row, Edge edge) {
    const Square corner{Dx > 0 ? column : rows_.width() - column,
                        dy_ > 0 ? row : rows_.height() - row};
    scanner_.sightings_.push_back({cell_of(corner), steepness_of(toward(column, row)), edge});
  }

  Scanner& scanner_;
  MirroredRows<Dx> rows_;
  int dy_;
  Position origin_;
  double x_;
  double past_the_map_;
  std::int64_t end_ = 0;
  std::int64_t bottom_ = 0;
};

void Scanner::scan(Position origin, Step quadrant, Position left, Position right) {
  if (quadrant.dx > 0) {
    Quadrant<1>(*this, origin, quadrant.dy).scan(left, right);
  } else {
    Quadrant<-1>(*this, origin, quadrant.dy).scan(left, right);
  }
}

void Scanner::follow_axis(Position origin, Step axis) {
  const bool is_vertical = axis.dx == 0;
  if ((is_vertical ? origin.x : origin.y) % grain != 0) return;
  const Position from = mirrored(*grid_, origin, axis);
  const Square first{from.x / grain, from.y / grain};
  std::int64_t run = 0;
  if (is_vertical) {
    run = run_along_column(MirroredRows<1>(*grid_, axis.dy), first.x, first.y);
  } else if (axis.dx > 0) {
    run = run_along_row(MirroredRows<1>(*grid_, 1), first.x, first.y);
  } else {
    run = run_along_row(MirroredRows<-1>(*grid_, 1), first.x, first.y);
  }
  if (run == 0) return;
  int& reach = is_vertical ? reach_.dy : reach_.dx;
  reach = std::max(reach, static_cast<int>(run));

  // The first change is either a corner or the end of the line.
  const Square last{first.x + (is_vertical ? 0 : run), first.y + (is_vertical ? run : 0)};
  const Position end = mirrored(*grid_, top_left_of(last), axis);
  const Cell corner = cell_of({end.x / grain, end.y / grain});
  if (const std::optional<Step> wall = wall_at(*grid_, corner))
    sightings_.push_back({corner, is_vertical ? right_angle : 0, edge_for(*wall, end - origin)});
}

std::span<const Sighting> Scanner::around(Position end) {
  sightings_.clear();
  const bool is_hemmed_in = is_between_corners(*grid_, end);
  for (const Step step : compass) {
    if (is_hemmed_in && (step.dx < 0 || step.dy < 0)) continue;
    if (step.dx == 0 || step.dy == 0) {
      follow_axis(end, step);
    } else {
      scan(end, step, straight_down, straight_across);
    }
  }
  return sightings_;
}

std::span<const Sighting> Scanner::within(Cell corner, Step quadrant, Angle least, Angle greatest) {
  sightings_.clear();
  reach_ = {};
  const Position origin = position_of(corner);
  // An interval is open and a steepness is rounded, so it scans a little more and drops the excess.
  const auto direction = [](Angle steepness) {
    steepness = std::clamp(steepness, 0, right_angle);
    return Position{right_angle - steepness, steepness};
  };
  scan(origin, quadrant, direction(greatest + 2), direction(least - 1));
  std::erase_if(sightings_, [&](const Sighting& sighting) {
    return sighting.steepness < least || sighting.steepness > greatest;
  });
  if (least == 0) follow_axis(origin, {quadrant.dx, 0});
  if (greatest == right_angle) follow_axis(origin, {0, quadrant.dy});
  return sightings_;
}

std::span<const Beam> Scanner::beams(Cell corner, Step quadrant) {
  sightings_.clear();
  beams_.clear();
  keeps_beams_ = true;
  scan(position_of(corner), quadrant, straight_down, straight_across);
  keeps_beams_ = false;
  return beams_;
}

}  // namespace leaper::any_angle
