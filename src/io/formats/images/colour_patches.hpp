#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "leaper/square.hpp"

namespace leaper::formats {

/// Touching pixels of strong colour, with the paler fringe that smoothing or JPEG gives them.
struct Patch {
  /// In reading order.
  std::vector<Square> pixels;
  /// The sums of red, green and blue.
  std::array<std::int64_t, 3> colour{};

  bool is_green() const;
  /// Which of the three colours stand out.
  std::array<bool, 3> hue() const;
  /// Whether it fills half of its bounding box, as a dot does and a wall that winds does not.
  bool is_compact() const;
};

/// Finds the patches of a picture as its rows pass, in memory that follows the coloured pixels.
class ColourPatches {
 public:
  /// Red, green and blue for each pixel.
  void add_row(std::span<const std::uint8_t> pixels);
  /// In reading order. None unless the picture is otherwise grey.
  std::vector<Patch> patches() const;

 private:
  /// Coloured pixels side by side, from `first` to before `end`.
  struct Run {
    std::int64_t y = 0;
    std::int64_t first = 0;
    std::int64_t end = 0;
    bool strong = false;
    std::array<std::int64_t, 3> colour{};
  };

  std::vector<std::size_t> first_runs() const;

  std::vector<Run> runs_;
  std::int64_t rows_ = 0;
  std::int64_t coloured_ = 0;
};

}  // namespace leaper::formats
