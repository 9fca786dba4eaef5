#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/input.hpp"
#include "leaper/read.hpp"

namespace leaper::formats {

/// The lines above the maze in a saved map of versions 1 to 3:
///
///     leaper map 3
///     moves octile
///     corner-cutting one
///     frame 0.05 -7.5 2 0
///     unknown 0,0 17
///     near-wall 5,1 3
///     cost a=2.5
///     start 3,4
class Preamble {
 public:
  static constexpr std::string_view signature = "leaper map ";
  static constexpr int version_with_moves = 2;
  static constexpr int version_with_frame = 3;

  /// Reads these lines, if the input begins with them.
  Preamble(Input& input, ReadOptions options);

  /// The caller's, with the file's costs for the characters that they do not name.
  const ReadOptions& options() const { return options_; }
  /// Gives the map its markers, its moves, its frame and its stretches.
  void apply(Map& map) const;

 private:
  struct Marker {
    Square square;
    bool is_start;
    Location where;
  };

  /// Squares of a row, from `first` to the right, that are drawn as open but are closed.
  struct Stretch {
    Square first;
    std::int64_t length;
    bool is_unknown;
    Location where;
  };

  void close(const Stretch& stretch, Map& map) const;
  bool read_line(Input& input);
  void read_entry(std::string_view key, std::string_view value, const Location& where);

  ReadOptions options_;
  std::int64_t version_ = 0;
  std::vector<Marker> markers_;
  std::optional<Moves> moves_;
  std::optional<CornerCutting> corner_rule_;
  std::optional<Frame> frame_;
  std::vector<Stretch> stretches_;
};

}  // namespace leaper::formats
