#pragma once

#include <string>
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
  static bool begins(std::string_view text);

  /// Reads these lines, if the input begins with them.
  Preamble(Input& input, ReadOptions options);

  /// The caller's, with the file's costs for the characters that they do not name.
  const ReadOptions& options() const { return options_; }
  /// Gives the map its markers, its moves, its frame and its stretches.
  void apply(Map& map) const;

 private:
  struct Entry {
    std::string key;
    std::string value;
    Location where;
  };

  void close_stretch(const Entry& entry, Map& map) const;

  ReadOptions options_;
  std::vector<Entry> entries_;
};

}  // namespace leaper::formats
