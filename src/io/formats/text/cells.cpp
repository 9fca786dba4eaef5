#include "formats/text/cells.hpp"

#define CSV_IO_NO_THREAD
#include <csv.h>

#include <algorithm>
#include <string>

#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

/// The library's reader needs the number of columns when it is compiled, so its rule for quoted
/// cells is called directly.
template <char delimiter>
void split_at(std::string_view line, Cells& cells) {
  std::string text(line);  // The library looks for a zero byte at the end.
  if (delimiter == ' ') std::replace(text.begin(), text.end(), '\t', ' ');
  for (std::size_t first = 0, last = 0; first <= line.size(); first = last + 1) {
    try {
      last = static_cast<std::size_t>(
          io::double_quote_escape<delimiter, '"'>::find_next_column_end(text.c_str() + first) -
          text.c_str());
    } catch (const io::error::escaped_string_not_closed&) {
      last = line.size();  // The rest is one cell, which no reader will accept as a square.
    }
    if (delimiter == ' ' && last == first) continue;
    std::string_view cell = trim({line.data() + first, last - first});
    if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"') {
      cell = trim(cell.substr(1, cell.size() - 2));
    }
    cells.emplace_back(cell.data(), cell.size());
  }
}

}  // namespace

void split_cells(std::string_view line, char delimiter, Cells& cells) {
  cells.clear();
  if (delimiter == ',') return split_at<','>(line, cells);
  if (delimiter == ';') return split_at<';'>(line, cells);
  if (delimiter == '\t') return split_at<'\t'>(line, cells);
  split_at<' '>(line, cells);
}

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
  throw refusal(where_,
                "the point in {} may mark decimals or thousands; add a last 0 for the "
                "first, or delete the point for the second, in every such cell",
                quote(doubtful_point_));
}

}  // namespace leaper::formats
