#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "board/huge_pages.hpp"
#include "formats/text/byte_compare.hpp"
#include "formats/text/legend.hpp"
#include "leaper/map.hpp"

namespace leaper::formats {

/// Adds `count` elements to a vector that a header says will reach `promised` (0 if unknown).
/// Reserving that size saves copying, but a header may lie: the room stays within 4 MiB, or eight
/// times what has arrived.
template <class T>
T* grow(std::vector<T>& vector, std::size_t count, std::int64_t promised, T value = {}) {
  constexpr std::uint64_t least_room = (std::uint64_t{4} << 20) / sizeof(T);
  const std::size_t size = vector.size() + count;
  if (size > vector.capacity()) {
    // The steps lead up to the promised size, so that the last copy is an eighth of it.
    auto room = static_cast<std::uint64_t>(promised);
    if (room < size) room = std::max(size, 2 * vector.size());
    while (room > std::max(least_room, std::uint64_t{8} * size)) room = (room + 7) / 8;
    std::vector<T> larger;
    larger.reserve(static_cast<std::size_t>(room));
    if (2 * room > least_room) ask_for_huge_pages(larger.data(), larger.capacity() * sizeof(T));
    larger.assign(vector.begin(), vector.end());
    vector.swap(larger);
  }
  vector.resize(size, value);
  return vector.data() + size - count;
}

/// Gathers rows of symbols into a map.
class MapBuilder {
 public:
  /// `promised_height` is 0 if unknown. The legend must outlive the builder.
  MapBuilder(std::int64_t width, std::int64_t promised_height, const Legend& legend);

  std::int64_t width() const { return width_; }
  std::int64_t height() const { return height_; }
  /// Whether one more row would be past the limits.
  bool is_full() const { return height_ == max_height_; }
  bool has_start() const { return !starts_.empty(); }
  bool has_goal() const { return !goals_.empty(); }
  /// The first square that was a space which no option names.
  std::optional<Square> first_space() const { return first_space_; }

  /// Adds a row, whose squares are symbol_at(x). A symbol that is no square is open for now.
  template <class SymbolAt>
  void add_row(SymbolAt symbol_at) {
    std::uint64_t* bits = add_words();
    Weight* weights = add_weights();
    std::uint8_t* marks = add_marks();
    const std::int64_t width = width_;
    for (std::int64_t first = 0; first < width; first += 64) {
      std::uint64_t open = 0;
      for (std::int64_t x = first; x < std::min(first + 64, width); ++x) {
        const Symbol symbol = symbol_at(x);
        const bool is_wall = symbol.cell == Meaning::wall || symbol.cell == Meaning::magma;
        open |= static_cast<std::uint64_t>(!is_wall) << (x - first);
        if (weights) weights[x] = symbol.weight;
        if (marks) marks[x] = symbol.mark;
        if (is_recorded(symbol.cell)) record(symbol.cell, x);
      }
      *bits++ = open;
    }
    ++height_;
  }

  /// The vector path. It adds a row if the text is exactly width() ASCII squares, and otherwise
  /// changes nothing. Input::slack bytes after the text must be readable.
  bool add_packed(std::string_view text);
  /// The same for a text with this separator between its squares.
  bool add_separated(std::string_view text, char separator);
  /// The same for width() numbers that are all plain costs.
  bool add_plain_costs(std::span<const double> row);

  Map finish() &&;

 private:
  static constexpr bool is_recorded(Meaning cell) {
    constexpr unsigned plain =
        1U << static_cast<int>(Meaning::open) | 1U << static_cast<int>(Meaning::wall);
    return (plain >> static_cast<int>(cell) & 1) == 0;
  }

  void record(Meaning cell, std::int64_t x);
  bool take_rare_squares(std::string_view squares, std::uint64_t* bits);
  void take_plain_marks(std::string_view squares, std::uint64_t* bits, std::uint8_t* marks);
  std::uint64_t* add_words();
  Weight* add_weights();
  std::uint8_t* add_marks();

  std::int64_t width_;
  std::int64_t height_ = 0;
  std::int64_t promised_height_;
  std::int64_t max_height_;
  std::size_t words_;
  const Legend& legend_;

  std::vector<std::uint64_t> bits_;
  std::vector<Weight> weights_;
  std::vector<std::uint8_t> marks_;
  std::vector<Square> starts_;
  std::vector<Square> goals_;
  std::vector<std::uint64_t> magma_;
  std::optional<Square> first_space_;

  /// The symbols that the vector path compares with, if the legend has any.
  std::optional<CommonSymbols> common_;
  /// By byte: its mark, if it is an open square of cost 1 and nothing more.
  std::array<std::uint8_t, 256> plain_marks_{};
  // Scratch for one row.
  std::vector<std::uint64_t> rare_;
  std::vector<char> packed_;
};

}  // namespace leaper::formats
