// Arrays of queries on a map or a board.

#include "columns.hpp"
#include "leaper/line_of_sight.hpp"

namespace leaper::python {
namespace {

template <class Array>
nb::dict solve_many_on_map(const SharedMap& shared, const Array& starts, const Array& goals,
                           nb::handle threads, const nb::dict& keywords) {
  const auto map = shared.snapshot();
  Request request(keywords, Coordinates::of(*map));
  const int count = thread_count(threads, request.calls_python);
  BorrowedSolvers solvers(*map, request.piece);
  return solve_all(checked_queries(*map, starts, goals), request, [&](auto slice, auto& options) {
    return solvers.batch(count).solve(slice, options);
  });
}

nb::dict solve_many_on_board(const SharedBoard& shared, const SquareArray& starts,
                             const SquareArray& goals, nb::handle threads,
                             const nb::dict& keywords) {
  const auto board = shared.snapshot();
  Request request(keywords, Coordinates::of(*board));
  const int count = thread_count(threads, request.calls_python);
  const Moves moves = request.piece.on(*board);
  return solve_all(checked_queries(*board, starts, goals), request, [&](auto slice, auto& options) {
    return solve_many(*board, moves, slice, options, count);
  });
}

nb::object matrix_on_map(const SharedMap& shared, nb::handle points, nb::handle goals,
                         nb::handle threads, const nb::dict& keywords) {
  const auto map = shared.snapshot();
  Piece piece;
  read_keywords(keywords, piece);
  const int count = thread_count(threads);
  BorrowedSolvers solvers(*map, piece);
  return cost_matrix(*map, solvers.is_any_angle(), points, goals,
                     [&](auto& rows, auto& columns, const Poll& poll) {
                       return solvers.batch(count).matrix(rows, columns, poll);
                     });
}

/// The squares of a map, a board or neither as plain pairs, which the package then broadcasts.
nb::object to_square_array(nb::handle place, nb::handle squares, std::string_view role) {
  Coordinates coordinates{.is_board = nb::isinstance<SharedBoard>(place)};
  if (nb::isinstance<SharedMap>(place))
    coordinates = Coordinates::of(nb::cast<const SharedMap&>(place).peek());
  return Coordinates().to_array(coordinates.squares({squares, role}));
}

/// The same for points, in the map's coordinates.
nb::object to_point_array(const SharedMap& map, nb::handle points, std::string_view role) {
  const Coordinates coordinates = Coordinates::of(map.peek());
  return coordinates.to_floats(coordinates.points({points, role}));
}

/// Nothing unless each end is a single point. One line takes too little time to release the GIL.
std::optional<bool> one_line_of_sight(const SharedMap& map, nb::handle a, nb::handle b) {
  const Coordinates coordinates = Coordinates::of(map.peek());
  const std::optional<Point> from = coordinates.as_point({a, "a"});
  const std::optional<Point> to = coordinates.as_point({b, "b"});
  if (!from || !to) return std::nullopt;
  return line_of_sight(map.peek(), *from, *to);
}

nb::object lines_of_sight(const SharedMap& shared, const PointArray& a, const PointArray& b) {
  constexpr std::size_t lines_between_polls = 256;
  const auto map = shared.snapshot();
  const std::vector<PointQuery> lines = checked_queries(*map, a, b);
  std::vector<std::uint8_t> seen(lines.size());
  without_gil([&](const Poll& poll) {
    const MapView view(*map);
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (i % lines_between_polls == 0) poll();
      seen[i] = line_of_sight(view, lines[i].from, lines[i].to) ? 1 : 0;
    }
  });
  return to_array<bool>(std::move(seen), {lines.size()});
}

}  // namespace

nb::dict solve_in_slices(std::size_t queries, Request& request, const SolveSlice& solve) {
  std::vector<std::uint8_t> status;
  std::vector<double> cost;
  std::vector<std::int64_t> moves;
  std::vector<std::int64_t> expanded;
  std::vector<std::int64_t> generated;
  std::vector<double> seconds;
  std::vector<Route> routes;
  request.run([&](const SearchOptions& options) {
    constexpr std::size_t slice_size = 1 << 14;
    for (std::size_t done = 0; done < queries; done += slice_size) {
      for (Route& route : solve(done, std::min(slice_size, queries - done), options)) {
        status.push_back(static_cast<std::uint8_t>(route.status));
        cost.push_back(route.cost);
        moves.push_back(route.moves);
        expanded.push_back(route.expanded);
        generated.push_back(route.generated);
        seconds.push_back(route.seconds);
        if (options.path) routes.push_back(std::move(route));
      }
    }
  });

  nb::list statuses;
  for (int code = 0; code <= static_cast<int>(Status::searching); ++code)
    statuses.append(to_string(static_cast<Status>(code)));
  nb::list path_arrays;
  for (const Route& route : routes) {
    check_signals();
    path_arrays.append(request.coordinates.to_path(route));
  }
  nb::dict columns;
  columns["statuses"] = statuses;
  columns["status"] = to_array(std::move(status));
  columns["cost"] = to_array(std::move(cost));
  columns["moves"] = to_array(std::move(moves));
  columns["expanded"] = to_array(std::move(expanded));
  columns["generated"] = to_array(std::move(generated));
  columns["seconds"] = to_array(std::move(seconds));
  if (request.options.path) columns["path"] = path_arrays;
  return columns;
}

void bind_batches(nb::module_& module) {
  module.def("solve_many", solve_many_on_map<SquareArray>);
  module.def("solve_many", solve_many_on_map<PointArray>);
  module.def("solve_many", solve_many_on_board);
  module.def("matrix", matrix_on_map, "grid"_a, "points"_a, "goals"_a.none(), "threads"_a,
             "options"_a);
  module.def("to_squares", to_square_array, "place"_a.none(), "squares"_a.none(), "role"_a);
  module.def("to_points", to_point_array, "map"_a, "points"_a.none(), "role"_a);
  module.def("line_of_sight", one_line_of_sight, "map"_a, "a"_a.none(), "b"_a.none());
  module.def("lines_of_sight", lines_of_sight);
}

}  // namespace leaper::python
