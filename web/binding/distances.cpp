// The distances that colour the part of the unbounded board that is in view.

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

#include "calls.hpp"
#include "leaper/field.hpp"
#include "leaper/knight.hpp"

namespace leaper::web {
namespace {

constexpr double unreachable = -1;
constexpr double not_measured = std::numeric_limits<double>::quiet_NaN();
constexpr std::int64_t max_radius = 600;
/// Only a very long step makes a rim with more squares, which would be slow to test one by one.
constexpr std::size_t max_tested_entries = 100'000;
/// Distances in one view differ by far less than this, and a double holds twice as much exactly.
constexpr std::int64_t max_spread = std::int64_t{1} << 50;

/// From the closed form where there is one; otherwise from a field over a window round the start,
/// and then only where no route that leaves the window could be shorter.
class Distances {
 public:
  Distances(Board board, Moves moves, Square start, std::int64_t farthest)
      : board_(std::move(board)), moves_(std::move(moves)), start_(start) {
    for (const Step step : moves_.steps())
      reach_ = std::max(reach_, rings_apart({}, Square{} + step));
    if (moves_.rides() || moves_.is_hex()) return;  // they need a board with edges
    if (is_one_leaper() && !board_.has_blocked()) return;

    radius_ = std::min(max_radius, 2 * farthest + 2 * reach_ * reach_ + 8);
    window_ = Grid(2 * radius_ + 1, 2 * radius_ + 1);
    for (const Square square : board_.blocked()) {
      if (window_.contains(in_window(square))) window_.set_open(in_window(square), false);
    }
    field_.emplace(window_, moves_.with(CornerCutting::both), in_window(start_));
    const std::vector<Square> exits = rim();
    can_leave_ = std::any_of(exits.begin(), exits.end(),
                             [&](Square square) { return field_->distance(square) != no_route; });
  }

  /// What is taken off every distance, so that it fits a double. The first one settles it.
  std::int64_t base() const { return base_.value_or(0); }

  double to(Square square) {
    if (!is_on_board(square)) return unreachable;
    if (!field_) return is_one_leaper() ? above_base(on_empty_board(square)) : not_measured;
    if (!board_.is_open(start_) || !board_.is_open(square)) return unreachable;
    const std::int64_t ring = rings_apart(start_, square);
    if (ring > radius_) return beyond_the_window(square);

    const double inside = field_->distance(in_window(square));
    if (inside == no_route) return is_walled_in(square) ? unreachable : beyond_the_window(square);
    if (!can_leave_ || (!board_.has_blocked() && is_deep_inside(square))) return inside;
    const double least_by_leaving = number(2 * (radius_ + 1) - ring) / number(reach_);
    const bool proven =
        inside <= least_by_leaving || (is_one_leaper() && inside == number(on_empty_board(square)));
    return proven ? inside : not_measured;
  }

 private:
  static bool is_on_board(Square square) {
    return rings_apart(square, {0, 0}) <= Board::max_coordinate;
  }

  bool is_one_leaper() const { return moves_.leaps().size() == 1; }

  double beyond_the_window(Square square) {
    return can_leave_ && may_reach(square) ? not_measured : unreachable;
  }

  /// On an empty board the steps of a route may come in any order. By the Steinitz lemma, one order
  /// stays within four reaches of the straight line between its ends, and so within the window.
  bool is_deep_inside(Square square) const {
    return rings_apart(start_, square) + 4 * reach_ <= radius_;
  }

  /// False only if no sum of the piece's steps leads there.
  bool may_reach(Square square) {
    if (!is_on_board(square)) return false;
    if (moves_.is_leaper()) return can_reach(moves_, start_, square);
    if (!is_deep_inside(square)) {
      // Before it searches, the library tests the lattice and the cone of the steps.
      const SearchOptions no_search{.max_expanded = 0, .path = false};
      return solve(Board(), moves_, start_, square, no_search).status != Status::unreachable;
    }
    if (board_.has_blocked() && !unblocked_) {
      const Grid empty(window_.width(), window_.height());
      unblocked_.emplace(empty, moves_, in_window(start_));
    }
    return (unblocked_ ? *unblocked_ : *field_).distance(in_window(square)) != no_route;
  }

  /// The squares of the window from which one move may leave it, or on which one may come back.
  std::vector<Square> rim() const {
    std::vector<Square> squares;
    for (Square square; square.y < window_.height(); ++square.y) {
      for (square.x = 0; square.x < window_.width(); ++square.x) {
        if (rings_apart(square, in_window(start_)) > radius_ - reach_) squares.push_back(square);
      }
    }
    return squares;
  }

  /// Whether blocked squares keep out every route that comes back into the window.
  bool is_walled_in(Square square) {
    if (!board_.has_blocked() || !can_leave_ || !may_reach(square)) return false;
    if (!from_rim_) {
      std::vector<Square> entries = rim();
      const auto is_never_reached = [&](Square entry) {
        return !may_reach({entry.x - radius_ + start_.x, entry.y - radius_ + start_.y});
      };
      if (entries.size() <= max_tested_entries) std::erase_if(entries, is_never_reached);
      from_rim_.emplace(window_, moves_.with(CornerCutting::both), entries);
    }
    return from_rim_->distance(in_window(square)) == no_route;
  }

  std::int64_t on_empty_board(Square square) const {
    const Leap leap = moves_.leaps().front();
    return leap == Leap{1, 2} ? knight_distance(start_, square)
                              : leaper_distance(leap.minor, leap.major, start_, square);
  }

  double above_base(std::int64_t distance) {
    if (distance < 0) return unreachable;
    if (!base_) base_ = std::max<std::int64_t>(0, distance - max_spread);
    return number(distance - *base_);
  }

  Square in_window(Square square) const {
    return {square.x - start_.x + radius_, square.y - start_.y + radius_};
  }

  Board board_;
  Moves moves_;
  Square start_;
  std::int64_t reach_ = 0;  // the most rings that one move crosses
  std::int64_t radius_ = 0;
  Grid window_{1, 1};
  std::optional<Field> field_;
  std::optional<Field> unblocked_;
  std::optional<Field> from_rim_;
  bool can_leave_ = true;  // whether some route from the start gets to the window's rim
  std::optional<std::int64_t> base_;
};

}  // namespace

val board_distances(const val& request) {
  const val patch = request["patch"];
  const Square origin = place_of(request["origin"]);
  const Square first{origin.x + integer_of(patch["x"]), origin.y + integer_of(patch["y"])};
  const std::int64_t stride = integer_of(patch["stride"]);
  const Square end{first.x + integer_of(patch["columns"]) * stride,
                   first.y + integer_of(patch["rows"]) * stride};
  const Square start = place_of(request["start"]);
  Distances distances(board_of(request), Moves::parse(text_of(request["moves"])), start,
                      std::max(rings_apart(start, first), rings_apart(start, end)));

  std::vector<double> values;
  for (std::int64_t y = first.y; y < end.y; y += stride) {
    for (std::int64_t x = first.x; x < end.x; x += stride) values.push_back(distances.to({x, y}));
  }
  val result = val::object();
  result.set("patch", patch);
  result.set("base", std::to_string(distances.base()));
  result.set("values", typed_array(values));
  return result;
}

}  // namespace leaper::web
