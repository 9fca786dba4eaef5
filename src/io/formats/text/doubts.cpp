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

Error join_questions(const std::vector<Error>& questions, const Location& where) {
  std::string cause;
  std::vector<std::string> options;
  for (const Error& question : questions) {
    cause += (cause.empty() ? "" : ". Also, ") + question.cause();
    for (const std::string& option : question.options()) {
      if (std::count(options.begin(), options.end(), option) == 0) options.push_back(option);
    }
  }
  return Error(cause, where).naming(options);
}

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

void Doubts::settle(Map& map) const {
  const Unknown* goal = find_goal(map);
  if (goal) map.goals = goal->squares;
  if (questions_.empty() && (goal || unknowns_.empty())) return;

  Group symbols;
  Group numbers;
  Group words;
  std::vector<Error> questions = questions_;
  for (const Unknown& unknown : unknowns_) {
    if (&unknown == goal) continue;
    std::string_view rest = unknown.text;
    if (rest.empty()) {
      questions.push_back(Error("some cells are empty; pass --open ' ' if they are floor, or "
                                "--no-data '' if they are walls")
                              .naming({"open", "no-data"}));
    } else if (legend_.is_table() && value_of_cell(rest)) {
      numbers.push_back(&unknown);
    } else {
      take_character(rest);
      (rest.empty() || rest == "\uFE0F" ? symbols : words).push_back(&unknown);
    }
  }
  if (!words.empty()) {
    questions.push_back(
        Error(fmt::format("a cell must be one character or a plain number with no mark for "
                          "thousands, unlike {}; correct the file, or pass --labels row, column or "
                          "both for labels",
                          list(words)))
            .naming({"labels"}));
  }
  if (!numbers.empty()) {
    questions.push_back(legend_.reads_weights() ? ask_about_costs(numbers)
                                                : ask_about_numbers(numbers));
  }
  const bool lacks_start = options_.need_start && map.starts.empty();
  const bool lacks_goal = options_.need_goal && map.goals.empty() && !options_.rules.to_border &&
                          options_.rules.visit.empty();
  if (!symbols.empty()) {
    questions.push_back(ask_about_symbols(symbols, map, lacks_start, lacks_goal));
  } else if (lacks_start || lacks_goal) {
    questions.push_back(missing_ends(lacks_start, lacks_goal));
  }

  Location where = questions_.empty() ? unknowns_.front().where : questions_.front().where();
  if (where.line == 0 && questions_.empty()) {
    questions.front() = Error(fmt::format("at {}, {}", to_string(unknowns_.front().squares.front()),
                                          questions.front().cause()))
                            .naming(questions.front().options());
  }
  throw join_questions(questions, where);
}

std::string Doubts::list(const Group& group) const {
  std::vector<std::string> texts;
  for (const Unknown* unknown : group) {
    if (texts.size() < most_listed_cells) texts.push_back(quote(unknown->text));
  }
  const bool is_cut = has_more_ || group.size() > texts.size();
  return fmt::format("{}{}", fmt::join(texts, ", "), is_cut ? " and more" : "");
}

