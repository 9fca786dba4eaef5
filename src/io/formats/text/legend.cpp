#include "formats/text/legend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "board/grid_internals.hpp"
#include "formats/images/outline.hpp"
#include "formats/strings.hpp"
#include "rules/marks.hpp"

namespace leaper::formats {
namespace {

bool holds(std::string_view characters, char character) {
  return characters.find(character) != npos;
}

struct NamingOption {
  std::string_view name;
  std::string ReadOptions::*text;
  Meaning cell;
};

constexpr std::array<NamingOption, 5> naming_options{
    {{"open", &ReadOptions::open, Meaning::open},
     {"start", &ReadOptions::start, Meaning::start},
     {"goal", &ReadOptions::goal, Meaning::goal},
     {"wall", &ReadOptions::wall, Meaning::wall},
     {"magma", &ReadOptions::magma, Meaning::magma}}};

std::string option_for(Meaning cell) {
  return std::string(
      std::find_if(naming_options.begin(), naming_options.end(), [&](const NamingOption& option) {
        return option.cell == cell;
      })->name);
}

/// As in "12,54"; empty for any other text.
std::vector<std::int64_t> whole_numbers_in(std::string_view text) {
  if (text.find_first_not_of("0123456789-,") != npos || text.ends_with(',')) return {};
  std::vector<std::int64_t> numbers;
  while (!text.empty()) {
    const auto number = to_integer(take_cell(text, ','));
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

/// Whether two options hold one digit, which as characters they could not.
bool share_a_digit(const ReadOptions& options) {
  for (char digit = '0'; digit <= '9'; ++digit) {
    int holders = holds(options.wall, digit) && options.costs.contains({digit}) ? 1 : 0;
    for (const NamingOption& option : naming_options) {
      holders += holds(options.*option.text, digit) ? 1 : 0;
    }
    if (holders > 1) return true;
  }
  return false;
}

Error given_twice(std::string_view text, const std::string& first, const std::string& second) {
  return Error(
             fmt::format("{} is given to both --{} and --{}; keep one", quote(text), first, second))
      .naming({first, second});
}

}  // namespace

Legend::Legend(Format format, const ReadOptions& options, Numerals numerals)
    : format_(format), numerals_(numerals), weights_(options.weights), no_data_(options.no_data) {
  find_lists(options);
  // The last three have no width: they come with pasted text and with emoji.
  define_all(" \t\v\f\"\u200B\uFE0F\uFEFF", Meaning::padding);
  define_all(",;", Meaning::separator);
  if (format == Format::movingai) {
    define_all(".GS", Meaning::open);
    define_all("@OTW", Meaning::wall);
  } else {
    define_all("Ss", Meaning::start);
    define_all("Ee", Meaning::goal);
    define_digits(options);
  }
  if (format == Format::text) {
    define('.', {Meaning::open});
    define('#', {Meaning::wall});
    define('!', {Meaning::magma});
  }
  apply(options);
  has_costs_ = weights_ || !options.costs.empty();
  choose_common(options.wall + options.open + ".#!@TG01", keeps_magma(options));
}

void Legend::define(char32_t character, Symbol symbol) {
  if (character == ' ') {
    if (symbol.cell == Meaning::open) symbol.cell = Meaning::space;
    others_[U'\u00A0'] = symbol;  // the no-break space of pasted text
  }
  (character < ascii_.size() ? ascii_[character] : others_[character]) = symbol;
}

void Legend::define_all(std::string_view characters, Meaning cell) {
  while (!characters.empty()) define(take_character(characters), {cell});
}

void Legend::define_digits(const ReadOptions& options) {
  if (options.weights) {
    define('0', {Meaning::wall});
    for (int digit = 1; digit <= 9; ++digit)
      define('0' + digit, {Meaning::open, digit * unit_weight});
  } else if (is_whole()) {
    const bool walls = lists_.contains(Meaning::wall);
    if (walls != lists_.contains(Meaning::open)) {
      other_numbers_ = walls ? Meaning::open : Meaning::wall;
    }
    define_all("0123456789", other_numbers_);
  } else if (holds(options.wall, '0') || holds(options.wall, '1')) {
    define_all("01", Meaning::open);  // apply() closes the one that was named
  }
  for (int digit = 0; digit <= 9; ++digit) {
    if (no_data_ == digit) define('0' + digit, {Meaning::wall});
  }
}

void Legend::find_lists(const ReadOptions& options) {
  for (const auto& [name, text, cell] : naming_options) {
    std::vector<std::int64_t> numbers = whole_numbers_in(options.*text);
    if (numbers.empty()) continue;
    has_long_list_ |= (options.*text).size() + 1 > 2 * numbers.size();
    lists_[cell] = std::move(numbers);
  }
  if (has_long_list_ && share_a_digit(options)) numerals_ = Numerals::whole;
}

void Legend::apply(const ReadOptions& options) {
  std::map<char32_t, std::string> named_by;
  for (const auto& [name, text, cell] : naming_options) {
    const std::string option(name);
    const bool is_list = lists_.contains(cell);
    if (is_list && is_whole()) continue;
    for (std::string_view characters = options.*text; !characters.empty();) {
      const char32_t c = take_character(characters);
      if (c == not_utf8 || c == '\0' || is_line_break(c)) {
        throw Error(fmt::format("--{} takes UTF-8 characters, and no line break", option))
            .naming({option});
      }
      // U+FE0F only says how the character before it is drawn.
      if (c == 0xFE0F || (is_list && c == ',')) continue;
      if (const auto other = named_by.emplace(c, option).first->second; other != option) {
        throw given_twice(to_utf8(c), other, option);
      }
      define(c, {cell});
    }
  }
  if (is_whole()) apply_numbers();
  if (options.rules) apply_rules(*options.rules, named_by);
  apply_costs(options, named_by);
}

/// A character that an option made a start or a goal stays one. S and E do not.
void Legend::apply_rules(const Rules& rules, const std::map<char32_t, std::string>& named_by) {
  takes_rules_ = true;
  for (const auto& [c, mark, option] : rules::named_characters(rules)) {
    Symbol symbol = (*this)[c];
    if (!named_by.contains(c) && !(is_digit(c) && named_numbers_.contains(c - '0'))) {
      symbol.cell = Meaning::open;
    } else if (!is_open(symbol.cell)) {
      throw given_twice(to_utf8(c), option_for(symbol.cell), std::string(option));
    }
    symbol.mark = mark;
    define(c, symbol);
    has_marks_ = true;
  }
}

void Legend::apply_numbers() {
  for (const auto& [cell, numbers] : lists_) {
    for (const std::int64_t value : numbers) {
      const Meaning other = named_numbers_.emplace(value, cell).first->second;
      if (other != cell) {
        throw given_twice(std::to_string(value), option_for(other), option_for(cell));
      }
      if (value >= 0 && value <= 9) define('0' + static_cast<char32_t>(value), {cell});
    }
  }
}

void Legend::apply_costs(const ReadOptions& options,
                         const std::map<char32_t, std::string>& named_by) {
  for (const auto& [text, cost] : options.costs) {
    const Weight weight = check_cost_rule(text, cost);
    std::string_view rest = text;
    const char32_t c = take_character(rest);
    const Meaning cell = (*this)[c].cell;
    const bool named = named_by.contains(c) || (is_digit(c) && named_numbers_.contains(c - '0'));
    if (!is_open(cell) && named) throw given_twice(text, option_for(cell), "cost");
    // A marker that has a cost is still a marker.
    define(c, {is_open(cell) ? cell : Meaning::open, weight, (*this)[c].mark});
  }
}

Symbol Legend::number(double value) const {
  if (value >= 0 && value <= 9 && value == static_cast<int>(value)) {
    return ascii_['0' + static_cast<int>(value)];
  }
  if (value == no_data_) return {Meaning::wall};
  if (std::isnan(value) || std::isinf(value)) {
    return {weights_ ? Meaning::wall : Meaning::unknown};
  }
  if (const auto named = named_numbers_.find(value); named != named_numbers_.end()) {
    return {named->second};
  }
  if (!weights_) return {value == std::floor(value) ? other_numbers_ : Meaning::unknown};
  if (value < Grid::min_cost || value > Grid::max_cost) return {};
  return {Meaning::open, to_weight(value)};
}

bool Legend::calls_for_whole_numbers(double value) const {
  if (value >= 0) return value > 9 && value != HUGE_VAL;
  return std::any_of(lists_.begin(), lists_.end(), [&](const auto& list) {
    return std::any_of(list.second.begin(), list.second.end(),
                       [&](std::int64_t named) { return static_cast<double>(named) == value; });
  });
}

void Legend::read_whole_numbers(const ReadOptions& options) {
  const std::optional<char> delimiter = label_delimiter_;
  *this = Legend(format_, options, Numerals::whole);
  if (delimiter) expect_row_labels(*delimiter);
}

void Legend::expect_row_labels(char delimiter) {
  label_delimiter_ = delimiter;
  common_.reset();  // the fast paths would take a label for a square
}

void Legend::choose_common(const std::string& likeliest_first, bool tell_magma) {
  std::vector<std::uint8_t> open;
  std::vector<std::uint8_t> wall;
  for (const char c : likeliest_first) {
    const auto byte = static_cast<std::uint8_t>(c);
    if (byte >= ascii_.size()) continue;
    const auto [cell, weight, mark] = ascii_[byte];
    if (cell == Meaning::open && weight == unit_weight && mark == 0) open.push_back(byte);
    if (cell == Meaning::wall || (cell == Meaning::magma && !tell_magma)) wall.push_back(byte);
  }
  if (open.empty() || wall.empty()) return;
  common_ = {{open[0], open[1 % open.size()]}, {wall[0], wall[1 % wall.size()]}};
}

std::string_view Legend::rule_that_may_know(std::string_view text) const {
  if (!takes_rules_ || text.size() != 1) return "";
  if (rules::arrows.find(text[0]) != npos) return ", or if it is an arrow, --one-way";
  return is_ascii_letter(text[0]) ? ", or list each letter in --keys, --portal or --visit" : "";
}

Error Legend::explain_unknown(std::string_view text) const {
  const std::string quoted = quote(text);
  if (!is_table()) {
    return Error(fmt::format("unknown symbol {0}; say what it is with --wall {0}, --open {0}, "
                             "--start, --goal or --cost{1}",
                             quoted, rule_that_may_know(text)))
        .naming({"wall", "open", "start", "goal", "cost"});
  }
  if (const auto value = to_cell_value(text)) return explain_number(text, *value);
  return Error(
             fmt::format("{} is not a plain number; write one or, if this is a maze of symbols, {}",
                         quoted, weights_ ? "leave out --weights" : "pass --format text"))
      .naming({weights_ ? "weights" : "format"});
}

Error Legend::explain_number(std::string_view text, double value) const {
  const std::string quoted = quote(text);
  if (weights_) {
    return Error(fmt::format("the cost {} is {}; a cost lies between 0.000000001 and 1000000000, "
                             "or is 0 for a wall; if this one marks a wall, pass --no-data {}",
                             quoted, value > 0 ? "out of range" : "not positive", value))
        .naming({"no-data"});
  }
  if (value != std::floor(value) || std::isinf(value)) {
    return Error(quoted + " is not a whole number; pass --weights if the numbers are costs")
        .naming({"weights"});
  }
  if (is_whole() && lists_.contains(Meaning::wall)) {
    return Error(
               fmt::format("{} is neither a wall nor open; add it to --wall or to --open", quoted))
        .naming({"wall", "open"});
  }
  if (value > 9 || value < 0) {
    return Error(fmt::format("this is a table of numbers, and tools differ on what they mean; name "
                             "the walls, as in --wall {}{}",
                             value,
                             value > 0 ? ", or pass --weights if the numbers are costs" : ""))
        .naming({"wall", "weights"});
  }
  if (!is_square(ascii_['0'].cell) || !is_square(ascii_['1'].cell)) {
    return Error(
               "this is a table of numbers, and tools differ on what they mean; pass --wall 1 (0 "
               "is open), --wall 0 (1 is open) or --weights (each is a cost, and 0 a wall)")
        .naming({"wall", "weights"});
  }
  return Error(fmt::format("{} is neither 0 nor 1; pass --weights if the numbers are costs, or "
                           "name a digit with --open, --wall, --start or --goal",
                           quoted))
      .naming({"weights", "open", "wall", "start", "goal"});
}

void Legend::note_unused_numbers(Map& map) const {
  if (!is_square(other_numbers_)) return;
  const bool names_walls = other_numbers_ == Meaning::open;
  if (count_walls(map.grid) != (names_walls ? 0 : map.grid.width() * map.grid.height())) return;
  map.notes.push_back(
      fmt::format("no square has a number that --{} names", names_walls ? "wall" : "open"));
}

bool keeps_magma(const ReadOptions& options) {
  return options.keep_appearance ||
         (options.rules && (options.rules->spread || options.rules->breaks > 0));
}

Weight check_cost_rule(std::string_view character, double cost) {
  std::string_view rest = character;
  const char32_t c = rest.empty() ? not_utf8 : take_character(rest);
  if (c == not_utf8 || c == '\0' || is_line_break(c) || !(rest.empty() || rest == "\uFE0F")) {
    throw Error(fmt::format("--cost takes one character, as in r=0.5, not {}", quote(character)))
        .naming({"cost"});
  }
  try {
    return to_weight(cost);
  } catch (const Error& error) {
    throw Error(fmt::format("for {}, {}", quote(character), error.cause()));
  }
}

}  // namespace leaper::formats
