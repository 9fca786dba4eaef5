#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "exact/integers.hpp"

namespace leaper::formula {

/// The few operations that every formula comes down to. The evaluator runs them, and the prover
/// hands those on whole numbers to isl, so the two cannot disagree about a formula's meaning.
enum class Op : std::uint8_t {
  constant,
  // On whole numbers:
  dx,
  dy,
  add,
  subtract,
  multiply,      ///< one factor is Node::stepwise
  floor_divide,  ///< by a positive constant
  min,
  max,
  less,    ///< 1 or 0
  equal,   ///< 1 or 0
  choose,  ///< the second operand, or the third if the first is 0
  // In floating point:
  distance,  ///< the third argument of run()
  divide,    ///< of two whole numbers, by to_double()
  call,
  choose_real,
};

/// The operation that makes a value tells which of the two it is.
union Value {
  Wide whole;
  double real;
};

using NodeId = std::uint32_t;
/// One of a single argument ignores the second.
using RealFunction = double (*)(double, double);

struct Node {
  Op op = Op::constant;
  /// Earlier nodes. The places of missing operands hold 0.
  std::array<NodeId, 3> operands{};
  Value constant{};
  RealFunction function = nullptr;
  /// Of a whole number: no 64-bit dx and dy make its magnitude greater.
  double bound = 0;
  /// Of a whole number: whether only conditions make it vary.
  bool stepwise = true;
};

/// A tree of operations, listed with operands first, so that no depth of nesting needs recursion.
/// Node 0 is the whole number 0.
class Expression {
 public:
  /// Each of these adds a node, or just its value if its operands are constants.
  /// They throw NotExact for a whole number that could overflow, so running never does.
  NodeId whole(Wide value);
  NodeId real(double value);
  NodeId add(Op op, std::array<NodeId, 3> operands = {}, RealFunction function = nullptr);

  /// Only what a node needs, with that node last, and the constants first, where they run quickest.
  Expression rooted_at(NodeId root) const;

  std::span<const Node> nodes() const { return nodes_; }

  /// The value of the last node. Any number of threads may run one expression at once.
  Value run(std::int64_t dx, std::int64_t dy, double distance = 0) const;

 private:
  NodeId append(const Node& node);

  std::vector<Node> nodes_{Node{}};
};

}  // namespace leaper::formula
