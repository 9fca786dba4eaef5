#include "formula/terms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <numbers>
#include <stdexcept>
#include <utility>

namespace leaper::formula {
namespace {

std::string blame(Token token, std::string_view fault) {
  return fmt::format("'{}' at column {} {}", token.text, token.column, fault);
}

Term exact_term(Linear value, std::optional<Shape> shape = {}) {
  const std::optional<Fraction> constant = value.constant();
  return {.linear = value, .shape = constant ? Shape::of(*constant) : shape};
}

/// Of a term that is known to have one.
Linear linear_of(const Term& term) {
  if (!term.linear) throw std::logic_error("a term has neither a linear form nor an obstacle");
  return *term.linear;
}

/// Why an operation on these terms has no linear form, if they are the reason.
std::optional<std::string> obstacle_among(std::initializer_list<const Term*> operands, Token where,
                                          bool keeps_lines) {
  for (const Term* operand : operands) {
    if (!operand->linear) return operand->obstacle;
  }
  for (const Term* operand : operands) {
    if (operand->lines && !keeps_lines) {
      return blame(where,
                   "works on a straight-line distance, which can be proved only over a constant "
                   "and inside max, ceil or floor");
    }
  }
  return std::nullopt;
}

/// max(max(a, l), max(b, m)) is max(max(a, b), l, m), and ceil and floor also go inside a max.
bool keeps_lines(const Operation& operation) {
  return operation.name == "max" || operation.name == "ceil" || operation.name == "floor";
}

std::optional<StraightLines> lines_after(const Operation& operation, const Term& a, const Term& b) {
  if (!a.lines && !b.lines) return std::nullopt;
  const StraightLines first = a.lines.value_or(StraightLines{});
  const StraightLines second = b.lines.value_or(StraightLines{});
  StraightLines lines{std::max(first.unrounded, second.unrounded),
                      std::max(first.rounded_up, second.rounded_up),
                      std::max(first.rounded_down, second.rounded_down)};
  if (operation.name == "max") return lines;
  // A line that is rounded already is whole, so only the unrounded one changes.
  Fraction& rounded = operation.name == "ceil" ? lines.rounded_up : lines.rounded_down;
  rounded = std::max(rounded, std::exchange(lines.unrounded, 0));
  return lines;
}

}  // namespace

std::optional<Term> Terms::named(Token name) {
  if (name.text == "dx") return exact_term({&expression_, expression_.add(Op::dx)}, Shape{1, 1, 0});
  if (name.text == "dy") return exact_term({&expression_, expression_.add(Op::dy)}, Shape{1, 0, 1});
  if (name.text != "_pi" && name.text != "_e") return std::nullopt;
  return Term{.real = expression_.real(name.text == "_pi" ? std::numbers::pi : std::numbers::e),
              .obstacle = blame(name, "is not a fraction")};
}

Term Terms::distance(Token name) {
  return {.real = expression_.add(Op::distance),
          .obstacle = blame(name, "has no linear form for this piece")};
}

Term Terms::number(Token digits, double nearest) {
  try {
    return constant(Fraction::parse(digits.text));
  } catch (const NotExact& fault) {
    return {.real = expression_.real(nearest), .obstacle = blame(digits, fault.what())};
  }
}

Term Terms::constant(Fraction value) { return exact_term(Linear{&expression_, 0}.of(value)); }

Term Terms::apply(const Operation& operation, Token where, const Term& a, const Term& b) {
  Term result;
  if (a.shape && b.shape) result.shape = shape_of(operation, *a.shape, *b.shape);
  const Shape shape = result.shape.value_or(Shape{.degree = 1});
  if (const auto value = shape.constant()) return constant(*value);

  if (auto obstacle = obstacle_among({&a, &b}, where, keeps_lines(operation))) {
    result.obstacle = std::move(*obstacle);
  } else if (operation.exact == nullptr) {
    const bool fixed = linear_of(a).constant() && linear_of(b).constant();
    result.obstacle = blame(where, fixed ? "does not give an exact fraction" : "is not linear");
  } else {
    try {
      result.linear = operation.exact(linear_of(a), linear_of(b));
      result.lines = lines_after(operation, a, b);
      if (!result.lines) return exact_term(*result.linear, result.shape);
    } catch (const NotExact& fault) {
      result.obstacle = blame(where, fault.what());
    }
  }

  const NodeId first = real_of(a);
  result.real = expression_.add(Op::call, {first, &a == &b ? first : real_of(b)}, operation.real);
  if (const auto squared_slope = shape.squared_slope()) {
    return {.linear = constant(0).linear,
            .lines = StraightLines{.unrounded = *squared_slope},
            .real = result.real,
            .shape = shape};
  }
  return result;
}

Term Terms::choose(Token where, const Term& condition, const Term& then, const Term& otherwise) {
  std::optional<std::string> obstacle =
      obstacle_among({&condition, &then, &otherwise}, where, false);
  try {
    if (!obstacle) {
      return exact_term(
          formula::choose(linear_of(condition), linear_of(then), linear_of(otherwise)));
    }
  } catch (const NotExact& fault) {
    obstacle = blame(where, fault.what());
  }
  return {.real = expression_.add(Op::choose_real,
                                  {real_of(condition), real_of(then), real_of(otherwise)}),
          .obstacle = std::move(*obstacle)};
}

Formula Terms::finish(const Term& whole) {
  Formula formula{expression_.rooted_at(real_of(whole)), std::nullopt, whole.obstacle};
  if (whole.linear) {
    formula.linear = {expression_.rooted_at(whole.linear->numerator), whole.linear->denominator,
                      whole.lines};
  }
  return formula;
}

NodeId Terms::real_of(const Term& term) {
  if (term.real) return *term.real;
  const Linear value = linear_of(term);
  return expression_.add(Op::divide, {value.numerator, expression_.whole(value.denominator)});
}

}  // namespace leaper::formula
