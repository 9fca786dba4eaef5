#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

#include "pictures/chart.hpp"

namespace leaper::pictures {
namespace {

constexpr std::string_view plain_colours = "\x1b[0m";

/// Finds the nearest of xterm's 256 colours, which nearly all terminals have. They hold a 6x6x6
/// cube of colours and then a scale of greys.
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
  /// Writes a cell with this text, or else with its symbol. In colour, most cells need no symbol.
  void write(Look look, std::string_view text, std::size_t width) {
    const bool needs_symbol =
        !colour_ || std::string_view("SE*!").find(look.symbol) != std::string_view::npos;
    if (text.empty() && needs_symbol) text = {&look.symbol, 1};
    write(fmt::format("{:>{}}", text, width), legible_on(look.colour), look.colour);
  }

  std::string text() && { return std::move(text_); }

 private:
  bool colour_;
  std::optional<std::pair<int, int>> pen_;
  std::string text_;
};

/// An entry of the legend, as it is printed.
struct PrintedEntry {
  std::string before;
  std::vector<Look> swatch;
  std::string after;
};

PrintedEntry printed(const LegendEntry& entry, bool shows_scale) {
  if (entry.labels.empty() || !shows_scale) return {"", {entry.looks.front()}, " " + entry.name};
  PrintedEntry result{
      fmt::format("{}: {} [", entry.name, entry.labels.front()), {}, "] " + entry.labels.back()};
  for (std::size_t i = 0; i < 10; ++i) {
    result.swatch.push_back(entry.looks[i * (entry.looks.size() - 1) / 9]);
  }
  return result;
}

class TerminalPicture {
 public:
  TerminalPicture(const Chart& chart, int columns, bool colour)
      : chart_(chart), columns_(std::max(columns, 10)), cells_(chart.cells), screen_(colour) {
    const View& view = chart.view;
    for (const std::vector<Place>& line : chart.route.lines) {
      for (const Place place : line) cells_[view.index_of(place)] = route_look;
    }
    for (const auto& [place, look] : chart.signs) signs_[view.index_of(place)] = look.symbol;
    bool end_on_sign = false;
    for (const auto& [place, look] : chart.ends) {
      cells_[view.index_of(place)] = look;
      end_on_sign |= signs_.contains(view.index_of(place));
    }

    const std::size_t labels = longest_text(row_ticks(chart, 1)).size();
    margin_ = labels == 0 ? 0 : labels + 1;
    const std::size_t room = (columns_ - std::min(margin_, columns_)) / view.columns();
    const std::size_t number_width = chart.longest_number() + 1;
    shows_numbers_ = number_width > 1 && number_width <= room;
    // Two characters are about square, but a plain maze keeps to one, as in its file.
    const bool wants_two =
        colour || chart.axes != Axes::none || chart.shows_hexagons() || end_on_sign;
    if (room >= 2 && wants_two) width_ = 2;
    if (shows_numbers_) width_ = number_width;
    half_rows_ = colour && width_ == 1 && chart.signs.empty() && chart.levels == 1;
  }

  std::string text() && {
    write_rows();
    write_column_labels();
    screen_.write(chart_.caption + "\n");
    if (!chart_.method.empty()) screen_.write(chart_.method + "\n");
    write_legend();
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
    const Look cell = cells_[index];
    if (const auto sign = signs_.find(index); sign != signs_.end()) {
      std::string text(1, sign->second);
      if (is_end(cell)) text = width_ > 1 ? text + cell.symbol : std::string(1, cell.symbol);
      screen_.write(cell, text, width_);
      return;
    }
    if (!half_rows_) {
      screen_.write(cell, shows_numbers_ && !is_end(cell) ? chart_.numbers[index] : "", width_);
      return;
    }
    const Look below = place.row + 1 < view.rows() ? cells_[index + view.columns()] : cell;
    if (is_end(cell) || is_end(below)) {
      screen_.write(is_end(cell) ? cell : below, "", 1);
    } else {
      screen_.write("▀", cell.colour, below.colour);
    }
  }

  static bool is_end(Look cell) { return cell == start_look || cell == goal_look; }

  void write_column_labels() {
    const auto length = static_cast<double>(longest_text(column_ticks(chart_, 1)).size() + 1);
    std::string line;
    for (const Tick& tick : column_ticks(chart_, length / static_cast<double>(width_))) {
      const std::size_t end = margin_ + (tick.index + 1) * width_;
      if (end < line.size() + tick.text.size() + (line.empty() ? 0 : 1)) continue;
      line.append(end - line.size() - tick.text.size(), ' ').append(tick.text);
    }
    if (!line.empty()) screen_.write(line + "\n");
  }

  void write_legend() {
    std::size_t used = 0;
    for (const LegendEntry& legend : chart_.legend) {
      const bool symbols_vary = legend.looks.front().symbol != legend.looks.back().symbol;
      // Where numbers take the symbols' place, plain text has no scale to explain.
      if (symbols_vary && shows_numbers_ && !screen_.has_colour()) continue;
      const PrintedEntry entry = printed(legend, symbols_vary || screen_.has_colour());
      const std::size_t length = entry.before.size() + entry.swatch.size() + entry.after.size();
      if (used > 0) {
        const bool wraps = used + 3 + length > columns_;
        screen_.write(wraps ? "\n" : "   ");
        used = wraps ? 0 : used + 3;
      }
      screen_.write(entry.before);
      for (const Look cell : entry.swatch) screen_.write(cell, "", 1);
      screen_.write(entry.after);
      used += length;
    }
    if (used > 0) screen_.write("\n");
  }

  const Chart& chart_;
  std::size_t columns_;
  std::vector<Look> cells_;
  /// The symbol of each sign, by the index of its cell.
  std::map<std::size_t, char> signs_;
  Screen screen_;
  /// How many characters the row labels take, and how many each cell takes.
  std::size_t margin_ = 0;
  std::size_t width_ = 1;
  bool shows_numbers_ = false;
  /// Whether each character shows two cells, one above the other.
  bool half_rows_ = false;
};

}  // namespace

std::string to_terminal(const Chart& chart, int columns, bool colour) {
  if (chart.thin_walls.empty()) return TerminalPicture(chart, columns, colour).text();
  return TerminalPicture(with_walls_as_cells(chart), columns, colour).text();
}

}  // namespace leaper::pictures
