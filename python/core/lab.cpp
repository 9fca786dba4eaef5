#include <cmath>

#include "bindings.hpp"
#include "leaper/check.hpp"
#include "leaper/experiment.hpp"
#include "leaper/proof.hpp"

namespace leaper::python {
namespace {

nb::tuple to_tuple(const Estimate& estimate) {
  return nb::make_tuple(estimate.square, estimate.estimate, estimate.distance);
}

nb::tuple to_tuple(const Witness& at) {
  return nb::make_tuple(at.square, at.estimate, at.distance, at.estimate_digits,
                        at.distance_digits);
}

nb::dict to_dict(const HeuristicReport& report) {
  nb::dict result;
  result["admissible"] = report.admissible();
  result["consistent"] = report.consistent();
  result["range"] = report.range;
  result["squares"] = report.squares;
  result["overestimated"] = report.overestimated;
  result["mean_ratio"] = report.mean_ratio;
  result["summary"] = to_string(report);
  if (report.counterexample) result["counterexample"] = to_tuple(*report.counterexample);
  if (const auto& move = report.inconsistency) {
    result["inconsistency"] = nb::make_tuple(to_tuple(move->from), to_tuple(move->to));
  }
  return result;
}

nb::dict check(nb::handle given, nb::handle piece, nb::handle given_range) {
  const Value value{given, "heuristic"};
  const Heuristic heuristic = value.heuristic();
  const Moves moves = Moves::parse(Value{piece, "moves"}.moves());
  const std::int64_t range = Value{given_range, "range"}.integer();
  return to_dict(without_gil(
      [&](const Poll& poll) { return check_heuristic(heuristic, moves, range, {}, poll); },
      value.is_callable()));
}

nb::dict prove(nb::handle given, nb::handle piece, nb::handle range, nb::handle budget,
               double seconds) {
  const Value value{given, "heuristic"};
  const Heuristic heuristic = value.heuristic();
  const Moves moves = Moves::parse(Value{piece, "moves"}.moves());
  ProofOptions options{Value{range, "range"}.integer(), Value{budget, "budget"}.integer(), seconds};
  const Proof proof = without_gil(
      [&](const Poll& poll) {
        options.poll = poll;
        return prove_heuristic(heuristic, moves, options);
      },
      value.is_callable());

  nb::dict result;
  result["admissible"] = proof.admissible;
  result["consistent"] = proof.consistent;
  result["exact"] = proof.exact;
  result["reason"] = proof.reason;
  result["argument"] = proof.argument;
  result["summary"] = to_string(proof);
  if (proof.counterexample) result["counterexample"] = to_tuple(*proof.counterexample);
  if (proof.underestimate) result["underestimate"] = to_tuple(*proof.underestimate);
  if (const auto& move = proof.inconsistency) {
    result["inconsistency"] = nb::make_tuple(to_tuple(move->front()), to_tuple(move->back()));
  }
  if (proof.check) result["check"] = to_dict(*proof.check);
  return result;
}

/// Calls visit(name, field) for each column of an experiment's table that is stored as it is.
void for_each_column(auto& row, auto visit) {
  visit("x", row.target.x);
  visit("y", row.target.y);
  visit("heuristic", row.heuristic);
  visit("length", row.length);
  visit("expanded", row.expanded);
  visit("generated", row.generated);
  visit("seconds", row.seconds);
  visit("suboptimal", row.suboptimal);
  visit("cost", row.cost);
  visit("peak_frontier", row.peak_frontier);
  visit("least_cost", row.least_cost);
  visit("least_length", row.least_length);
  visit("may_miss", row.may_miss);
  visit("start_x", row.start.x);
  visit("start_y", row.start.y);
}

/// The piece's name, what the plots must know besides, and a row for each method and instance.
nb::tuple run(const nb::dict& given) {
  const auto value = [&](const char* name) { return Value{nb::handle(given[name]), name}; };
  const auto has = [&](const char* name) { return !value(name).object.is_none(); };
  ExperimentOptions options{.instances = value("instances").integer(),
                            .range = value("range").integer(),
                            .seed = to_seed(value("seed")),
                            .ties = parse_ties(value("ties").text()),
                            .scale = parse_plot_scale(value("scale").text())};
  if (has("max_expanded")) options.max_expanded = value("max_expanded").integer();
  if (has("maze")) options.maze = parse_maze_kind(value("maze").text());
  if (has("size")) options.size = to_size(value("size"));
  std::shared_ptr<const PooledMap> map;
  if (has("map")) {
    if (!nb::isinstance<SharedMap>(value("map").object)) value("map").refuse("a Grid or a Map");
    map = nb::cast<const SharedMap&>(value("map").object).snapshot();
    options.map = map.get();
  }
  if (has("moves")) {
    const Piece piece{value("moves").moves()};
    options.moves = map ? piece.on(*map) : Moves::parse(value("moves").moves());
  }
  for (const nb::handle name : value("algorithms").items())
    options.algorithms.push_back(parse_algorithm(Value{name, "algorithm"}.text()));
  for (const nb::handle weight : value("weights").items())
    options.weights.push_back(Value{weight, "weight"}.number());
  bool calls_python = false;
  for (const nb::handle heuristic : value("heuristics").items()) {
    options.heuristics.push_back(Value{heuristic, "heuristic"}.heuristic());
    calls_python = calls_python || PyCallable_Check(heuristic.ptr()) != 0;
  }
  const Experiment experiment = [&] {
    WithoutGil released(calls_python);
    options.progress = [&](std::int64_t /*done*/, std::int64_t /*total*/) { released.poll(); };
    options.poll = released.poller();
    return run_experiment(options);
  }();

  nb::dict setting;
  setting["scale"] = value("scale").object;
  if (experiment.maze) setting["maze"] = to_string(*experiment.maze);
  if (experiment.size)
    setting["size"] = nb::make_tuple(experiment.size->width, experiment.size->height);
  nb::list rows;
  for (const Measurement& measurement : experiment.measurements) {
    nb::dict row;
    for_each_column(measurement, [&](const char* name, const auto& field) { row[name] = field; });
    row["algorithm"] = to_string(measurement.algorithm);
    row["branching"] = measurement.branching.value_or(NAN);
    rows.append(row);
  }
  return nb::make_tuple(to_string(experiment.moves), setting, rows);
}

/// The reverse of what run() returns. A column that an old pickle lacks keeps its default.
Experiment to_experiment(std::string_view moves, const nb::dict& setting, const nb::list& rows) {
  Experiment experiment{.moves = Moves::parse(moves)};
  if (setting.contains("scale"))
    experiment.scale = parse_plot_scale(nb::cast<std::string>(setting["scale"]));
  if (setting.contains("maze"))
    experiment.maze = parse_maze_kind(nb::cast<std::string>(setting["maze"]));
  if (setting.contains("size")) experiment.size = to_size({nb::handle(setting["size"]), "size"});
  for (const nb::handle item : rows) {
    const auto row = nb::cast<nb::dict>(item);
    const auto read = [&]<class Field>(const char* name, Field& field) {
      if (row.contains(name)) field = nb::cast<Field>(row[name]);
    };
    Measurement& measurement = experiment.measurements.emplace_back();
    for_each_column(measurement, read);
    std::string algorithm = "astar";
    double branching = NAN;
    read("algorithm", algorithm);
    read("branching", branching);
    measurement.algorithm = parse_algorithm(algorithm);
    if (!std::isnan(branching)) measurement.branching = branching;
    measurement.status = measurement.length < 0 ? Status::limit_reached : Status::found;
  }
  return experiment;
}

}  // namespace

void bind_lab(nb::module_& module) {
  module.def("check_heuristic", check);
  module.def("prove_heuristic", prove);
  module.def("run_experiment", run);
  nb::class_<Experiment>(module, "Experiment")
      .def("summarise", summarise)
      .def("save", [](const Experiment& experiment, const std::filesystem::path& folder) {
        const WithoutGil released;
        return save_experiment(experiment, folder);
      });
  module.def("to_experiment", to_experiment);
}

}  // namespace leaper::python
