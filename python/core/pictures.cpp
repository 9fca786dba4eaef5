#include <algorithm>
#include <array>
#include <functional>

#include "bindings.hpp"
#include "leaper/output_file.hpp"

namespace leaper::python {
namespace {

/// In the order of PictureFormat.
constexpr std::array<std::string_view, 5> picture_formats{"svg", "png", "pdf", "gif", "text"};

/// A route as this map measures it. It may come from another map, or from an old pickle in squares.
Route as_measured_on(const Map& map, const Piece& piece, Route route) {
  for (const Square square : route.path) check_place(map, square, "route's square");
  for (const Point point : route.line) {
    const bool is_on_map = point.x <= static_cast<double>(map.grid.width()) - 0.5 &&
                           point.y <= static_cast<double>(map.grid.height()) - 0.5;
    if (!is_on_map) throw Error("this route leaves the map; draw it on the map that it came from");
  }
  const Units units = piece.view(map).units();
  if (units.scale != route.units.scale) route.cost = units.cost(route.cost / route.units.cost(1));
  route.units = units;
  return route;
}

template <class Shared>
nb::bytes draw_route(const Shared& shared, const Answer* given, std::string_view format,
                     int columns) {
  if (format == "gif")
    throw Error("an animation shows a search or a field; draw it with draw_search() or field()");
  const auto place = shared.snapshot();
  const Answer none{};
  const Answer& route = given ? *given : none;
  const Piece piece{.moves = route.piece, .footprint = route.footprint};
  const PictureOptions options = picture_options(format, columns);
  return to_bytes(without_gil([&] {
    if constexpr (std::is_same_v<Shared, SharedBoard>) {
      check_place(*place, route.query.from, "start");
      check_place(*place, route.query.to, "goal");
      return draw_on(*place, piece, route.query, route, options);
    } else {
      return draw_on(*place, piece, {}, as_measured_on(*place, piece, route), options);
    }
  }));
}

/// Runs a search, and draws it with the squares that it explored.
template <class Shared>
nb::bytes draw_search(const Shared& shared, nb::handle start, nb::handle goal,
                      const nb::dict& keywords, std::string_view format, int columns) {
  const auto place = shared.snapshot();
  Request request(keywords, Coordinates::of(*place));
  const Ends ends(*place, start, goal);
  if (request.options.observer) throw Error("a drawn search takes no observer; use solve()");
  Explored explored;
  request.options.observer = std::ref(explored);
  PictureOptions picture = picture_options(format, columns);
  picture.explored = &explored;
  return to_bytes(request.run([&](const SearchOptions& options) {
    const Moves moves = request.piece.on(*place);
    if constexpr (std::is_same_v<Shared, SharedBoard>) {
      const Route route = solve(*place, moves, ends.starts[0], ends.goals[0], options);
      return draw(*place, moves, ends.query(), route, picture);
    } else {
      const MapView view(*place, moves);
      return draw(view, Solver(view).solve(ends.starts, ends.goals, options), picture);
    }
  }));
}

template <class Shared>
void bind_pictures_of(nb::module_& module) {
  module.def("draw_route", draw_route<Shared>, "place"_a, "route"_a.none(), "format"_a,
             "columns"_a);
  module.def("draw_search", draw_search<Shared>, "place"_a, "start"_a.none(), "goal"_a.none(),
             "options"_a, "format"_a, "columns"_a);
}

}  // namespace

PictureOptions picture_options(std::string_view format, int columns) {
  const auto* const found = std::find(picture_formats.begin(), picture_formats.end(), format);
  if (found == picture_formats.end()) throw Error("there is no such format of picture");
  return {.format = static_cast<PictureFormat>(found - picture_formats.begin()),
          .columns = columns};
}

void bind_pictures(nb::module_& module) {
  bind_pictures_of<SharedMap>(module);
  bind_pictures_of<SharedBoard>(module);
  module.def("picture_format", [](const std::filesystem::path& file) {
    return picture_formats.at(static_cast<std::size_t>(picture_format(file)));
  });
  module.def("write_file", [](const std::filesystem::path& file, const nb::bytes& bytes,
                              const std::vector<std::filesystem::path>& inputs) {
    const std::string_view content = view_of(bytes);
    const WithoutGil released;
    check_not_an_input(file, inputs);
    write_file(file, content);
  });
}

}  // namespace leaper::python
