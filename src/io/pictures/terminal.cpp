#include <fmt/format.h>

#include <optional>

#include "pictures/chart.hpp"

namespace leaper::pictures {
namespace {

constexpr std::string_view plain_colours = "\x1b[0m";

/// The nearest of xterm's 256 colours, which nearly all terminals have: a 6x6x6 cube, then greys.
int xterm_colour(Rgb colour) {
  const auto step = [](int value) { return value < 48 ? 0 : std::max((value - 35) / 40, 1); };
  const auto level = [&](int value) { return step(value) == 0 ? 0 : 55 + 40 * step(value); };
  const auto error = [&](int red, int green, int blue) {
    return std::hypot(red - colour.red, green - colour.green, blue - colour.blue);
  };
  const int grey_step = std::clamp(((colour.red + colour.green + colour.blue) / 3 - 3) / 10, 0, 23);
  const int grey = 8 + 10 * grey_step;
  if (error(grey, grey, grey) < error(level(colour.red), level(colour.green), level(colour.blue))) {
    return 232 + grey_step;
  }
  return 16 + 36 * step(colour.red) + 6 * step(colour.green) + step(colour.blue);
}

class Screen {
 public:
  explicit Screen(bool colour) : colour_(colour) {}

  bool has_colour() const { return colour_; }

  void write(std::string_view text) {
    if (pen_) text_ += plain_colours;
    pen_.reset();
    text_ += text;
  }
  void write(std::string_view text, Rgb ink, Rgb paper) {
    const std::pair pen(xterm_colour(ink), xterm_colour(paper));
    if (colour_ && pen != pen_) {
      text_ += fmt::format("\x1b[38;5;{};48;5;{}m", pen.first, pen.second);
      pen_ = pen;
    }
    text_ += text;
  }
  /// In colour, ground needs no symbol.
  void write(Cell cell, std::string_view note, std::size_t width) {
    const bool is_ground = std::string_view("SE*!").find(cell.symbol) == std::string_view::npos;
    if (note.empty() && !(colour_ && is_ground)) note = {&cell.symbol, 1};
    write(fmt::format("{:>{}}", note, width), legible_on(cell.colour), cell.colour);
  }

  std::string text() && { return std::move(text_); }

 private:
  bool colour_;
  std::optional<std::pair<int, int>> pen_;
  std::string text_;
};

/// A key as it is printed.
struct Entry {
  std::string before;
  std::vector<Cell> swatch;
  std::string after;
};

Entry entry_for(const Key& key, bool shows_ramps) {
  if (key.marks.empty() || !shows_ramps) return {"", {key.cells.front()}, " " + key.name};
  Entry entry{fmt::format("{}: {} [", key.name, key.marks.front()), {}, "] " + key.marks.back()};
  for (std::size_t i = 0; i < 10; ++i) {
    entry.swatch.push_back(key.cells[i * (key.cells.size() - 1) / 9]);
  }
  return entry;
}

class TerminalPicture {
 public:
  TerminalPicture(const Chart& chart, int columns, bool colour)
      : chart_(chart), columns_(std::max(columns, 10)), cells_(chart.cells), screen_(colour) {
    for (const Place place : chart.route) cells_[chart.view.index_of(place)] = route_cell;
    for (const auto& [place, look] : chart.signs) {
      cells_[chart.view.index_of(place)].symbol = look.symbol;
      signs_.insert(chart.view.index_of(place));
    }
    for (const auto& [place, look] : chart.markers) cells_[chart.view.index_of(place)] = look;

    const std::size_t labels = longest_text(row_ticks(chart, 1));
    margin_ = labels == 0 ? 0 : labels + 1;
    const std::size_t room = (columns_ - std::min(margin_, columns_)) / chart.view.columns();
    const std::size_t note_width = longest_note(chart) + 1;
    notes_ = note_width > 1 && note_width <= room;
    // Two characters are about square. A plain maze keeps to one, as in its file.
    if (room >= 2 && (colour || chart.axes != Axes::none || chart.shows_hexagons())) width_ = 2;
    if (notes_) width_ = note_width;
    half_rows_ = colour && width_ == 1 && chart.signs.empty() && chart.level_rows == 0;
  }

