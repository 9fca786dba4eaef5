#include "formats/queries.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/input.hpp"
#include "formats/text.hpp"

namespace leaper {
namespace {

using Fields = std::vector<std::string_view>;

bool is_chess(std::string_view field) { return chess_square(field).has_value(); }

bool starts_as_number(std::string_view field) {
  return is_digit(field.front()) || to_number(field).has_value();
}

}  // namespace

/// The lines of a list that hold entries, split into fields.
class ListEntries {
 public:
  /// `form` says how an entry is written. Names such as x1 are squares only if `chess`.
  ListEntries(Source source, std::string_view form, bool chess)
      : input_(std::move(source)), form_(form), chess_(chess) {}

  /// False at the end.
  bool next() {
    if (!fields_.empty()) input_.next_line();
    for (; input_.filled_line(); input_.next_line()) {
      const std::string_view line = *input_.line();
      if (trim(line).starts_with("//") || trim(line).starts_with("```")) continue;
      fields_ = split_fields(line.substr(0, line.find('#')), max_fields);
      if (fields_.empty() || (read_ == 0 && passes_heading())) continue;
      if (count_ == read_++) refuse_count("more follow");
      check_no_empty_cell();
      return true;
    }
    fields_.clear();
    if (count_ && *count_ != read_) refuse_count(fmt::format("the input ends after {}", read_));
    if (read_ == 0 && first_title_ && !has_columns_ && !count_)
      throw Error(expected(), *first_title_);
    return false;
  }

  const Fields& fields() const { return fields_; }
  Location where() const { return input_.at(input_.line_number()); }
  [[noreturn]] void refuse() const { throw Error(expected(), input_.at(fields_.front())); }

  /// Calls `parse`, and places any error at a field.
  template <class Parse>
  auto at(std::size_t field, Parse parse) const {
    try {
      return parse();
    } catch (const Error& error) {
      throw Error(error.cause(), input_.at(fields_[field]));
    }
  }

  Square square(std::size_t first) const {
    return {at(first, [&] { return parse_integer(fields_[first], "X"); }),
            at(first + 1, [&] { return parse_integer(fields_[first + 1], "Y"); })};
  }

 private:
  static constexpr std::size_t max_fields = 16;

  std::string expected() const { return fmt::format("expected {} on each line", form_); }

  [[noreturn]] void refuse_count(const std::string& but) const {
    throw Error(fmt::format("this line counts {}, but {}; correct or delete it",
                            counted(*count_, "line"), but),
                input_.at(count_line_, 1));
  }

  /// Takes note of a count, a title or the names of the columns.
  bool passes_heading() {
    if (const auto count = to_integer(fields_[0]); count && fields_.size() == 1 && !count_) {
      if (*count < 0) return false;
      count_ = count;
      count_line_ = input_.line_number();
      return true;
    }
    if (names_columns()) return has_columns_ = true;
    if (!is_title()) return false;
    if (!first_title_) first_title_ = input_.at(fields_[0]);
    return true;
  }

  /// A mistyped entry must not pass for a title, so one with a number in it needs a long word
  /// before that, and must have no chess square.
  bool is_title() const {
    const auto numbers = std::count_if(fields_.begin(), fields_.end(), starts_as_number);
    const auto squares = chess_ ? std::count_if(fields_.begin(), fields_.end(), is_chess) : 0;
    const auto is_word = [](std::string_view field) {
      return field.size() >= 4 && !is_digit(field.back()) && !starts_as_number(field);
    };
    if (squares > 0)
      return fields_.size() > 2 && std::any_of(fields_.begin(), fields_.end(), is_word);
    if (numbers > 0) return is_word(fields_[0]) && 2 * numbers <= std::ssize(fields_);
    return !chess_ || fields_.size() > 2 || !is_digit(fields_[0].back());
  }

