#include "pieces/methods.hpp"

#include <algorithm>
#include <utility>

#include "leaper/bidirectional.hpp"
#include "leaper/iterative_deepening.hpp"
#include "pieces/board_space.hpp"
#include "pieces/hashed_store.hpp"
#include "search/method_choice.hpp"

namespace leaper::pieces {
namespace {

/// A graph as a search's space, estimate and observer.
struct GraphView {
  using Node = Square;
  using Cost = WideCost;

  const GenericGraph& graph;
  const SearchOptions& options;
  std::vector<GenericGraph::Edge>& edges;

  bool is_goal(Square square) const {
    return std::binary_search(graph.goals.begin(), graph.goals.end(), square);
  }
  void for_each_successor(Square square, auto visit) const {
    for (const auto& [next, cost] : list(graph.successors, square)) visit(next, cost);
  }
  void for_each_predecessor(Square square, auto visit) const {
    for (const auto& [before, cost] : list(graph.predecessors, square)) visit(before, cost);
  }
  const std::vector<GenericGraph::Edge>& list(const GenericGraph::Edges& add, Square square) const {
    edges.clear();
    add(square, edges);
    return edges;
  }

  Cost operator()(Square square) const {
    return takes_heuristic(options.algorithm) ? graph.estimate(square) : 0;
  }

  void operator()(SearchEvent::Kind kind, Square square, Square parent, Cost g) const {
    if (!options.observer) return;
    options.observer({kind, square, parent, graph.to_double(g), graph.to_double((*this)(square))});
  }
};

}  // namespace

Route run_method(const GenericGraph& graph, const Moves& moves, const SearchOptions& options,
                 const Budget& budget, const DisconnectionTest& test) {
  using best_first::AnyRoute;
  using best_first::LifoFrontier;
  using LeastFirst = PriorityFrontier<Square, WideCost>;

  // A growing frontier has room for three times its entries.
  constexpr std::int64_t bytes_per_node = 3 * sizeof(FrontierEntry<Square, WideCost>);

  std::vector<GenericGraph::Edge> edges;
  const GraphView view{graph, options, edges};
  HashedStore<WideCost> records(tile_shift(moves));
  HashedStore<WideCost> backward_records(tile_shift(moves));

  const auto run = [&](auto search) {
    for (const Square start : graph.starts) search.add_start(start);
    const auto bytes = [&] {
      return records.peak_bytes() + backward_records.peak_bytes() +
             bytes_per_node * search.waiting();
    };
    Route route{.status = run_within(budget, search, bytes, options.poll, test),
                .algorithm = to_string(options.algorithm),
                .expanded = search.expanded(),
                .generated = search.generated(),
                .peak_frontier = search.peak_frontier(),
                .engine = "methods"};
    if (!route.found()) return route;
    route.path = path_through(search.route());
    route.moves = route.path.size() - 1;
    route.cost = graph.to_double(search.cost());
    return route;
  };

  switch (options.algorithm) {
    case Algorithm::dfs:
      return run(
          BestFirst(view, view, LifoFrontier<Square, WideCost>(), records, view, AnyRoute()));
    case Algorithm::greedy:
      return run(BestFirst(view, view, LeastFirst(options.ties), records, view, AnyRoute()));
    case Algorithm::idastar:
      return run(best_first::IterativeDeepening(view, view, view));
    default:
      // Taking the oldest on a tie crosses a region of free squares in the fewest moves.
      best_first::Bidirectional search(view, LeastFirst(Ties::oldest), records, backward_records,
                                       view);
      for (const Square goal : graph.goals) search.add_goal(goal);
      return run(std::move(search));
  }
}

}  // namespace leaper::pieces
