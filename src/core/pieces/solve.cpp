#include <numbers>
#include <utility>

#include "board/cost.hpp"
#include "board/footprint.hpp"
#include "engines/states/rule_search.hpp"
#include "exact/direct_route.hpp"
#include "exact/known_pieces.hpp"
#include "exact/lattice.hpp"
#include "leaper/board.hpp"
#include "leaper/error.hpp"
#include "leaper/knight.hpp"
#include "pieces/board_search.hpp"
#include "pieces/other_pieces.hpp"
#include "search/method_choice.hpp"
#include "search/option_checks.hpp"
#include "search/stopwatch.hpp"

namespace leaper {
namespace {

void check_board_options(const Moves& moves, const SearchOptions& options) {
  refuse_any_angle(moves, "a board", "choose octile moves, or search a map");
  refuse_footprint(moves, "a board");
  if (!moves.is_leaper()) states::check_rule_options(moves, false, true, options);
  if (options.algorithm == Algorithm::jps) {
    throw Error("jps needs a map; on a board, choose auto or another algorithm");
  }
  if (options.fewest_turns || options.closest) {
    throw Error("fewest turns and the closest square need a map; on a board, leave them out");
  }
  if (options.smooth)
    throw Error("--smooth needs a map; on a board, leave it out").naming({"smooth"});
  if (options.step_out)
    throw Error("--step-out needs a map; on a board, leave it out").naming({"step-out"});
  check_options(options, moves, !moves.is_octile());
}

/// The commonest query of all needs no route.
bool is_plain_knight_distance(const Board& board, const Moves& moves,
                              const SearchOptions& options) {
  return !options.path && options.algorithm == Algorithm::automatic && !options.heuristic &&
         options.weight == 1 && !options.observer && !board.is_bounded() && !board.has_blocked() &&
         is_knight(moves);
}

Route without_search(Status status, Path path = {}) {
  return {.status = status, .path = std::move(path), .algorithm = "formula", .engine = "formula"};
}

Route find_route(const Board& board, const Moves& moves, Square from, Square to,
                 const SearchOptions& options) {
  if (!board.is_open(from)) return without_search(Status::start_blocked);
  if (!board.is_open(to)) return without_search(Status::goal_blocked);
  if (!moves.is_leaper()) return pieces::solve_other_piece(board, moves, from, to, options);
  if (!Lattice(moves).contains(to.x - from.x, to.y - from.y)) {
    return without_search(Status::unreachable);
  }

  const bool automatic = options.algorithm == Algorithm::automatic;
  if (automatic && !options.heuristic && !options.observer) {
    if (std::optional<Path> path = direct_route(board, moves, from, to)) {
      const Status status = path->empty() ? Status::unreachable : Status::found;
      return without_search(status, std::move(*path));
    }
  }
  const Algorithm algorithm = automatic ? Algorithm::astar : options.algorithm;
  Route route = pieces::search_board(board, moves, {from, to}, algorithm, options);
  route.algorithm = to_string(algorithm);
  return route;
}

double length_of(const Path& path, const Moves& moves) {
  std::int64_t diagonals = 0;
  if (moves.is_octile()) {
    for (const Leg leg : path.legs()) diagonals += is_unit_diagonal(leg.step) ? leg.count : 0;
  }
  return static_cast<double>(path.size() - 1 - diagonals) +
         static_cast<double>(diagonals) * std::numbers::sqrt2;
}

}  // namespace

Route solve(const Board& board, const Moves& moves, Square from, Square to,
            const SearchOptions& options) {
  board.check(from, "start");
  board.check(to, "goal");
  check_board_options(moves, options);

  const Stopwatch stopwatch;
  if (is_plain_knight_distance(board, moves, options)) {
    const std::int64_t distance = knight_distance(from, to);
    return {.status = Status::found,
            .cost = static_cast<double>(distance),
            .moves = distance,
            .algorithm = "formula",
            .seconds = stopwatch.seconds(),
            .engine = "formula"};
  }
  const bool is_plain = is_plain_choice(options);
  Route route = is_plain ? find_route(board, moves, from, to, options)
                         : find_route(board, moves, from, to, resolve_options(options, moves));
  if (route.found()) {
    route.moves = route.path.size() - 1;
    route.cost = length_of(route.path, moves);
  }
  if (!options.path) route.path = {};
  route.seconds = stopwatch.seconds();
  if (is_plain) return route;

  record_choice(route, options, moves);
  check_cheapest(route, options,
                 [&](const SearchOptions& exact) { return solve(board, moves, from, to, exact); });
  return route;
}

}  // namespace leaper
