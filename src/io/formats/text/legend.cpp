#include "formats/text/legend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "formats/strings.hpp"
#include "rules/marks.hpp"

namespace leaper::formats {
namespace {

/// It only says how the character before it is drawn, and comes with emoji.
constexpr std::string_view variation_selector = "\uFE0F";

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
  const auto is_for_cell = [&](const NamingOption& option) { return option.cell == cell; };
  return std::string(std::find_if(naming_options.begin(), naming_options.end(), is_for_cell)->name);
}

Error given_twice(std::string_view text, Meaning first, const std::string& second) {
  return refusal("{} is given to both --{} and --{}; keep one", quote(text), option_for(first),
                 second);
}

/// The ends of "54-83", or the number twice for "54".
std::optional<std::pair<std::int64_t, std::int64_t>> to_range(std::string_view item) {
  if (item.find_first_not_of("0123456789-") != npos) return std::nullopt;
  const std::size_t dash = item.find('-', 1);
  const auto least = to_integer(item.substr(0, dash));
  const auto greatest = dash == npos ? least : to_integer(item.substr(dash + 1));
  if (!least || !greatest) return std::nullopt;
  return std::pair(*least, *greatest);
}

/// The items of a list with numbers in it, such as "12,54-83,X". Any other text is one item, in
/// which a comma is a character like the rest.
std::vector<std::string_view> items_of(std::string_view text) {
  std::vector<std::string_view> items;
  for (std::size_t first = 0; first <= text.size(); first += items.back().size() + 1) {
    items.push_back(text.substr(first, text.find(',', first) - first));
    if (items.back().empty()) return {text};
  }
  if (std::none_of(items.begin(), items.end(), to_range)) return {text};
  return items;
}

/// Whether two options hold the same digit, which they could not as characters.
bool share_a_digit(const ReadOptions& options) {
  for (char digit = '0'; digit <= '9'; ++digit) {
    int holders = options.wall.find(digit) != npos && options.costs.contains({digit}) ? 1 : 0;
    for (const NamingOption& option : naming_options) {
      holders += (options.*option.text).find(digit) != npos ? 1 : 0;
    }
    if (holders > 1) return true;
  }
  return false;
}

}  // namespace

Legend::Legend(Format format, const ReadOptions& options, Numerals numerals)
    : format_(format),
      weights_(options.weights),
      heights_(options.heights),
      has_costs_(weights_ || !options.costs.empty()) {
  // The last two have no width. They come with pasted text and with emoji.
  define_all("\t\v\f\"\u200B\uFE0F", Meaning::padding);
  define_all(",;", Meaning::separator);
  define(' ', {Meaning::space});
  if (format == Format::movingai) {
    define_all(".GS", Meaning::open);
    define_all("@OTW", Meaning::wall);
  } else {
    define_all("Ss", Meaning::start);
    define_all("Ee", Meaning::goal);
  }
  if (format == Format::text) {
    define('.', {Meaning::open});
    define('#', {Meaning::wall});
    define('!', {Meaning::magma});
  }
  if (share_a_digit(options)) numerals = Numerals::whole;
  apply_names(options, numerals);
  define_other_numbers(options, numerals);
  apply_rules(options.rules);
  apply_costs(options);

  if (weights_) empty_cell_.cell = missing_ = Meaning::wall;
  if (names_space()) empty_cell_ = ascii_[' '];
  names_empty_cells_ = names_space();
  if (options.no_data) add_no_data(*options.no_data);
  find_plain_limit();
  for (const char c : std::string_view(is_table() ? "0123456789" : ".")) {
    if (ascii_[c].cell == Meaning::open) floor_ += c;
  }
}

void Legend::define(char32_t character, Symbol symbol) {
  if (character == ' ') others_[U'\u00A0'] = symbol;  // Pasted text has no-break spaces.
  (character < ascii_.size() ? ascii_[character] : others_[character]) = symbol;
}

void Legend::define_all(std::string_view characters, Meaning cell) {
  while (!characters.empty()) define(take_character(characters), {cell});
}

