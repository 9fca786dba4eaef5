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

/// The piece's name, and a row for each heuristic and target.
nb::tuple run(const nb::list& heuristics, nb::handle moves, nb::handle instances, nb::handle range,
              nb::handle seed, std::string_view ties, nb::handle max_expanded) {
  ExperimentOptions options{.moves = Moves::parse(Value{moves, "moves"}.moves()),
                            .instances = Value{instances, "instances"}.integer(),
                            .range = Value{range, "range"}.integer(),
                            .seed = to_seed({seed, "seed"}),
                            .ties = parse_ties(ties)};
  if (!max_expanded.is_none()) options.max_expanded = Value{max_expanded, "max_expanded"}.integer();
  bool calls_python = false;
  for (const nb::handle given : heuristics) {
    options.heuristics.push_back(Value{given, "heuristic"}.heuristic());
    calls_python = calls_python || PyCallable_Check(given.ptr()) != 0;
  }
  const Experiment experiment = [&] {
    WithoutGil released(calls_python);
    options.progress = [&](std::int64_t /*done*/, std::int64_t /*total*/) { released.poll(); };
    options.poll = released.poller();
    return run_experiment(options);
  }();

  nb::list rows;
  for (const Measurement& row : experiment.measurements) {
    rows.append(nb::make_tuple(row.target.x, row.target.y, row.heuristic, row.length, row.expanded,
                               row.generated, row.seconds, row.suboptimal));
  }
  return nb::make_tuple(to_string(experiment.moves), rows);
}

/// The reverse of what run() returns.
Experiment to_experiment(std::string_view moves, const std::vector<std::string>& heuristics,
                         const nb::list& rows) {
  Experiment experiment{Moves::parse(moves), heuristics};
  for (const nb::handle row : rows) {
    const auto integer = [&](int column) { return nb::cast<std::int64_t>(row[column]); };
    experiment.measurements.push_back({{integer(0), integer(1)},
                                       nb::cast<std::string>(row[2]),
                                       integer(3) < 0 ? Status::limit_reached : Status::found,
                                       integer(3),
                                       integer(4),
                                       integer(5),
                                       nb::cast<double>(row[6]),
                                       nb::cast<bool>(row[7])});
  }
  return experiment;
}

}  // namespace

void bind_lab(nb::module_& module) {
  module.def("check_heuristic", check);
  module.def("prove_heuristic", prove);
  module.def("run_experiment", run, "heuristics"_a, "moves"_a, "instances"_a, "range"_a, "seed"_a,
             "ties"_a, "max_expanded"_a.none());
  nb::class_<Experiment>(module, "Experiment")
      .def("summarise", summarise)
      .def("save", [](const Experiment& experiment, const std::filesystem::path& folder) {
        const WithoutGil released;
        return save_experiment(experiment, folder);
      });
  module.def("to_experiment", to_experiment);
}

}  // namespace leaper::python
