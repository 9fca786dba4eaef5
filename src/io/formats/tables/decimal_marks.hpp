#pragma once

#include <string>
#include <vector>

#include "formats/text/row.hpp"

namespace leaper::formats {

/// Looks out, across the rows of a table, for a point that may group thousands.
class DecimalMarkCheck {
 public:
  /// The row is the input's line. Throws once the table has such a point and a decimal comma.
  void add(const Row& row, const Input& input);
  /// Semicolons suggest decimal commas too, though they prove nothing.
  void add_note(std::vector<std::string>& notes) const;

 private:
  std::string comma_;
  std::string doubtful_point_;
  Location where_;
  bool among_semicolons_ = false;
  bool has_sure_point_ = false;
};

}  // namespace leaper::formats
