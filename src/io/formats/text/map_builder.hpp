#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "formats/text/row.hpp"
#include "leaper/map.hpp"

namespace leaper::formats {

/// Adds `count` elements to a vector that a header says will reach `promised` (0 if unknown).
/// Reserving that size saves copying, but a header may lie: the room stays within 4 MiB, or eight
/// times what has arrived.
template <class T>
T* grow(std::vector<T>& vector, std::size_t count, std::int64_t promised, T value = {}) {
  constexpr std::uint64_t least_room = (std::uint64_t{4} << 20) / sizeof(T);
  const std::size_t size = vector.size() + count;
  if (size > vector.capacity() && static_cast<std::uint64_t>(promised) >= size) {
    const std::uint64_t room = std::max(least_room, std::uint64_t{8} * size);
    vector.reserve(static_cast<std::size_t>(std::min<std::uint64_t>(promised, room)));
  }
  vector.resize(size, value);
  return vector.data() + size - count;
}

/// Gathers rows of symbols into a map.
class MapBuilder {
 public:
  /// `promised_height` is 0 if unknown. The legend must outlive the builder.
  MapBuilder(std::int64_t width, std::int64_t promised_height, const Legend& legend,
             bool keep_magma);

  std::int64_t width() const { return width_; }
  std::int64_t height() const { return height_; }
  /// Whether one more row would be past the limits.
  bool is_full() const { return height_ == max_height_; }
  bool has_start() const { return !starts_.empty(); }
  bool has_goal() const { return !goals_.empty(); }

  /// Adds the width() squares of `row` that begin at `first`.
  void add(const Row& row, std::size_t first = 0);
  /// The fast path: adds and passes the input's next line if it is exactly width() ASCII squares.
  /// Otherwise it changes nothing.
  bool add_clean_line(Input& input);
  /// The same for a line with one separator, always the same, after each square.
  bool add_separated_line(Input& input);

  Map finish() &&;

 private:
  bool add_bytes(const char* squares);
  void take_plain_marks(const char* squares, std::uint64_t* bits, std::uint8_t* marks);
  std::uint64_t* add_words();
  Weight* add_weights();
  std::uint8_t* add_marks();
  void mark(Meaning cell, std::int64_t x);

  std::int64_t width_;
  std::int64_t height_ = 0;
  std::int64_t promised_height_;
  std::int64_t max_height_;
  std::size_t words_;
  const Legend& legend_;
  bool keep_magma_;

  std::vector<std::uint64_t> bits_;
  std::vector<Weight> weights_;
  std::vector<std::uint8_t> marks_;
  std::vector<Square> starts_;
  std::vector<Square> goals_;
  SquareSet magma_;
  /// By byte: its mark, if it is an open square of cost 1 and nothing more.
  std::array<std::uint8_t, 256> plain_marks_{};
  // Scratch for one row.
  std::vector<std::uint64_t> rare_;
  std::vector<char> packed_;
};

}  // namespace leaper::formats
