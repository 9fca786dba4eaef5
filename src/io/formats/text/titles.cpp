#include "formats/text/titles.hpp"

#include <algorithm>
#include <cstdint>

#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

/// Beyond ASCII this is rough: it takes all but the blocks of symbols, box drawing and emoji.
bool is_letter(char32_t c) {
  if (c < 0xC0) return is_ascii_letter(c);
  return (c < 0x2000 || c >= 0x3040) && c < 0x1F000;
}

/// What a line is made of.
struct Makeup {
  Makeup(std::string_view line, const Legend& legend) {
    for (auto field = take_field(line); !field.empty(); field = take_field(line)) {
      ++fields;
      if (legend.is_table() && to_cell_value(field)) {
        ++squares;
        characters += std::ssize(field);
      } else {
        add_characters(field, legend);
      }
      if (unknown == 0) leading_characters = characters;
    }
  }

  void add_characters(std::string_view field, const Legend& legend) {
    char32_t last_unknown = 0;
    int run = 0;
    bool run_has_marker = false;
    while (!field.empty()) {
      const char32_t c = take_character(field);
      const bool is_known =
          legend[c].cell != Meaning::unknown || (legend.is_table() && is_digit(c));
      ++characters;
      unknown += is_known ? 0 : 1;
      if (!is_letter(c)) {
        squares += is_known ? 1 : 0;
        last_unknown = run = 0;
        run_has_marker = false;
        continue;
      }
      ++letters;
      run_has_marker |= c == 'e' || c == 's';
      has_word |= !is_known && last_unknown != 0 && c != last_unknown;
      if (!is_known) last_unknown = c;
      has_word |= ++run >= 4 && run_has_marker && last_unknown >= 'a';
    }
  }

  std::int64_t fields = 0;
  /// Without spaces and delimiters.
  std::int64_t characters = 0;
  /// Those in the fields before the first that has an unknown character.
  std::int64_t leading_characters = 0;
  std::int64_t letters = 0;
  std::int64_t unknown = 0;
  /// Numbers, and known characters that are not letters.
  std::int64_t squares = 0;
  /// Whether some run of letters has two different ones that the legend lacks. In a long run, such
  /// as "Seed", the markers e and s count as well.
  bool has_word = false;
};

/// A comment, a Markdown fence, a size such as 21x15, or Excel's line that names the delimiter.
bool is_comment(std::string_view line, const Legend& legend) {
  const std::size_t times = line.find('x');
  if (times != npos && to_integer(line.substr(0, times)) && to_integer(line.substr(times + 1))) {
    return !is_square(legend['x'].cell);
  }
  if (line.starts_with("//")) return !is_square(legend['/'].cell) || Makeup(line, legend).has_word;
  if (line.starts_with("# ") && legend.is_table()) return Makeup(line, legend).has_word;
  return line.starts_with("```") || line.starts_with("sep=");
}

/// Whether a line is written as people write: in several words, or with one capital at its start.
bool reads_as_prose(std::string_view line) {
  const auto is_lower = [](char c) { return c >= 'a' && c <= 'z'; };
  if (line.size() < 3 || !has_word(line)) return line.size() >= 3;
  if (line.find(' ') != npos) return true;
  return line[0] >= 'A' && line[0] <= 'Z' && std::all_of(line.begin() + 1, line.end(), is_lower);
}

/// Whether a line is a date, or a rule or a frame that has none of the characters of `row`.
bool is_ornament(std::string_view line, std::string_view row) {
  if (line.size() < 3 || row.empty()) return false;
  if (line.find_first_not_of("-=_*+~") == npos) return row.find_first_of(line) == npos;
  return line.size() >= 8 && line.find_first_not_of("0123456789-/: ") == npos &&
         is_digit(line.front()) && is_digit(line[1]) && line.find_first_of("-/") < 5 &&
         line.find(' ') > 5;
}

}  // namespace

bool is_blank(std::string_view line, const Legend& legend) {
  while (!line.empty()) {
    const char32_t c = take_character(line);
    if (!is_blank_space(c) && legend[c].cell != Meaning::padding) return false;
  }
  return true;
}

bool is_words(std::string_view line, const Legend& legend) {
  if (is_comment(trim(line), legend)) return true;
  const auto may_be_letter = [](char c) { return is_ascii_letter(c) || (c & 0x80) != 0; };
  if (std::count_if(line.begin(), line.end(), may_be_letter) < 2) return false;
  const Makeup makeup(line, legend);
  return makeup.has_word && makeup.letters > makeup.squares;
}

bool is_title(std::string_view line, std::string_view row, const Legend& legend) {
  const auto count_delimiters = [](std::string_view text) {
    return std::count_if(text.begin(), text.end(), is_comma_or_semicolon);
  };
  bool is_as_wide = line.size() == row.size();
  line = trim(line);
  row = trim(row);
  if (is_comment(line, legend)) return true;
  if (legend.knows_all(line)) return false;
  const Makeup own(line, legend);
  if (own.unknown == 0) return false;
  const Makeup other(row, legend);
  if (const auto delimiters = count_delimiters(row); delimiters > 0) {
    // A spreadsheet pads a title with empty cells.
    is_as_wide =
        own.fields == other.fields || (count_delimiters(line) == delimiters &&
                                       !has_no_fields(line.substr(line.find_first_of(",;"))));
  } else if (other.fields > 1 && (legend.is_table() || row.find('\t') != npos)) {
    is_as_wide = own.fields == other.fields;
  } else {
    is_as_wide |=
        count_characters(line) == count_characters(row) || own.characters == other.characters;
  }
  if (!is_words(line, legend)) {
    return !is_as_wide && (own.unknown == own.characters || legend.is_table()) &&
           is_ornament(line, row);
  }
  // A row may have a remark after it.
  if (own.leading_characters == other.characters && other.characters > 1) return false;
  return !is_as_wide || (own.squares == 0 && reads_as_prose(line));
}

bool is_empty_row(std::string_view line, std::string_view row, const Legend& legend) {
  if (line.find_first_not_of(",;\t \"") != npos) return false;
  for (const char delimiter : {',', ';'}) {
    if (line.find(delimiter) != npos) {
      return !is_square(legend[delimiter].cell) && row.find(delimiter) != npos;
    }
  }
  const auto tabs = std::count(line.begin(), line.end(), '\t');
  return tabs > 0 && tabs == std::count(row.begin(), row.end(), '\t') &&
         (tabs > 1 || trim(row).find('\t') != npos);
}

bool is_row_of_spaces(std::string_view line, std::string_view row, const Legend& legend) {
  const std::string_view drawn = row.substr(0, row.find_last_not_of(' ') + 1);
  return !drawn.empty() && line.find_first_not_of(' ') == npos &&
         std::ssize(line) >= count_characters(drawn) && row.find_first_of(",;\t") == npos &&
         (legend.names_space() || !(legend.is_table() || legend.has_floor(row)));
}

}  // namespace leaper::formats
