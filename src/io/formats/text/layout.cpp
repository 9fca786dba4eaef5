#include "formats/text/layout.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

#include "formats/strings.hpp"
#include "formats/tables/labels.hpp"

namespace leaper::formats {
namespace {

using Lines = std::span<const std::string_view>;

/// Calls visit(text, column) for each character that is not white space, and returns the number of
/// columns. Quotes, and the delimiters that a spreadsheet puts after a line, take no column.
template <class Visit>
std::int64_t for_each_symbol(std::string_view line, const Legend& legend, Visit visit) {
  constexpr std::int64_t tab_size = 8;
  while (!line.empty() && legend[line.back() & 0xFF].cell == Meaning::separator) {
    line.remove_suffix(1);
  }
  std::int64_t column = 0;
  while (!line.empty()) {
    const char* first = line.data();
    char32_t c = static_cast<unsigned char>(*first);
    if (c < 0x80) {
      line.remove_prefix(1);
    } else {
      c = take_character(line);
    }
    if (is_blank_space(c)) {
      ++column;
    } else if (legend[c].cell != Meaning::padding) {
      visit(std::string_view(first, static_cast<std::size_t>(line.data() - first)), column++);
    } else if (c == '\t') {
      column += tab_size - column % tab_size;
    }
  }
  return column;
}

/// Where the symbols of one line stand.
struct Extent {
  std::int64_t count = 0;
  std::int64_t left = 0;
  std::int64_t right = 0;  ///< one past the last symbol
  std::int64_t length = 0;

  bool has_gaps() const { return right - left > count; }
};

/// Where the symbols of all the lines stand.
struct Spacing {
  Spacing(Lines lines, const Legend& legend) {
    for (const std::string_view line : lines) add(line, legend);
    if (left > right) left = right = 0;
  }

  void add(std::string_view line, const Legend& legend) {
    Extent& row = rows.emplace_back();
    std::string_view last;
    std::int64_t last_step = 0;
    row.length = for_each_symbol(line, legend, [&](std::string_view text, std::int64_t column) {
      if (row.count++ == 0) row.left = column;
      if (!first_column) first_column = column;
      if (pitch != 1) {
        pitch = std::gcd(pitch, column - *first_column);
        const std::int64_t step = text == last ? column - (row.right - 1) : 0;
        if (step > 0 && step == last_step) least_wall_step = std::min(least_wall_step, step);
        last = text;
        last_step = step;
      }
      has_neighbours |= row.count > 1 && column == row.right;
      row.right = column + 1;
    });
    if (row.count > 0) left = std::min(left, row.left);
    right = std::max(right, row.right);
    has_floor = has_floor || legend.has_floor(line);
  }

  std::int64_t width_at(std::int64_t step) const { return (right - left + step - 1) / step; }
  template <class Test>
  bool all(Test test) const {
    return std::all_of(rows.begin(), rows.end(), test);
  }

