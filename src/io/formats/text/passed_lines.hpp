#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/legend.hpp"
#include "leaper/values.hpp"

namespace leaper::formats {

/// The lines above or below a map that are no part of it. None is dropped in silence.
class PassedLines {
 public:
  /// `is_at_top` says that no part of a map comes before the line, so that --skip can pass it.
  void add(std::string_view line, Location where, bool is_at_top = false);
  bool empty() const { return lines_.empty(); }

  /// Quotes the lines in one note. Throws for a line that could change the answer: a name with a
  /// value, or numbers, unless they agree with the map and the options.
  void account_for(Size size, const Legend& legend, const ReadOptions& options,
                   std::vector<std::string>& notes) const;

 private:
  struct Line {
    std::string text;
    Location where;
    bool is_at_top;
  };
  std::vector<Line> lines_;
};

}  // namespace leaper::formats
