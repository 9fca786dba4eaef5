#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace leaper {

/// An estimate of the cost that remains to the goal. On a map, a named heuristic is multiplied by
/// the cost of the cheapest square, also inside a formula. Only the kind `custom` can overestimate.
class Heuristic {
 public:
  enum class Kind {
    zero,
    manhattan3,  ///< knights only: ⌊(dx + dy) / 3⌋
    bound,       ///< knights only: max(⌈dx/2⌉, ⌈dy/2⌉, ⌈(dx + dy)/3⌉)
    exact,       ///< the piece's distance on an empty board; for a union, a bound from its moves
    custom,
  };
  /// Gives the estimate from dx and dy, the absolute offsets to the goal.
  using Function = std::function<double(std::int64_t dx, std::int64_t dy)>;

  static Heuristic zero() { return {Kind::zero, "zero"}; }
  static Heuristic manhattan3() { return {Kind::manhattan3, "manhattan3"}; }
  static Heuristic bound() { return {Kind::bound, "bound"}; }
  static Heuristic exact() { return {Kind::exact, "exact"}; }
  // The usual distances. Their kind is custom, as each overestimates for some pieces.
  static Heuristic manhattan() { return parse("manhattan"); }
  static Heuristic euclidean() { return parse("euclidean"); }
  static Heuristic chebyshev() { return parse("chebyshev"); }
  static Heuristic octile() { return parse("octile"); }
  /// Parses one of the eight names above, or a formula in those names, dx and dy, such as "max(dx /
  /// 2, 2 * exact)". Any number of threads may call one formula at once.
  static Heuristic parse(std::string_view text);

  /// Wraps any callable. The route is a cheapest one if the callable never overestimates, even if
  /// it is not consistent. Each thread of a batch calls its own copy.
  template <class Callable>
  requires std::is_invocable_r_v<double, Callable&, std::int64_t, std::int64_t> Heuristic(
      Callable estimate, std::string name = "custom")
      : kind_(Kind::custom), name_(std::move(name)), function_(std::move(estimate)) {}

  Kind kind() const { return kind_; }
  const std::string& name() const { return name_; }
  /// It is empty unless the kind is custom. If you call a formula directly, `exact` in it is the
  /// knight's distance.
  const Function& function() const { return function_; }

 private:
  Heuristic(Kind kind, std::string name) : kind_(kind), name_(std::move(name)) {}

  Kind kind_;
  std::string name_;
  Function function_;
};

}  // namespace leaper
