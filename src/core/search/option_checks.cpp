#include "search/option_checks.hpp"

#include <fmt/format.h>

#include "exact/known_pieces.hpp"
#include "leaper/error.hpp"

namespace leaper::inline search {

void check_options(const SearchOptions& options, const Moves& moves, bool has_equal_steps) {
  if (options.max_expanded.value_or(0) < 0) {
    throw Error(fmt::format("the budget {} is negative; give 0 or more", *options.max_expanded));
  }
  if (options.algorithm == Algorithm::bfs && !has_equal_steps) {
    throw Error(
        "bfs counts moves, which here differ in cost, so it is not exact; choose auto, astar or "
        "dijkstra");
  }
  if (!options.heuristic) return;
  if (options.algorithm != Algorithm::automatic && options.algorithm != Algorithm::astar) {
    throw Error(fmt::format("{} takes no heuristic; choose astar, or leave the heuristic out",
                            to_string(options.algorithm)));
  }
  const Heuristic::Kind kind = options.heuristic->kind();
  if ((kind == Heuristic::Kind::manhattan3 || kind == Heuristic::Kind::bound) &&
      !is_knight(moves)) {
    throw Error(fmt::format(
        "the heuristic {} is proved for the knight only; for {}, choose exact, zero or a formula",
        options.heuristic->name(), to_string(moves)));
  }
}

}  // namespace leaper::inline search
