#include "proof/constraints.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "exact/lattice.hpp"
#include "leaper/board.hpp"

namespace leaper::proof {
namespace {

using formula::Node;
using formula::Op;

/// From one end of the board to the other.
constexpr std::int64_t farthest = 2 * Board::max_coordinate;

/// Applies one operation of the formula to isl's functions, as Expression::run() does to numbers.
Function perform(const Node& node, const std::vector<Function>& earlier, const Function& dx,
                 const Function& dy) {
  const Function& a = earlier[node.operands[0]];
  const Function& b = earlier[node.operands[1]];
  const Function& c = earlier[node.operands[2]];
  // clang-format off
  switch (node.op) {
    case Op::constant:     return dx.constant(node.constant.whole);
    case Op::dx:           return dx;
    case Op::dy:           return dy;
    case Op::add:          return a + b;
    case Op::subtract:     return a - b;
    case Op::multiply:     return a * b;
    case Op::floor_divide: return a.floor_divided_by(b);
    case Op::min:          return a.min(b).simplified();
    case Op::max:          return a.max(b).simplified();
    case Op::less:         return Function(a.below(b)).simplified();
    case Op::equal:        return Function(a.equals(b)).simplified();
    case Op::choose:       return a.choose(b, c).simplified();
    default:               throw std::logic_error("a linear form has only whole numbers");
  }
  // clang-format on
}

/// The extreme of a set that cannot be empty.
Wide value_of_extreme(std::optional<Wide> extreme) {
  if (!extreme) throw IslFailure();
  return *extreme;
}

Function absolute(const Function& value) { return value.max(value * -1).simplified(); }

}  // namespace

Constraints::Constraints(const IslContext& isl, const formula::LinearForm& form, const Moves& moves)
    : isl_(isl),
      form_(form),
      moves_(moves),
      n_(isl.coordinate(Axis::n)),
      x_(isl.coordinate(Axis::x)),
      y_(isl.coordinate(Axis::y)),
      h_(n_) {
  const Set quadrant = x_.above(-1) & y_.above(-1);
  x_ = x_.within(quadrant);
  y_ = y_.within(quadrant);

  const Set octant = y_.below(x_ + 1);
  const Function longer = x_.within(octant);
  const Function shorter = y_.within(octant);
  const Function mirrored = at(shorter, longer);
  h_ = at(longer, shorter);
  symmetric_ = h_.below(mirrored).empty() && mirrored.below(h_).empty();
  if (symmetric_) {
    x_ = longer;
    y_ = shorter;
  } else {
    h_ = at(x_, y_);
  }
}

std::optional<FoundSquare> Constraints::overestimate() const {
  return nearest((n_ * form_.denominator).below(h_));
}

std::vector<Decrease> Constraints::decreases() const {
  const Set lattice = on_lattice();
  std::vector<Decrease> decreases;
  for (const Step move : moves_.steps()) {
    const Wide most = value_of_extreme((n_.equals(h_ - after(move)) & lattice).greatest(Axis::n));
    decreases.push_back({move, std::nullopt});
    if (most < unbounded) decreases.back().most = Fraction(most, form_.denominator);
  }
  return decreases;
}

std::optional<FoundSquare> Constraints::inconsistent_square(
    std::span<const Decrease> decreases) const {
  std::optional<Set> steep;
  for (const Decrease& decrease : decreases) {
    if (!decrease.exceeds_one()) continue;
    const Set squares = (h_ - after(decrease.move)).above(form_.denominator);
    steep = steep ? *steep | squares : squares;
  }
  if (!steep) return std::nullopt;
  // decreases() saw such a square, so finding none is no proof.
  if (const std::optional<FoundSquare> found = nearest(*steep)) return found;
  throw IslFailure();
}

std::optional<FoundSquare> Constraints::square_without_descent() const {
  const Set lattice = on_lattice();
  Set stuck = (x_ + y_).above(0) & lattice;
  // The moves toward the goal leave the fewest squares for the others.
  std::vector<Step> moves(moves_.steps().begin(), moves_.steps().end());
  std::sort(moves.begin(), moves.end());
  for (const Step move : moves) {
    stuck = stuck & (h_ - after(move)).below(form_.denominator);
    if (stuck.empty()) break;
  }
  return nearest(stuck | (h_.below(0) & lattice));
}

Function Constraints::at(const Function& dx, const Function& dy) const {
  std::vector<Function> values{dx.constant(0)};
  for (const Node& node : form_.numerator.nodes().subspan(1)) {
    values.push_back(perform(node, values, dx, dy));
  }
  // Conditions and constants are defined outside the domain of dx and dy too.
  return values.back() + dx * 0;
}

Function Constraints::after(Step move) const {
  return at(absolute(x_ + move.dx), absolute(y_ + move.dy));
}

Set Constraints::on_lattice() const {
  const Lattice lattice(moves_);
  const auto divisible = [](const Function& value, Wide divisor) {
    return (value.floor_divided_by(value.constant(divisor)) * divisor).equals(value);
  };
  return divisible(x_, lattice.spacing()) &
         divisible(x_ + y_, Wide{lattice.spacing()} * (lattice.is_colour_bound() ? 2 : 1));
}

/// With the least n, the squares that are left are exactly n moves away, provided that a square
/// which is in the set with one n is in it with every smaller n.
std::optional<FoundSquare> Constraints::nearest(const Set& points) const {
  const Set reached = points & isl_.sums_of(moves_.steps());
  const std::optional<Wide> moves = reached.least(Axis::n);
  if (!moves) return std::nullopt;

  const Set squares = reached & n_.equals(*moves) & x_.below(farthest + 1) & y_.below(farthest + 1);
  if (*moves > Wide{2} * farthest || squares.empty()) throw OffTheBoard();
  return FoundSquare{nearest_in_a_line(squares), static_cast<std::int64_t>(*moves)};
}

/// x² + y² is not linear, but every other square that is as near as p lies on the goal's side of
/// the tangent at p. Cutting there, at a p in the middle, halves a row of squares.
Square Constraints::nearest_in_a_line(Set squares) const {
  std::tuple<Wide, Wide, Wide> best{unbounded, 0, 0};
  while (const std::optional<Wide> lowest = squares.least(Axis::y)) {
    const Set upper =
        squares & y_.above((*lowest + value_of_extreme(squares.greatest(Axis::y))) / 2 - 1);
    const Wide y = value_of_extreme(upper.least(Axis::y));
    const Wide x = value_of_extreme((upper & y_.equals(y)).least(Axis::x));
    best = std::min(best, {x * x + y * y, y, x});
    squares = squares & (x_ * x + y_ * y).below(x * x + y * y);
  }
  return {static_cast<std::int64_t>(std::get<2>(best)),
          static_cast<std::int64_t>(std::get<1>(best))};
}

}  // namespace leaper::proof
