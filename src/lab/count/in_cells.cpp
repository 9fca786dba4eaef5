#include <algorithm>

#include "count/route_graph.hpp"
#include "leaper/thin_walls.hpp"

namespace leaper {

// A passage joins two cells and nothing else, so the lattice and the cells have the same routes.
Routes routes_in_cells(const Routes& routes) {
  const counting::RouteGraph& lattice = routes.data_->kept_graph();
  auto cells = std::make_shared<Routes::Data>(
      Routes::Data{route_in_cells(routes.route()), routes.status(), routes.count(),
                   std::min<std::int64_t>(routes.squares_on_routes(), 0)});
  counting::RouteGraph& graph = cells->graph.emplace(lattice.piece());

  lattice.for_each_square([&](Square square) {
    if (!is_cell(square)) return;
    ++cells->squares;
    const Square cell = cell_of_square(square);
    for (auto way = lattice.next_step(square); way; way = lattice.next_step(square, *way + 1)) {
      graph.add_move(cell, cell + lattice.piece().steps()[*way]);
    }
  });
  const auto cells_of = [](std::vector<Square> ends) {
    std::transform(ends.begin(), ends.end(), ends.begin(), cell_of_square);
    return ends;
  };
  graph.set_ends(cells_of(lattice.starts()), cells_of(lattice.goals()));
  return Routes(std::move(cells));
}

}  // namespace leaper
