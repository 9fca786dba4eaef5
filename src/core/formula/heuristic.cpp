// Heuristic::parse: the named heuristics, and formulas.

#include "formula/heuristic.hpp"

#include <fmt/format.h>

#include <cctype>
#include <cmath>
#include <memory>

#include "leaper/error.hpp"

namespace leaper {
namespace formula {
namespace {

/// A formula as a Heuristic::Function. Copies share it.
struct Evaluator {
  std::string text;
  std::shared_ptr<const Formula> formula;

  double operator()(std::int64_t dx, std::int64_t dy) const {
    const double value = formula->value(dx, dy);
    if (!std::isfinite(value)) {
      throw Error(fmt::format(
          "the heuristic '{}' gives {} at dx={}, dy={}; it must give a finite number everywhere",
          text, std::isnan(value) ? "NaN" : "infinity", dx, dy));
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

}  // namespace formula

Heuristic Heuristic::parse(std::string_view text) {
  const std::string name = formula::tidied(text);
  for (const Heuristic& named : {zero(), manhattan3(), bound(), exact()}) {
    if (named.name() == name) return named;
  }
  return {formula::Evaluator{name, std::make_shared<formula::Formula>(formula::parse(name))}, name};
}

}  // namespace leaper
