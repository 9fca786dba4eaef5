#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "leaper/error.hpp"
#include "pictures/captions.hpp"
#include "pictures/explored.hpp"
#include "pictures/page.hpp"

namespace leaper {

PictureFormat picture_format(const std::filesystem::path& file) {
  std::string extension = file.extension().string();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  if (extension == ".svg") return PictureFormat::svg;
  if (extension == ".png") return PictureFormat::png;
  if (extension == ".pdf") return PictureFormat::pdf;
  if (extension == ".gif") return PictureFormat::gif;
  throw Error("unknown kind of picture; end the name in .svg, .png, .pdf or .gif", {file.string()});
}

namespace pictures {
namespace {

/// Shades the cells that lie on a cheapest route, and returns which those are.
std::vector<bool> shade_routes(Chart& chart, const Routes* routes) {
  constexpr Look on_a_route{palette::on_a_route, 'x'};
  std::vector<bool> shaded(chart.cells.size());
  if (!routes || routes->squares_on_routes() <= 0) return shaded;
  routes->for_each_square([&](Square square) {
    if (!chart.view.region().contains(square)) return;
    const std::size_t cell = chart.view.index_of(chart.view.place_of(square));
    if (!shaded[cell]) chart.cells[cell] = tinted(chart.cells[cell], on_a_route);
    shaded[cell] = true;
  });
  chart.legend.push_back({"on a cheapest route", {on_a_route}});
  return shaded;
}

/// Shades each cell by when it was first expanded, unless it is shaded already.
void shade_explored(Chart& chart, const Explored::Data& search, const std::vector<bool>& shaded) {
  std::vector<float> times(chart.cells.size(), Explored::Data::never);
  search.for_each_cell(chart.view, [&](std::size_t cell, const Explored::Data::Block& block) {
    times[cell] = std::min(times[cell], block.expanded);
  });
  for (std::size_t cell = 0; cell < times.size(); ++cell) {
    if (times[cell] == Explored::Data::never || shaded[cell]) continue;
    chart.cells[cell] = tinted(chart.cells[cell], {search.colour_at(times[cell]), 'o'});
  }
  chart.legend.push_back(scale_entry("explored", palette::explored, "o", {"first", "last"}));
}

}  // namespace

std::string render(Chart chart, const Route& route, const PictureOptions& options) {
  const bool shows_search = options.explored != nullptr && options.explored->size() > 0;
  const bool is_animated = shows_search && options.format == PictureFormat::gif;
  const std::vector<Look> before = is_animated ? chart.cells : std::vector<Look>{};
  const std::vector<bool> shaded = shade_routes(chart, options.routes);
  if (shows_search) {
    shade_explored(chart, options.explored->data(), shaded);
    chart.method = fmt::format("{}: {} expanded, {} generated", method_name(route), route.expanded,
                               route.generated);
  }
  return is_animated ? animate_search(std::move(chart), before, route, *options.explored)
                     : render(chart, options);
}

std::string render(const Chart& chart, const PictureOptions& options) {
  if (options.format == PictureFormat::svg) return to_svg(lay_out(chart));
  if (options.format == PictureFormat::png) return to_png(lay_out(chart));
  if (options.format == PictureFormat::pdf) return to_pdf(lay_out(chart));
  if (options.format == PictureFormat::gif)
    return chart.route.waypoints.size() > 1 ? animate_straight_route(chart) : animate(chart, 0, {});
  return to_terminal(chart, options.columns, options.format == PictureFormat::colour_text);
}

}  // namespace pictures
}  // namespace leaper