  std::vector<Extent> rows;
  std::int64_t left = INT64_MAX;
  std::int64_t right = 0;
  std::optional<std::int64_t> first_column;
  /// The greatest step at which all the symbols line up, or 0 if they are in one column.
  std::int64_t pitch = 0;
  /// The least step at which three equal symbols follow one another, as in "# # #".
  std::int64_t least_wall_step = INT64_MAX;
  bool has_neighbours = false;
  bool has_floor = false;
};

/// Whether the spaces change nothing: each row has the same number of symbols without them, and
/// the rows do not also make a rectangle in which the spaces are squares.
bool spaces_are_padding(const Spacing& spacing, const Legend& legend) {
  const Extent& first = spacing.rows.front();
  if (legend.names_space() || first.count == 0 ||
      !spacing.all([&](const Extent& row) { return row.count == first.count; })) {
    return false;
  }
  if (!spacing.has_floor) {
    return spacing.pitch <= 2 &&
           spacing.width_at(std::max<std::int64_t>(spacing.pitch, 1)) == first.count;
  }
  const bool is_rectangle = spacing.all(
      [&](const Extent& row) { return row.left == first.left && row.right == first.right; });
  return !(is_rectangle && first.has_gaps() && spacing.has_neighbours);
}

/// A size line settles both the pitch and the margins.
void fit_to_size(const Spacing& spacing, const Heading& heading, Layout& layout) {
  layout.width = heading.size->width;
  for (std::int64_t step = 1; step <= spacing.pitch; ++step) {
    if (spacing.pitch % step != 0 || spacing.width_at(step) > layout.width) continue;
    layout.pitch = step;
    break;
  }
  const std::int64_t spare =
      std::max<std::int64_t>(layout.width - spacing.width_at(layout.pitch), 0);
  const std::int64_t blank = (spacing.left - heading.size_indent) / layout.pitch;
  layout.indent = spacing.left - std::clamp<std::int64_t>(blank, 0, spare) * layout.pitch;
}

/// Columns that are blank in every row between the squares are separators, if a wall shows so.
void fit_to_symbols(const Spacing& spacing, const Heading& heading, const Legend& legend,
                    Layout& layout) {
  const bool may_be_floor = legend.names_space() || !spacing.has_floor;
  if (spacing.pitch > 1 && (spacing.least_wall_step == spacing.pitch || !may_be_floor)) {
    layout.pitch = spacing.pitch;
  } else if (spacing.pitch > 1 && !legend.names_space()) {
    layout.doubt = refusal(
        "the columns that are blank in every row may be floor, or may only separate "
        "the squares; pass --open ' ' if each space is a square, or else add a size "
        "line (rows, then columns)");
  }
  layout.indent = spacing.left;
  layout.width = spacing.width_at(layout.pitch);
  if (heading.is_array) {
    // Quotes show where each row begins and ends.
    layout.indent %= layout.pitch;
    layout.width = (spacing.rows.front().length - layout.indent + layout.pitch - 1) / layout.pitch;
    return;
  }
  layout.has_left_margin = may_be_floor && spacing.left >= layout.pitch;
  layout.has_right_margin = may_be_floor && spacing.all([&](const Extent& row) {
    return row.length >= spacing.right + layout.pitch;
  });
}

void lay_out_characters(Lines lines, const Heading& heading, const Legend& legend, Layout& layout) {
  const Spacing spacing(lines, legend);
  const Extent& first = spacing.rows.front();
  const bool is_indented = spacing.left > 0 || !spacing.all([&](const Extent& row) {
    return row.count > 0 && row.left == 0;
  });
  const bool has_gaps = !spacing.all([](const Extent& row) { return !row.has_gaps(); });
  const bool is_padded = spaces_are_padding(spacing, legend);
  const bool may_be_floor = legend.names_space() || !spacing.has_floor;

  if (heading.size) {
    fit_to_size(spacing, heading, layout);
  } else if ((is_padded && (spacing.has_floor || has_gaps)) ||
             !(has_gaps || legend.names_space() ||
               (may_be_floor && (is_indented || first.length > first.count)))) {
    layout.width = first.count;
    layout.indent = first.left;
    if (spacing.pitch > 1) layout.pitch = spacing.pitch;
  } else {
    fit_to_symbols(spacing, heading, legend, layout);
  }
  layout.has_spaces = legend.names_space() || !spacing.all([&](const Extent& row) {
    const std::int64_t reach = may_be_floor ? row.length : row.right;
    const std::int64_t places = (reach - layout.indent + layout.pitch - 1) / layout.pitch;
    return row.count >= std::min(places, layout.width);
  });
  layout.needs_all_rows = layout.has_spaces || (may_be_floor && (has_gaps || is_indented));
}

/// A last column that is empty in every row comes from a delimiter at the end of each line, unless
/// the table uses empty cells for walls.
void lay_out_cells(std::span<const Cells> rows, const Heading& heading, const Legend& legend,
                   Layout& layout) {
  const std::int64_t labels = layout.has_row_labels() ? 1 : 0;
  std::int64_t filled = 0;
  std::int64_t fewest = INT64_MAX;
  bool has_inner_blank = false;
  for (const Cells& cells : rows) {
    const auto last =
        std::find_if(cells.rbegin(), cells.rend(), std::not_fn(&std::string_view::empty));
    filled = std::max<std::int64_t>(filled, cells.rend() - last - labels);
    fewest = std::min<std::int64_t>(fewest, std::ssize(cells) - labels);
    has_inner_blank |= std::find(last, cells.rend(), "") != cells.rend();
  }
  const std::int64_t written = std::ssize(rows.front()) - labels;
  const bool has_blank_walls = legend.cell("").cell == Meaning::wall && fewest == written &&
                               (has_inner_blank || legend.names_empty_cells());
  if (heading.size) {
    layout.width = heading.size->width;
  } else if (heading.is_array || labels > 0 || filled == 0 || has_blank_walls) {
    layout.width = written;
  } else {
    layout.width = std::min(written, filled);
    layout.needs_all_rows = written > filled;
    layout.has_right_margin = fewest > filled;
  }
}

/// A maze that is drawn with one digit for its walls and spaces for its floor, as in "11 11".
bool is_drawn_in_digits(Lines lines, const Legend& legend) {
  char wall = 0;
  bool has_run = false;
  for (const std::string_view line : lines) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (!is_digit(line[at])) continue;
      if (wall != 0 && wall != line[at]) return false;
      wall = line[at];
      has_run |= at > 0 && line[at - 1] == wall;
    }
  }
  return has_run && !legend.reads_weights() && !legend.depends_on_numerals();
}

