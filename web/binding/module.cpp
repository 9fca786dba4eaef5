// What the WebAssembly module exports.

#include "calls.hpp"
#include "leaper/values.hpp"

namespace leaper::web {
namespace {

// Each returns what a user typed in its usual spelling, or throws the library's message.

val parse_moves(const val& text) { return val(to_string(Moves::parse(text_of(text)))); }

val parse_heuristic(const val& text) { return val(Heuristic::parse(text_of(text)).name()); }

val parse_board_square(const val& text) {
  const Square square = place_of(text);
  Board().check(square, "square");
  return val(to_string(square));
}

val usual_corners(const val& moves) {
  return val(std::string(to_string(Moves::parse(text_of(moves)).corner_cutting())));
}

val solve_maze(MazeSolver& solver, const val& request) {
  return or_error([&] { return solver.solve(request); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(leaper) {
  using emscripten::function;
  emscripten::class_<MazeSolver>("MazeSolver").constructor<>().function("solve", &solve_maze);
  function("solveBoard", &guarded<solve_board>);
  function("countMaze", &guarded<count_maze>);
  function("countBoard", &guarded<count_board>);
  function("explain", &guarded<explain_board>);
  function("distances", &guarded<board_distances>);
  function("readBytes", &guarded<read_bytes>);
  function("readPixels", &guarded<read_pixels>);
  function("writeText", &guarded<write_text>);
  function("generate", &guarded<generate>);
  function("checkFormula", &guarded<check_formula>);
  function("proveFormula", &guarded<prove_formula>);
  function("experiment", &guarded<experiment>);
  function("usualCorners", &guarded<usual_corners>);
  function("parseMoves", &guarded<parse_moves>);
  function("parseHeuristic", &guarded<parse_heuristic>);
  function("parsePlace", &guarded<parse_board_square>);
}

}  // namespace leaper::web
