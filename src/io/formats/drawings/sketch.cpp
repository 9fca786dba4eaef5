#include "formats/drawings/sketch.hpp"

#include <algorithm>

#include "board/grid_internals.hpp"
#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

constexpr std::size_t tab_width = 8;

/// As in "  S", above the gap that it points at.
bool is_only_markers(std::string_view line, const Legend& legend) {
  if (has_word(line)) return false;
  while (!line.empty()) {
    const char32_t c = take_character(line);
    if (!is_space(c) && legend[c].cell != Meaning::start && legend[c].cell != Meaning::goal) {
      return false;
    }
  }
  return true;
}

}  // namespace

Sketch::Sketch(Input& input, const Legend& legend) : file_(input.source().name) {
  // Only the next wall along a line shows that the lines before it are rows, and not a footer.
  std::vector<Text> waiting;
  for (; input.line(); input.next_line()) {
    Text text{std::string(*input.line()), input.line_number()};
    if (!pen_) {
      pen_ = Pen::of_top_line(text.text);
      if (pen_) {
        for (const Text& above : waiting) pass(above, -1, legend);
        waiting.clear();
        add(text);
        continue;
      }
    } else if (pen_->draws_wall_along(text.text)) {
      add_rows(waiting, text.text);
      waiting.clear();
      add(text);
      continue;
    }
    waiting.push_back(std::move(text));
    if (std::ssize(waiting) > Grid::max_side) check_grid_size(1, std::ssize(waiting), input.at(0));
  }
  if (!pen_) throw Error("there is no drawing here", input.at(1, 1));

  for (const Text& below : waiting) {
    if (pen_->has_upright(below.text) && !has_word(below.text)) {
      throw with_advice("this row has no wall below it, so the drawing may be cut short",
                        {file_, below.number, 1});
    }
    pass(below, height(), legend);
  }
}

void Sketch::pass(const Text& text, std::int64_t y, const Legend& legend) {
  if (is_only_markers(text.text, legend)) {
    take_marks(text, y);
  } else {
    passed_.add(text.text, {file_, text.number, 1});
  }
}

/// Blank lines are no rows, except one of spaces that alone lies between two walls and spans them.
void Sketch::add_rows(const std::vector<Text>& rows, std::string_view wall_below) {
  bool any = false;
  bool walled = false;
  bool worded = false;
  for (const Text& row : rows) {
    const bool spans = rows.size() == 1 && row.text.size() >= lines_.back().arms.size();
    if (trim(row.text).empty() && !spans) continue;
    add(row);
    any = true;
    walled |= pen_->has_upright(row.text);
    worded |= has_word(row.text);
  }
  const bool may_be_top = pen_->kind() == Pen::Kind::posts || !pen_->has_upright(wall_below);
  if (!rows.empty() && !walled && (worded || !any) && may_be_top) {
    throw Error(
        "a second drawing seems to begin after this line; put each in its own file or, if this is "
        "a row without walls, fill it with spaces",
        {file_, rows.back().number, 1});
  }
}

void Sketch::add(const Text& text) {
  std::vector<Arms> arms = take_marks(text, height());
  check_grid_size(std::max<std::int64_t>(std::ssize(arms), 1), height() + 1,
                  {file_, text.number, 1});
  characters_ += std::ssize(arms);
  lines_.push_back({std::move(arms), text.number});
}

/// Keeps the marks of a line, and returns its strokes.
std::vector<Arms> Sketch::take_marks(const Text& text, std::int64_t y) {
  std::vector<Arms> line;
  char32_t before = ' ';
  std::string_view rest = text.text;
  for (std::int64_t column = 1; !rest.empty() && std::ssize(line) <= Grid::max_side; ++column) {
    const char32_t c = take_character(rest);
    const auto is_letter_of_word = [&](char32_t other) {
      return is_ascii_letter(other) && pen_->arms_of(other) == 0;
    };
    const bool alone = !is_letter_of_word(before) && (rest.empty() || !is_letter_of_word(rest[0]));
    const Arms arms = is_ascii_letter(c) && !alone ? 0 : pen_->arms_of(c);
    if (arms != 0) {
      strokes_.insert(c);
    } else if (!is_space(c) && c != U'\u00A0') {
      marks_.push_back({{std::ssize(line), y}, c, alone, text.number, column});
    }
    line.resize(line.size() + (c == '\t' ? tab_width - line.size() % tab_width : 1), arms);
    before = c;
  }
  return line;
}

Location Sketch::where(Square place) const { return {file_, lines_[place.y].number, place.x + 1}; }

Error Sketch::with_advice(const std::string& cause, const Location& where) const {
  std::string strokes;
  for (const char32_t c : strokes_) strokes += to_utf8(c);
  return refusal(where, "{}; to read each character as a square, pass --wall '{}' --open ' '",
                 cause, strokes);
}

}  // namespace leaper::formats
