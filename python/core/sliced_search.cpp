#include "leaper/sliced_search.hpp"

#include "bindings.hpp"

namespace leaper::python {
namespace {

/// A slice of up to so many expansions is quicker than taking the GIL back from a busy thread.
constexpr std::int64_t longest_slice_with_gil = 20'000;

/// Between calls it holds no snapshot, so edits are made in place, where the library's search sees
/// them. If one had to copy the map all the same, the search starts afresh on the copy.
/// Python keeps the grid and the keywords, and passes the grid to each call.
class FollowingSearch {
 public:
  FollowingSearch(const SharedMap& shared, nb::handle start, nb::handle goal,
                  const nb::dict& keywords)
      : request_(keywords, Coordinates::of(shared.peek())) {
    request_.options.poll = [this] { released_->poll(); };
    set_ends(shared, start, goal);
  }
  FollowingSearch(const FollowingSearch&) = delete;
  FollowingSearch& operator=(const FollowingSearch&) = delete;

  void set_ends(const SharedMap& shared, nb::handle start, nb::handle goal) {
    const Turn turn(*this);
    const auto map = shared.snapshot();
    ends_ = Ends(*map, start, goal);
    if (!follow(map)) search_->set_ends(ends_.starts, ends_.goals);
  }

  nb::tuple ends() const {
    const Coordinates& coordinates = request_.coordinates;
    return nb::make_tuple(coordinates.to_list(ends_.starts), coordinates.to_list(ends_.goals));
  }

  std::string_view advance(const SharedMap& shared, nb::handle given) {
    const std::int64_t expansions = Value{given, "expansions"}.integer();
    const Turn turn(*this);
    {
      const auto map = shared.snapshot();
      SlicedSearch& search = current(map);
      WithoutGil released(request_.calls_python || expansions <= longest_slice_with_gil);
      released_ = &released;
      search.advance(expansions);
    }
    // A callback or another thread may have edited the grid meanwhile.
    return to_string(current(shared.snapshot()).advance(0));
  }

  nb::object route(nb::pointer_and_handle<SharedMap> grid) {
    const Turn turn(*this);
    Route route = current(grid.p->snapshot()).route();
    return to_python(std::move(route), request_, ends_, grid.h);
  }

  std::int64_t restarts(const SharedMap& shared) {
    const Turn turn(*this);
    current(shared.snapshot());
    return earlier_restarts_ + restarts_;
  }

 private:
  /// Refuses a second call while one is under way, because a search cannot be shared.
  struct Turn {
    explicit Turn(FollowingSearch& search) : is_busy(search.is_busy_) {
      if (std::exchange(is_busy, true)) {
        throw Error(
            "this search is in the middle of a call, on another thread or around this callback; "
            "give each its own search");
      }
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() { is_busy = false; }

    bool& is_busy;
  };

  /// Starts a new search if an edit has copied the map, and says whether it did.
  bool follow(const std::shared_ptr<const PooledMap>& map) {
    if (map == searched_.lock()) return false;
    SlicedSearch fresh(request_.piece.view(*map), ends_.starts, ends_.goals, request_.options);
    if (search_) earlier_restarts_ += std::exchange(restarts_, 0) + 1;
    search_ = std::move(fresh);
    searched_ = map;
    return true;
  }

  /// The reference is good for as long as the snapshot is held.
  SlicedSearch& current(const std::shared_ptr<const PooledMap>& map) {
    follow(map);
    // This is read now, because the search's map may be gone by the time that it is replaced.
    restarts_ = search_->restarts();
    return *search_;
  }

  Request request_;
  Ends ends_;
  std::weak_ptr<const PooledMap> searched_;
  std::optional<SlicedSearch> search_;
  std::int64_t restarts_ = 0;
  std::int64_t earlier_restarts_ = 0;
  WithoutGil* released_ = nullptr;  // during a slice
  bool is_busy_ = false;
};

}  // namespace

void bind_sliced_search(nb::module_& module) {
  nb::class_<FollowingSearch>(module, "SlicedSearch")
      .def(nb::init<const SharedMap&, nb::handle, nb::handle, const nb::dict&>(), "grid"_a,
           "start"_a.none(), "goal"_a.none(), "options"_a)
      .def("set_ends", &FollowingSearch::set_ends, "grid"_a, "start"_a.none(), "goal"_a.none())
      .def("ends", &FollowingSearch::ends)
      .def("advance", &FollowingSearch::advance)
      .def("route", &FollowingSearch::route)
      .def("restarts", &FollowingSearch::restarts);
}

}  // namespace leaper::python
