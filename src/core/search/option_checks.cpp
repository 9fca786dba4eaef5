#include "search/option_checks.hpp"

#include <fmt/format.h>

#include "exact/known_pieces.hpp"
#include "leaper/error.hpp"
#include "search/method_choice.hpp"

namespace leaper::inline search {
namespace {

void check_weight(const SearchOptions& options) {
  if (options.weight == 1) return;
  const bool is_in_range = options.weight >= 0 && options.weight <= SearchOptions::max_weight;
  if (!is_in_range) {
    throw Error(
        fmt::format("cannot use a weight of {}; give --weight from 0 to 10^9", options.weight))
        .naming({"weight"});
  }
  if (options.algorithm != Algorithm::automatic && options.algorithm != Algorithm::astar) {
    throw Error(fmt::format("{} takes no weight; choose astar, or leave out --weight",
                            to_string(options.algorithm)))
        .naming({"weight"});
  }
}

}  // namespace

void check_options(const SearchOptions& options, const Moves& moves, bool has_equal_steps) {
  if (options.max_expanded.value_or(0) < 0) {
    throw Error(fmt::format("the budget {} is negative; give 0 or more", *options.max_expanded));
  }
  if (options.algorithm == Algorithm::bfs && !has_equal_steps) {
    throw Error(
        "bfs counts moves, which here differ in cost, so it is not exact; choose auto, astar or "
        "dijkstra");
  }
  check_weight(options);
  if (options.fewest_turns && (is_textbook_method(options.algorithm) || options.weight > 1)) {
    throw Error(fmt::format("{} does not see every cheapest route, so it cannot find the fewest "
                            "turns; leave out --fewest-turns, or choose auto or astar",
                            options.weight > 1 ? "weighted A*" : to_string(options.algorithm)))
        .naming({"fewest-turns"});
  }
  if (!options.heuristic) return;
  if (options.algorithm != Algorithm::automatic && !takes_heuristic(options.algorithm)) {
    throw Error(fmt::format(
        "{} takes no heuristic; choose astar, greedy or idastar, or leave the heuristic out",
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
