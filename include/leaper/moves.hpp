#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/square.hpp"

namespace leaper {

/// How many of the two squares beside a one-square diagonal step on a map may be walls. The default
/// is `both` for a piece with the leap 1,1, such as the king, but `none` for octile() and
/// sixteen().
enum class CornerCutting { none, one, both };

/// What a step costs for each unit of its length: the square that it enters, or the mean of the two
/// squares, as in GIS tools. With `mean` a route costs the same both ways.
enum class StepCost { enter, mean };

/// A leaper's move in all its rotations and reflections; 0 <= minor <= major.
struct Leap {
  int minor = 0;
  int major = 0;

  friend constexpr auto operator<=>(const Leap&, const Leap&) = default;
};

/// How many squares a piece covers. Its place is the top left one.
struct Footprint {
  std::int64_t width = 1;
  std::int64_t height = 1;

  friend constexpr bool operator==(const Footprint&, const Footprint&) = default;
};

/// A piece: one leap or several, a list of steps, a rider, hexagons, or a point that moves at any
/// angle. Leaps jump over walls. Every move has length 1, except that those of octile(), sixteen()
/// and any() have their true lengths.
class Moves {
 public:
  static constexpr int max_leap = 10'000;

  static Moves orthogonal();
  static Moves octile();
  /// Octile moves and the knight's, as in GRASS's `r.cost -k`. A knight's step needs the two
  /// squares that it crosses to be open, and StepCost::mean takes the mean of all four. It needs a
  /// map.
  static Moves sixteen();
  /// A point that moves in straight lines at any angle. It may touch a wall, but not enter one or
  /// pass between two that touch. It needs a map whose open squares all cost the same.
  static Moves any();
  static Moves king();
  static Moves knight();
  /// Throws for 0,0 and for a component beyond max_leap. Order and signs do not matter.
  static Moves leaper(int a, int b);
  /// The riders: any number of open squares in a line is one move, which costs as one step onto
  /// its last square. They need a map or a bounded board.
  static Moves rook();
  static Moves bishop();
  static Moves queen();
  /// Rows of hexagons, the odd rows half a square to the right. It needs a map or a bounded board.
  static Moves hex();
  /// Exactly these steps, signs kept, so a move may have no way back. They jump over walls.
  /// Throws for no steps, for 0,0 and for a component beyond max_leap. Order does not matter.
  static Moves from_steps(std::vector<Step> steps);
  /// Parses such a list from "DX,DY DX,DY ...".
  static Moves parse_steps(std::string_view text);
  /// Parses a name (camel, zebra and giraffe too), a leap "A,B", a union such as "knight+0,1", or a
  /// list such as "steps 1,0 0,1".
  static Moves parse(std::string_view text);

  /// The piece that has the moves of both, which must be leapers. Throws for octile(), whose moves
  /// differ in length.
  Moves operator+(const Moves& other) const;
  /// Returns this piece with another rule. A piece that has no corner rule keeps its own, which is
  /// CornerCutting::none for any() and CornerCutting::both for the others.
  Moves with(CornerCutting rule) const;
  Moves with(StepCost rule) const;
  /// The piece then needs a map, and a place costs as the dearest square that it covers there.
  /// Throws unless each side is from 1 to Grid::max_side.
  Moves with(Footprint footprint) const;
  /// Adapts this piece to a map whose own piece is `usual`. The result has the map's step cost. It
  /// also has the map's corner rule, unless that is merely the default of `usual`.
  Moves instead_of(const Moves& usual) const;

  /// It is empty for a rider, hexagons, a list of steps, sixteen() and any().
  std::span<const Leap> leaps() const { return leaps_; }
  /// A rider's steps are its directions, each one square long. For hexagons, they are the steps
  /// from an even row.
  std::span<const Step> steps() const { return steps_; }
  /// The steps from one square. Hexagons list theirs clockwise from the right, on every row.
  std::span<const Step> steps_from(Square square) const {
    return is_hex() && square.y % 2 != 0 ? odd_row_steps_ : steps_;
  }
  /// Whether this is a leaper or a union of leapers, which includes octile(). The fast paths and
  /// the proofs are for such pieces.
  bool is_leaper() const { return !leaps_.empty(); }
  bool is_octile() const { return kind_ == Kind::octile; }
  bool is_sixteen() const { return kind_ == Kind::sixteen; }
  bool is_any_angle() const { return kind_ == Kind::any_angle; }
  bool has_corner_rule() const { return is_leaper() || is_sixteen(); }
  bool rides() const { return kind_ == Kind::rider; }
  bool is_hex() const { return kind_ == Kind::hex; }
  bool is_step_list() const { return kind_ == Kind::step_list; }
  CornerCutting corner_cutting() const { return corner_cutting_; }
  StepCost step_cost() const { return step_cost_; }
  Footprint footprint() const { return footprint_; }

  bool operator==(const Moves&) const = default;

 private:
  enum class Kind { leapers, octile, sixteen, any_angle, rider, hex, step_list };

  explicit Moves(std::vector<Leap> leaps);
  Moves(Kind kind, std::vector<Step> steps);
  CornerCutting default_corner_cutting() const;

  std::vector<Leap> leaps_;
  std::vector<Step> steps_;
  std::vector<Step> odd_row_steps_;
  Kind kind_ = Kind::leapers;
  CornerCutting corner_cutting_ = CornerCutting::none;
  StepCost step_cost_ = StepCost::enter;
  Footprint footprint_;
};

/// Returns text that Moves::parse() reads back. It leaves out the corner rule, the step cost and
/// the footprint.
std::string to_string(const Moves& moves);

std::string_view to_string(CornerCutting rule);
CornerCutting parse_corner_cutting(std::string_view name);
std::string_view to_string(StepCost rule);
StepCost parse_step_cost(std::string_view name);

}  // namespace leaper
