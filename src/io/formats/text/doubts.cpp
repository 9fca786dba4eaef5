#include "formats/text/doubts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "formats/readers.hpp"
#include "formats/strings.hpp"
#include "rules/marks.hpp"

namespace leaper::formats {
namespace {

constexpr std::size_t most_unknowns = 100;
constexpr std::size_t most_listed_cells = 8;

std::optional<double> value_of_cell(std::string_view cell) {
  const auto value = to_cell_value(cell);
  return value ? value : to_comma_number(cell);
}

/// The characters as one word of a shell command.
std::string shell_word(std::string_view characters) {
  std::string word = "'";
  while (!characters.empty()) {
    const std::string quoted = quote(to_utf8(take_character(characters)));
    word += quoted == "'''" ? "'\\''" : quoted.substr(1, quoted.size() - 2);
  }
  return word + '\'';
}

/// Walls fill the border and no more than about half of the inside, where floor fills both.
bool fills_border(std::int64_t count, std::int64_t on_border, const Grid& grid) {
  const std::int64_t border = grid.width() + 2 * (grid.height() - 1);
  const std::int64_t inside = (grid.width() - 2) * (grid.height() - 2);
  const std::int64_t count_inside = count - on_border - (grid.width() - 2);
  return grid.width() > 2 && grid.height() > 2 && 5 * on_border >= 4 * border &&
         20 * count_inside <= 11 * inside;
}

constexpr std::string_view also = ". Also, ";

}  // namespace

void Doubts::add_unknown(std::string_view cell, Square square, std::int64_t width,
                         const std::function<Location()>& locate) {
  auto found = index_of_.find(cell);
  if (found == index_of_.end()) {
    // A table of costs has many different numbers, and a few of them tell as much as all.
    const bool is_needed = cell.size() <= 1 || value_of_cell(cell) <= 0;
    if (unknowns_.size() >= (is_needed ? 2 : 1) * most_unknowns) {
      has_more_ = true;
      return;
    }
    found = index_of_.emplace(cell, unknowns_.size()).first;
    unknowns_.push_back({std::string(cell), locate()});
  }
  Unknown& unknown = unknowns_[found->second];
  if (++unknown.count == 1 || cell == "G" || cell == "g") unknown.squares.push_back(square);
  unknown.on_border += square.y == 0 || square.x == 0 || square.x == width - 1 ? 1 : 0;
}

const Doubts::Unknown* Doubts::find_goal(const Map& map) const {
  if (unknowns_.size() != 1 || !map.goals.empty() || !options_.goal.empty()) return nullptr;
  const Unknown& unknown = unknowns_.front();
  const bool is_goal = (unknown.text == "G" || unknown.text == "g") &&
                       legend_['S'].cell != Meaning::open &&
                       !fills_border(unknown.count, unknown.on_border, map.grid);
  return is_goal ? &unknown : nullptr;
}

std::vector<std::string> Doubts::ask_about_cells(const Map& map, const Unknown* goal) const {
  Group symbols;
  Group numbers;
  Group words;
  std::vector<std::string> questions;
  for (const Unknown& unknown : unknowns_) {
    if (&unknown == goal) continue;
    std::string_view rest = unknown.text;
    if (rest.empty()) {
      questions.emplace_back(
          "some cells are empty; pass --open ' ' if they are floor, or --no-data '' if they are "
          "walls");
    } else if (legend_.is_table() && value_of_cell(rest)) {
      numbers.push_back(&unknown);
    } else {
      take_character(rest);
      (rest.empty() || rest == "\uFE0F" ? symbols : words).push_back(&unknown);
    }
  }
  if (!words.empty()) {
    questions.push_back(fmt::format(
        "a cell must be one character or a plain number with no mark for thousands, unlike {}; "
        "correct the file, or pass --labels row, column or both for labels",
        list(words)));
  }
  if (!numbers.empty()) {
    questions.push_back(legend_.reads_weights() ? ask_about_costs(numbers)
                                                : ask_about_numbers(numbers));
  }
  if (!symbols.empty()) questions.push_back(ask_about_symbols(symbols, map));
  return questions;
}

void Doubts::settle(Map& map) const {
  const Unknown* goal = find_goal(map);
  if (goal) map.goals = goal->squares;
  if (questions_.empty() && (goal || unknowns_.empty())) return;

  std::vector<std::string> questions = ask_about_cells(map, goal);
  for (std::size_t nth = 0; nth < questions_.size(); ++nth) {
    questions.insert(questions.begin() + static_cast<std::ptrdiff_t>(nth), questions_[nth].cause());
  }
  const bool lacks_start = options_.need_start && map.starts.empty();
  const bool lacks_goal = options_.need_goal && map.goals.empty() && !options_.rules.to_border &&
                          options_.rules.visit.empty();
  if (lacks_start || lacks_goal) questions.push_back(missing_ends(lacks_start, lacks_goal));

  const Location where = questions_.empty() ? unknowns_.front().where : questions_.front().where();
  if (where.line == 0 && questions_.empty()) {
    questions.front().insert(0, fmt::format("at {}, ", to_string(unknowns_[0].squares.front())));
  }
  throw refusal(where, "{}", fmt::join(questions, also));
}

std::string Doubts::list(const Group& group) const {
  std::vector<std::string> texts;
  for (const Unknown* unknown : group) {
    if (texts.size() < most_listed_cells) texts.push_back(quote(unknown->text));
  }
  const bool is_cut = has_more_ || group.size() > texts.size();
  return fmt::format("{}{}", fmt::join(texts, ", "), is_cut ? " and more" : "");
}

std::string Doubts::ask_about_symbols(const Group& symbols, const Map& map) const {
  std::vector<std::string> described;
  std::string wall;
  std::string open;
  std::string rest;
  for (const Unknown* symbol : symbols) {
    const bool is_wall = fills_border(symbol->count, symbol->on_border, map.grid);
    const bool is_floor = legend_.cell(symbol->text).cell == Meaning::space;
    const std::string count = symbol->count == 1 ? "once" : counted(symbol->count, "time");
    described.push_back(
        quote(symbol->text) +
        (is_floor ? "" : fmt::format(" ({})", is_wall ? "fills the border" : count)));
    (is_floor ? open : is_wall ? wall : rest) += symbol->text;
  }
  std::string cause = fmt::format("unknown symbol{} {}{}", symbols.size() == 1 ? "" : "s",
                                  fmt::join(described, ", "), has_more_ ? " and more" : "");
  std::string command;
  const auto add = [&](const std::string& option, const std::string& characters, bool is_wanted) {
    if (characters.empty() && (rest.empty() || !is_wanted)) return;
    command += fmt::format(" --{} {}", option, shell_word(characters));
  };
  add("wall", wall, true);
  add("open", open, true);
  add("start", "", map.starts.empty());
  add("goal", "", map.goals.empty());
  cause += rest.empty() ? "; add" + command
                        : fmt::format("; put {}{} in its place in{}",
                                      count_characters(rest) > 1 ? "each of " : "",
                                      shell_word(rest), command);
  if (rest.empty() && !open.empty()) cause += " if spaces are floor, or else delete them";

  return rest.empty() ? cause : cause + other_ways_to_name(rest);
}

std::string Doubts::other_ways_to_name(std::string_view symbols) const {
  std::string ways = ", or give it a cost with --cost CHAR=N";
  if (may_offer_weights && std::ranges::count_if(symbols, is_digit) > 2) {
    ways += "; --weights --wall '#' --open '.' makes each digit a cost";
  }
  if (symbols.find_first_of(rules::arrows) != npos) ways += "; --one-way reads arrows";
  const auto is_key_of_a_door = [&](char c) {
    return rules::is_key_letter(c) && symbols.find(static_cast<char>(rules::door_of(c))) != npos;
  };
  if (legend_.has_marks() && std::ranges::any_of(symbols, is_ascii_letter)) {
    ways += "; list each letter of a rule in --keys, --portal or --visit";
  } else if (std::ranges::any_of(symbols, is_key_of_a_door)) {
    ways += "; --keys takes the letters of keys";
  }
  return ways;
}

std::string Doubts::ask_about_costs(const Group& numbers) const {
  Group bad;
  std::vector<double> values;
  for (const Unknown* number : numbers) {
    const double value = *value_of_cell(number->text);
    if (value == 0) continue;
    bad.push_back(number);
    if (std::ranges::count(values, value) == 0) values.push_back(value);
  }
  std::string zero = "a cost of 0 may be a wall or a free square; pass --zero wall or --zero free";
  if (bad.empty()) return zero;

  const auto may_mark_walls = [](double n) { return n == std::floor(n) && n > -1e15 && n < 0; };
  std::string advice = "correct the file";
  if (values.size() == 1 && !options_.no_data) {
    advice = fmt::format("if it marks a wall, pass --no-data {}", values.front());
  } else if (!has_more_ && std::ranges::all_of(values, may_mark_walls)) {
    advice = fmt::format("if those mark walls, pass --wall={}", fmt::join(values, ","));
  }
  return fmt::format("{}{} and 1000000000, unlike {}; {}",
                     bad.size() < numbers.size() ? zero.append(also) : "",
                     legend_.reads_heights() ? "a height lies between -1000000000"
                                             : "a cost is 0 or lies between 0.000000001",
                     list(bad), advice);
}

std::string Doubts::ask_about_numbers(const Group& numbers) const {
  std::vector<double> values;
  for (const Unknown* number : numbers) values.push_back(*value_of_cell(number->text));
  const auto any = [&](auto test) { return std::ranges::any_of(values, test); };
  const auto negative = std::ranges::find_if(values, [](double value) { return value < 0; });

  std::string as_costs = "--weights";
  if (any([](double value) { return value == 0; })) as_costs += " with --zero wall or --zero free";
  if (negative != values.end()) as_costs += fmt::format(" and --no-data {}", *negative);
  if (any([](double value) { return std::isfinite(value) && value != std::floor(value); })) {
    return fmt::format("the table holds fractions among {}; if its numbers are costs, pass {}",
                       list(numbers), as_costs);
  }
  if (!any([](double value) { return std::isfinite(value); })) {
    return fmt::format(
        "the table holds {}; pass --no-data '' if that is a wall, or --weights if "
        "the numbers are costs",
        list(numbers));
  }
  if (is_square(legend_.number(0).cell) || !(options_.wall.empty() || options_.open.empty())) {
    return fmt::format("no option names {}; add each to --wall or to --open", list(numbers));
  }
  return fmt::format(
      "tools differ on what the numbers {} mean; pass {} or, if they are costs, {}", list(numbers),
      any([](double value) { return value != 0 && value != 1; })
          ? "--wall N,N with the numbers of the walls, --open N,N with those of the floor"
          : "--wall 1 (0 is open), --wall 0 (1 is open)",
      as_costs);
}

}  // namespace leaper::formats
