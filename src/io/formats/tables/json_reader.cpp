#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "board/grid_internals.hpp"
#include "formats/readers.hpp"
#include "formats/strings.hpp"
#include "formats/text/map_builder.hpp"
#include "formats/text/passed_lines.hpp"

namespace leaper::formats {
namespace {

/// Reads an array of rows as a stream of tokens, with no recursion and no tree. A row is an array
/// of cells or a string of symbols. It also takes what Python and NumPy print for the same.
class JsonTable {
 public:
  JsonTable(Input& input, const ReadOptions& options)
      : input_(input),
        options_(options),
        numbers_(Format::table, options),
        symbols_(options.weights ? Format::table : Format::text, options) {}

  Map read() {
    pass_to_first_bracket();
    if (numbers_.numerals_matter()) settle_numerals();
    while (const auto c = next_visible()) {
      if (*c == '[') {
        open_array();
      } else if (*c == ']') {
        close_array();
      } else if (*c == ',') {
        if (!after_value_) fail("a value is missing before this comma");
        after_value_ = false;
        pass(1);
      } else if (depth_ > 0) {
        read_value();
      } else {
        check_tail();
      }
    }
    if (depth_ > 0) fail("the file ends inside an array; is it cut short?");
    if (!builder_) fail("the array holds no squares");
    Map map = std::move(*builder_).finish();
    map.format = Format::table;
    passed_.account_for({map.grid.width(), map.grid.height()}, numbers_, options_, map.notes);
    numbers_.note_unused_numbers(map);
    return map;
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw Error(cause, input_.at(input_.line_number(), column_));
  }

  [[noreturn]] void fail(const RowFault& fault) const {
    throw fault.at(input_.at(input_.line_number(), column_));
  }

  void pass(std::size_t bytes) {
    column_ += static_cast<std::int64_t>(bytes);
    input_.skip(bytes);
  }

  std::optional<char> next_visible() {
    while (true) {
      const std::string_view ahead = input_.peek(1);
      if (ahead.empty()) return std::nullopt;
      if (!is_space(ahead.front())) return ahead.front();
      column_ = input_.pass_byte() ? 1 : column_ + 1;
    }
  }

  /// Passes a title, or `maze =`.
  void pass_to_first_bracket() {
    const std::string_view ahead = input_.peek(1);
    std::int64_t line = 1;
    for (auto above = ahead.substr(0, ahead.find('[')); !above.empty(); ++line) {
      const bool is_whole_line = std::any_of(above.begin(), above.end(), is_line_break);
      const std::string_view text = take_line(above);
      check_utf8(text, input_.at(line, 1));
      if (is_whole_line && !has_no_fields(text)) passed_.add(text, input_.at(line, 1));
    }
    while (next_visible().value_or('[') != '[') {
      if (next_visible() == '{') fail("a JSON table is an array of rows, not an object");
      pass(1);
    }
  }

  /// After the array there may be its dtype, the end of a statement, or that of a Markdown fence.
  void check_tail() {
    constexpr std::string_view dtype = "dtype=";
    if (input_.peek(dtype.size()).starts_with(dtype)) return pass(word_length());
    const char c = *next_visible();
    if (c != ';' && c != ')' && c != '`') fail("text follows the array; delete it");
    pass(1);
  }

  /// Settles, once, whether the options name digits or whole numbers. That may read far ahead.
  void settle_numerals() {
    if (!numbers_.may_be_whole() || std::exchange(numerals_settled_, true)) return;
    const std::int64_t column = column_;
    const Input::Lookahead lookahead(input_);
    while (!numbers_.is_whole() && next_visible()) {
      const std::size_t length = *next_visible() == '"' ? string_length('"') : word_length();
      const auto value = to_number(input_.peek(length).substr(0, length));
      if (value && numbers_.calls_for_whole_numbers(*value)) numbers_.read_whole_numbers(options_);
      pass(std::max<std::size_t>(length, 1));
    }
    column_ = column;
  }

  void open_array() {
    if (depth_ == 2) fail("arrays are nested too deeply; a table is an array of rows of numbers");
    if (!row_.cells.empty()) fail("an array stands among the numbers of a row");
    if (depth_ == 0 && holds_rows_)
      fail("a second table follows the first; put it in its own file");
    holds_rows_ |= depth_ == 1;
    ++depth_;
    after_value_ = false;
    pass(1);
  }

