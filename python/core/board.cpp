#include "bindings.hpp"
#include "leaper/knight.hpp"

namespace leaper::python {
namespace {

constexpr const char* board_solve_doc = R"(Find a cheapest route from start to goal.

A square is (x, y), or a chess name: 'a1' is (0, 0). The piece is the knight unless `moves` says
otherwise. The other options are those of Grid.solve, except for corner_cutting, step_cost,
footprint, fewest_turns, closest, smooth and step_out. A search that runs out of budget has the
status 'limit-reached'.)";

nb::object solve_on_board(nb::pointer_and_handle<SharedBoard> self, nb::handle start,
                          nb::handle goal, const nb::kwargs& keywords) {
  const auto board = self.p->snapshot();
  Request request(keywords, Coordinates::of(*board));
  const Ends ends(*board, start, goal);
  Route route = request.run([&](const SearchOptions& options) {
    return solve(*board, request.piece.on(*board), ends.starts[0], ends.goals[0], options);
  });
  return to_python(std::move(route), request, ends, self.h);
}

void set_open_on_board(SharedBoard& board, nb::handle given, bool open) {
  const std::vector<Square> squares = squares_on(*board.snapshot(), {given, "square"});
  for (const Square square : squares) board.edit().set_open(square, open);
}

std::string explain_on_board(const SharedBoard& shared, nb::handle start, nb::handle goal,
                             nb::handle piece) {
  const auto board = shared.snapshot();
  const Query query = Ends(*board, start, goal).query();
  const Moves moves = Moves::parse(Value{piece, "moves"}.moves());
  return without_gil([&] { return explain(*board, moves, query.from, query.to); });
}

}  // namespace

void bind_board(nb::module_& module) {
  nb::class_<SharedBoard>(module, "Board")
      .def(
          "__init__",
          [](SharedBoard* board, nb::handle width, nb::handle height) {
            if (width.is_none() && height.is_none()) return void(new (board) SharedBoard(Board()));
            new (board) SharedBoard(
                Board(Value{width, "width"}.integer(), Value{height, "height"}.integer()));
          },
          "width"_a.none(), "height"_a.none())
      .def(nb::init<const SharedBoard&>())
      .def("solve", solve_on_board, "start"_a, "goal"_a, "options"_a,
           nb::sig("def solve(self, start, goal, **options) -> Route"), board_solve_doc)
      .def(
          "is_open",
          [](const SharedBoard& board, nb::handle given) {
            const Square square = Coordinates::of(board.peek()).square({given, "square"});
            return board.peek().is_open(square);
          },
          "square"_a, "Whether a piece may land on the square. It is False off the board.")
      .def("set_open", set_open_on_board, "square"_a, "open"_a,
           "Open or block a square, or several, in constant time.")
      .def("_size",
           [](const SharedBoard& board) {
             return nb::make_tuple(board.peek().width(), board.peek().height());
           })
      .def("_blocked", [](const SharedBoard& board) { return board.peek().blocked(); })
      .def("_explain", explain_on_board);
}

}  // namespace leaper::python
