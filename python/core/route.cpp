#include <nanobind/make_iterator.h>

#include "bindings.hpp"

namespace leaper::python {
namespace {

/// The fields of a pickle, as plain values.
nb::dict route_state(const Answer& answer) {
  std::vector<std::int64_t> legs;
  for (const auto [step, count] : answer.path.legs())
    legs.insert(legs.end(), {step.dx, step.dy, count});
  std::vector<double> line;
  for (const Point point : answer.line) line.insert(line.end(), {point.x, point.y});
  const Units& units = answer.units;
  const std::optional<Frame>& frame = units.frame;

  nb::dict state;
  state["algorithm"] = answer.algorithm;
  state["status"] = static_cast<int>(answer.status);
  state["cost"] = answer.cost;
  state["moves"] = answer.moves;
  state["steps_out"] = answer.steps_out;
  state["expanded"] = answer.expanded;
  state["generated"] = answer.generated;
  state["peak_frontier"] = answer.peak_frontier;
  state["weight"] = answer.weight;
  state["may_miss"] = answer.may_miss;
  state["least_cost"] = answer.least_cost;
  state["seconds"] = answer.seconds;
  state["start"] = answer.query.from;
  state["goal"] = answer.query.to;
  state["front"] = answer.path.empty() ? std::nullopt : std::optional(answer.path.front());
  state["legs"] = to_array(std::move(legs));
  if (!line.empty()) state["line"] = to_array<double>(std::move(line), {answer.line.size(), 2});
  state["engine"] = answer.engine;
  state["directions"] = answer.directions;
  state["piece"] = answer.piece;
  if (const std::optional<Footprint>& size = answer.footprint)
    state["footprint"] = nb::make_tuple(size->width, size->height);
  state["levels"] = answer.levels;
  state["is_on_board"] = answer.is_on_board;
  state["units"] = nb::make_tuple(units.scale.numerator, units.scale.denominator, units.width,
                                  units.rows, units.wraps, units.hexagons);
  state["aspect"] = units.aspect;
  state["has_ambiguous_moves"] = units.has_ambiguous_moves;
  if (frame) state["resolution_y"] = frame->resolution_y;
  if (frame)
    state["frame"] =
        nb::make_tuple(frame->resolution, frame->origin.x, frame->origin.y, frame->yaw);
  return state;
}

/// The route keeps views of the names of its algorithm and its engine, so `state` must outlive it.
void restore_route(Answer* memory, const nb::dict& state) {
  const auto load = [](nb::handle value, auto& field) {
    field = nb::cast<std::remove_reference_t<decltype(field)>>(value);
  };
  // A field that a pickle's version did not have keeps its default.
  const auto read = [&](const char* name, auto& field) {
    if (state.contains(name)) load(state[name], field);
  };
  Answer answer;
  answer.status = static_cast<Status>(nb::cast<int>(state["status"]));
  read("algorithm", answer.algorithm);
  read("cost", answer.cost);
  read("moves", answer.moves);
  read("steps_out", answer.steps_out);
  read("expanded", answer.expanded);
  read("generated", answer.generated);
  read("peak_frontier", answer.peak_frontier);
  read("weight", answer.weight);
  read("may_miss", answer.may_miss);
  read("least_cost", answer.least_cost);
  read("seconds", answer.seconds);
  read("start", answer.query.from);
  read("goal", answer.query.to);
  read("engine", answer.engine);
  read("directions", answer.directions);
  read("piece", answer.piece);
  if (state.contains("footprint"))
    answer.footprint = to_footprint({nb::object(state["footprint"]), "footprint"});
  read("levels", answer.levels);
  read("is_on_board", answer.is_on_board);

  if (const auto front = nb::cast<std::optional<Square>>(state["front"])) {
    answer.path = Path(*front);
    const auto legs = nb::cast<Input<std::int64_t>>(state["legs"]);
    for (auto rest = values_of(legs); rest.size() >= 3; rest = rest.subspan(3))
      answer.path.append({static_cast<int>(rest[0]), static_cast<int>(rest[1])}, rest[2]);
  }
  if (state.contains("line")) answer.line = points_of(nb::cast<Input<double>>(state["line"]));
  Units& units = answer.units;
  if (state.contains("units")) {
    int index = 0;
    const auto read_all = [&](auto&... fields) { (load(state["units"][index++], fields), ...); };
    read_all(units.scale.numerator, units.scale.denominator, units.width, units.rows, units.wraps,
             units.hexagons);
  }
  if (state.contains("frame")) {
    const auto frame = nb::cast<std::vector<double>>(state["frame"]);
    units.frame = {frame.at(0), {frame.at(1), frame.at(2)}, frame.at(3), units.rows};
    read("resolution_y", units.frame->resolution_y);
  }
  read("aspect", units.aspect);
  read("has_ambiguous_moves", units.has_ambiguous_moves);
  new (memory) Answer(std::move(answer));
}

nb::object headings_of(const Answer& answer) {
  answer.coordinates().check_length(answer.path);
  return to_array(answer.headings());
}

}  // namespace

nb::object to_python(Route route, const Request& request, const Ends& ends, nb::handle owner) {
  const Coordinates& coordinates = request.coordinates;
  nb::object result = nb::inst_alloc(package().route);
  new (nb::inst_ptr<Answer>(result)) Answer{
      std::move(route),    coordinates.levels,      coordinates.is_board,
      request.piece.moves, request.piece.footprint, coordinates.is_board ? ends.query() : Query{}};
  nb::inst_mark_ready(result);
  static const nb::handle owner_name = PyUnicode_InternFromString("_owner");
  nb::setattr(result, owner_name, owner);
  return result;
}

void bind_route(nb::module_& module) {
  module.attr("max_listed_moves") = max_drawn_moves;
  nb::class_<Answer>(module, "Route")
      .def("__init__", restore_route, nb::keep_alive<1, 2>())
      .def_prop_ro(
          "status", [](const Answer& answer) { return to_string(answer.status); },
          "'found', 'unreachable', 'start-blocked', 'goal-blocked', 'partial' or 'limit-reached'.\n"
          "A SlicedSearch also gives 'searching'.")
      .def_prop_ro(
          "found", [](const Answer& answer) { return answer.found(); },
          "Whether the route reaches a goal.")
      .def_ro("cost", &Answer::cost,
              "The total cost of the moves, in the map's unit. It is infinity without a route.")
      .def_prop_ro(
          "length", [](const Answer& answer) { return answer.length(); },
          "The length of the line through the waypoints, in the map's unit.")
      .def_ro("moves", &Answer::moves,
              "The number of moves or straight legs, exact at any size. It is -1 without a route.")
      .def_ro("steps_out", &Answer::steps_out, "How many of the first moves step_out added.")
      .def_ro("algorithm", &Answer::algorithm, "The method that answered, such as 'astar'.")
      .def_ro("engine", &Answer::engine, "The code that answered, such as 'jump'.")
      .def_ro("expanded", &Answer::expanded, "The number of nodes expanded, without the goal.")
      .def_ro("generated", &Answer::generated, "The number of nodes that joined the frontier.")
      .def_ro("peak_frontier", &Answer::peak_frontier,
              "With a chosen algorithm, the most nodes that waited at once.")
      .def_prop_ro(
          "branching", [](const Answer& answer) { return answer.branching(); },
          "The b for which 1 + b + ... + b**moves is generated; None without a move or a search.")
      .def_ro("may_miss", &Answer::may_miss,
              "Whether the method or the heuristic could miss the cheapest route.")
      .def_prop_ro(
          "cheapest", [](const Answer& answer) { return answer.cheapest(); },
          "Whether there is a route, and it is known to be a cheapest one.")
      .def_ro("least_cost", &Answer::least_cost,
              "What the cheapest route costs, if check_cheapest had to search for it; else None.")
      .def_ro("seconds", &Answer::seconds, "The time that it took to search and build the route.")
      .def_ro("_directions", &Answer::directions)
      .def_ro("_levels", &Answer::levels)
      .def("_state", route_state)
      .def_prop_ro("_is_at_any_angle", [](const Answer& answer) { return is_at_any_angle(answer); })
      .def("_path", [](const Answer& answer) { return answer.coordinates().to_path(answer); })
      .def("_waypoints",
           [](const Answer& answer) { return answer.coordinates().to_waypoints(answer); })
      .def("_headings", headings_of)
      .def(
          "_squares",
          [](const Answer& answer) {
            return nb::make_iterator<nb::rv_policy::copy>(nb::type<Answer>(), "_Squares",
                                                          answer.path.begin(), answer.path.end());
          },
          nb::keep_alive<0, 1>());
}

}  // namespace leaper::python
