#include <fmt/format.h>

#include <array>
#include <cmath>
#include <optional>

#include "formats/reading.hpp"

// Writes random mazes in every style. Each must read back as the same maze or be refused, and
// doing what the one message says must then read it.

namespace leaper::test {
namespace {

/// How a wall, floor, the start and the goal are written, and the options that say so.
struct Alphabet {
  std::array<std::string, 4> symbols;
  ReadOptions truth;

  bool needs_separator() const {
    return std::any_of(symbols.begin(), symbols.end(), [](const std::string& symbol) {
      return symbol.empty() || (symbol.size() > 1 && (symbol.front() & 0x80) == 0);
    });
  }
};

const std::vector<Alphabet>& alphabets() {
  static const std::vector<Alphabet> all{
      {{"#", ".", "S", "E"}, {}},
      {{"#", ".", "s", "g"}, {.goal = "g"}},
      {{"#", " ", "S", "G"}, {.open = " ", .goal = "G"}},
      {{"%", " ", "P", "o"}, {.open = " ", .wall = "%", .start = "P", .goal = "o"}},
      {{"█", "·", "A", "B"}, {.open = "·", .wall = "█", .start = "A", .goal = "B"}},
      {{"1", "0", "S", "E"}, {.wall = "1"}},
      {{"0", "1", "2", "3"}, {.wall = "0", .start = "2", .goal = "3"}},
      {{"54", "-1", "7", "12"}, {.wall = "50-60", .start = "7", .goal = "12"}},
      {{"0", "2.5", "S", "E"}, {.weights = true, .zero = Zero::wall}},
      {{"", "1.5", "S", "E"}, {.weights = true, .no_data = std::nan("")}},
      {{"#", "", "S", "E"}, {.open = " "}},
  };
  return all;
}

struct Style {
  const Alphabet* alphabet;
  std::string separator;
  Labels labels;
  std::string title;
  std::string ending;
  bool has_size = false;

  bool is_possible() const {
    const bool has_blank = alphabet->symbols[0] <= " " || alphabet->symbols[1] <= " ";
    const bool is_delimited = separator.find_first_of(",;\t") != std::string::npos;
    if (separator.empty() && (alphabet->needs_separator() || labels != Labels::none)) return false;
    return is_delimited || !has_blank || (labels == Labels::none && !alphabet->needs_separator());
  }

  /// `rows` hold the characters of "#.SE".
  std::string write(const std::vector<std::string>& rows) const {
    const bool has_header = labels == Labels::row || labels == Labels::both;
    const bool has_index = labels == Labels::column || labels == Labels::both;
    std::string text = title.empty() ? "" : title + ending;
    if (has_size) text += fmt::format("{} {}{}", rows.size(), rows[0].size(), ending);
    for (std::size_t x = 0; has_header && x < rows[0].size(); ++x) {
      text += (x > 0 || has_index ? separator : "") + std::to_string(x);
    }
    if (has_header) text += ending;
    for (std::size_t y = 0; y < rows.size(); ++y, text += ending) {
      if (has_index) text += std::to_string(y) + separator;
      for (std::size_t x = 0; x < rows[y].size(); ++x) {
        text += (x > 0 ? separator : "") + alphabet->symbols[std::string("#.SE").find(rows[y][x])];
      }
    }
    return text;
  }
};

/// Blank rows and columns cannot be seen, so the first and last of each have a wall and floor.
std::vector<std::string> random_rows(Random& random) {
  const auto width = static_cast<std::size_t>(random.between(4, 9));
  const auto height = static_cast<std::size_t>(random.chance(0.1) ? 20 : random.between(4, 7));
  const bool has_border = random.chance(0.5);
  std::vector<std::string> rows(height, std::string(width, '.'));
  for (std::size_t y = 0; y < height; ++y) {
    for (std::size_t x = 0; x < width; ++x) {
      const bool is_border = x == 0 || y == 0 || x + 1 == width || y + 1 == height;
      if ((is_border && has_border) || random.chance(0.3)) rows[y][x] = '#';
    }
  }
  rows[0][0] = rows[height - 1][width - 1] = '#';
  if (!has_border) rows[0][width - 1] = rows[height - 1][0] = '.';
  rows[1][1] = 'S';
  rows[1][2] = '.';
  rows[height - 2][width - 2] = 'E';
  return rows;
}

/// Does what a user who knows the file would do with a message, and no more than it names.
void follow(const Error& error, Style& style, ReadOptions& options) {
  const ReadOptions& truth = style.alphabet->truth;
  for (const std::string& name : error.options()) {
    if (name == "wall") options.wall = truth.wall;
    if (name == "open") options.open = truth.open;
    if (name == "start") options.start = truth.start;
    if (name == "goal") options.goal = truth.goal;
    if (name == "weights") options.weights = truth.weights;
    if (name == "zero") options.zero = truth.zero;
    if (name == "no-data") options.no_data = truth.no_data;
    if (name == "labels") options.labels = style.labels;
    if (name == "size-line") options.size_line = style.has_size;
    if (name == "skip") options.skip = style.title.empty() ? 0 : 1;
  }
  style.has_size |= error.cause().find("add a size line") != std::string::npos;
}

std::vector<Style> every_style() {
  std::vector<Style> styles;
  for (const Alphabet& alphabet : alphabets()) {
    for (const char* separator : {"", " ", ",", ", ", ";", "\t"}) {
      for (const Labels labels : {Labels::none, Labels::row, Labels::column, Labels::both}) {
        for (const char* title : {"", "The east wing", "// level 2"}) {
          for (const char* ending : {"\n", "\r\n", "\r"})
            styles.push_back({&alphabet, separator, labels, title, ending});
        }
      }
    }
  }
  return styles;
}

TEST(EveryStyle, ReadsBackAtOnceOrAfterOneMessage) {
  Random random(21);
  int at_once = 0;
  int after_a_message = 0;
  const auto check = [&](Style style) {
    const std::vector<std::string> rows = random_rows(random);
    std::string expected;
    for (const std::string& row : rows) expected += (expected.empty() ? "" : "/") + row;
    ReadOptions options{.need_start = true, .need_goal = true};
    std::string message;
    try {
      map_of(style.write(rows), options);
      ++at_once;
    } catch (const Error& error) {
      message = error.what();
      follow(error, style, options);
      ++after_a_message;
    }
    EXPECT_EQ(reading_of(style.write(rows), options), expected) << style.write(rows) << message;
  };

  for (Style style : every_style()) {
    style.has_size = style.labels == Labels::none && random.chance(0.4);
    if (style.is_possible()) check(style);
  }
  EXPECT_GT(at_once, 200);
  EXPECT_GT(after_a_message, 1000);
}

}  // namespace
}  // namespace leaper::test
