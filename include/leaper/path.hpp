#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <vector>

#include "leaper/square.hpp"

namespace leaper {

/// One move, repeated.
struct Leg {
  Step step;
  std::int64_t count = 0;

  friend constexpr bool operator==(const Leg&, const Leg&) = default;
};

/// The squares of a route, start first. It is stored as legs of about four bytes each, so a
/// knight's 10^18 moves fit as easily as a maze's million turns.
class Path {
 public:
  class Iterator;

  /// Makes an empty path, as for a goal that cannot be reached.
  Path() = default;
  explicit Path(Square start) : front_(start), back_(start), size_(1) {}

  /// Takes `step` from back(), `count` times. The path must not be empty, nor the count negative.
  void append(Step step, std::int64_t count = 1) {
    if (count == 0) return;
    if (step != last_leg_.step || last_leg_.count < 0) {
      store_last_leg();
      last_leg_ = {step, 0};
    }
    last_leg_.count += count;
    back_ = {back_.x + step.dx * count, back_.y + step.dy * count};
    size_ += count;
  }
  /// Takes `step` and then its mirror image, whose shorter component is reversed, `pairs` times
  /// over. That is how a piece runs along a narrow board, and it is stored as one leg.
  void append_zigzag(Step step, std::int64_t pairs);

  bool empty() const { return size_ == 0; }
  /// The number of squares: one more than the number of moves.
  std::int64_t size() const { return size_; }
  Square front() const { return front_; }
  Square back() const { return back_; }

  Iterator begin() const;
  Iterator end() const;
  std::vector<Square> squares() const;
  /// Returns the runs of equal steps. A zigzag therefore gives one leg for each move.
  std::vector<Leg> legs() const;
  Path reversed() const;

  /// Paths are equal if they have the same squares in the same order.
  bool operator==(const Path& other) const;

 private:
  /// With a count of 0 it stands for the next of the long legs.
  struct ShortLeg {
    std::int8_t dx = 0;
    std::int8_t dy = 0;
    std::int16_t count = 0;

    bool operator==(const ShortLeg&) const = default;
  };
  struct Cursor {
    std::size_t legs = 0;
    std::size_t long_legs = 0;
  };

  // A stored leg with a negative count is a zigzag of that many moves.
  static Step mirrored(Step step);
  void store_last_leg();
  Leg next_leg(Cursor& cursor) const;

  Square front_;
  Square back_;
  std::int64_t size_ = 0;
  std::vector<ShortLeg> legs_;  // all but the last
  std::vector<Leg> long_legs_;
  Leg last_leg_;
};

class Path::Iterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using iterator_concept = std::forward_iterator_tag;
  using value_type = Square;
  using difference_type = std::int64_t;
  using pointer = const Square*;
  using reference = Square;

  Iterator() = default;

  Square operator*() const { return square_; }
  const Square* operator->() const { return &square_; }
  Iterator& operator++() {
    if (leg_.count == 0) leg_ = path_->next_leg(cursor_);
    square_ = square_ + leg_.step;
    leg_ =
        leg_.count < 0 ? Leg{mirrored(leg_.step), leg_.count + 1} : Leg{leg_.step, leg_.count - 1};
    ++index_;
    return *this;
  }
  Iterator operator++(int) {
    const Iterator before = *this;
    ++*this;
    return before;
  }
  bool operator==(const Iterator& other) const { return index_ == other.index_; }

 private:
  friend Path;
  Iterator(const Path& path, std::int64_t index)
      : path_(&path), square_(path.front_), index_(index) {}

  const Path* path_ = nullptr;
  Square square_;
  std::int64_t index_ = 0;
  Cursor cursor_;
  Leg leg_;
};

inline Path::Iterator Path::begin() const { return {*this, 0}; }
inline Path::Iterator Path::end() const { return {*this, size_}; }

}  // namespace leaper
