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
  void add(std::string_view line, Location where);

  /// Throws for a size line of three numbers.
  void refuse_levels() const;
  /// Throws for a name with a value, unless it agrees with the map and the options.
  void refuse_settings(Size size, const Legend& legend, const ReadOptions& options) const;
  /// Throws for either of those and for a line of other numbers. Quotes the lines in one note.
  void account_for(Size size, const Legend& legend, const ReadOptions& options,
                   std::vector<std::string>& notes) const;

 private:
  struct Line {
    std::string text;
    Location where;
  };
  std::vector<Line> lines_;
};

/// Whether a line has two or more fields, all of them numbers.
bool is_line_of_numbers(std::string_view line);

}  // namespace leaper::formats
