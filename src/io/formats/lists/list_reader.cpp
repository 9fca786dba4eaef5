#include "formats/lists/list_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "formats/brackets.hpp"
#include "formats/strings.hpp"
#include "leaper/values.hpp"

namespace leaper::formats {
namespace {

constexpr std::size_t max_fields = 16;

bool is_chess_square(std::string_view field) { return chess_square(field).has_value(); }

bool starts_as_number(std::string_view field) {
  return is_digit(field.front()) || to_number(field).has_value();
}

/// Whether a field stands where a number was meant to: NaN, #N/A, $5, or full-width digits.
bool is_spoilt_number(std::string_view field) {
  if (to_cell_value(field) || field.front() == '#') return true;
  constexpr std::array<std::string_view, 10> wide{"０", "１", "２", "３", "４",
                                                  "５", "６", "７", "８", "９"};
  const auto is_in_field = [&](std::string_view digit) { return field.find(digit) != npos; };
  return std::ranges::none_of(field, is_ascii_letter) &&
         (std::ranges::any_of(field, is_digit) || std::ranges::any_of(wide, is_in_field));
}

/// Whether a column's name is one that some put before and some after its partner: i, j2, lat.
bool names_either_axis(std::string_view field) {
  const std::string name = lower_case(field.substr(0, field.find_first_of("0123456789")));
  return is_among(name, "i j lat lon lng latitude longitude");
}

std::string_view without_comment(std::string_view line) {
  if (trim(line).starts_with("//") || trim(line).starts_with("```")) return line.substr(0, 0);
  const std::size_t mark = line.find('#');
  if (mark == npos) return line;
  // A spreadsheet's errors, such as #N/A and #REF!, are cells.
  std::string_view rest = line.substr(mark);
  const std::string_view field = take_field(rest);
  return field == "#N/A" || field.ends_with('!') || field.ends_with('?') ? line
                                                                         : line.substr(0, mark);
}

/// Whether two fields look like one number, as in 2,000 or "2,500". A bare 2,500 is a square.
bool look_grouped(std::string_view first, std::string_view gap, std::string_view second,
                  bool quoted) {
  if (second.size() != 3 || !std::all_of(second.begin(), second.end(), is_digit)) return false;
  if (gap != "," && gap != "\u00A0") return false;
  return quoted || (second.front() == '0' && first.front() != '0');
}

}  // namespace

ListReader::ListReader(Source source, std::string_view form, bool chess)
    : input_(std::move(source)), form_(form), chess_(chess) {}

bool ListReader::next() {
  if (!fields_.empty()) input_.next_line();
  for (; input_.filled_line(); input_.next_line()) {
    const std::string_view line = without_comment(*input_.line());
    fields_ = split_fields(line, max_fields);
    if (fields_.empty() || (entries_ == 0 && passes_heading(line))) continue;
    if (count_ == entries_++) refuse_count("more follow");
    if (!columns_) {
      check_gaps();
    } else if (fields_ = columns_->pick(line); fields_.empty()) {
      throw Error("this line does not have one number under each of the columns' names",
                  input_.at(line));
    }
    for (std::size_t field = 0; field < fields_.size(); ++field)
      at(field, [&] { check_sign_is_certain(fields_[field], line); });
    return true;
  }
  fields_.clear();
  check_end();
  return false;
}

void ListReader::refuse() const {
  throw refusal(input_.at(fields_.front()), "expected {}, but found {}", form_,
                quote(trim(input_.last_line())));
}

/// Takes note of a count, a title or the names of the columns.
bool ListReader::passes_heading(std::string_view line) {
  if (const auto count = to_integer(trim(line)); count >= 0 && !count_) {
    count_ = count;
    count_line_ = input_.line_number();
    return true;
  }
  const bool is_move = chess_ && fields_.size() == 2 && is_chess_square(fields_[0]);
  if (auto columns = Columns::named_by(line); columns && !is_move) {
    columns_ = std::move(columns);
    return true;
  }
  if (columns_ || !is_title()) return false;
  if (std::all_of(fields_.begin(), fields_.end(), names_either_axis)) {
    throw Error(
        "these names do not say which number is the column; name the columns x and y, or "
        "row and col",
        input_.at(fields_[0]));
  }
  if (!first_title_) first_title_ = input_.at(fields_[0]);
  return true;
}

/// A mistyped entry must not pass for a title, so a line with numbers or squares needs a word.
bool ListReader::is_title() const {
  const auto is_word = [](std::string_view field) {
    return field.size() >= 4 && field.front() != '#' && !is_digit(field.back()) &&
           !starts_as_number(field);
  };
  if (chess_ && std::any_of(fields_.begin(), fields_.end(), is_chess_square)) {
    return fields_.size() > 2 && std::any_of(fields_.begin(), fields_.end(), is_word);
  }
  if (fields_.size() > 1 && std::ranges::all_of(fields_, is_spoilt_number)) return false;
  const auto numbers = std::count_if(fields_.begin(), fields_.end(), starts_as_number);
  if (numbers > 0) return is_word(fields_[0]) && 2 * numbers <= std::ssize(fields_);
  return !chess_ || fields_.size() > 2 || !is_digit(fields_[0].back());
}

/// Splitting alone would read `1,,,4` as two numbers, and `2,000 1,000` as four.
void ListReader::check_gaps() const {
  const std::string_view line = input_.last_line();
  for (std::size_t field = 1; field < fields_.size(); ++field) {
    const std::string_view first = fields_[field - 1];
    const std::string_view before = line.substr(0, fields_[field].data() - line.data());
    const std::string_view gap = before.substr(first.data() + first.size() - line.data());
    if (std::count_if(gap.begin(), gap.end(), is_comma_or_semicolon) > 1) {
      throw refusal(input_.at(fields_[field]), "the cell before this one is empty; expected {}",
                    form_);
    }
    const bool in_cell = std::count(before.begin(), before.end(), '"') % 2 == 1 ||
                         (gap != "," && line.find(';') != npos);
    if (look_grouped(first, gap, fields_[field], in_cell)) {
      throw Error(
          "this may be two numbers, or one with a thousands separator; put a plain space "
          "between two, and nothing within one",
          input_.at(first));
    }
  }
}

void ListReader::check_end() const {
  if (count_ && *count_ != entries_) refuse_count(fmt::format("the input ends after {}", entries_));
  if (entries_ == 0 && first_title_ && !columns_ && !count_) {
    throw refusal(*first_title_, "expected {} on each line", form_);
  }
}

void ListReader::refuse_count(const std::string& but) const {
  throw refusal(input_.at(count_line_, 1), "this line counts {}, but {}; correct or delete it",
                counted(*count_, "line"), but);
}

}  // namespace leaper::formats
