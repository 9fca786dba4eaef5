#include "pieces/board_search.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "pieces/board_space.hpp"
#include "pieces/budget.hpp"
#include "pieces/estimates.hpp"
#include "pieces/hashed_store.hpp"
#include "pieces/layered_frontier.hpp"
#include "pieces/methods.hpp"
#include "pieces/walls.hpp"
#include "search/method_choice.hpp"

namespace leaper::pieces {
namespace {

/// The test passes over all the blocked squares, so it waits until the search has cost about as
/// much.
DisconnectionTest test_for(const Board& board, const Moves& moves, Query query,
                           const SearchOptions& options, const Budget& budget) {
  const std::int64_t patience = std::min<std::int64_t>(2048 + 8 * board.blocked_count(), 1 << 17);
  return {[&board, &moves, &options, query] {
            return are_disconnected(board, moves, query.from, query.to, options.max_expanded,
                                    options.poll);
          },
          budget.expansions_for(patience)};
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

  const Budget budget(moves, options.max_expanded, Estimate::unit != 1);
  const auto bytes = [&] { return peak_bytes(search, store); };
  Route route{.status = run_within(budget, search, bytes, options.poll,
                                   test_for(board, moves, query, options, budget)),
              .expanded = search.expanded(),
              .generated = search.generated(),
              .peak_frontier = search.peak_frontier(),
              .engine = "loop"};
  if (route.found()) route.path = path_through(search.route());
  return route;
}

Route search_by_method(const Board& board, const Moves& moves, Query query,
                       const SearchOptions& options) {
  constexpr WideCost unit = FixedPointEstimate::unit;
  const BoardSpace<WideCost> space{board, moves.steps(), query.to, unit,
                                   moves.is_octile() ? diagonal_length : unit};
  // On a board, every step can be taken back at the same cost.
  const auto steps = [&](Square square, std::vector<GenericGraph::Edge>& list) {
    space.for_each_successor(square, [&](Square next, WideCost cost) {
      list.push_back({next, cost});
    });
  };
  const auto in_moves = [](WideCost cost) { return static_cast<double>(cost) / straight_length; };
  GenericGraph graph{{query.from}, {query.to}, steps, steps, nullptr, in_moves};

  const Heuristic heuristic = options.heuristic.value_or(Heuristic::exact());
  std::optional<IntegerEstimate> whole;
  if (heuristic.kind() == Heuristic::Kind::custom || moves.is_octile()) {
    graph.estimate = FixedPointEstimate(heuristic, query.to);
  } else if (takes_heuristic(options.algorithm)) {
    graph.estimate = [&in_whole_moves = whole.emplace(heuristic.kind(), moves, query)](
                         Square square) { return unit * in_whole_moves(square); };
  }

  // Where there is no edge to turn it back, depth-first search would run on until memory is full.
  constexpr std::int64_t deepest_without_edges = 100'000;
  std::optional<std::int64_t> most = options.max_expanded;
  if (!most && options.algorithm == Algorithm::dfs && !board.is_bounded())
    most = deepest_without_edges;
  const Budget budget(moves, most, true);
  return run_method(graph, moves, options, budget, test_for(board, moves, query, options, budget));
}

}  // namespace

Route search_board(const Board& board, const Moves& moves, Query query, Algorithm algorithm,
                   const SearchOptions& options) {
  if (is_textbook_method(algorithm)) return search_by_method(board, moves, query, options);
  const Heuristic usual = algorithm == Algorithm::astar ? Heuristic::exact() : Heuristic::zero();
  const Heuristic& heuristic = options.heuristic ? *options.heuristic : usual;
  if (heuristic.kind() == Heuristic::Kind::custom || moves.is_octile()) {
    return search_with(FixedPointEstimate(heuristic, query.to),
                       PriorityFrontier<Square, WideCost>(options.ties), board, moves, query,
                       options);
  }
  // With no heuristic and the oldest first, the layers are the queue of a breadth-first search.
  const Ties ties = algorithm == Algorithm::bfs ? Ties::oldest : options.ties;
  return search_with(IntegerEstimate(heuristic.kind(), moves, query), LayeredFrontier(ties), board,
                     moves, query, options);
}

}  // namespace leaper::pieces
