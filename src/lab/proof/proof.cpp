// prove_heuristic() decides the three claims in turn. docs/proofs.md has the arguments.

#include "leaper/proof.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <stdexcept>
#include <tuple>
#include <type_traits>

#include "exact/known_pieces.hpp"
#include "formula/heuristic.hpp"
#include "heuristics/heuristic_check.hpp"
#include "leaper/error.hpp"
#include "proof/child_process.hpp"
#include "proof/constraints.hpp"
#include "proof/counterexamples.hpp"
#include "proof/explanation.hpp"

namespace leaper {
namespace proof {
namespace {

/// Past these, isl's tables could fill the memory before its time is up.
constexpr std::size_t most_nodes = 1'000;
constexpr std::size_t most_leaps = 32;

int squared_length(Step move) { return move.dx * move.dx + move.dy * move.dy; }

/// What comes back from the process in which isl runs.
struct Answer {
  enum class Outcome { failed, out_of_steps, off_the_board, answered };

  Outcome outcome = Outcome::failed;
  /// A square that refutes the claim.
  std::optional<FoundSquare> found{};
  /// For consistency: one for each of the piece's moves, and whether they are for x >= y alone.
  std::array<Decrease, 8 * most_leaps> decreases{};
  bool symmetric = false;
};
static_assert(std::is_trivially_copyable_v<Answer>);

using Question = void (*)(const Constraints&, Answer&);

/// Thrown through the check or a search when their time is up.
struct OutOfTime {};

Deadline seconds_from_now(double seconds) {
  return std::chrono::steady_clock::now() + Deadline::duration(seconds);
}

/// The caller's poll, which also throws OutOfTime after the deadline.
Poll poll_until(Deadline deadline, const Poll& poll) {
  return [deadline, &poll] {
    if (poll) poll();
    if (std::chrono::steady_clock::now() > deadline) throw OutOfTime();
  };
}

/// Asks isl each question in turn, and believes a "no" only once its counterexample is confirmed.
class Prover {
 public:
  Prover(const Heuristic& heuristic, const formula::LinearForm& form, const Moves& moves,
         const ProofOptions& options, Deadline deadline, Proof& proof)
      : form_(form),
        moves_(moves),
        options_(options),
        deadline_(deadline),
        checker_(heuristic, form, moves, poll_until(deadline, options.poll)),
        proof_(proof) {}

  enum class Claims { admissible, all };

  void run(Claims claims) try {
    if (form_.numerator.nodes().size() > most_nodes) {
      return leave_undecided(fmt::format(
          "it comes to more than {} numbers and operations, the limit for a proof", most_nodes));
    }
    if (has_steep_line()) return refute_steep_line();
    decide_admissible();
    if (proof_.admissible != true || claims == Claims::admissible) return;
    decide_consistent();
    // Where leaps are too long for the check, isl is slow too, and one move is usually enough.
    if (!proof_.check) proof_.underestimate = checker_.underestimate(Square{} + moves_.steps()[0]);
    if (!proof_.underestimate && proof_.consistent != false) decide_exact();
  } catch (const OutOfTime&) {
    leave_undecided(fmt::format("confirming a counterexample takes more than the limit of {} s",
                                options_.seconds));
  }

 private:
  void decide_admissible() {
    const auto answer = ask("admissible", [](const Constraints& constraints, Answer& result) {
      result.found = constraints.overestimate();
    });
    if (!answer) return;
    if (answer->found) proof_.counterexample = checker_.overestimate(answer->found->square);
    settle(proof_.admissible, answer->found, proof_.counterexample.has_value());
  }

  void decide_consistent() {
    proof_.argument = argument_for(form_, {}, false);
    const auto answer = ask("consistent", [](const Constraints& constraints, Answer& result) {
      const std::vector<Decrease> decreases = constraints.decreases();
      std::copy(decreases.begin(), decreases.end(), result.decreases.begin());
      result.symmetric = constraints.is_symmetric();
      result.found = constraints.inconsistent_square(decreases);
    });
    if (!answer) return;
    proof_.argument =
        argument_for(form_, {answer->decreases.data(), moves_.steps().size()}, answer->symmetric);
    if (answer->found) proof_.inconsistency = checker_.inconsistency(answer->found->square);
    settle(proof_.consistent, answer->found, proof_.inconsistency.has_value());
  }

  void decide_exact() {
    const auto answer = ask("exact", [](const Constraints& constraints, Answer& result) {
      result.found = constraints.square_without_descent();
    });
    if (!answer) return;
    if (answer->found) proof_.underestimate = checker_.underestimate(answer->found->square);
    settle(proof_.exact, answer->found, proof_.underestimate.has_value());
  }

