#include "console.hpp"
#include "json.hpp"
#include "leaper/check.hpp"
#include "leaper/proof.hpp"
#include "options.hpp"

namespace leaper::cli {
namespace option {

constexpr Option formula{"FORMULA", "",
                         "In dx and dy, the absolute offsets to the goal; or\n"
                         "zero, manhattan3, bound, exact, manhattan,\n"
                         "euclidean, chebyshev or octile"};
constexpr Option check_range{"--range", "R", "Test dx and dy up to R (default 100)"};
constexpr Option prove{"--prove", "", "Decide it for every square of the unbounded board"};
constexpr Option leaper_moves = moves.described_as(
    "knight (default), camel, zebra, giraffe, a leaper\n"
    "A,B, a union such as knight+0,1, orthogonal, octile\n"
    "or king");

}  // namespace option

namespace {

Json to_json(const Estimate& at) {
  return Json::object(
      {{"square", at.square}, {"estimate", at.estimate}, {"distance", at.distance}});
}

Json to_json(const Witness& at) {
  return Json::object({{"square", at.square},
                       {"estimate", Json::number(at.estimate_digits)},
                       {"distance", Json::number(at.distance_digits)}});
}

Json move_to_json(const auto& from, const auto& to) {
  return Json::object({{"from", to_json(from)}, {"to", to_json(to)}});
}

Json to_json(const HeuristicReport& report) {
  Json json = Json::object({{"admissible", report.admissible()},
                            {"consistent", report.consistent()},
                            {"range", report.range},
                            {"mean_ratio", report.mean_ratio}});
  if (report.counterexample) json.add("counterexample", to_json(*report.counterexample));
  if (const auto& move = report.inconsistency)
    json.add("inconsistency", move_to_json(move->from, move->to));
  return json;
}

Json to_json(const Proof& proof) {
  Json json = Json::object(
      {{"admissible", proof.admissible}, {"consistent", proof.consistent}, {"exact", proof.exact}});
  if (proof.check) json.add("range", proof.check->range).add("mean_ratio", proof.check->mean_ratio);
  if (proof.counterexample) json.add("counterexample", to_json(*proof.counterexample));
  if (const auto& move = proof.inconsistency)
    json.add("inconsistency", move_to_json(move->front(), move->back()));
  if (proof.underestimate) json.add("underestimate", to_json(*proof.underestimate));
  if (!proof.reason.empty()) json.add("reason", proof.reason);
  if (!proof.reason.empty() && proof.check) json.add("check", to_json(*proof.check));
  return json;
}

Exit run_heuristic(const Arguments& arguments) {
  arguments.require(option::formula, "leaper heuristic 'max(dx, dy) / 2'");
  const Heuristic heuristic = Heuristic::parse(arguments.text(option::formula));
  const Moves moves = chosen_moves(arguments, Moves::knight());
  const std::int64_t range =
      arguments.integer(option::check_range, 1, max_check_range).value_or(default_check_range);
  const bool json = arguments.has(option::json);

  if (arguments.has(option::prove)) {
    const Proof proof = prove_heuristic(heuristic, moves, {.range = range});
    json ? print_json(to_json(proof)) : print(to_string(proof));
    if (!proof.check && arguments.has(option::check_range)) {
      note("the check within that --range was refused or took too long; run it without --prove");
    }
    if (!proof.admissible) return Exit::gave_up;
    return *proof.admissible ? Exit::answered : Exit::fault_found;
  }

  const HeuristicReport report = check_heuristic(heuristic, moves, range);
  json ? print_json(to_json(report)) : print(to_string(report));
  if (!report.admissible()) return Exit::fault_found;
  if (!moves.is_octile()) {
    note("a check within a range is not a proof; --prove looks for one");
  } else if (json) {
    note("a check within a range is not a proof");
  }
  return Exit::answered;
}

}  // namespace

Command heuristic_command() {
  using namespace option;
  return {"heuristic",
          "Whether a heuristic is admissible, consistent and accurate",
          R"(The piece is the knight by default. Overestimating gives exit status 1, and
a proof that is undecided 3.

Examples:
  leaper heuristic "max(dx, dy) / 2"
  leaper heuristic "(dx + dy) / 3" --prove
  leaper heuristic "dx + dy" --moves octile --json)",
          {formula, prove, leaper_moves, check_range, json},
          run_heuristic};
}

}  // namespace leaper::cli
