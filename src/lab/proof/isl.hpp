#pragma once

// Integer linear arithmetic, decided by isl. Only isl.cpp includes that library's headers.

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <span>

#include "exact/integers.hpp"
#include "leaper/square.hpp"

struct isl_ctx;
struct isl_pw_aff;
struct isl_set;

namespace leaper::proof {

/// Any call here throws this if isl runs out of steps or fails, so no answer rests on a failed one.
struct IslFailure : std::exception {};

/// A point is a square x,y and one more whole number, n.
enum class Axis { n, x, y };

/// Stands for infinity, and for any magnitude that is no smaller.
constexpr Wide unbounded = Wide{1} << 126;

/// A set of points.
class Set {
 public:
  /// Takes ownership.
  explicit Set(isl_set* set);

  bool empty() const;
  /// Nothing for an empty set.
  std::optional<Wide> least(Axis axis) const;
  std::optional<Wide> greatest(Axis axis) const;

  Set operator&(const Set& other) const;
  Set operator|(const Set& other) const;

 private:
  friend class Function;
  isl_set* copy() const;
  std::optional<Wide> extreme(Axis axis, bool upward) const;

  std::shared_ptr<isl_set> set_;
};

/// A whole number for each point of a domain. Arithmetic keeps the points that both sides have.
class Function {
 public:
  /// Takes ownership.
  explicit Function(isl_pw_aff* function);
  /// 1 in the set, and 0 elsewhere.
  explicit Function(const Set& set);

  Function constant(Wide value) const;
  Function within(const Set& domain) const;
  /// The same function in fewer pieces.
  Function simplified() const;

  Function operator+(const Function& other) const;
  Function operator-(const Function& other) const;
  /// At each point, one of the two must be constant on its piece.
  Function operator*(const Function& other) const;
  Function operator+(Wide value) const { return *this + constant(value); }
  Function operator*(Wide value) const { return *this * constant(value); }
  Function floor_divided_by(const Function& constant) const;
  Function min(const Function& other) const;
  Function max(const Function& other) const;
  /// `then` where this is not 0.
  Function choose(const Function& then, const Function& otherwise) const;

  /// The points at which the comparison holds.
  Set below(const Function& other) const;
  Set equals(const Function& other) const;
  Set below(Wide value) const { return below(constant(value)); }
  Set above(Wide value) const { return constant(value).below(*this); }
  Set equals(Wide value) const { return equals(constant(value)); }

 private:
  isl_pw_aff* copy() const;

  std::shared_ptr<isl_pw_aff> function_;
};

/// Owns every set and function that comes from it, and must outlive them. For one thread.
class IslContext {
 public:
  /// A step is a pivot or an allocation, so the budget does not depend on the machine's speed.
  explicit IslContext(std::int64_t steps);

  Function coordinate(Axis axis) const;
  /// The points with x, y >= 0 at which some n of these moves add up to x,y.
  Set sums_of(std::span<const Step> moves) const;

  /// After IslFailure: whether the budget was the cause.
  bool is_out_of_steps() const;

 private:
  std::shared_ptr<isl_ctx> context_;
};

}  // namespace leaper::proof
