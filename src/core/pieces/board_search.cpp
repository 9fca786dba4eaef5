#include "pieces/board_search.hpp"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "pieces/board_space.hpp"
#include "pieces/budget.hpp"
#include "pieces/estimates.hpp"
#include "pieces/hashed_store.hpp"
#include "pieces/layered_frontier.hpp"
#include "pieces/walls.hpp"

namespace leaper::pieces {
namespace {

Path path_through(const std::vector<Square>& squares) {
  Path path(squares.front());
  for (std::size_t i = 1; i < squares.size(); ++i) {
    path.append({static_cast<int>(squares[i].x - squares[i - 1].x),
                 static_cast<int>(squares[i].y - squares[i - 1].y)});
  }
  return path;
}

/// Searches until the budget is spent or `pause` nodes have been expanded.
template <class Search, class Store>
Status run_within(const Budget& budget, std::int64_t pause, Search& search, const Store& store,
                  const Poll& poll) {
  for (;;) {
    const std::int64_t grant = std::min(budget.grant(search.expanded(), peak_bytes(search, store)),
                                        pause - search.expanded());
    const Status status = search.run(search.expanded() + grant);
    if (status != Status::limit_reached || grant == 0) return status;
    if (poll) poll();
  }
}

template <class Estimate, class Frontier>
Route search_with(const Estimate& estimate, Frontier frontier, const Board& board,
                  const Moves& moves, Query query, const SearchOptions& options) {
  using Cost = decltype(estimate(query.from));
  const Cost diagonal = moves.is_octile() ? diagonal_length : Estimate::unit;
  const auto observe = [&](SearchEvent::Kind kind, Square square, Square parent, Cost g) {
    if (!options.observer) return;
    const double moves_so_far = static_cast<double>(g) / static_cast<double>(Estimate::unit);
    options.observer({kind, square, parent, moves_so_far, estimate.in_moves(square)});
  };
  HashedStore<Cost> store(tile_shift(moves));
  BestFirst search(
      BoardSpace<Cost>{board, moves.steps(), query.to, Estimate::unit, diagonal},
      [&](Square square) { return estimate(square); }, std::move(frontier), store, observe);
  search.add_start(query.from);

  // A search never ends if the goal is walled in. Finding that out means a pass over the blocked
  // squares, so it waits until the search has cost about as much.
  const Budget budget(moves, options.max_expanded, Estimate::unit != 1);
  const std::int64_t patience = std::min<std::int64_t>(2048 + 8 * board.blocked_count(), 1 << 17);
  Route route;
  route.status = run_within(budget, budget.expansions_for(patience), search, store, options.poll);
  if (route.status == Status::limit_reached) {
    route.status =
        are_disconnected(board, moves, query.from, query.to, options.max_expanded, options.poll)
            ? Status::unreachable
            : run_within(budget, std::numeric_limits<std::int64_t>::max(), search, store,
                         options.poll);
  }
  if (route.found()) route.path = path_through(search.route_to(query.to));
  route.expanded = search.expanded();
  route.generated = search.generated();
  return route;
}

}  // namespace

Route search_board(const Board& board, const Moves& moves, Query query, Algorithm algorithm,
                   const SearchOptions& options) {
  const Heuristic usual = algorithm == Algorithm::astar ? Heuristic::exact() : Heuristic::zero();
  const Heuristic& heuristic = options.heuristic ? *options.heuristic : usual;
  if (heuristic.kind() == Heuristic::Kind::custom || moves.is_octile()) {
    return search_with(FractionalEstimate(heuristic, query.to),
                       PriorityFrontier<Square, WideCost>(options.ties), board, moves, query,
                       options);
  }
  // With no heuristic and the oldest first, the layers are the queue of a breadth-first search.
  const Ties ties = algorithm == Algorithm::bfs ? Ties::oldest : options.ties;
  return search_with(WholeEstimate(heuristic.kind(), moves, query), LayeredFrontier(ties), board,
                     moves, query, options);
}

}  // namespace leaper::pieces
