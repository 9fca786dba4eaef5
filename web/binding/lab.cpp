// A user's formula, checked square by square, proved, and raced against the named heuristics.

#include <algorithm>
#include <utility>

#include "calls.hpp"
#include "leaper/check.hpp"
#include "leaper/experiment.hpp"
#include "leaper/knight.hpp"
#include "leaper/proof.hpp"

namespace leaper::web {
namespace {

std::vector<Heuristic> rivals_of(const Heuristic& formula, const Moves& moves) {
  std::vector<Heuristic> all{Heuristic::zero(), Heuristic::exact()};
  if (moves == Moves::knight()) {
    all.insert(all.begin() + 1, {Heuristic::manhattan3(), Heuristic::bound()});
  }
  const auto is_the_formula = [&](const Heuristic& rival) {
    return rival.kind() == formula.kind();
  };
  if (formula.kind() == Heuristic::Kind::custom) {
    all.push_back(formula);
  } else if (std::none_of(all.begin(), all.end(), is_the_formula)) {
    // For another piece a knight's heuristic is one more formula, which may overestimate.
    const auto estimate = [formula](std::int64_t dx, std::int64_t dy) {
      return number(knight_lower_bound(formula, {0, 0}, {dx, dy}));
    };
    all.emplace_back(estimate, formula.name());
  }
  return all;
}

/// The program's table, with a last column that says whether each route is the shortest.
std::string csv_of(const Experiment& results) {
  const std::string heading = to_csv({});
  const auto with_cell = [](std::string line, std::string_view cell) {
    line.back() = ',';
    return line.append(cell) + '\n';
  };
  std::string csv = with_cell(heading, "shortest");
  for (const Measurement& row : results.measurements) {
    const std::string_view shortest = row.suboptimal ? "no" : "yes";
    csv += with_cell(to_csv({.measurements = {row}}).substr(heading.size()),
                     row.status == Status::found ? shortest : "");
  }
  return csv;
}

val point_of(const Measurement& measurement) {
  val point = val::object();
  point.set("heuristic", measurement.heuristic);
  point.set("length", number(measurement.length));
  point.set("expanded", number(measurement.expanded));
  point.set("seconds", measurement.seconds);
  point.set("suboptimal", measurement.suboptimal);
  return point;
}

val page_proof(Proof proof, const val& request) {
  val result = val::object();
  result.set("trial", request);
  if (proof.admissible) result.set("admissible", *proof.admissible);
  if (proof.consistent) result.set("consistent", *proof.consistent);
  result.set("argument", std::exchange(proof.argument, {}));
  result.set("text", to_string(proof));
  return result;
}

}  // namespace

val check_formula(const val& request) {
  const std::int64_t range = integer_of(request["range"]);
  const auto size = static_cast<std::size_t>((range + 1) * (range + 1));
  std::vector<double> estimates(size);
  std::vector<double> distances(size, -1);
  std::vector<std::uint8_t> over(size);
  const auto keep = [&](const Estimate& found) {
    const auto index = static_cast<std::size_t>(found.square.y * (range + 1) + found.square.x);
    estimates[index] = found.estimate;
    distances[index] = found.distance;
    over[index] = found.overestimates() ? 1 : 0;
  };
  const HeuristicReport report =
      check_heuristic(Heuristic::parse(text_of(request["formula"])),
                      Moves::parse(text_of(request["moves"])), range, keep);

  val result = val::object();
  result.set("trial", request);
  result.set("admissible", report.admissible());
  result.set("consistent", report.consistent());
  result.set("meanRatio", report.mean_ratio);
  if (report.counterexample) result.set("counterexample", to_js(report.counterexample->square));
  result.set("text", to_string(report));
  result.set("estimates", typed_array(estimates));
  result.set("distances", typed_array(distances));
  result.set("over", typed_array(over));
  return result;
}

/// Nothing can interrupt the solver but the end of its worker. So it gets ever larger budgets, and
/// the page is told what each has settled.
val prove_formula(const val& request) {
  constexpr std::int64_t growth = 8;
  const Heuristic formula = Heuristic::parse(text_of(request["formula"]));
  const Moves moves = Moves::parse(text_of(request["moves"]));
  ProofOptions options{.range = integer_of(request["range"])};
  const std::int64_t whole_budget = options.budget;
  for (options.budget /= growth * growth;; options.budget *= growth) {
    Proof proof = prove_heuristic(formula, moves, options);
    const bool is_out_of_steps = proof.reason.find("the budget of") != std::string::npos;
    if (!is_out_of_steps || options.budget >= whole_budget) return page_proof(proof, request);
    // The page shows this report only if it has to stop the next try.
    proof.reason = "the time for a proof ran out; a simpler formula or piece takes less";
    val::global("reportProgress")(0, page_proof(proof, request));
  }
}

val experiment(const val& request) {
  constexpr std::int64_t budget = 2'000'000;
  const Moves moves = Moves::parse(text_of(request["moves"]));
  const val report_progress = val::global("reportProgress");
  const Experiment results = run_experiment({
      .moves = moves,
      .heuristics = rivals_of(Heuristic::parse(text_of(request["formula"])), moves),
      .instances = integer_of(request["instances"]),
      .range = integer_of(request["range"]),
      .seed = static_cast<std::uint64_t>(integer_of(request["seed"])),
      .max_expanded = budget,
      .progress = [&](std::int64_t done,
                      std::int64_t total) { report_progress(number(done) / number(total)); },
  });

  val points = val::array();
  for (const Measurement& measurement : results.measurements) {
    points.call<void>("push", point_of(measurement));
  }
  val result = val::object();
  result.set("trial", request);
  result.set("heuristics", val::array(results.heuristics));
  result.set("points", points);
  result.set("csv", csv_of(results));
  return result;
}

}  // namespace leaper::web
