#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/drawings/pen.hpp"
#include "formats/input.hpp"
#include "formats/text/passed_lines.hpp"

namespace leaper::formats {

/// The characters of a thin-wall drawing, before any cells are made of them. A place is a column
/// and a line, counted from the top wall.
class Sketch {
 public:
  /// A character that is neither a stroke nor a space.
  struct Mark {
    Square place;
    char32_t character = 0;
    /// Whether it is no part of a word.
    bool alone = true;
    std::int64_t line = 0;
    std::int64_t column = 0;
  };

  /// Reads the whole input, which has a line that Pen::of_top_line() takes.
  Sketch(Input& input, const Legend& legend);

  const Pen& pen() const { return *pen_; }
  std::int64_t height() const { return std::ssize(lines_); }
  std::span<const Arms> line(std::int64_t y) const { return lines_[y].arms; }
  /// 0 past the end of a line.
  Arms at(Square place) const {
    const std::span<const Arms> arms = line(place.y);
    return place.x < std::ssize(arms) ? arms[place.x] : 0;
  }
  std::int64_t characters() const { return characters_; }
  const std::vector<Mark>& marks() const { return marks_; }
  const PassedLines& passed() const { return passed_; }

  Location where(Square place) const;
  /// The cause, with the options that would read the drawing a character a square.
  Error with_advice(const std::string& cause, const Location& where) const;

 private:
  struct Text {
    std::string text;
    std::int64_t number = 0;
  };
  struct Line {
    std::vector<Arms> arms;
    std::int64_t number = 0;
  };

  void add(const Text& text);
  std::vector<Arms> take_marks(const Text& text, std::int64_t y);
  void add_rows(const std::vector<Text>& rows, std::string_view wall_below);
  void pass(const Text& text, std::int64_t y, const Legend& legend);

  std::string file_;
  std::optional<Pen> pen_;
  std::vector<Line> lines_;
  std::vector<Mark> marks_;
  std::set<char32_t> strokes_;
  std::int64_t characters_ = 0;
  PassedLines passed_;
};

}  // namespace leaper::formats
