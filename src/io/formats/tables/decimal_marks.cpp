#include "formats/tables/decimal_marks.hpp"

#include <fmt/format.h>

#include "formats/strings.hpp"

namespace leaper::formats {

void DecimalMarkCheck::add(const Row& row, const Input& input) {
  if (comma_.empty()) comma_ = row.marks.comma;
  has_sure_point_ |= !row.marks.sure_point.empty();
  if (doubtful_point_.empty() && !row.marks.doubtful_point.empty()) {
    doubtful_point_ = row.marks.doubtful_point;
    where_ = input.at(row.marks.doubtful_point);
    among_semicolons_ = input.last_line().find(';') != npos;
  }
  if (comma_.empty() || doubtful_point_.empty()) return;
  throw Error(fmt::format("the point in {} may mark thousands, as {} has a decimal comma; write "
                          "thousands with no mark, and all decimals with the same one",
                          quote(doubtful_point_), quote(comma_)),
              where_);
}

void DecimalMarkCheck::add_note(std::vector<std::string>& notes) const {
  if (!among_semicolons_ || has_sure_point_) return;
  notes.push_back(fmt::format(
      "the point in {}, on line {}, is read as a decimal point; if it marks thousands, delete it",
      quote(doubtful_point_), where_.line));
}

}  // namespace leaper::formats