  /// Each question has steps of its own, but they share the time.
  std::optional<Answer> ask(std::string_view claim, Question question) {
    Answer answer;
    const auto work = [&] {
      const IslContext isl(options_.budget);
      try {
        question(Constraints(isl, form_, moves_), answer);
        answer.outcome = Answer::Outcome::answered;
      } catch (const IslFailure&) {
        if (isl.is_out_of_steps()) answer.outcome = Answer::Outcome::out_of_steps;
      } catch (const OffTheBoard&) {
        answer.outcome = Answer::Outcome::off_the_board;
      }
    };
    run_in_child_process(work, std::as_writable_bytes(std::span(&answer, 1)), deadline_,
                         options_.poll);
    if (answer.outcome == Answer::Outcome::answered) return answer;
    leave_undecided(fmt::format("deciding whether it is {} {}", claim, why_not(answer.outcome)));
    return std::nullopt;
  }

  std::string why_not(Answer::Outcome outcome) const {
    const std::string_view advice = "a simpler formula or piece takes less";
    if (outcome == Answer::Outcome::off_the_board) {
      return "leads to a square more than 2*10^18 away, which is off the board";
    }
    if (outcome == Answer::Outcome::out_of_steps) {
      return fmt::format("takes more than the budget of {} steps; {}", options_.budget, advice);
    }
    if (std::chrono::steady_clock::now() <= deadline_) return "made isl fail";
    return fmt::format("takes more than the limit of {} s; {}", options_.seconds, advice);
  }

  void settle(std::optional<bool>& claim, const std::optional<FoundSquare>& against,
              bool confirmed) {
    if (!against || confirmed) {
      claim = !against;
    } else if (form_.lines) {
      leave_undecided(
          fmt::format("its linear terms alone fail at {}, but the straight line hides that there",
                      to_string(against->square)));
    } else {
      leave_undecided(
          fmt::format("it seems to fail at {}, but the true distance there needs too long a search",
                      to_string(against->square)));
    }
  }

  bool has_steep_line() const {
    return form_.lines && std::any_of(moves_.steps().begin(), moves_.steps().end(), [&](Step move) {
             return Fraction(1, squared_length(move)) < form_.lines->steepest();
           });
  }

  /// Unless it is inside floor, such a line overestimates one move from the goal.
  void refute_steep_line() {
    std::vector<Step> near{{0, 0}};
    for (const Step move : moves_.steps()) {
      if (move.dx >= 0 && move.dy >= 0) near.push_back(move);
    }
    std::sort(near.begin(), near.end(), [](Step a, Step b) {
      return std::tuple(squared_length(a), a.dy) < std::tuple(squared_length(b), b.dy);
    });
    for (const Step offset : near) {
      proof_.counterexample = checker_.overestimate(Square{} + offset);
      if (proof_.counterexample) return;
    }
    leave_undecided(
        "a move can take more than 1 off its straight-line term, so the triangle inequality "
        "proves nothing");
  }

  void leave_undecided(std::string reason) {
    if (proof_.reason.empty()) proof_.reason = std::move(reason);
  }