/// In a maze of symbols a comma may be a symbol too, and then it splits the rows unevenly.
bool splits_into_symbols(Lines lines, char delimiter, const Legend& legend) {
  const auto is_run = [&](std::string_view cell) {
    return cell.size() > 1 && !is_square(legend.cell(cell).cell) &&
           std::any_of(cell.begin(), cell.end(), [&](char c) {
             return c != ' ' && !is_ascii_letter(c) && is_square(legend[c & 0xFF].cell);
           });
  };
  return std::none_of(lines.begin(), lines.end(), [&](std::string_view line) {
    const Cells cells = cells_of(line, delimiter);
    return std::any_of(cells.begin(), cells.end(), is_run);
  });
}

}  // namespace

char find_delimiter(Lines lines, const Legend& legend) {
  const auto any = [&](auto test) { return std::any_of(lines.begin(), lines.end(), test); };
  const auto has = [&](std::string_view text) {
    return !is_square(legend[text.front()].cell) &&
           any([&](std::string_view line) { return line.find(text) != npos; });
  };
  // R prints a matrix under the labels [,1] [,2] and so on.
  if (trim(lines.front()).starts_with("[,1]")) return ' ';
  // Tabs that begin every line are indentation, unless other cells are empty too.
  const bool has_tabs =
      has("\t") && !has(",\t") && !any([](auto line) { return line.find('\t') == npos; }) &&
      any([](auto line) {
        return !line.starts_with('\t') || line.ends_with("\t\t") || trim(line).find("\t\t") != npos;
      }) &&
      any([](auto line) { return trim(line).find('\t') != npos; });
  const char delimiter = has(";") ? ';' : has_tabs ? '\t' : has(",") ? ',' : '\0';
  if (!legend.is_table()) {
    return delimiter != 0 && splits_into_symbols(lines, delimiter, legend) ? delimiter : 0;
  }
  if (delimiter != 0) return delimiter;
  if (legend.names_space() || is_drawn_in_digits(lines, legend)) return 0;

  const auto is_one_number = [&](std::string_view line) {
    line = trim(line);
    return !is_square(legend['.'].cell) && to_cell_value(line) &&
           (!is_digit(line.front()) || line.find_first_of(".+-") != npos);
  };
  return split_fields(lines.front(), 2).size() == 2 || any(is_one_number) ? ' ' : 0;
}

Layout find_layout(Lines lines, const Heading& heading, const Legend& legend,
                   const ReadOptions& options) {
  Layout layout{.delimiter = find_delimiter(lines, legend)};
  std::vector<Cells> rows;
  const bool may_have_labels = !heading.is_array && lines.front().find_first_of("01") != npos;
  if (layout.delimiter != 0 || options.labels || (may_have_labels && !legend.is_table())) {
    const char delimiter = layout.delimiter != 0 ? layout.delimiter : ' ';
    for (const std::string_view line : lines) rows.push_back(cells_of(line, delimiter));
    LabelReading reading;
    if (!options.labels && !heading.is_array) reading = find_labels(rows, heading, legend);
    layout.labels = options.labels.value_or(reading.labels);
    if (layout.has_row_labels()) layout.delimiter = delimiter;
    layout.doubt = reading.doubt;
  }
  const std::size_t header = layout.has_header() && lines.size() > 1 ? 1 : 0;
  if (layout.delimiter == 0) {
    lay_out_characters(lines.subspan(header), heading, legend, layout);
  } else {
    lay_out_cells(std::span(rows).subspan(header), heading, legend, layout);
  }
  return layout;
}

void Layout::split(std::string_view line, const Legend& legend, Cells& cells) const {
  const auto size = static_cast<std::size_t>(width);
  if (delimiter != 0) {
    split_cells(line, delimiter, cells);
    if (has_row_labels() && !cells.empty()) cells.erase(cells.begin());
    while (cells.size() > size && cells.back().empty()) cells.pop_back();
    return;
  }
  cells.clear();
  bool lines_up = true;
  std::int64_t reach = 0;
  const std::int64_t length =
      for_each_symbol(line, legend, [&](std::string_view text, std::int64_t column) {
        cells.push_back(text);
        lines_up &= column >= indent && (pitch == 1 || (column - indent) % pitch == 0);
        reach = column + 1;
      });
  // A row that has all its symbols needs no more. In any other, spaces stand in for the rest.
  const std::int64_t last_column = indent + (width - 1) * pitch;
  if (!lines_up || (cells.size() >= size && !legend.names_space())) return;
  const bool has_gaps = reach > indent + (std::ssize(cells) - 1) * pitch + 1;
  if (!has_spaces && !has_gaps && (length <= last_column || legend.has_floor(line))) return;
  cells.assign(static_cast<std::size_t>(std::max(width, (reach - indent + pitch - 1) / pitch)),
               " ");
  for_each_symbol(line, legend, [&](std::string_view text, std::int64_t column) {
    cells[static_cast<std::size_t>(pitch == 1 ? column - indent : (column - indent) / pitch)] =
        text;
  });
}

}  // namespace leaper::formats
