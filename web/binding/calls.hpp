#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>

#include "js.hpp"
#include "leaper/board.hpp"
#include "leaper/map.hpp"
#include "leaper/solver.hpp"

namespace leaper::web {

/// Keeps its solver while the map and the piece stay the same, so that dragging pays no set-up.
class MazeSolver {
 public:
  val solve(const val& request);

 private:
  std::string identity_;
  std::optional<Map> map_;
  std::optional<Solver> solver_;
};

inline Square seen_from(Square origin, Square square) {
  return {square.x - origin.x, square.y - origin.y};
}

inline std::int64_t rings_apart(Square a, Square b) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// It keeps a worker within the 2 GiB that it may address.
inline std::int64_t board_budget(const Moves& moves) {
  return 8'000'000 / static_cast<std::int64_t>(moves.steps().size());
}

/// So does this, under rules and for a piece that is no leaper.
constexpr std::int64_t max_states = 5'000'000;
inline bool is_plain(const Map& map) { return !map.has_rules() && map.moves.is_leaper(); }

val count_maze(const val& request);
val count_board(const val& request);
val solve_board(const val& request);
val explain_board(const val& request);
val board_distances(const val& request);
Board board_of(const val& request);

/// The map of a MazeQuery, with its ends, piece and rules.
Map map_of(const val& query);
/// The reverse: a LoadedMap. Throws for a map that the page cannot hold.
val page_map(const Map& map, std::int64_t max_squares);

val read_bytes(const val& request);
val read_pixels(const val& request);
val write_text(const val& request);
val generate(const val& request);

val check_formula(const val& request);
val prove_formula(const val& request);
val experiment(const val& request);

}  // namespace leaper::web