  const formula::LinearForm& form_;
  const Moves& moves_;
  const ProofOptions& options_;
  Deadline deadline_;
  CounterexampleChecker checker_;
  Proof& proof_;
};

/// The form to be proved. If there is none, `reason` says why, unless the heuristic is the distance
/// that LeaperFormula computes.
std::optional<formula::LinearForm> form_of(const Heuristic& heuristic, const Moves& moves,
                                           std::string& reason) {
  if (moves.is_octile()) {
    reason = "octile moves differ in length, and a proof needs a piece whose moves do not";
  } else if (moves.leaps().size() > most_leaps) {
    reason = fmt::format("the piece has more than {} leaps, the limit for a proof", most_leaps);
  } else if (heuristic.kind() != Heuristic::Kind::custom) {
    return formula::parse(heuristic.name(), {moves}).linear;
  } else if (const formula::Formula* given = formula::formula_of(heuristic)) {
    formula::Formula formula = formula::parse(given->text, {moves});
    reason = formula.obstacle;
    return std::move(formula.linear);
  } else {
    reason = "a function can only be called; to prove it, write it as a formula";
  }
  return std::nullopt;
}

/// A proof can do without the check, which may run out of time, or refuse a piece whose leaps are
/// too long for the range.
void check_within_range(const Heuristic& heuristic, const Moves& moves, const ProofOptions& options,
                        Deadline deadline, Proof& proof) {
  std::optional<Estimate> too_low;
  const auto visit = [&](const Estimate& here) {
    if (lab::exceeds(here.distance, here.estimate) &&
        (!too_low || lab::is_nearer(here, *too_low))) {
      too_low = here;
    }
  };
  bool polling = false;  // an Error from the caller's poll is no refusal
  const auto poll = [&, timed = poll_until(deadline, options.poll)] {
    polling = true;
    timed();
    polling = false;
  };
  try {
    proof.check = check_heuristic(heuristic, moves, options.range, visit, poll);
  } catch (const Error&) {
    if (polling || !proof.reason.empty()) throw;
  } catch (const OutOfTime&) {
    if (!proof.reason.empty()) {
      proof.reason += fmt::format(
          ", and the check within the range takes more than the limit of {} s", options.seconds);
    }
  }
  if (too_low) proof.underestimate = witness_of(*too_low);
}

/// Whether a route as short as this one stays in range, so that no nearer square was missed.
bool is_nearest_of_all(const Estimate& found, const Moves& moves, std::int64_t range) {
  return std::all_of(moves.leaps().begin(), moves.leaps().end(), [&](Leap leap) {
    return found.distance * leap.major <= static_cast<double>(range);
  });
}

/// A fault within the range settles what the prover left undecided, and one fault can imply
/// another.
void conclude(Proof& proof, const Moves& moves) {
  bool has_nearest = true;
  if (const auto& check = proof.check) {
    if ((proof.admissible == true && check->counterexample) ||
        (proof.consistent == true && check->inconsistency)) {
      throw std::logic_error("a check contradicts the proof, which is a fault in leaper");
    }
    if (check->counterexample && !proof.counterexample) {
      proof.counterexample = witness_of(*check->counterexample);
      has_nearest = is_nearest_of_all(*check->counterexample, moves, check->range);
    }
    if (const auto& move = check->inconsistency; move && !proof.inconsistency) {
      proof.inconsistency = {{witness_of(move->from), witness_of(move->to)}};
    }
  }
  if (proof.counterexample) proof.admissible = false;
  if (proof.counterexample || proof.inconsistency) proof.consistent = proof.exact = false;
  if (proof.underestimate) proof.exact = false;
  if (proof.exact == true) proof.consistent = true;
  if (proof.admissible.has_value() && proof.consistent.has_value() && proof.exact.has_value() &&
      has_nearest) {
    proof.reason.clear();
  }
}

}  // namespace
}  // namespace proof

Proof prove_heuristic(const Heuristic& heuristic, const Moves& moves, const ProofOptions& options) {
  require_leaper(moves, "a proof");
  lab::require_check_range(options.range);
  if (options.budget < 1) {
    throw Error(fmt::format("cannot prove within {} steps; give 1 or more", options.budget));
  }
  if (!(options.seconds > 0)) {
    throw Error(fmt::format("cannot prove within {} seconds; give more than 0", options.seconds));
  }
  // The check gets only half of the time if there is a proof to follow it.
  const proof::Deadline halfway = proof::seconds_from_now(options.seconds / 2);
  const proof::Deadline deadline = proof::seconds_from_now(options.seconds);
  Proof result;
  const auto form = proof::form_of(heuristic, moves, result.reason);
  proof::check_within_range(heuristic, moves, options, form ? halfway : deadline, result);
  if (form) {
    proof::Prover(heuristic, *form, moves, options, deadline, result)
        .run(proof::Prover::Claims::all);
  } else if (result.reason.empty()) {
    result.admissible = result.consistent = result.exact = true;
    result.argument =
        "For a single leaper, exact is worked out as the fewest moves that add up to the square,\n"
        "so no move takes more than 1 off it. docs/leapers.md proves the method.\n";
  }
  proof::conclude(result, moves);
  return result;
}

bool is_proved_admissible(const Heuristic& heuristic, const Moves& moves, const Poll& poll) {
  // A footprint only takes moves away, so what holds for one square holds for it too.
  const Moves piece = moves.with(Footprint{});
  if (formula::never_overestimates(heuristic, piece)) return true;
  if (!piece.is_leaper()) return false;
  const ProofOptions options{.budget = 1'000'000, .seconds = 2, .poll = poll};
  Proof result;
  const auto form = proof::form_of(heuristic, piece, result.reason);
  if (!form) return false;
  proof::Prover(heuristic, *form, piece, options, proof::seconds_from_now(options.seconds), result)
      .run(proof::Prover::Claims::admissible);
  return result.admissible == true;
}

}  // namespace leaper
