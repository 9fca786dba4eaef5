#include "pictures/chart.hpp"

#include <algorithm>

#include "exact/integers.hpp"

namespace leaper::pictures {
namespace {

/// Lists the round numbers from `first` to `last`. Their step is 1, 2 or 5 times a power of ten,
/// and is at least `gap`.
std::vector<std::int64_t> round_numbers(std::int64_t first, std::int64_t last, double gap) {
  std::int64_t step = 1;
  for (int i = 0; static_cast<double>(step) < gap && step < Board::max_coordinate; ++i) {
    step = i % 3 == 1 ? step / 2 * 5 : step * 2;
  }
  std::vector<std::int64_t> numbers;
  for (std::int64_t n = ceil_div(first, step) * step; n <= last; n += step) numbers.push_back(n);
  return numbers;
}

}  // namespace

std::int64_t Chart::level_of(int row) const {
  if (levels == 1) return 0;
  return std::min(view.squares_of({0, row}).first.y / level_rows, levels - 1);
}

bool Chart::begins_level(int row) const {
  return levels > 1 && (row == 0 || level_of(row) != level_of(row - 1));
}

bool Chart::is_shifted(int row) const {
  if (!shows_hexagons()) return false;
  return (view.squares_of({0, row}).first.y - level_of(row) * level_rows) % 2 != 0;
}

std::size_t Chart::longest_number() const {
  std::size_t longest = 0;
  for (const std::string& number : numbers) longest = std::max(longest, number.size());
  return longest;
}

void Chart::mark_end(Square square, Look look) {
  if (!view.region().contains(square)) return;
  const Place place = view.place_of(square);
  const bool is_first = ends.empty() || ends.back().look != look;
  if (is_first) legend.push_back({look == start_look ? "start" : "goal", {look}});
  if (is_first || ends.back().place != place) ends.push_back({place, look});
}

LegendEntry scale_entry(std::string name, Ramp ramp, std::string_view symbols,
                        std::vector<std::string> labels) {
  constexpr std::size_t steps = 60;
  LegendEntry entry{std::move(name), {}, std::move(labels)};
  for (std::size_t i = 0; i < steps; ++i) {
    entry.looks.push_back(
        {along(ramp, static_cast<double>(i) / (steps - 1)), symbols[i * symbols.size() / steps]});
  }
  return entry;
}

Look tinted(Look cell, Look ink) {
  // A chessboard's dark squares would only make the colours harder to compare.
  if (cell.colour == palette::dark_square) return ink;
  return {tinted(cell.colour, palette::floor, ink.colour), ink.symbol};
}

Look faded(Look cell, const View& view) {
  if (std::max(view.columns(), view.rows()) <= 640) return cell;
  return {mix(cell.colour, palette::paper, 0.45), cell.symbol};
}

std::vector<Tick> column_ticks(const Chart& chart, double spacing) {
  if (chart.axes == Axes::none) return {};
  const View& view = chart.view;
  const auto [first, last] = view.region();
  std::vector<Tick> ticks;
  for (const std::int64_t x :
       round_numbers(first.x, last.x, spacing * static_cast<double>(view.scale()))) {
    ticks.push_back({view.place_of({x, first.y}).column,
                     chart.axes == Axes::chess ? std::string(1, static_cast<char>('a' + x))
                                               : std::to_string(x)});
  }
  return ticks;
}

std::vector<Tick> row_ticks(const Chart& chart, double spacing) {
  if (chart.axes == Axes::none) return {};
  const View& view = chart.view;
  const auto [first, last] = view.region();
  std::vector<Tick> ticks;
  for (const std::int64_t y :
       round_numbers(first.y, last.y, spacing * static_cast<double>(view.scale()))) {
    ticks.push_back(
        {view.place_of({first.x, y}).row, std::to_string(chart.axes == Axes::chess ? y + 1 : y)});
  }
  return ticks;
}

std::string longest_text(const std::vector<Tick>& ticks) {
  std::string longest;
  for (const Tick& tick : ticks) {
    if (tick.text.size() > longest.size()) longest = tick.text;
  }
  return longest;
}

}  // namespace leaper::pictures
