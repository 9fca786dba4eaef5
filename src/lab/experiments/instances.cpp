#include "experiments/instances.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <limits>

#include "exact/known_pieces.hpp"
#include "exact/lattice.hpp"
#include "leaper/board.hpp"
#include "leaper/error.hpp"

namespace leaper::lab {
namespace {

Moves piece_for(const ExperimentOptions& options) {
  if (options.map != nullptr) return options.moves.value_or(options.map->moves);
  return options.moves.value_or(options.maze ? Moves::orthogonal() : Moves::knight());
}

void check_range(std::int64_t range, const Moves& moves) {
  require_leaper(moves, "the experiment");
  if (range < 1 || range > Board::max_coordinate)
    throw Error(fmt::format("cannot draw targets in a range of {}; give from 1 to 10^18", range));
  if (const std::int64_t spacing = Lattice(moves).spacing(); range < spacing) {
    throw Error(fmt::format("the piece {} reaches no target within {}; give a range of {} or more",
                            to_string(moves), range, spacing));
  }
}

}  // namespace

Instances::Instances(const ExperimentOptions& options)
    : options_(options), moves_(piece_for(options)), random_(options.seed) {
  refuse_any_angle(moves_, "an experiment");
  if (options.map != nullptr && options.maze)
    throw Error("an experiment runs on a map or on new mazes; leave out one").naming({"maze"});
  if (options.map != nullptr) {
    solver_.emplace(MapView(*options.map, moves_));
  } else if (!options.maze) {
    check_range(options.range, moves_);
  }
}

void Instances::draw_next() {
  cheapest_.reset();
  if (options_.map == nullptr && !options_.maze) {
    query_ = {{0, 0}, draw_target()};
    return;
  }
  constexpr int most_tries = 1000;
  for (int tries = 0; tries < most_tries; ++tries, cheapest_.reset()) {
    if (options_.maze) {
      draw_maze();
    } else {
      query_ = {draw_open_square(), draw_open_square()};
    }
    if (cheapest().moves > 0) return;
    if (options_.poll) options_.poll();
  }
  throw Error(
      fmt::format("{} moves joined none of {} random pairs of squares; choose another piece or map",
                  to_string(moves_), most_tries));
}

Route Instances::solve(const SearchOptions& options) {
  return solver_ ? solver_->solve(query_.from, query_.to, options)
                 : leaper::solve(Board(), moves_, query_.from, query_.to, options);
}

const Route& Instances::cheapest() {
  if (!cheapest_) cheapest_ = solve({.path = false, .poll = options_.poll});
  return *cheapest_;
}

/// Every reachable square in range but 0,0 is as likely.
Square Instances::draw_target() {
  const Lattice lattice(moves_);
  const std::int64_t most = options_.range / lattice.spacing();
  while (true) {
    const std::int64_t x = random_.between(-most, most) * lattice.spacing();
    const std::int64_t y = random_.between(-most, most) * lattice.spacing();
    if ((x != 0 || y != 0) && lattice.contains(x, y)) return {x, y};
  }
}

Square Instances::draw_open_square() {
  const Grid& grid = options_.map->grid;
  for (int tries = 0; tries < 1'000'000; ++tries) {
    const Square square{random_.below(grid.width()), random_.below(grid.height())};
    if (grid.is_open(square)) return square;
  }
  throw Error("the map has too few open squares to draw ends from; choose another");
}

void Instances::draw_maze() {
  const auto seed =
      static_cast<std::uint64_t>(random_.below(std::numeric_limits<std::int64_t>::max()));
  solver_.reset();
  const Map& maze =
      maze_.emplace(generate_map(options_.maze.value_or(MazeKind::perfect), options_.size.width,
                                 options_.size.height, {.seed = seed, .ends = MazeEnds::random}));
  solver_.emplace(MapView(maze, moves_));
  query_ = {maze.starts.front(), maze.goals.front()};
}

}  // namespace leaper::lab