  void close_array() {
    if (depth_ == 0) fail("this bracket closes nothing");
    if (depth_ == 2 || !holds_rows_) add_row();
    --depth_;
    after_value_ = true;
    pass(1);
  }

  void read_value() {
    const char first = *next_visible();
    const bool quoted = first == '"' || first == '\'';
    const std::size_t length = quoted ? string_length(first) : word_length();
    if (numbers_.may_be_whole() && (length > 1 || !is_square(numbers_[first & 0x7F].cell))) {
      const auto value = to_number(input_.peek(length).substr(0, length));
      if (value && !is_square(numbers_.number(*value).cell)) settle_numerals();
    }
    const std::string_view token = input_.peek(length).substr(0, length);
    if (token == "...") {
      fail("this array was printed with a part left out; save it whole, as with numpy.save");
    }
    if (quoted || static_cast<unsigned char>(first) >= 0x80 || first == '\0') {
      check_utf8(token, input_.at(input_.line_number(), column_));
    }

    if (quoted && depth_ == 1 && row_.cells.empty()) {
      add_string_row(token.substr(1, length - 2));
    } else if (depth_ == 1 && holds_rows_) {
      fail("this value is outside every row");
    } else {
      add_cell(quoted ? token.substr(1, length - 2) : token);
    }
    after_value_ = true;
    input_.skip(length);
    column_ += count_characters(token);
  }

  std::size_t word_length() {
    constexpr std::size_t longest = 400;
    const std::string_view ahead = input_.peek(longest).substr(0, longest);
    const auto ends = [](char c) { return c == ',' || c == ']' || c == '[' || is_space(c); };
    const auto length = std::find_if(ahead.begin(), ahead.end(), ends) - ahead.begin();
    if (length == longest) fail("this value is too long to be a number");
    return static_cast<std::size_t>(length);
  }

  std::size_t string_length(char mark) {
    for (std::size_t length = 1; length < Input::max_line; ++length) {
      const std::string_view ahead = input_.peek(length + 1);
      if (ahead.size() == length || is_line_break(ahead[length])) break;
      if (ahead[length] == '\\') fail("write the characters of a row themselves, not as escapes");
      if (ahead[length] == mark) return length + 1;
    }
    fail("this string is not closed");
  }

  void add_cell(std::string_view cell) {
    if (cell.empty()) fail("this cell is empty");
    if (row_.width() == (builder_ ? builder_->width() : Grid::max_side)) refuse_width("long");
    const Legend& legend = cell.size() == 1 && !is_digit(cell.front()) ? symbols_ : numbers_;
    if (const auto fault = parse_cell(cell, legend, row_)) fail(*fault);
  }

  void add_string_row(std::string_view text) {
    holds_rows_ = true;
    const bool digits = std::all_of(text.begin(), text.end(), is_digit);
    const auto fault = parse_row(text, digits ? numbers_ : symbols_,
                                 builder_ ? builder_->width() : Grid::max_side, row_);
    if (fault && fault->cause.empty()) refuse_width("long");
    if (fault) fail(*fault);
    add_row();
  }

  void add_row() {
    if (row_.cells.empty()) fail("this row is empty");
    if (!builder_) builder_.emplace(row_.width(), 0, numbers_, keeps_magma(options_));
    if (row_.width() != builder_->width()) refuse_width("short");
    if (builder_->is_full()) {
      check_grid_size(row_.width(), builder_->height() + 1,
                      input_.at(input_.line_number(), column_));
    }
    builder_->add(row_);
    row_.clear();
  }

  [[noreturn]] void refuse_width(std::string_view how) const {
    if (!builder_) fail(fmt::format("this row is past the limit of {} squares", Grid::max_side));
    fail(fmt::format("this row is too {}: the first has {}, and every row must be as long", how,
                     counted(builder_->width(), "square")));
  }

  Input& input_;
  const ReadOptions& options_;
  Legend numbers_;
  Legend symbols_;
  PassedLines passed_;
  bool numerals_settled_ = false;
  std::optional<MapBuilder> builder_;
  Row row_;
  std::int64_t column_ = 1;
  int depth_ = 0;
  bool holds_rows_ = false;  // as against being one row itself
  bool after_value_ = false;
};

}  // namespace

Map read_json_table(Input& input, const ReadOptions& options) {
  return JsonTable(input, options).read();
}

}  // namespace leaper::formats
