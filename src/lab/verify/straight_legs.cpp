#include "verify/straight_legs.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace leaper::checker {
namespace {

/// The two walls that meet only at the top left corner of this square, if there are such.
std::optional<Obstacle> walls_meeting_at(const Grid& grid, Square square) {
  const Square left = square + Step{-1, 0};
  const Square above = square + Step{0, -1};
  const Square opposite = square + Step{-1, -1};
  const bool is_open = grid.is_open(square);
  if (grid.is_open(opposite) != is_open || grid.is_open(left) == is_open ||
      grid.is_open(above) == is_open)
    return std::nullopt;
  return Obstacle{Obstacle::Kind::shared_corner, is_open ? above : opposite,
                  is_open ? left : square};
}

/// How far a leg goes along one axis before it first crosses the side of a square.
std::int64_t way_to_side(std::int64_t from, int heading) {
  const std::int64_t within = from % grain;
  return heading < 0 && within > 0 ? within : grain - within;
}

}  // namespace

double leg_length(Position from, Position to) {
  const auto dx = static_cast<double>(to.x - from.x);
  const auto dy = static_cast<double>(to.y - from.y);
  return std::sqrt(dx * dx + dy * dy) / grain;
}

bool is_open_end(const Grid& grid, Position at) {
  const Square square = square_below(at);
  if (grid.is_open(square)) return true;
  if (is_lattice_point(at) && walls_meeting_at(grid, square)) return false;
  const int dx = at.x % grain == 0 ? -1 : 0;
  const int dy = at.y % grain == 0 ? -1 : 0;
  return grid.is_open(square + Step{dx, 0}) || grid.is_open(square + Step{0, dy}) ||
         grid.is_open(square + Step{dx, dy});
}

LegPieces::LegPieces(Position from, Position to)
    : heading_{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1},
      across_{to.x == from.x && from.x % grain == 0 ? -1 : 0,
              to.y == from.y && from.y % grain == 0 ? -1 : 0},
      square_(square_below({from.x - (to.x < from.x ? 1 : 0), from.y - (to.y < from.y ? 1 : 0)})) {
  if (is_lattice_point(from)) corner_ = square_below(from);
  const std::int64_t width = std::max<std::int64_t>(std::abs(to.x - from.x), 1);
  const std::int64_t height = std::max<std::int64_t>(std::abs(to.y - from.y), 1);
  duration_ = width * height;
  column_time_ = grain * height;
  row_time_ = grain * width;
  next_column_at_ = to.x == from.x ? duration_ : way_to_side(from.x, heading_.dx) * height;
  next_row_at_ = to.y == from.y ? duration_ : way_to_side(from.y, heading_.dy) * width;
}

std::int64_t LegPieces::ends_at() const {
  return std::min({next_column_at_, next_row_at_, duration_});
}

double LegPieces::share() const {
  return static_cast<double>(ends_at() - begins_at_) / static_cast<double>(duration_);
}

bool LegPieces::advance() {
  if (ends_at() == duration_) return false;
  begins_at_ = ends_at();
  const bool changes_column = next_column_at_ == begins_at_;
  const bool changes_row = next_row_at_ == begins_at_;
  if (changes_column) {
    square_.x += heading_.dx;
    next_column_at_ += column_time_;
  }
  if (changes_row) {
    square_.y += heading_.dy;
    next_row_at_ += row_time_;
  }
  corner_.reset();
  if ((changes_column && changes_row) || across_ != Step{})
    corner_ = square_ + Step{heading_.dx < 0 ? 1 : 0, heading_.dy < 0 ? 1 : 0};
  return true;
}

std::optional<Obstacle> Trail::go_to(Position to) {
  if (to == at_) return std::nullopt;
  LegPieces piece(at_, to);
  do {
    const Square square = grid_.is_open(piece.square()) ? piece.square() : piece.beside();
    if (!grid_.is_open(square)) {
      return Obstacle{square == piece.square() ? Obstacle::Kind::wall : Obstacle::Kind::shared_side,
                      square, piece.square()};
    }
    if (const std::optional<Square> corner = piece.corner(); corner && square != side_) {
      if (const std::optional<Obstacle> walls = walls_meeting_at(grid_, *corner)) return walls;
    }
    side_ = square;
  } while (piece.advance());
  at_ = to;
  return std::nullopt;
}

std::optional<Obstacle> Trail::stop() const {
  if (!is_lattice_point(at_) || side_ == square_below(at_)) return std::nullopt;
  return walls_meeting_at(grid_, square_below(at_));
}

}  // namespace leaper::checker
