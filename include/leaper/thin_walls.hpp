#pragma once

#include <optional>
#include <span>

#include "leaper/map.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"

// A thin-wall drawing of w by h cells is read as a lattice of 2w + 1 by 2h + 1 squares: the cells,
// the walls or passages between them, and the posts. Each open square costs 0.5, so a Solver or a
// Field with orthogonal moves gives costs in cells, and draw() shows cells. The map's ends and a
// solver's routes are in squares; these calls go between the two.

namespace leaper {

constexpr Square square_of_cell(Square cell) { return {2 * cell.x + 1, 2 * cell.y + 1}; }
constexpr Square cell_of_square(Square square) { return {square.x / 2, square.y / 2}; }
constexpr bool is_cell(Square square) { return square.x % 2 == 1 && square.y % 2 == 1; }

/// The cells alone, with the ends among them, and without the walls between them.
Map map_of_cells(const Map& lattice);

/// Throws unless the moves are orthogonal, as no others keep to the cells.
void check_cell_moves(const Moves& moves);
/// For a search of the lattice, from options whose heuristic and observer count cells.
SearchOptions options_on_lattice(SearchOptions options);
/// Nothing for an event between two cells.
std::optional<SearchEvent> event_in_cells(SearchEvent event);

/// The path and the number of moves. The counts of nodes stay those of the lattice.
Route route_in_cells(Route route);
Route route_on_lattice(Route route);

}  // namespace leaper