  /// Columns are read by position, so names that say otherwise are an error.
  bool names_columns() const {
    if (chess_ && fields_.size() == 2 && is_chess(fields_[0])) return false;
    std::string axes;
    for (const std::string_view field : fields_) {
      const std::string name = lower_case(field);
      const auto names = [&](char axis) {
        return (name.front() == axis && name.size() <= 2) ||
               (name.back() == axis && (name.size() == 2 || name[name.size() - 2] == '_'));
      };
      if (name == "row" || names('y')) {
        axes += 'y';
      } else if (name.starts_with("col") || names('x')) {
        axes += 'x';
      }
    }
    if (axes.size() != fields_.size() || axes.size() < 2) return false;
    const bool goal_first =
        axes.size() == 4 && fields_[0].back() > fields_[2].back() && is_digit(fields_[0].back());
    if ((axes != "xy" && axes != "xyxy") || goal_first) {
      throw Error(fmt::format("these columns are in another order than {}; rearrange them", form_),
                  input_.at(fields_[0]));
    }
    return true;
  }

  /// Otherwise `1,,,4` would be read as `1,4`.
  void check_no_empty_cell() const {
    for (std::size_t field = 1; field < fields_.size(); ++field) {
      const char* gap = fields_[field - 1].data() + fields_[field - 1].size();
      const auto commas = std::count(gap, fields_[field].data(), ',');
      const auto semicolons = std::count(gap, fields_[field].data(), ';');
      if (commas + semicolons > 1) {
        throw Error("the cell before this one is empty; " + expected(), input_.at(fields_[field]));
      }
    }
  }

  Input input_;
  std::string_view form_;
  bool chess_;
  Fields fields_;
  std::int64_t read_ = 0;
  std::optional<std::int64_t> count_;
  std::int64_t count_line_ = 0;
  std::optional<Location> first_title_;
  bool has_columns_ = false;
};

struct KnightQueryReader::State {
  ListEntries entries;
};

KnightQueryReader::KnightQueryReader(Source source)
    : state_(new State{{std::move(source), "'X Y', 'X1 Y1 X2 Y2' or 'a1 h8'", true}}) {}

KnightQueryReader::~KnightQueryReader() = default;

Location KnightQueryReader::where() const { return state_->entries.where(); }

std::optional<KnightQuery> KnightQueryReader::next() {
  ListEntries& entries = state_->entries;
  if (!entries.next()) return std::nullopt;
  const Fields& fields = entries.fields();
  if (fields.size() == 4) return KnightQuery{entries.square(0), entries.square(2)};
  if (fields.size() != 2) entries.refuse();
  if (starts_as_number(fields[0])) return KnightQuery{std::nullopt, entries.square(0)};
  if (!is_chess(fields[0]) || !is_chess(fields[1])) entries.refuse();
  return KnightQuery{chess_square(fields[0]), *chess_square(fields[1]), true};
}

std::vector<Square> read_squares(Source source, std::optional<Size> board) {
  std::vector<Square> squares;
  ListEntries entries(std::move(source), "'X,Y' or 'a1'", true);
  const auto add = [&](std::size_t field, Square square) {
    entries.at(field, [&] {
      if (board &&
          (square.x < 0 || square.x >= board->width || square.y < 0 || square.y >= board->height)) {
        throw Error(fmt::format("the square {} is off the {}x{} board, whose corner is 0,0",
                                to_string(square), board->width, board->height));
      }
    });
    squares.push_back(square);
  };
  while (entries.next()) {
    const Fields& fields = entries.fields();
    if (fields.size() == 1 && is_chess(fields[0])) {
      add(0, *chess_square(fields[0]));
    } else if (fields.size() == 2 && !is_chess(fields[0])) {
      add(0, entries.square(0));
    } else {
      entries.refuse();
    }
  }
  return squares;
}

std::vector<Query> read_queries(Source source, const Map& map) {
  std::vector<Query> queries;
  ListEntries entries(std::move(source), "'X1 Y1 X2 Y2'", false);
  while (entries.next()) {
    const Fields& fields = entries.fields();
    if (fields.size() != 4) entries.refuse();
    const auto end = [&](std::size_t first, std::string_view role) {
      return entries.at(first,
                        [&] { return parse_place(fields[first], fields[first + 1], map, role); });
    };
    queries.push_back({end(0, "start"), end(2, "goal")});
  }
  return queries;
}

}  // namespace leaper
