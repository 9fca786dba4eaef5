// What python/leaper/_states.py wraps. It calls Python at every state, so it keeps the GIL.

#include "leaper/state_search.hpp"

#include "bindings.hpp"

namespace leaper::python {

struct AnyState {
  explicit AnyState(nb::handle state)
      : value(nb::borrow(state)), hash(guarded(PyObject_Hash, state.ptr())) {
    if (hash == -1) throw nb::python_error();
  }
  bool operator==(const AnyState& other) const {
    const int same = guarded(PyObject_RichCompareBool, value.ptr(), other.value.ptr(), Py_EQ);
    if (same < 0) throw nb::python_error();
    return same != 0;
  }

  nb::object value;
  Py_hash_t hash;
};

}  // namespace leaper::python

template <>
struct std::hash<leaper::python::AnyState> {
  std::size_t operator()(const leaper::python::AnyState& state) const { return state.hash; }
};

namespace leaper::python {
namespace {

nb::object ask(const nb::object& function, const AnyState& state) {
  return guarded_object(PyObject_CallOneArg, function.ptr(), state.value.ptr());
}

double to_double(nb::handle number) {
  const double value = guarded(PyFloat_AsDouble, number.ptr());
  if (value == -1 && PyErr_Occurred()) throw nb::python_error();
  return value;
}

void for_each_item(const nb::object& iterable, auto visit) {
  const nb::object iterator = guarded_object(PyObject_GetIter, iterable.ptr());
  for (unsigned count = 1; PyObject* const item = guarded(PyIter_Next, iterator.ptr()); ++count) {
    visit(nb::steal(item));
    if (count % 1024 == 0) check_signals();  // A built-in iterator never checks for Ctrl-C.
  }
  if (PyErr_Occurred()) throw nb::python_error();
}

class AnySearch {
 public:
  /// `extra` holds the weight of A*, or the predecessors and the goal of a bidirectional search.
  AnySearch(nb::handle start, const nb::object& successors, const nb::object& is_goal,
            const nb::object& estimate, bool has_costs, nb::handle max_expanded,
            std::string_view method, const nb::tuple& extra) {
    StateOptions options{.poll = check_signals};
    if (!max_expanded.is_none())
      options.max_expanded = Value{max_expanded, "max_expanded"}.integer();
    const auto test = [is_goal](const AnyState& state) {
      const int truth = guarded(PyObject_IsTrue, ask(is_goal, state).ptr());
      if (truth < 0) throw nb::python_error();
      return truth != 0;
    };
    const auto neighbours = [successors](const AnyState& state, auto visit) {
      for_each_item(ask(successors, state), [&](nb::handle next) { visit(AnyState(next)); });
    };
    const auto steps_of = [this](const nb::object& function) {
      return [this, function](const AnyState& state, auto visit) {
        for_each_item(ask(function, state), [&](nb::handle step) {
          const nb::object pair = state_and_cost(step);
          const nb::handle cost = PyTuple_GET_ITEM(pair.ptr(), 1);
          is_whole_ = is_whole_ && PyIndex_Check(cost.ptr()) != 0;
          visit(AnyState(PyTuple_GET_ITEM(pair.ptr(), 0)), to_double(cost));
        });
      };
    };
    const auto steps = steps_of(successors);
    const auto guess = [estimate](const AnyState& state) {
      return estimate.is_none() ? 0 : to_double(ask(estimate, state));
    };
    const AnyState first(start);
    if (!has_costs) {
      keep(begin_bfs(first, neighbours, test, options));
    } else if (method == "dfs") {
      keep(begin_dfs<double>(first, steps, test, options));
    } else if (method == "greedy") {
      keep(begin_greedy<double>(first, steps, test, guess, options));
    } else if (method == "idastar") {
      keep(begin_idastar<double>(first, steps, test, guess, options));
    } else if (method == "bidirectional") {
      keep(begin_bidirectional<double>(first, steps, steps_of(extra[0]),
                                       AnyState(nb::object(extra[1])), options));
    } else {
      const double weight =
          nb::len(extra) == 0 ? 1 : Value{nb::object(extra[0]), "weight"}.number();
      keep(begin_weighted_astar<double>(first, steps, test, guess, weight, options));
    }
  }

  AnySearch(const AnySearch&) = delete;

  std::string_view advance(nb::handle expansions) {
    return to_string(advance_(Value{expansions, "expansions"}.integer()));
  }
  nb::tuple route() const { return route_(); }

 private:
  static nb::object state_and_cost(nb::handle step) {
    const bool is_sequence = PyTuple_Check(step.ptr()) || PyList_Check(step.ptr());
    nb::object pair = is_sequence ? guarded_object(PySequence_Tuple, step.ptr()) : nb::tuple();
    if (PyTuple_GET_SIZE(pair.ptr()) == 2) return pair;
    throw nb::type_error(
        "successors must give pairs (state, cost); for steps that all cost 1, use bfs");
  }

  template <class Search>
  void keep(Search begun) {
    const auto search = std::make_shared<Search>(std::move(begun));
    advance_ = [search](std::int64_t expansions) { return search->advance(expansions); };
    route_ = [this, search] {
      const auto route = search->route();
      const double cost = route.found() ? static_cast<double>(route.cost) : no_route;
      const bool is_whole = is_whole_ && route.found();
      if (is_whole && cost >= 0x1p53)
        throw Error("whole costs are exact only below 2**53; give smaller ones, or floats");
      nb::list path;
      for (const AnyState& state : route.path) path.append(state.value);
      return nb::make_tuple(to_string(route.status),
                            is_whole ? nb::cast(static_cast<std::int64_t>(cost)) : nb::cast(cost),
                            path, route.expanded, route.generated, route.peak_frontier,
                            route.branching(), route.may_miss);
    };
  }

  std::function<Status(std::int64_t)> advance_;
  std::function<nb::tuple()> route_;
  /// Whether every cost so far has been an integer.
  bool is_whole_ = true;
};

}  // namespace

void bind_state_search(nb::module_& module) {
  nb::class_<AnySearch>(module, "StateSearch")
      .def(nb::init<nb::handle, const nb::object&, const nb::object&, const nb::object&, bool,
                    nb::handle, std::string_view, const nb::tuple&>(),
           "start"_a.none(), "successors"_a, "is_goal"_a.none(), "estimate"_a.none(), "has_costs"_a,
           "max_expanded"_a.none(), "method"_a = "astar", "extra"_a = nb::tuple())
      .def("advance", &AnySearch::advance)
      .def("route", &AnySearch::route);
}

}  // namespace leaper::python
