#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/legend.hpp"
#include "leaper/error.hpp"

namespace leaper::formats {

/// What tells a title from a row with a bad symbol, in a line that is not a row.
struct LineTraits {
  LineTraits(std::string_view line, const Legend& legend);

  /// Its length if it were a row.
  std::int64_t width = 0;
  /// Its length if it were a row followed by a remark.
  std::int64_t leading_squares = 0;
  /// It holds a square that is not a letter, such as '#' or a table's number.
  bool has_squares = false;
  /// Mostly words.
  bool is_prose = false;
  /// No row looks like it: a comment, a sentence or a Markdown fence.
  bool is_surely_text = false;
  /// A line of '-' or '=' alone.
  bool is_rule = false;
  /// Names after an empty cell, which suggest that the rows below have labels.
  bool has_empty_corner = false;
};

/// The lines passed over above or below a maze. Dropping a bad row as a title would be a silent
/// misread, so they are judged again once the maze's width is known.
class Titles {
 public:
  /// `as_row` is the error that the line gives as a row.
  void add(const LineTraits& traits, const Error& as_row);
  bool empty() const { return lines_.empty(); }

  /// Throws for a line that could be a row of this width, or names columns in vain.
  void check(std::int64_t width, bool rows_have_labels) const;
  /// Throws the error of the line that was most likely meant as a row.
  [[noreturn]] void refuse() const;

 private:
  struct Line {
    LineTraits traits;
    Error as_row;
  };
  std::vector<Line> lines_;
};

}  // namespace leaper::formats
