#pragma once

#include <string_view>

#include "formula/linear.hpp"

namespace leaper::formula {

/// An operator or a function, in floating point and, where it has one, in its exact form.
struct Operation {
  /// Of a function that takes one argument or more, and combines them from the left.
  static constexpr int any_number = 0;

  std::string_view name;
  int arguments;
  RealFunction real;
  /// One of a single argument ignores the second.
  Linear (*exact)(Linear, Linear) = nullptr;
  /// Of an operator; the greater binds more tightly.
  int precedence = 0;

  bool is_power() const { return name == "^" || name == "**"; }
};

/// The longest operator of two operands that the text starts with, or null.
const Operation* find_operator(std::string_view text);
/// The same for a sign.
const Operation* find_sign(std::string_view text);
const Operation* find_function(std::string_view name);

}  // namespace leaper::formula
