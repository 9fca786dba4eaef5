#pragma once

#include <string>

#include "formats/text/cells.hpp"
#include "leaper/error.hpp"

namespace leaper::formats {

/// Looks across the rows of a table for a point that may group thousands: much of the world
/// writes 1.200 for twelve hundred, and then has decimal commas and semicolons between cells.
class DecimalMarks {
 public:
  void add(const Cells& cells, const Location& where);
  /// Throws if there is such a point, and the other cells do not show that it marks decimals.
  void check(char delimiter) const;

 private:
  std::string doubtful_point_;
  Location where_;
  bool has_decimal_comma_ = false;
  bool has_decimal_point_ = false;
  bool has_whole_number_ = false;
};

}  // namespace leaper::formats
