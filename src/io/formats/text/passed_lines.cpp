#include "formats/text/passed_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/strings.hpp"
#include "formats/text/heading.hpp"

namespace leaper::formats {
namespace {

/// What a name in a heading is about.
enum class Topic { rows, columns, start, goal, wall, open, rules, nothing, unknown };

constexpr std::array<std::pair<Topic, std::string_view>, 8> topic_words{{
    {Topic::rows, "rows nrows height h"},
    {Topic::columns, "columns cols ncols width w"},
    {Topic::start, "start source from entrance entry"},
    {Topic::goal, "goal end target exit finish destination"},
    {Topic::wall, "wall walls obstacle obstacles blocked"},
    {Topic::open, "open free passable"},
    {Topic::rules,
     "cost costs weight nodata data missing cellsize resolution moves diagonal diagonals levels "
     "floors layers depth"},
    {Topic::nothing,
     "maze map level case test puzzle example sample title name id seed version date time year "
     "exported generated created saved printed page size dimensions shape difficulty limit "
     "score number solution answer"},
}};

Topic topic_of(std::string_view name) {
  for (const auto& [topic, words] : topic_words) {
    if (is_among(name, words)) return topic;
  }
  return Topic::unknown;
}

/// As in "start 1 1", "wall = #" or "NODATA_value -9999".
struct Setting {
  std::string name;
  /// Whether ':' or '=' follows the name.
  bool assigned = false;
  /// The numbers after it, or else the one word that it is assigned at the end of the line.
  std::vector<std::string> values;
};

std::vector<Setting> settings_in(std::string_view line) {
  std::string spaced;
  for (const char c : line) spaced += c == ':' || c == '=' ? " = " : std::string(1, c);
  const std::vector<std::string_view> words = split_fields(spaced, spaced.size());

  std::vector<Setting> settings;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at] == "=" || to_number(words[at])) continue;
    Setting setting{lower_case(words[at]), at + 1 < words.size() && words[at + 1] == "=", {}};
    if (setting.name == "size" && at > 0 && lower_case(words[at - 1]) == "cell") {
      setting.name = "cellsize";
    }
    std::size_t next = at + (setting.assigned ? 2 : 1);
    for (; next < words.size() && to_number(words[next]); ++next) {
      setting.values.emplace_back(words[next]);
    }
    if (setting.assigned && setting.values.empty() && next + 1 == words.size()) {
      setting.values.emplace_back(words[next]);
    }
    if (!setting.values.empty()) settings.push_back(std::move(setting));
  }
  return settings;
}

/// A maze of n cells is often drawn in 2n + 1 squares.
bool gives_side(std::string_view number, std::int64_t side) {
  return to_integer(number) == side || (side % 2 == 1 && to_integer(number) == side / 2);
}

/// Whether the setting names one symbol, to which the legend gives this meaning.
bool repeats_legend(const Setting& setting, const Legend& legend, Meaning cell) {
  std::string_view value = setting.values.front();
  if (setting.values.size() > 1) return false;
  if (const auto number = to_number(value)) return legend.number(*number).cell == cell;
  return legend[take_character(value)].cell == cell && value.empty();
}

/// Whether the setting cannot change the answer.
bool is_harmless(const Setting& setting, bool in_comment, Size size, const Legend& legend,
                 const ReadOptions& options) {
  const std::string& value = setting.values.front();
  const auto number = to_number(value);
  // In "Source: survey" the value is a word, and neither a place nor a symbol.
  const bool is_word = value.size() > 2 && std::ranges::all_of(value, is_ascii_letter);
  if (is_word && is_among(setting.name, "source from")) return true;
  const auto repeats = [&](Meaning cell) { return repeats_legend(setting, legend, cell); };
  const Topic topic = topic_of(setting.name);
  if (topic == Topic::rows) return !number || gives_side(value, size.height);
  if (topic == Topic::columns) return !number || gives_side(value, size.width);
  if (topic == Topic::start) return !options.need_start || repeats(Meaning::start);
  if (topic == Topic::goal) return !options.need_goal || repeats(Meaning::goal);
  if (topic == Topic::wall) return repeats(Meaning::wall);
  if (topic == Topic::open) return repeats(Meaning::open);
  if (topic == Topic::rules) return number && number == options.no_data;
  const bool is_key = setting.assigned || setting.name.find('_') != npos;
  return topic == Topic::nothing || !number || in_comment || !is_key;
}