Error Doubts::ask_about_symbols(const Group& symbols, const Map& map, bool lacks_start,
                                bool lacks_goal) const {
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
  std::vector<std::string> options;
  std::string command;
  const auto add = [&](const std::string& option, const std::string& characters, bool is_wanted) {
    if (characters.empty() && (rest.empty() || !is_wanted)) return;
    options.push_back(option);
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

  const auto offer = [&](bool applies, std::string_view advice, const char* option) {
    if (!applies) return;
    cause += advice;
    options.emplace_back(option);
  };
  offer(!rest.empty(), ", or give it a cost with --cost CHAR=N", "cost");
  offer(may_offer_weights && std::count_if(rest.begin(), rest.end(), is_digit) > 2,
        "; --weights --wall '#' --open '.' makes each digit a cost", "weights");
  offer(rest.find_first_of(rules::arrows) != npos, "; --one-way reads arrows", "one-way");
  const auto is_key_of_a_door = [&](char c) {
    return rules::is_key_letter(c) && rest.find(static_cast<char>(rules::door_of(c))) != npos;
  };
  offer(std::any_of(rest.begin(), rest.end(), is_key_of_a_door),
        "; --keys takes the letters of keys", "keys");
  if (lacks_start || lacks_goal) {
    const Error ends = missing_ends(lacks_start, lacks_goal);
    cause += ". Also, " + ends.cause();
    options.insert(options.end(), ends.options().begin(), ends.options().end());
  }
  return Error(cause).naming(options);
}

Error Doubts::ask_about_costs(const Group& numbers) const {
  std::vector<Error> questions;
  Group bad;
  std::vector<double> values;
  for (const Unknown* number : numbers) {
    const double value = *value_of_cell(number->text);
    if (value != 0) {
      bad.push_back(number);
      if (std::count(values.begin(), values.end(), value) == 0) values.push_back(value);
    } else if (questions.empty()) {
      questions.push_back(Error("a cost of 0 may be a wall or a free square; pass --zero wall or "
                                "--zero free")
                              .naming({"zero"}));
    }
  }
  if (bad.empty()) return questions.front();

  std::string cause =
      fmt::format("a cost is 0 or lies between 0.000000001 and 1000000000, unlike {}", list(bad));
  const auto is_whole = [](double value) { return value == std::floor(value) && value < 1e15; };
  const auto [least, greatest] = std::minmax_element(values.begin(), values.end());
  if (values.size() == 1 && !options_.no_data) {
    questions.push_back(
        Error(fmt::format("{}; if it marks a wall, pass --no-data {}", cause, values.front()))
            .naming({"no-data"}));
  } else if (*least > -1e15 && *greatest < 0 && !has_more_ &&
             std::all_of(values.begin(), values.end(), is_whole)) {
    questions.push_back(
        Error(fmt::format("{}; if those mark walls, pass --wall={}", cause, fmt::join(values, ",")))
            .naming({"wall"}));
  } else {
    questions.emplace_back(cause + "; correct the file");
  }
  return join_questions(questions, {});
}

Error Doubts::ask_about_numbers(const Group& numbers) const {
  std::vector<double> values;
  for (const Unknown* number : numbers) values.push_back(*value_of_cell(number->text));
  const auto any = [&](auto test) { return std::any_of(values.begin(), values.end(), test); };
  const auto negative = std::find_if(values.begin(), values.end(), [](double v) { return v < 0; });

  std::string as_costs = "--weights";
  std::vector<std::string> options{"weights"};
  if (any([](double value) { return value == 0; })) {
    as_costs += " with --zero wall or --zero free";
    options.emplace_back("zero");
  }
  if (negative != values.end()) {
    as_costs += fmt::format(" and --no-data {}", *negative);
    options.emplace_back("no-data");
  }
  if (any([](double value) { return std::isfinite(value) && value != std::floor(value); })) {
    return Error(
               fmt::format("the table holds fractions among {}; if its numbers are costs, pass {}",
                           list(numbers), as_costs))
        .naming(options);
  }
  if (!any([](double value) { return std::isfinite(value); })) {
    return Error(
               fmt::format("the table holds {}; pass --no-data '' if that is a wall, or --weights "
                           "if the numbers are costs",
                           list(numbers)))
        .naming({"no-data", "weights"});
  }
  options.insert(options.begin(), "wall");
  if (is_square(legend_.number(0).cell) || !(options_.wall.empty() || options_.open.empty())) {
    return Error(fmt::format("no option names {}; add each to --wall or to --open", list(numbers)))
        .naming({"wall", "open"});
  }
  std::string as_tiles = "--wall 1 (0 is open), --wall 0 (1 is open)";
  if (any([](double value) { return value != 0 && value != 1; })) {
    as_tiles = "--wall N,N with the numbers of the walls, --open N,N with those of the floor";
    options.insert(options.begin() + 1, "open");
  }
  return Error(fmt::format("tools differ on what the numbers {} mean; pass {} or, if they are "
                           "costs, {}",
                           list(numbers), as_tiles, as_costs))
      .naming(options);
}

}  // namespace leaper::formats
