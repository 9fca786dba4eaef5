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

}  // namespace leaper::formats