bool is_size_of(std::string_view line, Size size) {
  const auto fields = split_fields(line, 3);
  return fields.size() == 2 &&
         ((gives_side(fields[0], size.height) && gives_side(fields[1], size.width)) ||
          (gives_side(fields[1], size.height) && gives_side(fields[0], size.width)));
}

/// Whether a line has two or more fields, all of them numbers.
bool is_line_of_numbers(std::string_view line) {
  int count = 0;
  for (auto field = take_field(line); !field.empty(); field = take_field(line), ++count) {
    if (!to_number(field)) return false;
  }
  return count >= 2;
}

/// Throws if a line could change the answer. --skip is advised for the first `skippable` lines.
void check_passed_line(std::string_view text, const Location& where, std::int64_t skippable,
                       Size size, const Legend& legend, const ReadOptions& options) {
  const std::string shape = counted(size.height, "row") + " and " + counted(size.width, "column");
  for (const Setting& setting : settings_in(text)) {
    if (is_harmless(setting, text.starts_with('#'), size, legend, options)) continue;
    const Topic topic = topic_of(setting.name);
    // Skipping a line that gives an end would still leave the map without it.
    const bool is_end = topic == Topic::start || topic == Topic::goal;
    std::string advice = "delete it";
    if (topic <= Topic::columns) advice = "the map has " + shape + ", so correct or delete it";
    if (is_end)
      advice = "give the ends with --from X,Y and --to X,Y, with the column first and from 0";
    throw with_advice_to_skip(
        refusal(where, "{} may change what the map means, and is not understood; {}", quote(text),
                advice),
        is_end ? 0 : skippable);
  }
  if (is_line_of_numbers(text) && !is_size_of(text, size)) {
    throw with_advice_to_skip(refusal(where,
                                      "the numbers {} are neither a row nor the size of this "
                                      "map, which has {}; correct or delete them",
                                      quote(text), shape),
                              skippable);
  }
}

}  // namespace

void PassedLines::add(std::string_view line, Location where, bool is_at_top) {
  constexpr std::size_t max_lines = 1000;
  constexpr std::size_t max_length = 400;
  if (lines_.size() == max_lines) {
    throw refusal(lines_.front().where, "more than {} lines are no part of a map; delete them",
                  max_lines);
  }
  lines_.push_back({std::string(trim(line).substr(0, max_length)), std::move(where), is_at_top});
}

void PassedLines::account_for(Size size, const Legend& legend, const ReadOptions& options,
                              std::vector<std::string>& notes) const {
  constexpr std::size_t most_quoted = 3;
  if (lines_.empty()) return;
  const std::int64_t skippable = lines_.back().is_at_top ? lines_.back().where.line : 0;
  for (const Line& line : lines_) {
    if (!line.text.starts_with("//"))
      check_passed_line(line.text, line.where, skippable, size, legend, options);
  }
  if (lines_.front().where.line == 0) {
    notes.push_back(fmt::format("{} beside the map {} passed over, from {} on",
                                counted(std::ssize(lines_), "member"),
                                lines_.size() == 1 ? "is" : "are", quote(lines_.front().text)));
    return;
  }

  std::string note = fmt::format("line {} ", lines_.front().where.line);
  note += lines_.size() == 1 ? "is taken as a title: "
                             : fmt::format("and {} more are taken as titles: ", lines_.size() - 1);
  for (std::size_t line = 0; line < std::min(lines_.size(), most_quoted); ++line) {
    note.append(line > 0 ? ", " : "").append(quote(lines_[line].text));
  }
  notes.push_back(lines_.size() > most_quoted ? note + ", ..." : note);
}

}  // namespace leaper::formats