  std::string text() && {
    write_rows();
    write_column_labels();
    screen_.write(chart_.caption + "\n");
    write_keys();
    return std::move(screen_).text();
  }

 private:
  void write_rows() {
    const View& view = chart_.view;
    const int step = half_rows_ ? 2 : 1;
    std::vector<std::string> labels(view.rows());
    for (Tick& tick : row_ticks(chart_, view.rows() <= 40 && view.scale() == 1 ? step : 4)) {
      labels[tick.index - tick.index % step] = std::move(tick.text) + " ";
    }
    for (int row = 0; row < view.rows(); row += step) {
      if (chart_.begins_level(row)) screen_.write(fmt::format("level {}\n", chart_.level_of(row)));
      screen_.write(fmt::format("{:>{}}", labels[row], margin_));
      if (chart_.is_shifted(row)) screen_.write(std::string(width_ / 2, ' '));
      for (int column = 0; column < view.columns(); ++column) write_cell({column, row});
      screen_.write("\n");
    }
  }

  void write_cell(Place place) {
    const View& view = chart_.view;
    const std::size_t index = view.index_of(place);
    const Cell cell = cells_[index];
    if (signs_.contains(index)) return screen_.write(cell, {&cell.symbol, 1}, width_);
    if (!half_rows_) {
      screen_.write(cell, notes_ && !is_end(cell) ? chart_.notes[index] : "", width_);
      return;
    }
    const Cell below = place.row + 1 < view.rows() ? cells_[index + view.columns()] : cell;
    if (is_end(cell) || is_end(below)) {
      screen_.write(is_end(cell) ? cell : below, "", 1);
    } else {
      screen_.write("▀", cell.colour, below.colour);
    }
  }

  static bool is_end(Cell cell) {
    return cell.symbol == start_cell.symbol || cell.symbol == goal_cell.symbol;
  }

  void write_column_labels() {
    const auto length = static_cast<double>(longest_text(column_ticks(chart_, 1)) + 1);
    std::string line;
    for (const Tick& tick : column_ticks(chart_, length / static_cast<double>(width_))) {
      const std::size_t end = margin_ + (tick.index + 1) * width_;
      if (end < line.size() + tick.text.size() + (line.empty() ? 0 : 1)) continue;
      line.append(end - line.size() - tick.text.size(), ' ').append(tick.text);
    }
    if (!line.empty()) screen_.write(line + "\n");
  }

  void write_keys() {
    std::size_t used = 0;
    for (const Key& key : chart_.keys) {
      const bool symbols_vary = key.cells.front().symbol != key.cells.back().symbol;
      if (symbols_vary && notes_ && !screen_.has_colour()) continue;  // numbers replace them
      const Entry entry = entry_for(key, symbols_vary || screen_.has_colour());
      const std::size_t length = entry.before.size() + entry.swatch.size() + entry.after.size();
      if (used > 0) {
        const bool wraps = used + 3 + length > columns_;
        screen_.write(wraps ? "\n" : "   ");
        used = wraps ? 0 : used + 3;
      }
      screen_.write(entry.before);
      for (const Cell cell : entry.swatch) screen_.write(cell, "", 1);
      screen_.write(entry.after);
      used += length;
    }
    if (used > 0) screen_.write("\n");
  }

  const Chart& chart_;
  std::size_t columns_;
  std::vector<Cell> cells_;
  std::set<std::size_t> signs_;
  Screen screen_;
  /// Characters for the row labels, and for each cell.
  std::size_t margin_ = 0;
  std::size_t width_ = 1;
  bool notes_ = false;
  /// Whether each character shows two cells, one above the other.
  bool half_rows_ = false;
};

}  // namespace

std::string to_terminal(const Chart& chart, int columns, bool colour) {
  return TerminalPicture(chart, columns, colour).text();
}

}  // namespace leaper::pictures
