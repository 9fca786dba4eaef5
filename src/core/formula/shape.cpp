#include "formula/shape.hpp"

namespace leaper::formula {
namespace {

bool is_never_negative(const Shape& a) { return a.x.numerator() >= 0 && a.y.numerator() >= 0; }

std::optional<Shape> root_of(const Shape& a) {
  if (a.under_root || a.degree == 1 || !is_never_negative(a)) return std::nullopt;
  return Shape{a.degree, a.x, a.y, true};
}

/// The same value, written as a root.
std::optional<Shape> as_root(const Shape& a) {
  if (a.under_root) return a;
  if (a.degree != 0 || !is_never_negative(a)) return std::nullopt;
  return root_of(Shape::of(a.x * a.x));
}

/// Both are under a root, or neither is.
std::optional<Shape> product_of_alike(const Shape& a, const Shape& b) {
  const bool scales = a.degree == 0 || b.degree == 0;
  const bool squares = a.degree == 1 && b.degree == 1 && a.x * b.y + a.y * b.x == 0;
  if (!scales && !squares) return std::nullopt;
  return Shape{a.degree + b.degree, a.x * b.x, a.y * b.y, a.under_root};
}

std::optional<Shape> product_of(const Shape& a, const Shape& b) {
  if (a.under_root == b.under_root) return product_of_alike(a, b);
  const std::optional<Shape> first = as_root(a);
  const std::optional<Shape> second = as_root(b);
  if (!first || !second) return std::nullopt;
  return product_of_alike(*first, *second);
}

}  // namespace

std::optional<Fraction> Shape::constant() const {
  if (degree != 0) return std::nullopt;
  return under_root ? x.square_root() : x;
}

std::optional<Fraction> Shape::squared_slope() const {
  return under_root && degree == 2 && x == y ? std::optional(x) : std::nullopt;
}

std::optional<Shape> shape_of(const Operation& operation, const Shape& a, const Shape& b) try {
  const std::string_view name = operation.name;
  if (name == "*") return product_of(a, b);
  if (name == "/" && b.degree == 0) {
    return product_of(a, Shape{0, b.x.inverse(), b.x.inverse(), b.under_root});
  }
  if (name == "+" && operation.arguments == 2 && a.degree == b.degree && !a.under_root &&
      !b.under_root) {
    return Shape{a.degree, a.x + b.x, a.y + b.y};
  }
  if (operation.is_power() && b.constant() == Fraction(2)) return product_of(a, a);
  if (name == "sqrt" || (operation.is_power() && b.constant() == Fraction(1, 2))) return root_of(a);
  if (name == "abs" && is_never_negative(a)) return a;
  return std::nullopt;
} catch (const NotExact&) {
  return std::nullopt;
}

}  // namespace leaper::formula
