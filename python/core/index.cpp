#include "leaper/index.hpp"

#include "columns.hpp"
#include "leaper/output_file.hpp"

namespace leaper::python {
namespace {

/// An index of a copy of a map, which answers only while the map equals that copy.
class WatchedIndex {
 public:
  /// `stored` is the bytes of an index, its file, or None to build one.
  WatchedIndex(nb::pointer_and_handle<SharedMap> grid, const SharedMap& copy,
               const nb::dict& keywords, nb::handle stored, nb::handle threads,
               nb::handle max_memory, nb::handle progress)
      : grid_(nb::borrow(grid.h)),
        shared_(*grid.p),
        indexed_(copy.snapshot()),
        matched_(indexed_),
        request_(keywords, Coordinates::of(*indexed_)),
        is_any_angle_(request_.piece.on(*indexed_).is_any_angle()),
        index_(stored.is_none() ? build(threads, max_memory, progress) : open(stored)) {}

  nb::object solve(nb::handle start, nb::handle goal) {
    const auto ask = [&](auto ends) { return index().solve(ends.from, ends.to); };
    Route route = is_any_angle_ ? ask(point_query(start, goal)) : ask(query(start, goal));
    return to_python(std::move(route), request_, {}, grid_);
  }

  double cost(nb::handle start, nb::handle goal) {
    const auto ask = [&](auto ends) { return index().cost(ends.from, ends.to); };
    return is_any_angle_ ? ask(point_query(start, goal)) : ask(query(start, goal));
  }

  template <class Array>
  nb::object costs(const Array& starts, const Array& goals, nb::handle threads) {
    const int count = thread_count(threads);
    const auto queries = checked_queries(*indexed_, starts, goals);
    index();
    return to_array(
        without_gil([&](const Poll& poll) { return index_.costs(queries, count, poll); }));
  }

  template <class Array>
  nb::dict solve_many(const Array& starts, const Array& goals, nb::handle threads,
                      const nb::dict& keywords) {
    const int count = thread_count(threads);
    Request request(keywords, request_.coordinates);
    index();
    return solve_all(
        checked_queries(*indexed_, starts, goals), request,
        [&](auto slice, auto& options) { return index_.solve_many(slice, count, options.poll); });
  }

  nb::object matrix(nb::handle points, nb::handle goals, nb::handle threads) {
    const int count = thread_count(threads);
    index();
    return cost_matrix(*indexed_, is_any_angle_, points, goals,
                       [&](auto& rows, auto& columns, const Poll& poll) {
                         return index_.matrix(rows, columns, count, poll);
                       });
  }

  void save(const std::filesystem::path& file) {
    index();
    const WithoutGil released;
    check_not_an_input(file, indexed_->files);
    index_.save(file);
  }

  /// These belong with the copy, whatever has since happened to the map.
  std::string_view bytes() const { return index_.bytes(); }

 private:
  /// Throws while the map differs from the copy. It needs the GIL.
  const Index& index() {
    if (&shared_.peek() != matched_.get()) {
      if (shared_.peek().grid != indexed_->grid)
        throw Error("the grid has changed since it was indexed; build the index again");
      matched_ = shared_.snapshot();
    }
    return index_;
  }

  Query query(nb::handle start, nb::handle goal) const {
    return {square_on(*indexed_, {start, "start"}), square_on(*indexed_, {goal, "goal"})};
  }
  PointQuery point_query(nb::handle start, nb::handle goal) const {
    const Coordinates& coordinates = request_.coordinates;
    return {coordinates.point({start, "start"}), coordinates.point({goal, "goal"})};
  }

  Index build(nb::handle threads, nb::handle max_memory, nb::handle progress) const {
    IndexOptions options{thread_count(threads), Value{max_memory, "max_memory"}.integer()};
    WithoutGil released;
    options.poll = released.poller();
    if (!progress.is_none()) {
      options.progress = [&](std::int64_t done, std::int64_t total) {
        released.call([&] { call(progress, nb::make_tuple(done, total)); });
      };
    }
    return Index(request_.piece.view(*indexed_), options);
  }

  Index open(nb::handle stored) const {
    const Source source = nb::isinstance<nb::bytes>(stored)
                              ? Source::memory(view_of(nb::borrow<nb::bytes>(stored)))
                              : Source::file(nb::cast<std::filesystem::path>(stored));
    return without_gil([&] { return Index::open(source, request_.piece.view(*indexed_)); });
  }

  nb::object grid_;
  const SharedMap& shared_;
  std::shared_ptr<const PooledMap> indexed_;
  /// The latest snapshot that was found equal. While it is held, an edit makes a copy.
  std::shared_ptr<const PooledMap> matched_;
  Request request_;
  bool is_any_angle_;
  Index index_;
};

}  // namespace

void bind_index(nb::module_& module) {
  module.attr("default_index_memory") = IndexOptions{}.max_memory;
  nb::class_<WatchedIndex>(module, "Index")
      .def(nb::init<nb::pointer_and_handle<SharedMap>, const SharedMap&, const nb::dict&,
                    nb::handle, nb::handle, nb::handle, nb::handle>(),
           "grid"_a, "copy"_a, "options"_a, "stored"_a.none(), "threads"_a = 0, "max_memory"_a = 0,
           "progress"_a = nb::none())
      .def("solve", &WatchedIndex::solve, "start"_a, "goal"_a,
           "A cheapest route from the square (x, y) to another. With moves='any' both are points.")
      .def("cost", &WatchedIndex::cost, "start"_a, "goal"_a,
           "The least cost from the square (x, y) to another; infinity without a route.")
      .def_prop_ro(
          "nbytes", [](const WatchedIndex& self) { return self.bytes().size(); },
          "Its size, in memory and as a file.")
      .def("_costs", &WatchedIndex::costs<SquareArray>)
      .def("_costs", &WatchedIndex::costs<PointArray>)
      .def("_solve_many", &WatchedIndex::solve_many<SquareArray>)
      .def("_solve_many", &WatchedIndex::solve_many<PointArray>)
      .def("_matrix", &WatchedIndex::matrix, "points"_a, "goals"_a.none(), "threads"_a)
      .def("_bytes", [](const WatchedIndex& self) { return to_bytes(self.bytes()); })
      .def("_save", &WatchedIndex::save);
}

}  // namespace leaper::python
