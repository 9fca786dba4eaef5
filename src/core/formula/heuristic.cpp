// Heuristic::parse: the named heuristics, and formulas.

#include "formula/heuristic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <memory>
#include <numbers>

#include "exact/known_pieces.hpp"
#include "leaper/error.hpp"

namespace leaper {
namespace formula {
namespace {

/// A formula as a Heuristic::Function. Copies share it.
struct Evaluator {
  std::shared_ptr<const Formula> formula;

  double operator()(std::int64_t dx, std::int64_t dy) const {
    const double value = formula->value(dx, dy);
    if (!std::isfinite(value)) {
      throw Error(fmt::format(
          "the heuristic '{}' gives {} at dx={}, dy={}; it must give a finite number everywhere",
          formula->text, std::isnan(value) ? "NaN" : "infinity", dx, dy));
    }
    return value;
  }
};

/// On one line, and without space around it.
std::string tidied(std::string_view text) {
  std::string line(text);
  for (char& c : line) c = std::isspace(static_cast<unsigned char>(c)) ? ' ' : c;
  line.erase(line.find_last_not_of(' ') + 1);
  return line.erase(0, line.find_first_not_of(' '));
}

}  // namespace

const Formula* formula_of(const Heuristic& heuristic) {
  const auto* evaluator = heuristic.function().target<Evaluator>();
  return evaluator ? evaluator->formula.get() : nullptr;
}

Heuristic resolve(const Heuristic& heuristic, const Context& context, double weight) {
  const std::string& name = heuristic.name();
  const Formula* const formula = formula_of(heuristic);
  const bool is_named = heuristic.kind() != Heuristic::Kind::custom;
  // A formula was first parsed for the knight, on squares that cost 1.
  const bool is_same_context = is_knight(context.moves) && context.least_cost == 1;
  if (weight == 1 && (!formula || !formula->has_names || is_same_context)) return heuristic;
  if (!formula && !is_named) {
    const auto weighted = [weight, estimate = heuristic.function()](std::int64_t dx,
                                                                    std::int64_t dy) {
      return weight == 0 ? 0 : weight * estimate(dx, dy);
    };
    return {weighted, name};
  }
  const std::string& text = formula ? formula->text : name;
  return {Evaluator{std::make_shared<Formula>(parse(text, context, weight))}, name};
}

bool is_exact_for(const Heuristic& heuristic, const Moves& moves) {
  const std::string_view own_distance = moves.is_octile()      ? "octile"
                                        : is_king(moves)       ? "chebyshev"
                                        : is_orthogonal(moves) ? "manhattan"
                                                               : "";
  const Formula* const formula = formula_of(heuristic);
  return formula != nullptr && formula->text == own_distance;
}

// Each of the four usual distances obeys the triangle inequality. So it never overestimates if it
// gives no single move more than that move's length.
bool never_overestimates(const Heuristic& heuristic, const Moves& moves) {
  if (heuristic.kind() != Heuristic::Kind::custom) return true;
  const Formula* const formula = formula_of(heuristic);
  if (formula == nullptr || !is_heuristic_name(formula->text)) return false;
  return moves.is_leaper() &&
         std::all_of(moves.leaps().begin(), moves.leaps().end(), [&](Leap leap) {
           const double length = moves.is_octile() && leap.minor == 1 ? std::numbers::sqrt2 : 1;
           return heuristic.function()(leap.major, leap.minor) <= length + 1e-12;
         });
}

}  // namespace formula

Heuristic Heuristic::parse(std::string_view text) {
  const std::string name = formula::tidied(text);
  for (const Heuristic& named : {zero(), manhattan3(), bound(), exact()}) {
    if (named.name() == name) return named;
  }
  return {formula::Evaluator{std::make_shared<formula::Formula>(formula::parse(name))}, name};
}

}  // namespace leaper
