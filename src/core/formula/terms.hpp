#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formula/formula.hpp"
#include "formula/operations.hpp"
#include "formula/shape.hpp"

namespace leaper::formula {

/// A part of a formula that has been read.
struct Term {
  /// As in LinearForm.
  std::optional<Linear> linear{};
  std::optional<StraightLines> lines{};
  /// Its value in floating point, unless `linear` is all of it.
  std::optional<NodeId> real{};
  std::optional<Shape> shape{};
  std::string obstacle{};
};

/// A word or symbol of a formula, for messages.
struct Token {
  std::string_view text;
  std::size_t column;
};

/// Builds a formula's expression from the leaves up. Each part stays exact for as long as it can,
/// and goes on in floating point from the first operation that cannot be.
class Terms {
 public:
  /// Nothing if there is no such variable or constant.
  std::optional<Term> named(Token name);
  /// The value that a formula's LeaperFormula gives.
  Term distance(Token name);
  Term number(Token digits, double nearest);
  Term constant(Fraction value);
  Term apply(const Operation& operation, Token where, const Term& a, const Term& b);
  Term choose(Token where, const Term& condition, const Term& then, const Term& otherwise);

  Formula finish(const Term& whole);

 private:
  NodeId real_of(const Term& term);

  Expression expression_;
};

}  // namespace leaper::formula
