#include "formats/tables/decimal_marks.hpp"

#include <fmt/format.h>

#include "formats/strings.hpp"

namespace leaper::formats {

void DecimalMarks::add(const Cells& cells, const Location& where) {
  for (const std::string_view cell : cells) {
    if (cell.empty() || !is_digit(cell.back())) continue;
    const std::size_t mark = cell.find_first_of(".,");
    if (mark == npos) {
      has_whole_number_ = true;
    } else if (cell[mark] == ',') {
      has_decimal_comma_ = true;
    } else if (!may_group_thousands(cell, mark)) {
      has_decimal_point_ = true;
    } else if (doubtful_point_.empty()) {
      doubtful_point_ = cell;
      where_ = where;
    }
  }
}

void DecimalMarks::check(char delimiter) const {
  const bool suggests_commas = delimiter == ';' && has_whole_number_ && !has_decimal_point_;
  if (doubtful_point_.empty() || !(has_decimal_comma_ || suggests_commas)) return;
  throw Error(fmt::format("the point in {} may mark decimals or thousands; add a last 0 for the "
                          "first, or delete the point for the second, in every such cell",
                          quote(doubtful_point_)),
              where_);
}

}  // namespace leaper::formats
