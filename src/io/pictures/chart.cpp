#include "pictures/chart.hpp"

#include <fmt/format.h>

#include <cctype>
#include <limits>

#include "exact/integers.hpp"
#include "leaper/error.hpp"
#include "pictures/page.hpp"

namespace leaper {

PictureFormat picture_format(const std::filesystem::path& file) {
  std::string extension = file.extension().string();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  if (extension == ".svg") return PictureFormat::svg;
  if (extension == ".png") return PictureFormat::png;
  throw Error("unknown kind of picture; end the name in .svg or .png", {file.string()});
}

void Explored::operator()(const SearchEvent& event) {
  if (event.kind != SearchEvent::Kind::expanded) return;
  if (offsets_.empty()) origin_ = event.square;
  const std::int64_t dx = event.square.x - origin_.x;
  const std::int64_t dy = event.square.y - origin_.y;
  // Only a long leaper's search strays further, and no picture of it could show single squares.
  if (std::max(magnitude(dx), magnitude(dy)) <= std::numeric_limits<int>::max()) {
    offsets_.push_back({static_cast<int>(dx), static_cast<int>(dy)});
  }
}

namespace pictures {
namespace {

/// The multiples of 1, 2 or 5 times a power of ten from `first` to `last`, at least `gap` apart.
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

void Chart::shade(const PictureOptions& options) {
  std::vector<bool> shaded(cells.size());
  if (options.routes && options.routes->squares_on_routes() > 0) {
    shade_routes(*options.routes, shaded);
  }
  if (options.explored && options.explored->size() > 0) shade_explored(*options.explored, shaded);
}

void Chart::shade_routes(const Routes& routes, std::vector<bool>& shaded) {
  routes.for_each_square([&](Square square) { tint(square, on_a_route_cell, shaded); });
  keys.push_back({"on a cheapest route", {on_a_route_cell}});
}

void Chart::shade_explored(const Explored& explored, std::vector<bool>& shaded) {
  for (std::size_t i = 0; i < explored.size(); ++i) {
    const double share = static_cast<double>(i) / static_cast<double>(explored.size());
    tint(explored[i], {along(palette::explored, share), 'o'}, shaded);
  }
  keys.push_back(ramp_key("explored", palette::explored, "o", {"first", "last"}));
}

/// A cell takes the first ink that reaches it.
void Chart::tint(Square square, Cell ink, std::vector<bool>& shaded) {
  if (!view.region().contains(square)) return;
  const std::size_t index = view.index_of(view.place_of(square));
  if (shaded[index]) return;
  shaded[index] = true;
  cells[index] = {inked(cells[index].colour, palette::floor, ink.colour), ink.symbol};
}

void Chart::trace_route(const Path& path) {
  if (path.size() < 2) return;
  for (const Square square : path) {
    if (!view.region().contains(square)) continue;
    const Place place = view.place_of(square);
    if (route.empty() || route.back() != place) route.push_back(place);
  }
  keys.push_back({"route", {route_cell}});
}

void Chart::mark(Square square, Cell look) {
  if (!view.region().contains(square)) return;
  markers.push_back({view.place_of(square), look});
  const std::string name = look.symbol == start_cell.symbol ? "start" : "goal";
  if (std::none_of(keys.begin(), keys.end(), [&](const Key& key) { return key.name == name; })) {
    keys.push_back({name, {look}});
  }
}

Key ramp_key(std::string name, Ramp ramp, std::string_view symbols,
             std::vector<std::string> marks) {
  constexpr std::size_t steps = 60;
  Key key{std::move(name), {}, std::move(marks)};
  for (std::size_t i = 0; i < steps; ++i) {
    key.cells.push_back(
        {along(ramp, static_cast<double>(i) / (steps - 1)), symbols[i * symbols.size() / steps]});
  }
  return key;
}

std::string outcome_of(const Route& route) {
  if (route.status == Status::limit_reached) return "the search hit its budget";
  if (route.status == Status::start_blocked) return "no route: the start is blocked";
  if (route.status == Status::goal_blocked) return "no route: the goal is blocked";
  if (route.status == Status::unreachable) return "no route";
  return fmt::format("{}{} move{}", route.found() ? "" : "a partial route of ", route.moves,
                     route.moves == 1 ? "" : "s");
}

std::string count_of(const Routes* routes) {
  if (!routes || !routes->route().found()) return "";
  if (routes->status() == Status::limit_reached) return "; counting hit its budget";
  constexpr std::size_t most_digits = 15;
  const std::string& digits = routes->count();
  if (digits.size() > most_digits) {
    return fmt::format("; about {}.{}e{} cheapest routes", digits[0], digits.substr(1, 2),
                       digits.size() - 1);
  }
  return fmt::format("; {} cheapest route{}", digits, digits == "1" ? "" : "s");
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

std::size_t longest_text(const std::vector<Tick>& ticks) {
  std::size_t longest = 0;
  for (const Tick& tick : ticks) longest = std::max(longest, tick.text.size());
  return longest;
}

std::size_t longest_note(const Chart& chart) {
  std::size_t longest = 0;
  for (const std::string& note : chart.notes) longest = std::max(longest, note.size());
  return longest;
}

std::string render(const Chart& chart, const PictureOptions& options) {
  if (options.format == PictureFormat::svg) return to_svg(lay_out(chart));
  if (options.format == PictureFormat::png) return to_png(rasterise(lay_out(chart)));
  return to_terminal(chart, options.columns, options.format == PictureFormat::colour_text);
}

}  // namespace pictures
}  // namespace leaper
