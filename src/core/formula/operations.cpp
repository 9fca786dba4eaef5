#include "formula/operations.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace leaper::formula {
namespace {

/// Rounding error must not move a floor or a ceil by a whole unit: 1 / 49 * 49 is 1.
double snapped(double value) {
  const double whole = std::round(value);
  return std::abs(value - whole) <= 1e-12 + 1e-15 * std::abs(whole) ? whole : value;
}

/// Has the sign of the divisor, as in mathematics, so that (dx - dy) % 2 is a parity.
double real_modulo(double value, double divisor) {
  const double rest = std::fmod(value, divisor);
  return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}
Linear modulo(Linear value, Linear divisor) { return value - floor(value / divisor) * divisor; }

/// As std::rint does. Rounding a half up gives an odd number only from 0.5, 2.5, 4.5 and so on.
Linear round_half_to_even(Linear value, Linear /*unused*/) {
  const Linear half = value.of({1, 2});
  return floor(value + half) - equal(modulo(value, value.of(2)), half);
}

constexpr double one_if(bool condition) { return condition ? 1 : 0; }

// The tables stay readable only with one operation a line.
// clang-format off
#define REAL(value) [](double a, [[maybe_unused]] double b) { return value; }
#define EXACT(value) [](Linear a, [[maybe_unused]] Linear b) { return value; }

/// An operator comes before any that it starts with.
constexpr auto operators = std::to_array<Operation>({
    {"||", 2, REAL(one_if(a != 0 || b != 0)), EXACT(choose(a, a.of(1), truth(b))), 1},
    {"&&", 2, REAL(one_if(a != 0 && b != 0)), EXACT(choose(a, truth(b), a.of(0))), 2},
    {"==", 2, REAL(one_if(a == b)),           equal,                               3},
    {"!=", 2, REAL(one_if(a != b)),           EXACT(opposite(equal(a, b))),        3},
    {"<=", 2, REAL(one_if(a <= b)),           EXACT(opposite(less(b, a))),         3},
    {">=", 2, REAL(one_if(a >= b)),           EXACT(opposite(less(a, b))),         3},
    {"<",  2, REAL(one_if(a < b)),            less,                                3},
    {">",  2, REAL(one_if(a > b)),            EXACT(less(b, a)),                   3},
    {"+",  2, REAL(a + b),                    EXACT(a + b),                        4},
    {"-",  2, REAL(a - b),                    EXACT(a - b),                        4},
    {"**", 2, REAL(std::pow(a, b)),           power,                               6},
    {"^",  2, REAL(std::pow(a, b)),           power,                               6},
    {"*",  2, REAL(a * b),                    EXACT(a * b),                        5},
    {"//", 2, REAL(std::floor(snapped(a / b))), EXACT(floor(a / b)),               5},
    {"/",  2, REAL(a / b),                    EXACT(a / b),                        5},
    {"%",  2, real_modulo,                    modulo,                              5},
});

constexpr auto signs = std::to_array<Operation>({
    {"-", 1, REAL(-a), EXACT(-a), 5},
    {"+", 1, REAL(a),  EXACT(a),  5},
});

constexpr int many = Operation::any_number;
constexpr auto functions = std::to_array<Operation>({
    {"min",   many, REAL(std::min(a, b)),         min},
    {"max",   many, REAL(std::max(a, b)),         max},
    {"sum",   many, REAL(a + b),                  EXACT(a + b)},
    {"avg",   many, REAL(a + b),                  EXACT(a + b)},  // and the parser divides
    {"mod",   2, real_modulo,                     modulo},
    {"abs",   1, REAL(a >= 0 ? a : -a),           EXACT(max(a, -a))},
    {"floor", 1, REAL(std::floor(snapped(a))),    EXACT(floor(a))},
    {"ceil",  1, REAL(std::ceil(snapped(a))),     EXACT(ceil(a))},
    {"rint",  1, REAL(std::rint(a)),              round_half_to_even},
    {"sign",  1, REAL(one_if(a > 0) - one_if(a < 0)), EXACT(less(a.of(0), a) - less(a, a.of(0)))},
    {"sqrt",  1, REAL(std::sqrt(a))},
    {"exp",   1, REAL(std::exp(a))},
    {"ln",    1, REAL(std::log(a))},
    {"log",   1, REAL(std::log(a))},
    {"log2",  1, REAL(std::log2(a))},
    {"log10", 1, REAL(std::log10(a))},
    {"sin",   1, REAL(std::sin(a))},
    {"cos",   1, REAL(std::cos(a))},
    {"tan",   1, REAL(std::tan(a))},
    {"asin",  1, REAL(std::asin(a))},
    {"acos",  1, REAL(std::acos(a))},
    {"atan",  1, REAL(std::atan(a))},
    {"atan2", 2, REAL(std::atan2(a, b))},
    {"sinh",  1, REAL(std::sinh(a))},
    {"cosh",  1, REAL(std::cosh(a))},
    {"tanh",  1, REAL(std::tanh(a))},
    {"asinh", 1, REAL(std::asinh(a))},
    {"acosh", 1, REAL(std::acosh(a))},
    {"atanh", 1, REAL(std::atanh(a))},
});

#undef REAL
#undef EXACT
// clang-format on

const Operation* first_at_start_of(std::string_view text, std::span<const Operation> table) {
  for (const Operation& operation : table) {
    if (text.starts_with(operation.name)) return &operation;
  }
  return nullptr;
}

}  // namespace

const Operation* find_operator(std::string_view text) { return first_at_start_of(text, operators); }

const Operation* find_sign(std::string_view text) { return first_at_start_of(text, signs); }

const Operation* find_function(std::string_view name) {
  for (const Operation& function : functions) {
    if (function.name == name) return &function;
  }
  return nullptr;
}

}  // namespace leaper::formula
