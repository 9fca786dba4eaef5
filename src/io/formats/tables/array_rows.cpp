#include "formats/tables/array_rows.hpp"

#include <algorithm>
#include <utility>

#include "formats/readers.hpp"
#include "formats/strings.hpp"
#include "formats/text/rows.hpp"
#include "formats/text/titles.hpp"

namespace leaper::formats {
namespace {

constexpr std::string_view opening_brackets = "[{(";
constexpr std::string_view closing_brackets = "]})";

/// The length of the number, word or string that a text starts with.
std::size_t length_of_value(std::string_view text) {
  if (text.front() != '"' && text.front() != '\'') {
    return std::min(text.find_first_of(",;[]{}() \t\r\n", 1), text.size());
  }
  const std::size_t end = text.find_first_of(std::string{text.front(), '\\', '\r', '\n'}, 1);
  if (end != npos && text[end] == text.front()) return end + 1;
  throw Error(end != npos && text[end] == '\\'
                  ? "an escape is read only in valid JSON; write the character itself"
                  : "this string is not closed");
}

std::size_t take_value(std::string_view text, ArrayRows& rows) {
  const std::string_view value = text.substr(0, length_of_value(text));
  if (value == "...") {
    throw Error("this array was printed with a part left out; save it whole, as with numpy.save");
  }
  const bool is_string = value.front() == '"' || value.front() == '\'';
  rows.add(is_string ? value.substr(1, value.size() - 2) : value, is_string);
  return value.size();
}

/// Takes what a printed array starts with, and returns its length.
std::size_t take_token(std::string_view text, char previous, ArrayRows& rows) {
  const char c = text.front();
  if (text.starts_with("//")) return std::min(text.find_first_of("\r\n"), text.size());
  if (opening_brackets.find(c) != npos) {
    rows.open();
  } else if (!rows.is_open()) {
    // After the array there may be its dtype, the end of a statement or that of a Markdown fence.
    if (text.starts_with("dtype=")) return length_of_value(text);
    if (!is_space(c) && std::string_view(",;)`").find(c) == npos) {
      throw Error("text follows the array; delete it");
    }
  } else if (closing_brackets.find(c) != npos) {
    rows.close();
  } else if (c == ',') {
    if (previous == ',' || opening_brackets.find(previous) != npos) {
      throw Error("a value is missing before this comma");
    }
  } else if ((c == ';' || is_line_break(c)) && rows.is_in_flat_row()) {
    if (previous == ',' && c != ';') {
      throw Error("this may be the end of a row or the middle of one; put brackets round each row");
    }
    rows.end_row();
  } else if (!is_space(c) && c != ';') {
    return take_value(text, rows);
  }
  return 1;
}

}  // namespace

void ArrayRows::open() {
  if (depth_ == 2) throw Error("arrays are nested too deeply; a table is an array of rows");
  if (cells_ > 0) throw Error("an array stands among the numbers of a row");
  if (is_whole_) throw Error("a second table follows the first; put it in its own file");
  has_rows_ |= depth_ == 1;
  ++depth_;
}

void ArrayRows::add(std::string_view text, bool is_string) {
  if (is_string && std::any_of(text.begin(), text.end(), is_line_break)) {
    throw Error("a string holds a line break; give each row a string of its own");
  }
  if (depth_ == 1 && is_string && cells_ == 0 && (has_rows_ || count_characters(text) > 1)) {
    has_rows_ = true;
    lines_ += text;
    cells_ = count_characters(text);
    return end_row();
  }
  if (depth_ == 1 && has_rows_) throw Error("this value is outside every row");
  if (is_string && text.find_first_of(",;\"") != npos) {
    throw refusal("the cell {} is neither a number nor a symbol; correct it", quote(text));
  }
  if (cells_++ > 0) lines_ += ',';
  lines_ += text;
}

void ArrayRows::end_row() {
  if (cells_ == 0) throw Error("this row is empty");
  if (height_++ > 0 && cells_ != width_) {
    throw refusal("row {} is too {}: the first has {}, and every row must be as long", height_,
                  cells_ > width_ ? "long" : "short", counted(width_, "square"));
  }
  // A comma shows that a lone number is one cell, and not packed digits.
  if (cells_ == 1 && !lines_.empty() && is_digit(lines_.back())) lines_ += ',';
  lines_ += '\n';
  width_ = std::exchange(cells_, 0);
}

void ArrayRows::close() {
  if (depth_ == 2 || cells_ > 0) end_row();
  // Arrays that have none round them are rows, as a program prints them one by one.
  if (--depth_ == 0) is_whole_ = has_rows_;
}

Map ArrayRows::to_map(const std::string& file, const ReadOptions& options) const {
  Input input(Source::memory(lines_, file));
  if (height_ == 0) throw Error("the array is empty", input.at(0));
  const Legend symbols(Format::text, options);
  const bool is_table = options.weights || holds_numbers(sample_of(input), symbols);
  Legend legend(is_table ? Format::table : Format::text, options);
  Heading heading{.is_array = true};
  if (width_ == 1) heading.size = {1, height_};
  try {
    Map map = read_rows(input, legend, heading, options);
    map.format = Format::table;
    return map;
  } catch (const Error& error) {
    throw error.at(input.at(0));  // The lines that were read are not those of the file.
  }
}

std::optional<std::size_t> find_array(std::string_view sample, const Legend& legend) {
  for (std::string_view rest = sample; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (trim(line).starts_with("//")) continue;
    // A name, an equals sign and a call may come first, as in `int maze[2][2] = np.array(`.
    const std::size_t equals = line.substr(0, line.find_first_of("\"'")).find('=');
    const bool is_named = equals != npos && !line.substr(0, equals).ends_with("dtype");
    std::size_t first = line.find_first_of("[{", is_named ? equals : 0);
    if (is_named && first != npos && line.substr(first).starts_with("[]"))
      first = line.find('{', first);
    if (first != npos && !is_square(legend[line[first]].cell)) {
      const std::string_view before = trim(line.substr(0, first));
      const auto position = static_cast<std::size_t>(line.data() - sample.data()) + first;
      const std::string_view inside = trim(sample.substr(position + 1));
      const bool opens_rows = !inside.empty() && std::string_view("[{(\"'").find(inside[0]) != npos;
      const bool opens_numbers =
          inside.empty() || inside.starts_with(']') || inside.starts_with("//") ||
          to_cell_value(inside.substr(0, inside.find_first_of(",;]} \t\r\n")));
      const bool is_call = before.ends_with('(') || before.ends_with(':');
      if ((opens_rows || opens_numbers) && (before.empty() || is_named || is_call)) return position;
    }
    if (!has_no_fields(line) && !is_words(line, legend) && !is_named) break;
  }
  return std::nullopt;
}

ArrayRows read_printed_array(std::string_view text, std::size_t position,
                             const std::function<Location(std::size_t)>& locate) {
  ArrayRows rows;
  try {
    for (char previous = ' '; position < text.size();) {
      const char first = text[position];
      position += take_token(text.substr(position), previous, rows);
      if (!is_space(first) && first != '/') previous = first;
    }
    if (rows.is_open()) throw Error("the file ends inside an array; is it cut short?");
  } catch (const Error& error) {
    throw error.at(locate(position));
  }
  return rows;
}

}  // namespace leaper::formats
