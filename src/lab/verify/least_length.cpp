// A* over the convex corners of walls, which are the only points where a shortest route bends.
//
// A Trail passes every leg before it is used, so every length found is that of a legal route. The
// rest of this file only proposes legs, and must propose those of some shortest route. Cut that
// route at every convex corner that it touches. Each leg then goes from one open square to the
// next, across a side or through a corner of four open squares, so a cone of directions that is
// handed from square to square follows it to its end. And it leaves a corner neither into the
// wall's quadrant nor into the opposite one, where the route could be pulled tighter.

#include "verify/least_length.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include "leaper/route.hpp"

namespace leaper::checker {
namespace {

/// The directions from `flattest` to `steepest`, both included, mirrored to point right and down.
struct Cone {
  Position flattest{1, 0};
  Position steepest{0, 1};

  static bool is_flatter(Position a, Position b) { return a.x * b.y > a.y * b.x; }

  /// The parts that pass above and below a point, each with the direction of the point itself.
  std::optional<Cone> above(Position point) const {
    if (is_flatter(point, flattest)) return std::nullopt;
    return Cone{flattest, std::min(steepest, point, is_flatter)};
  }
  std::optional<Cone> below(Position point) const {
    if (is_flatter(steepest, point)) return std::nullopt;
    return Cone{std::max(flattest, point, is_flatter), steepest};
  }
  /// The narrowest cone that holds both.
  Cone joined(const Cone& other) const {
    return {std::min(flattest, other.flattest, is_flatter),
            std::max(steepest, other.steepest, is_flatter)};
  }
};

class LengthSearch {
 public:
  LengthSearch(const Grid& grid, std::span<const Position> goals, double limit, Budget& budget)
      : grid_(grid),
        limit_(limit),
        budget_(budget),
        queue_(BudgetAllocator<Waiting>(budget)),
        lengths_(BudgetAllocator<Waiting>(budget)) {
    for (const Position goal : goals) {
      if (is_open_end(grid, goal)) add_goal(goal);
    }
    std::sort(goals_.begin(), goals_.end(), is_in_earlier_square);
  }

  double from(std::span<const Position> starts) && {
    if (goals_.empty()) return no_route;
    for (const Position start : starts) {
      if (!is_open_end(grid_, start)) continue;
      for (const Step quadrant : {Step{1, 1}, Step{1, -1}, Step{-1, 1}, Step{-1, -1}})
        look({start, 0}, quadrant);
    }
    while (!queue_.empty() && queue_.top().estimate < least_) {
      const Waiting next = queue_.top();
      queue_.pop();
      if (next.length > lengths_.at(next.corner)) continue;
      budget_.count_state();
      const Step wall = *wall_at(next.corner);
      const Origin origin{any_angle::top_left_of(next.corner), next.length};
      look(origin, {wall.dx, -wall.dy});
      look(origin, {-wall.dx, wall.dy});
    }
    return least_;
  }

 private:
  /// A corner goes by the square of which it is the top left one.
  struct Waiting {
    double estimate;
    double length;
    Square corner;

    bool operator>(const Waiting& other) const { return estimate > other.estimate; }
  };
  /// Where legs begin, and the length of the route so far.
  struct Origin {
    Position at;
    double length;
  };
  struct Goal {
    Square square;
    Position at;
  };
  /// A cone that comes into a row from the row before.
  struct Beam {
    std::int64_t column;
    Cone cone;
  };

  static bool is_in_earlier_square(const Goal& a, const Goal& b) { return a.square < b.square; }

  /// The square that a position leads into, in a diagonal direction.
  static Square square_toward(Position at, Step quadrant) {
    const Position past{at.x + grain - (quadrant.dx < 0 ? 1 : 0),
                        at.y + grain - (quadrant.dy < 0 ? 1 : 0)};
    return square_below(past) + Step{-1, -1};
  }

  void add_goal(Position goal) {
    for (const Step quadrant : {Step{1, 1}, Step{1, -1}, Step{-1, 1}, Step{-1, -1}})
      goals_.push_back({square_toward(goal, quadrant), goal});
    goals_low_ = {std::min(goals_low_.x, goal.x), std::min(goals_low_.y, goal.y)};
    goals_high_ = {std::max(goals_high_.x, goal.x), std::max(goals_high_.y, goal.y)};
  }

  /// The distance to the rectangle around the goals.
  double least_left(Position at) const {
    return leg_length(at, {std::clamp(at.x, goals_low_.x, goals_high_.x),
                           std::clamp(at.y, goals_low_.y, goals_high_.y)});
  }

