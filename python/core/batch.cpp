// Arrays of queries on a map or a board.

#include "columns.hpp"

namespace leaper::python {
namespace {

nb::dict solve_many_on_map(const SharedMap& shared, const SquareArray& starts,
                           const SquareArray& goals, nb::handle threads, const nb::dict& keywords) {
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
  return cost_matrix(*map, points, goals, [&](auto& rows, auto& columns, const Poll& poll) {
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

}  // namespace

nb::dict solve_all(std::span<const Query> queries, Request& request, const SolveMany& solve) {
  std::vector<std::uint8_t> status;
  std::vector<double> cost;
  std::vector<std::int64_t> moves;
  std::vector<std::int64_t> expanded;
  std::vector<std::int64_t> generated;
  std::vector<double> seconds;
  std::vector<Path> paths;
  request.run([&](const SearchOptions& options) {
    constexpr std::size_t slice_size = 1 << 14;
    for (std::size_t done = 0; done < queries.size(); done += slice_size) {
      const auto slice = queries.subspan(done, std::min(slice_size, queries.size() - done));
      for (Route& route : solve(slice, options)) {
        status.push_back(static_cast<std::uint8_t>(route.status));
        cost.push_back(route.cost);
        moves.push_back(route.moves);
        expanded.push_back(route.expanded);
        generated.push_back(route.generated);
        seconds.push_back(route.seconds);
        if (options.path) paths.push_back(std::move(route.path));
      }
    }
  });

  nb::list statuses;
  for (int code = 0; code <= static_cast<int>(Status::searching); ++code)
    statuses.append(to_string(static_cast<Status>(code)));
  nb::list path_arrays;
  for (const Path& path : paths) {
    check_signals();
    request.coordinates.check_length(path);
    path_arrays.append(request.coordinates.to_rows(path.squares()));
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
  module.def("solve_many", solve_many_on_map);
  module.def("solve_many", solve_many_on_board);
  module.def("matrix", matrix_on_map, "grid"_a, "points"_a, "goals"_a.none(), "threads"_a,
             "options"_a);
  module.def("to_squares", to_square_array, "place"_a.none(), "squares"_a.none(), "role"_a);
}

}  // namespace leaper::python
