#pragma once

// python/leaper/_core.pyi declares what these functions define. The calls that must be quick are
// public methods of the compiled classes. The package wraps all the others.

#include "leaper/picture.hpp"
#include "leaper/route.hpp"
#include "shared.hpp"

namespace leaper::python {

using namespace nb::literals;

/// A route, with what it takes to write its squares and to draw it.
struct Answer : Route {
  Coordinates coordinates() const { return {units, levels, is_on_board}; }

  std::int64_t levels = 1;
  bool is_on_board = false;
  /// The moves and the footprint that the caller chose, if any.
  std::optional<std::string> piece{};
  std::optional<Footprint> footprint{};
  /// A picture of a board shows the ends even if there is no route.
  Query query{};
};

/// A leaper.Route, which can draw itself on `owner`.
nb::object to_python(Route route, const Request& request, const Ends& ends, nb::handle owner);

/// From a name of Picture's: "svg", "png", "pdf", "gif" or "text".
PictureOptions picture_options(std::string_view format, int columns);

inline std::string draw_on(const Map& map, const Piece& piece, Query /*query*/, const Route& route,
                           const PictureOptions& options) {
  return draw(piece.view(map), route, options);
}
inline std::string draw_on(const Board& board, const Piece& piece, Query query, const Route& route,
                           const PictureOptions& options) {
  return draw(board, piece.on(board), query, route, options);
}

/// The shape of an array with an entry for each square.
Shape shape_of(const Map& map);

void bind_route(nb::module_& module);
void bind_grid(nb::module_& module);
void bind_board(nb::module_& module);
void bind_maps(nb::module_& module);
void bind_map_state(nb::module_& module);
void bind_rasters(nb::module_& module);
void bind_batches(nb::module_& module);
void bind_field(nb::module_& module);
void bind_index(nb::module_& module);
void bind_routes(nb::module_& module);
void bind_sliced_search(nb::module_& module);
void bind_state_search(nb::module_& module);
void bind_pictures(nb::module_& module);
void bind_knight(nb::module_& module);
void bind_checks(nb::module_& module);
void bind_lab(nb::module_& module);

}  // namespace leaper::python
