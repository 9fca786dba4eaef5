#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "leaper/check.hpp"
#include "leaper/heuristic.hpp"
#include "leaper/moves.hpp"
#include "leaper/options.hpp"

namespace leaper {

/// A square that refutes a claim. Far from the goal, a double cannot always tell its estimate from
/// its distance, so both are also given as decimals with enough digits.
struct Witness : Estimate {
  std::string estimate_digits;
  std::string distance_digits;
};

/// What is true of a heuristic on every square of the unbounded board that the piece can reach.
struct Proof {
  /// Each is empty if it is undecided. Only an admissible heuristic counts as consistent.
  std::optional<bool> admissible{};
  std::optional<bool> consistent{};
  /// Whether it equals the true distance.
  std::optional<bool> exact{};

  /// The overestimate that is the fewest moves from the goal. If there is a `reason`, it is only
  /// the nearest of those within the range.
  std::optional<Witness> counterexample{};
  /// The two ends of a move over which the estimate falls by more than the move costs.
  std::optional<std::array<Witness, 2>> inconsistency{};
  std::optional<Witness> underestimate{};

  /// Says why a claim is undecided. It is empty if all three are decided.
  std::string reason{};
  /// Explains why an admissible heuristic is admissible, in lines that each end in a newline.
  std::string argument{};
  /// The check within a range. It is empty if check_heuristic() refused the piece or ran out of
  /// time.
  std::optional<HeuristicReport> check{};
};

struct ProofOptions {
  /// The range of the check that goes with the proof.
  std::int64_t range = default_check_range;
  /// The most steps that the constraint solver may take for each of the three questions. The
  /// default is a few seconds' worth.
  std::int64_t budget = 10'000'000;
  /// The time limit for the whole call, with its check. In a browser it cannot stop the constraint
  /// solver.
  double seconds = 20;
  Poll poll{};
};

/// Decides whether a heuristic is admissible, consistent and exact. That works for a named
/// heuristic, and for a formula of the kinds that docs/proofs.md lists. For any other formula, or a
/// callable, it reports only the faults that the check finds. The constraint solver runs in a
/// forked process, so that it can always be stopped.
Proof prove_heuristic(const Heuristic& heuristic, const Moves& moves,
                      const ProofOptions& options = {});

/// Whether a short attempt, of two seconds at most, proves that the heuristic never overestimates.
/// That holds on every board, and on every map whose squares all cost 1.
bool is_proved_admissible(const Heuristic& heuristic, const Moves& moves, const Poll& poll = {});

/// Returns the findings in words, as lines that each end in a newline.
std::string to_string(const Proof& proof);

}  // namespace leaper
