#include "proof/counterexamples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "exact/move_bound.hpp"
#include "heuristics/heuristic_check.hpp"
#include "leaper/board.hpp"

namespace leaper::proof {
namespace {

using formula::Fraction;

/// The moves that a search for one distance may try. Only a union of leapers needs a search.
constexpr std::int64_t most_tries = 16'000'000;

/// A decimal that is a whole number only if the fraction is one.
std::string digits_of(Fraction value) {
  const Wide size = magnitude(value.numerator());
  const Wide denominator = value.denominator();
  if (size < 1'000'000'000'000'000 && denominator > 1) return fmt::format("{}", value.to_double());

  std::string digits = fmt::format("{}{}", value.numerator() < 0 ? "-" : "", size / denominator);
  Wide rest = size % denominator;
  if (rest != 0) digits += '.';
  for (std::size_t places = fmt::formatted_size("{}", denominator); rest != 0 && places > 0;
       --places) {
    digits += static_cast<char>('0' + rest * 10 / denominator);
    rest = rest * 10 % denominator;
  }
  return digits;
}

}  // namespace

Witness witness_of(const Estimate& estimate) {
  return {estimate, fmt::format("{}", estimate.estimate), format_cost(estimate.distance)};
}

CounterexampleChecker::CounterexampleChecker(const Heuristic& heuristic,
                                             const formula::LinearForm& form, const Moves& moves,
                                             Poll poll)
    : evaluator_(lab::meaning_of(heuristic, moves)),
      form_(form),
      moves_(moves),
      poll_(std::move(poll)) {}

std::optional<Witness> CounterexampleChecker::overestimate(Square square) const {
  return with_error_of_sign(1, square);
}

std::optional<Witness> CounterexampleChecker::underestimate(Square square) const {
  return with_error_of_sign(-1, square);
}

std::optional<std::array<Witness, 2>> CounterexampleChecker::inconsistency(Square from) const {
  const Evaluation before = evaluate(from);
  for (const Step move : moves_.steps()) {
    const Square to = from + move;
    const Evaluation after = evaluate(to);
    // Over the form's own denominator, the difference cannot overflow.
    const auto numerator = [this](Fraction value) {
      return value.numerator() * (form_.denominator / value.denominator());
    };
    const bool steep =
        before.exactly && after.exactly
            ? numerator(*before.exactly) - form_.denominator > numerator(*after.exactly)
            : lab::exceeds(before.estimate, after.estimate + 1);
    if (!steep) continue;
    const std::optional<std::int64_t> first = distance(from);
    const std::optional<std::int64_t> second = distance(to);
    if (!first || !second) break;
    return {{witness(from, before, *first), witness(to, after, *second)}};
  }
  return std::nullopt;
}

int CounterexampleChecker::Evaluation::compared_with(std::int64_t moves) const {
  if (exactly && *exactly == moves) return 0;
  if (exactly) return *exactly < moves ? -1 : 1;
  const auto distance = static_cast<double>(moves);
  // A straight line may be rounded down, but never up past a whole number.
  if (estimate > distance) return 1;
  return lab::exceeds(distance, estimate) ? -1 : 0;
}

CounterexampleChecker::Evaluation CounterexampleChecker::evaluate(Square square) const {
  const auto [dx, dy] = absolute_offset(square, {0, 0});
  const double estimate = evaluator_(dx, dy);
  const Fraction exactly = form_.at(dx, dy);
  // Past 2^53 a formula is rounded down, and a named heuristic to the nearest.
  const double rounded = exactly.to_double();
  const bool agree = estimate == rounded || (std::abs(rounded) >= 0x1p53 && !form_.lines &&
                                             estimate == std::nextafter(rounded, HUGE_VAL));
  if (!agree && !form_.lines) throw std::logic_error("the prover misread the heuristic");
  return {estimate, agree ? std::optional(exactly) : std::nullopt};
}

/// A far square is first brought nearer by moves that some shortest route is sure to hold, as
/// docs/proofs.md shows: all but `margin` of each of the two moves that lead straightest to it.
std::optional<std::int64_t> CounterexampleChecker::distance(Square square) const {
  const auto [dx, dy] = absolute_offset(square, {0, 0});
  const Square far{std::max(dx, dy), std::min(dx, dy)};
  const MoveBound bound(moves_);
  const Step s = bound.side_facing(dx, dy).start;
  const Step e = bound.side_facing(dx, dy).end;
  Wide longest = 0;
  for (const Leap leap : moves_.leaps()) longest = std::max<Wide>(longest, leap.major);
  const Wide margin = 3 * (4 * longest + 1) * (4 * longest + 1);

  const Wide area = Wide{s.dx} * e.dy - Wide{s.dy} * e.dx;
  const Wide i = std::max<Wide>(0, (Wide{far.x} * e.dy - Wide{far.y} * e.dx) / area - margin);
  const Wide j = std::max<Wide>(0, (Wide{far.y} * s.dx - Wide{far.x} * s.dy) / area - margin);
  const Square near{static_cast<std::int64_t>(far.x - i * s.dx - j * e.dx),
                    static_cast<std::int64_t>(far.y - i * s.dy - j * e.dy)};
  const std::int64_t budget = most_tries / std::ssize(moves_.steps());
  const Route route =
      solve(Board(), moves_, {0, 0}, near, {.max_expanded = budget, .path = false, .poll = poll_});
  if (!route.found()) return std::nullopt;
  return route.moves + static_cast<std::int64_t>(i + j);
}

std::optional<Witness> CounterexampleChecker::with_error_of_sign(int sign, Square square) const {
  const Evaluation evaluation = evaluate(square);
  const std::optional<std::int64_t> moves = distance(square);
  if (!moves || evaluation.compared_with(*moves) != sign) return std::nullopt;
  return witness(square, evaluation, *moves);
}

Witness CounterexampleChecker::witness(Square square, const Evaluation& evaluation,
                                       std::int64_t moves) {
  return {
      {square, evaluation.estimate, static_cast<double>(moves)},
      evaluation.exactly ? digits_of(*evaluation.exactly) : fmt::format("{}", evaluation.estimate),
      std::to_string(moves)};
}

}  // namespace leaper::proof
