#include "proof/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "leaper/proof.hpp"

namespace leaper {
namespace proof {
namespace {

std::string in_words(Fraction value) {
  if (value.denominator() == 1) return fmt::format("{}", value.numerator());
  return fmt::format("{}/{}", value.numerator(), value.denominator());
}

/// A move takes no more off a maximum than off one of its terms, and rounding a term that falls by
/// at most 1 leaves that so.
std::string most_in_words(const Decrease& decrease,
                          const std::optional<formula::StraightLines>& lines) {
  if (!decrease.most) return "no limit";
  if (!lines) return in_words(*decrease.most);
  if (lines->are_rounded() || Fraction(0) < *decrease.most)
    return in_words(std::max(*decrease.most, Fraction(1)));
  const Fraction square = lines->steepest() * (decrease.move.dx * decrease.move.dx +
                                               decrease.move.dy * decrease.move.dy);
  const std::optional<Fraction> root = square.square_root();
  return root ? in_words(*root) : fmt::format("sqrt({})", in_words(square));
}

/// As the check within a range prints it, unless that would hide how it differs from `other`.
std::string estimate_in_words(const Witness& at, double other) {
  const double size = std::abs(at.estimate);
  const bool is_clear = size < 1e11 && std::abs(at.estimate - other) > 1e-9 * size;
  return is_clear ? fmt::format("{:.12g}", at.estimate) : at.estimate_digits;
}

std::string beside_the_distance(const Witness& at) {
  return fmt::format("at {} it gives {}, but the true distance is {}", to_string(at.square),
                     estimate_in_words(at, at.distance), at.distance_digits);
}

std::string admissibility_in_words(const Proof& proof) {
  if (proof.admissible == true) return "yes, proved for every square";
  if (!proof.counterexample) return "undecided";
  return fmt::format("no\nnearest counterexample{}: {}", proof.reason.empty() ? "" : " in range",
                     beside_the_distance(*proof.counterexample));
}

std::string consistency_in_words(const Proof& proof) {
  if (!proof.consistent) return "undecided";
  if (*proof.consistent) return "yes, proved for every move";
  if (!proof.inconsistency) return "no, since it is not admissible";
  const auto& [from, to] = *proof.inconsistency;
  return fmt::format("no, it falls from {} at {} to {} at {}, in one move",
                     estimate_in_words(from, to.estimate + 1), to_string(from.square),
                     estimate_in_words(to, from.estimate - 1), to_string(to.square));
}

std::string exactness_in_words(const Proof& proof) {
  if (!proof.exact) return "undecided";
  if (*proof.exact) return "yes, proved to be the true distance";
  if (proof.admissible == false) return "no, since it is not admissible";
  if (!proof.underestimate) return "no, since it is not consistent";
  return "no, " + beside_the_distance(*proof.underestimate);
}

std::string indented(std::string_view lines) {
  std::string text;
  for (const char c : lines) {
    if (text.empty() || text.back() == '\n') text += "  ";
    text += c;
  }
  return text;
}

}  // namespace

std::string argument_for(const formula::LinearForm& form, std::span<const Decrease> decreases,
                         bool symmetric) {
  const std::string_view by_counts =
      "It is admissible because no whole, non-negative counts of the moves add up to a square\n"
      "where the estimate exceeds their total.\n";
  if (decreases.empty()) return std::string(by_counts);

  std::string text = fmt::format(
      "Put the goal at 0,0, where the estimate is {}. By symmetry, take a square x,y with {}.\n",
      in_words(form.at(0, 0)), symmetric ? "x >= y >= 0" : "x, y >= 0");
  if (form.lines) {
    text +=
        "By the triangle inequality, a move changes the straight-line distance by at most its own "
        "length.\n";
  }
  text += "  the move      reduces it by at most\n";
  bool is_consistent = true;
  for (const Decrease& decrease : decreases) {
    text +=
        fmt::format("  {:<13} {}\n", fmt::format("{:+},{:+}", decrease.move.dx, decrease.move.dy),
                    most_in_words(decrease, form.lines));
    is_consistent = is_consistent && !decrease.exceeds_one();
  }
  if (!is_consistent) return text + "A limit above 1 proves nothing.\n" + std::string(by_counts);
  return text +
         "No move reduces the estimate by more than 1, so it is at most n on a square that is n "
         "moves "
         "from the goal.\n";
}

}  // namespace proof

std::string to_string(const Proof& proof) {
  std::string text = fmt::format(
      "admissible: {}\nconsistent: {}\nexact: {}\n", proof::admissibility_in_words(proof),
      proof::consistency_in_words(proof), proof::exactness_in_words(proof));
  const std::optional<HeuristicReport>& check = proof.check;
  if (!proof.reason.empty()) {
    text += fmt::format("reason: {}\n", proof.reason);
    if (check) text += "\nWithin a range:\n" + proof::indented(to_string(*check));
  } else if (check) {
    text += fmt::format("mean accuracy: {:.1f}% of the true distance, with dx and dy up to {}\n",
                        100 * check->mean_ratio, check->range);
  }
  return proof.argument.empty() ? text : text + '\n' + proof.argument;
}

}  // namespace leaper
