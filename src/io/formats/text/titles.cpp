#include "formats/text/titles.hpp"

#include <algorithm>

#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

/// Roughly: beyond ASCII, everything but the blocks of symbols, box drawing and emoji.
bool is_letter(char32_t c) {
  if (c < 0xC0) return is_ascii_letter(c);
  return (c < 0x2000 || c >= 0x3040) && c < 0x1F000;
}

struct Letters {
  std::int64_t count = 0;
  /// Some run of letters has two different ones that the legend lacks.
  bool has_word = false;
  /// Such a run, of three or more, follows a space or starts a line that has one.
  bool has_spaced_word = false;
};

Letters find_letters(std::string_view line, const Legend& legend) {
  Letters letters;
  bool after_space = line.find(' ') != npos;
  int run = 0;
  char32_t last_unknown = 0;
  bool two_unknown = false;
  while (!line.empty()) {
    const char32_t c = take_character(line);
    if (!is_letter(c)) {
      after_space = c == ' ';
      run = 0;
      last_unknown = 0;
      two_unknown = false;
      continue;
    }
    ++letters.count;
    ++run;
    if (!is_square(legend[c].cell)) {
      two_unknown |= last_unknown != 0 && c != last_unknown;
      last_unknown = c;
    }
    letters.has_word |= two_unknown;
    letters.has_spaced_word |= two_unknown && run >= 3 && after_space;
  }
  return letters;
}

struct CellCount {
  std::int64_t cells = 0;
  /// Those that are squares, and not letters that may belong to a word.
  std::int64_t squares = 0;
};

CellCount count_numbers(std::string_view line) {
  CellCount count;
  for (auto field = take_field(line); !field.empty(); field = take_field(line)) {
    ++count.cells;
    if (is_digit(field.front()) || to_cell_value(field)) ++count.squares;
  }
  return count;
}

CellCount count_symbols(std::string_view line, const Legend& legend) {
  CellCount count;
  bool has_unknown = false;
  while (!line.empty()) {
    const char32_t c = take_character(line);
    const Meaning cell = legend[c].cell;
    has_unknown |= cell == Meaning::unknown;
    if (cell != Meaning::padding && cell != Meaning::separator) ++count.cells;
    if (is_square(cell) && cell != Meaning::space && !is_letter(c)) ++count.squares;
  }
  return has_unknown ? count : CellCount{count.cells, count.cells};
}

/// The squares before the first word that holds an unknown character.
std::int64_t count_leading_squares(std::string_view line, const Legend& legend) {
  std::int64_t squares = 0;
  std::int64_t before_word = 0;
  while (!line.empty()) {
    const char32_t c = take_character(line);
    if (legend[c].cell == Meaning::unknown) break;
    if (is_space(c) || !is_square(legend[c].cell)) {
      before_word = squares;
    } else {
      ++squares;
    }
  }
  return before_word;
}

bool has_names_after_corner(std::string_view line) {
  const char delimiter = line.find(';') == npos ? ',' : ';';
  return take_cell(line, delimiter).empty() && !take_cell(line, delimiter).empty() &&
         !take_cell(line, delimiter).empty();
}

/// As in 21x15.
bool is_dimensions(std::string_view line) {
  const std::size_t times = line.find('x');
  return times != npos && to_integer(line.substr(0, times)) && to_integer(line.substr(times + 1));
}

}  // namespace

LineTraits::LineTraits(std::string_view line, const Legend& legend) {
  line = trim(line);
  const Letters letters = find_letters(line, legend);
  const auto [cells, squares] =
      legend.is_table() ? count_numbers(line) : count_symbols(line, legend);
  width = cells;
  if (legend.is_table()) {
    is_prose = squares == 0 ? letters.count > 0 : letters.has_word && 2 * squares <= cells;
    if (cells == 1) width = count_characters(line);  // packed digits
  } else {
    is_prose = letters.has_word && letters.count > squares;
  }
  has_squares = squares > 0;
  leading_squares = has_squares ? count_leading_squares(line, legend) : 0;
  is_rule = line.find_first_not_of("-=") == npos;
  has_empty_corner = legend.is_table() && has_names_after_corner(line);

  const bool spaces_part_squares = legend.is_table() || legend.space_is_floor();
  const bool is_comment = line.starts_with("//") || (line.starts_with("# ") && legend.is_table());
  is_surely_text = line.starts_with("```") || is_dimensions(line) ||
                   (is_comment && letters.has_word) ||
                   (letters.has_spaced_word && !(spaces_part_squares && has_squares));
  is_prose |= is_surely_text;
}

void Titles::add(const LineTraits& traits, const Error& as_row) {
  constexpr std::size_t max_lines = 1000;
  lines_.push_back({traits, as_row});
  if (lines_.size() > max_lines) refuse();
}

void Titles::check(std::int64_t width, bool rows_have_labels) const {
  const bool any_prose = std::any_of(lines_.begin(), lines_.end(),
                                     [](const Line& line) { return line.traits.is_prose; });
  for (const auto& [traits, as_row] : lines_) {
    if (traits.has_empty_corner && !rows_have_labels) throw Error(as_row);
    if (traits.leading_squares == width && width > 1) throw Error(as_row);
    if (traits.is_surely_text || (traits.is_rule && any_prose)) continue;
    if (traits.width != width && (traits.is_prose || !traits.has_squares)) continue;
    if (!traits.is_prose || traits.has_squares) throw Error(as_row);
  }
}

void Titles::refuse() const {
  const auto found = std::find_if(lines_.begin(), lines_.end(), [](const Line& line) {
    return !line.traits.is_prose && !line.traits.is_rule;
  });
  throw Error((found == lines_.end() ? lines_.front() : *found).as_row);
}

}  // namespace leaper::formats
