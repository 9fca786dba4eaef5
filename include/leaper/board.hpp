#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "leaper/moves.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"

namespace leaper {

/// A board too large to store square by square: unbounded, or a rectangle with a corner at 0,0.
/// It takes memory for its blocked squares alone. A piece may not land on one, but jumps over them
/// and, as in chess, passes diagonally between them: the corner rule is for maps.
/// Any number of threads may search one board, while none changes it.
class Board {
 public:
  /// The limit on the coordinates of ends and blocked squares. It is not an edge, so a route may
  /// pass beyond it.
  static constexpr std::int64_t max_coordinate = 1'000'000'000'000'000'000;
  static constexpr std::int64_t max_side = 1'000'000'000;

  /// Makes an unbounded board.
  Board() = default;
  /// Throws unless both sides are from 1 to max_side.
  Board(std::int64_t width, std::int64_t height);

  bool is_bounded() const { return width_ > 0; }
  /// The width and the height are 0 on the unbounded board.
  std::int64_t width() const { return width_; }
  std::int64_t height() const { return height_; }
  bool contains(Square square) const {
    return !is_bounded() ||
           (square.x >= 0 && square.x < width_ && square.y >= 0 && square.y < height_);
  }
  /// Throws for a square off the board or beyond max_coordinate. `role` is the message's word for
  /// the square, such as "start".
  void check(Square square, std::string_view role) const;

  /// Returns false for a square off the board.
  bool is_open(Square square) const {
    return contains(square) && (blocked_.empty() || !blocked_.contains(square));
  }
  /// Takes constant time. Throws for a square off the board or beyond max_coordinate.
  void set_open(Square square, bool open);
  void block(Square square) { set_open(square, false); }

  bool has_blocked() const { return !blocked_.empty(); }
  std::int64_t blocked_count() const { return static_cast<std::int64_t>(blocked_.size()); }
  /// Returns the blocked squares in sorted order.
  std::vector<Square> blocked() const;

  bool operator==(const Board& other) const {
    return width_ == other.width_ && height_ == other.height_ && blocked_ == other.blocked_;
  }

 private:
  friend std::span<const Square> sorted_blocked(const Board& board);

  struct Sorted;
  struct Hash {
    std::size_t operator()(Square square) const noexcept;
  };

  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  std::unordered_set<Square, Hash> blocked_;
  /// The blocked squares are sorted when first needed. Copies of the board share the list until one
  /// of them is edited.
  std::shared_ptr<Sorted> sorted_;
};

/// Finds a cheapest route by the fastest exact method, unless the options choose a method.
///
/// On a board without blocked squares, the knight, the king, and orthogonal and octile moves need
/// no search, however far the goal is. Nor does any single leaper, if the board is also unbounded.
/// Any other query may search, and gives Status::limit_reached if its budget runs out.
///
/// Throws for an end off the board or beyond Board::max_coordinate, for a heuristic that gives NaN
/// or does not suit the piece, and for options that need a map: jps, fewest_turns and closest.
Route solve(const Board& board, const Moves& moves, Square from, Square to,
            const SearchOptions& options = {});

}  // namespace leaper
