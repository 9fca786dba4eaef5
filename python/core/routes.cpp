// What python/leaper/_routes.py wraps.

#include "leaper/routes.hpp"

#include "bindings.hpp"

namespace leaper::python {
namespace {

struct Counted {
  Routes routes;
  Ends ends;
  Coordinates coordinates;
  Piece piece;
};

struct CountedPaths {
  Routes::Iterator next;
  Coordinates coordinates;
};

/// Returns the Counted, and then what a pickle keeps of it.
template <class Shared>
nb::tuple count_on(nb::pointer_and_handle<Shared> shared, nb::handle start, nb::handle goal,
                   const nb::dict& keywords) {
  const auto place = shared.p->snapshot();
  const Coordinates coordinates = Coordinates::of(*place);
  Request request(keywords, coordinates);
  const Ends ends(*place, start, goal);
  const Routes routes = request.run([&](const SearchOptions& options) {
    if constexpr (std::is_same_v<Shared, SharedBoard>) {
      return count_routes(*place, request.piece.on(*place), ends.starts[0], ends.goals[0], options);
    } else {
      return count_routes(request.piece.view(*place), ends.starts, ends.goals, options);
    }
  });
  return nb::make_tuple(Counted{routes, ends, coordinates, request.piece},
                        to_python(routes.route(), request, ends, shared.h),
                        to_string(routes.status()), routes.count(), routes.squares_on_routes(),
                        coordinates.to_list(ends.starts), coordinates.to_list(ends.goals));
}

nb::object next_path(CountedPaths& paths) {
  if (paths.next == Routes::end()) throw nb::stop_iteration();
  std::vector<Square> squares = paths.next->squares();
  ++paths.next;
  return paths.coordinates.to_rows(std::move(squares));
}

/// The place is the one on which the routes were counted.
template <class Shared>
nb::bytes draw_routes(const Counted& counted, const Shared& shared, std::string_view format,
                      int columns) {
  const auto place = shared.snapshot();
  const Query query = counted.coordinates.is_board ? counted.ends.query() : Query{};
  PictureOptions options = picture_options(format, columns);
  options.routes = &counted.routes;
  return to_bytes(without_gil(
      [&] { return draw_on(*place, counted.piece, query, counted.routes.route(), options); }));
}

}  // namespace

void bind_routes(nb::module_& module) {
  nb::class_<CountedPaths>(module, "RouteIterator").def("__next__", next_path);
  nb::class_<Counted>(module, "Routes")
      .def("squares",
           [](const Counted& self) {
             return self.coordinates.to_rows(without_gil([&] { return self.routes.squares(); }));
           })
      .def(
          "contains",
          [](const Counted& self, nb::handle square) {
            return self.routes.contains(self.coordinates.square({square, "square"}));
          },
          "square"_a.none())
      .def("__iter__",
           [](const Counted& self) {
             return CountedPaths{self.routes.begin(), self.coordinates};
           })
      .def("draw", draw_routes<SharedMap>)
      .def("draw", draw_routes<SharedBoard>);
  module.def("count_routes", count_on<SharedMap>, "place"_a, "start"_a.none(), "goal"_a.none(),
             "options"_a);
  module.def("count_routes", count_on<SharedBoard>, "place"_a, "start"_a.none(), "goal"_a.none(),
             "options"_a);
}

}  // namespace leaper::python