void Legend::name_character(char32_t character, Meaning cell) {
  if (character == not_utf8 || character == '\0' || is_line_break(character)) {
    throw refusal("--{} takes UTF-8 characters, and no line break", option_for(cell));
  }
  if (const Meaning other = named_.emplace(character, cell).first->second; other != cell) {
    throw given_twice(to_utf8(character), other, option_for(cell));
  }
  define(character, {cell});
}

void Legend::name_range(Range range) {
  const std::string option = option_for(range.cell);
  if (range.least > range.greatest) {
    throw refusal("the range {0}-{1} of --{2} is empty; write {1}-{0}", range.least, range.greatest,
                  option);
  }
  for (const Range& other : ranges_) {
    const double shared = std::max(range.least, other.least);
    if (other.cell != range.cell && shared <= std::min(range.greatest, other.greatest)) {
      throw given_twice(fmt::format("{}", shared), other.cell, option);
    }
  }
  ranges_.push_back(range);
  for (int digit = 0; digit <= 9; ++digit) {
    if (digit >= range.least && digit <= range.greatest) name_character('0' + digit, range.cell);
  }
}

void Legend::apply_names(const ReadOptions& options, Numerals numerals) {
  for (const auto& [name, text, cell] : naming_options) {
    for (std::string_view item : items_of(options.*text)) {
      const auto range = to_range(item);
      const bool may_be_digits = std::all_of(item.begin(), item.end(), is_digit);
      // Among symbols, -1 is a dash and a digit.
      if (range && (numerals == Numerals::whole ||
                    (!may_be_digits && (is_table() || range->first != range->second)))) {
        name_range({static_cast<double>(range->first), static_cast<double>(range->second), cell});
        continue;
      }
      depends_on_numerals_ |= range && is_table() && item.size() > 1;
      while (!item.empty()) {
        if (const char32_t c = take_character(item); c != U'\uFE0F') name_character(c, cell);
      }
    }
  }
}

/// Gives a meaning to the numbers that no option names.
void Legend::define_other_numbers(const ReadOptions& options, Numerals numerals) {
  const auto names_numbers_as = [&](Meaning cell) {
    return std::any_of(ranges_.begin(), ranges_.end(),
                       [&](const Range& range) { return range.cell == cell; }) ||
           std::any_of(named_.begin(), named_.end(), [&](const auto& entry) {
             return is_digit(entry.first) && entry.second == cell;
           });
  };
  const bool names_walls = names_numbers_as(Meaning::wall);
  if (is_table() && !weights_ && names_walls != names_numbers_as(Meaning::open)) {
    other_numbers_ = names_walls ? Meaning::open : Meaning::wall;
  }
  is_binary_ = !weights_ && numerals == Numerals::digits && format_ != Format::movingai &&
               (ascii_['0'].cell == Meaning::wall || ascii_['1'].cell == Meaning::wall);
  for (int digit = 0; digit <= 9; ++digit) {
    if (named_.contains('0' + digit)) continue;
    Symbol symbol{is_binary_ && digit <= 1 ? Meaning::open : other_numbers_};
    if (weights_ && (digit > 0 || heights_ || options.zero == Zero::free)) {
      symbol = {Meaning::open, 0, digit * unit_weight};
    } else if (weights_ && options.zero == Zero::wall) {
      symbol = {Meaning::wall};
    }
    define('0' + digit, symbol);
  }
}

/// A character that an option made a start or a goal stays one, but S and E do not.
void Legend::apply_rules(const Rules& rules) {
  for (const auto& [c, mark, option] : rules::named_characters(rules)) {
    const Meaning cell = named_.emplace(c, Meaning::open).first->second;
    if (!is_open(cell)) throw given_twice(to_utf8(c), cell, std::string(option));
    define(c, {cell, mark, (*this)[c].weight});
    has_marks_ = true;
  }
}

void Legend::apply_costs(const ReadOptions& options) {
  for (const auto& [text, cost] : options.costs) {
    const Weight weight = check_cost_rule(text, cost);
    std::string_view rest = text;
    const char32_t c = take_character(rest);
    const Symbol old = (*this)[c];
    const bool is_marker = old.cell == Meaning::start || old.cell == Meaning::goal;
    const Meaning cell = named_.emplace(c, is_marker ? old.cell : Meaning::open).first->second;
    if (!is_open(cell)) throw given_twice(text, cell, "cost");
    define(c, {cell, old.mark, weight});
  }
}

