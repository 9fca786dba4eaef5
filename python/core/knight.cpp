// Answers without search. Each function of one query gives None unless both ends are plain squares,
// and the package then broadcasts them as arrays.

#include "leaper/knight.hpp"

#include <algorithm>

#include "bindings.hpp"

namespace leaper::python {
namespace {

template <class Distance>
std::optional<std::int64_t> for_one(nb::handle start, nb::handle goal, Distance distance) {
  const std::optional<Square> from = as_pair(start);
  const std::optional<Square> to = as_pair(goal);
  return from && to ? std::optional(distance(*from, *to)) : std::nullopt;
}

template <class Distance>
nb::object for_each(const Input<std::int64_t>& starts, const Input<std::int64_t>& goals,
                    Distance distance) {
  const std::span<const std::int64_t> from = values_of(starts);
  const std::span<const std::int64_t> to = values_of(goals);
  std::vector<std::int64_t> distances(std::min(from.size(), to.size()) / 2);
  {
    WithoutGil released;
    for (std::size_t i = 0; i < distances.size(); ++i) {
      distances[i] = distance({from[2 * i], from[2 * i + 1]}, {to[2 * i], to[2 * i + 1]});
      if (i % 1024 == 0) released.poll();
    }
  }
  return to_array<std::int64_t>(std::move(distances));
}

auto distance_of_leaper(nb::handle leap) {
  const Moves moves = Moves::parse(Value{leap, "moves"}.moves());
  if (!moves.is_leaper()) throw Error("this piece is no leaper; use Board().solve");
  if (moves.leaps().size() > 1) {
    throw nb::value_error("this piece has several leaps; use Board().solve or Board().solve_many");
  }
  return [one = moves.leaps().front()](Square from, Square to) {
    return leaper_distance(one.minor, one.major, from, to);
  };
}

}  // namespace

void bind_knight(nb::module_& module) {
  using Pairs = const Input<std::int64_t>&;
  module.def("knight_distance", [](nb::handle start, nb::handle goal) {
    return for_one(start, goal, knight_distance);
  });
  module.def("knight_distances",
             [](Pairs starts, Pairs goals) { return for_each(starts, goals, knight_distance); });
  module.def("leaper_distance", [](nb::handle leap, nb::handle start, nb::handle goal) {
    return for_one(start, goal, distance_of_leaper(leap));
  });
  module.def("leaper_distances", [](nb::handle leap, Pairs starts, Pairs goals) {
    return for_each(starts, goals, distance_of_leaper(leap));
  });
  module.def("knight_parity", [](nb::handle start, nb::handle goal) {
    const Parity parity =
        knight_parity(Coordinates().square({start, "start"}), Coordinates().square({goal, "goal"}));
    return parity == Parity::even ? "even" : "odd";
  });
  module.def("knight_lower_bound", [](std::string_view name, nb::handle start, nb::handle goal) {
    return knight_lower_bound(Heuristic::parse(name), Coordinates().square({start, "start"}),
                              Coordinates().square({goal, "goal"}));
  });
  module.def("can_reach", [](nb::handle moves, nb::handle start, nb::handle goal) {
    return can_reach(Moves::parse(Value{moves, "moves"}.moves()),
                     Coordinates().square({start, "start"}), Coordinates().square({goal, "goal"}));
  });
}

}  // namespace leaper::python