  /// The direction of the wall, if exactly one of the four squares at this corner is one.
  std::optional<Step> wall_at(Square corner) const {
    std::optional<Step> wall;
    for (const Step side : {Step{0, 0}, Step{0, -1}, Step{-1, 0}, Step{-1, -1}}) {
      if (grid_.is_open(corner + side)) continue;
      if (wall) return std::nullopt;
      wall = {2 * side.dx + 1, 2 * side.dy + 1};
    }
    return wall;
  }

  /// Goes row by row through the squares of one quadrant that may be in sight.
  void look(const Origin& origin, Step quadrant) {
    const Square first = square_toward(origin.at, quadrant);
    beams_.assign(1, {0, Cone{}});
    for (std::int64_t row = 0; !beams_.empty(); ++row) {
      next_beams_.clear();
      for (auto beam = beams_.begin(); beam != beams_.end();) {
        std::optional<Cone> cone = beam->cone;
        for (std::int64_t column = beam->column; cone; ++column) {
          if (beam != beams_.end() && beam->column == column) cone = cone->joined((beam++)->cone);
          const Square square{first.x + column * quadrant.dx, first.y + row * quadrant.dy};
          if (!enter(origin, square)) break;
          cone = pass_through(origin, quadrant, square, {column, *cone}, row);
        }
      }
      std::swap(beams_, next_beams_);
    }
  }

  /// Tries the corners of a square that a beam may see first, hands the beam's steep part to the
  /// next row, and returns the part that goes on along this one.
  std::optional<Cone> pass_through(const Origin& origin, Step quadrant, Square square,
                                   const Beam& beam, std::int64_t row) {
    const Square far = square + Step{quadrant.dx > 0 ? 1 : 0, quadrant.dy > 0 ? 1 : 0};
    const Position direction{(far.x * grain - origin.at.x) * quadrant.dx,
                             (far.y * grain - origin.at.y) * quadrant.dy};
    const std::optional<Cone> down = beam.cone.below(direction);
    const std::optional<Cone> along = beam.cone.above(direction);
    if (down) next_beams_.push_back({beam.column, *down});
    if (down && along) try_corner(origin, far);
    if (row == 0) try_corner(origin, far + Step{0, -quadrant.dy});
    if (beam.column == 0) try_corner(origin, far + Step{-quadrant.dx, 0});
    return along;
  }

  /// Tries the goals in a square. Returns false if no route that matters passes through it.
  bool enter(const Origin& origin, Square square) {
    if (!grid_.is_open(square)) return false;
    budget_.count_work();
    // No point of the square is as much as 0.75 from its centre.
    constexpr double reach = 0.75;
    const Position centre = any_angle::centre_of(square);
    const double left = least_left(centre);
    if (origin.length + leg_length(origin.at, centre) + left - 2 * reach > std::min(limit_, least_))
      return false;
    if (left > reach) return true;
    const auto [begin, end] =
        std::equal_range(goals_.begin(), goals_.end(), Goal{square, {}}, is_in_earlier_square);
    for (auto goal = begin; goal != end; ++goal) {
      const double length = origin.length + leg_length(origin.at, goal->at);
      if (length < least_ && is_legal(origin.at, goal->at)) least_ = length;
    }
    return true;
  }

  void try_corner(const Origin& origin, Square corner) {
    if (!wall_at(corner)) return;
    const Position at = any_angle::top_left_of(corner);
    const double length = origin.length + leg_length(origin.at, at);
    // Routes of one length differ in their last bits, which must not reopen corners over and over.
    constexpr double rounding = 1e-14;
    const auto known = lengths_.find(corner);
    if (known != lengths_.end() && known->second <= length * (1 + rounding)) return;
    if (!is_legal(origin.at, at)) return;
    lengths_[corner] = length;
    queue_.push({length + least_left(at), length, corner});
  }

  bool is_legal(Position from, Position to) const {
    Trail trail(grid_, from);
    return !trail.go_to(to) && !trail.stop();
  }

  const Grid& grid_;
  double limit_;
  Budget& budget_;
  double least_ = no_route;
  /// Each goal is listed under every square that it touches, in the order of the squares.
  std::vector<Goal> goals_;
  Position goals_low_{INT64_MAX, INT64_MAX};
  Position goals_high_{0, 0};
  std::priority_queue<Waiting, BudgetVector<Waiting>, std::greater<>> queue_;
  BudgetTable<Square, double, std::hash<Square>> lengths_;
  std::vector<Beam> beams_;
  std::vector<Beam> next_beams_;
};

}  // namespace

double least_length(const Grid& grid, std::span<const Position> starts,
                    std::span<const Position> goals, double limit, Budget& budget) {
  return LengthSearch(grid, goals, limit, budget).from(starts);
}

}  // namespace leaper::checker