void Legend::add_no_data(double value) {
  if (!std::isfinite(value)) {
    missing_ = Meaning::wall;
    if (std::isnan(value)) empty_cell_ = {Meaning::wall};
    names_empty_cells_ |= std::isnan(value);
    return;
  }
  // GDAL writes the no-data value in double precision, and the cells in single precision. Whole
  // numbers that could be costs or tiles are compared exactly.
  const bool is_exact = value == std::floor(value) && std::abs(value) <= Grid::max_cost;
  const double error = is_exact ? 0 : std::ldexp(std::abs(value), -23);
  ranges_.insert(ranges_.begin(), {value - error, value + error, Meaning::wall});
  if (is_exact && value >= 0 && value <= 9) define('0' + static_cast<int>(value), {Meaning::wall});
  find_plain_limit();
}

void Legend::find_plain_limit() {
  plain_limit_ = weights_ && !heights_ ? Grid::max_cost : 0;
  for (const Range& range : ranges_) {
    if (range.greatest > 0) plain_limit_ = std::min(plain_limit_, range.least);
  }
  for (int digit = 1; digit <= 9; ++digit) {
    if (named_.contains('0' + digit)) plain_limit_ = std::min<double>(plain_limit_, digit);
  }
}

Symbol Legend::other_cell(std::string_view text) const {
  if (text.empty()) return empty_cell_;
  if (is_table()) {
    if (const auto value = to_cell_value(text)) return number(*value);
    if (const auto value = to_comma_number(text)) return number(*value);
  }
  const char32_t character = take_character(text);
  return text.empty() || text == variation_selector ? (*this)[character] : Symbol{};
}

bool Legend::knows_all(std::string_view text) const {
  const auto is_known_ascii = [&](char c) {
    return (c & 0x80) == 0 && ascii_[c].cell != Meaning::unknown;
  };
  text.remove_prefix(std::find_if_not(text.begin(), text.end(), is_known_ascii) - text.begin());
  while (!text.empty()) {
    if ((*this)[take_character(text)].cell == Meaning::unknown) return false;
  }
  return true;
}

bool Legend::is_out_of_place(double value) const {
  if (!is_binary_ || value == 0 || value == 1 || value != std::floor(value)) return false;
  if (value > 1 && value <= 9) return !named_.contains('0' + static_cast<int>(value));
  return std::none_of(ranges_.begin(), ranges_.end(), [&](const Range& range) {
    return value >= range.least && value <= range.greatest;
  });
}

bool Legend::has_floor(std::string_view line) const {
  return std::any_of(floor_.begin(), floor_.end(), [&](char c) { return line.find(c) != npos; });
}

void Legend::note_unused_numbers(Map& map) const {
  if (!is_square(other_numbers_) || is_binary_) return;
  std::int64_t open = 0;
  for (std::int64_t y = 0; y < map.grid.height(); ++y) {
    for (const std::uint64_t word : map.grid.row(y)) open += std::popcount(word);
  }
  const bool names_walls = other_numbers_ == Meaning::open;
  if (open != (names_walls ? map.grid.width() * map.grid.height() : 0)) return;
  map.notes.push_back(
      fmt::format("no square has a number that --{} names", names_walls ? "wall" : "open"));
}

Weight check_cost_rule(std::string_view character, double cost) {
  std::string_view rest = character;
  const char32_t c = rest.empty() ? not_utf8 : take_character(rest);
  if (c == not_utf8 || c == '\0' || is_line_break(c) ||
      !(rest.empty() || rest == variation_selector)) {
    throw refusal("--cost takes one character, as in r=0.5, not {}", quote(character));
  }
  try {
    return to_weight(cost);
  } catch (const Error& error) {
    throw refusal("for {}, {}", quote(character), error.cause());
  }
}

}  // namespace leaper::formats
