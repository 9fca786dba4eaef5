#include "formula/expression.hpp"

#include <algorithm>
#include <cmath>

#include "formula/fraction.hpp"

namespace leaper::formula {
namespace {

/// Dividing 128 bits is several times slower.
Wide quick_floor_div(Wide dividend, Wide divisor) {
  const auto short_dividend = static_cast<std::int64_t>(dividend);
  const auto short_divisor = static_cast<std::int64_t>(divisor);
  if (short_dividend != dividend || short_divisor != divisor) return floor_div(dividend, divisor);
  return floor_div(short_dividend, short_divisor);
}

[[gnu::always_inline]] inline void perform(const Node& node, const Value& a, const Value& b,
                                           const Value& c, std::int64_t dx, std::int64_t dy,
                                           double distance, Value& result) {
  // clang-format off
  switch (node.op) {
    case Op::constant:     result = node.constant; break;
    case Op::dx:           result.whole = dx; break;
    case Op::dy:           result.whole = dy; break;
    case Op::add:          result.whole = a.whole + b.whole; break;
    case Op::subtract:     result.whole = a.whole - b.whole; break;
    case Op::multiply:     result.whole = a.whole * b.whole; break;
    case Op::floor_divide: result.whole = quick_floor_div(a.whole, b.whole); break;
    case Op::min:          result.whole = std::min(a.whole, b.whole); break;
    case Op::max:          result.whole = std::max(a.whole, b.whole); break;
    case Op::less:         result.whole = a.whole < b.whole ? 1 : 0; break;
    case Op::equal:        result.whole = a.whole == b.whole ? 1 : 0; break;
    case Op::choose:       result.whole = a.whole != 0 ? b.whole : c.whole; break;
    case Op::distance:     result.real = distance; break;
    case Op::divide:       result.real = to_double(a.whole, b.whole); break;
    case Op::call:         result.real = node.function(a.real, b.real); break;
    case Op::choose_real:  result.real = a.real != 0 ? b.real : c.real; break;
  }
  // clang-format on
}

double bound_of(Op op, double a, double b, double c) {
  // clang-format off
  switch (op) {
    case Op::dx: case Op::dy:        return 0x1p63;
    case Op::add: case Op::subtract: return a + b;
    case Op::multiply:               return a * b;
    case Op::floor_divide:           return a / b + 1;
    case Op::min: case Op::max:      return std::max(a, b);
    case Op::less: case Op::equal:   return 1;
    case Op::choose:                 return std::max(b, c);
    default:                         return 0;
  }
  // clang-format on
}

Value run_nodes(std::span<const Node> nodes, Value* values, std::int64_t dx, std::int64_t dy,
                double distance) {
  values[0].whole = 0;
  std::size_t i = 1;
  for (; i < nodes.size() && nodes[i].op == Op::constant; ++i) values[i] = nodes[i].constant;
  for (; i < nodes.size(); ++i) {
    const auto [a, b, c] = nodes[i].operands;
    perform(nodes[i], values[a], values[b], values[c], dx, dy, distance, values[i]);
  }
  return values[i - 1];
}

}  // namespace

NodeId Expression::append(const Node& node) {
  // Half of the range, which leaves room for the rounding of the bounds themselves.
  if (node.bound > 0x1p126) throw NotExact::too_long();
  nodes_.push_back(node);
  return static_cast<NodeId>(nodes_.size() - 1);
}

NodeId Expression::whole(Wide value) {
  return append({.constant = {.whole = value}, .bound = std::abs(static_cast<double>(value))});
}

NodeId Expression::real(double value) { return append({.constant = {.real = value}}); }

NodeId Expression::add(Op op, std::array<NodeId, 3> operands, RealFunction function) {
  const Node a = nodes_[operands[0]];
  const Node b = nodes_[operands[1]];
  const Node c = nodes_[operands[2]];
  const bool reads_offset = op == Op::dx || op == Op::dy || op == Op::distance;
  const bool keeps_steps = (a.stepwise || op == Op::choose) && b.stepwise && c.stepwise;
  const Node node{.op = op,
                  .operands = operands,
                  .function = function,
                  .bound = bound_of(op, a.bound, b.bound, c.bound),
                  .stepwise = op == Op::less || op == Op::equal || (keeps_steps && !reads_offset)};
  const NodeId id = append(node);
  if (reads_offset || a.op != Op::constant || b.op != Op::constant || c.op != Op::constant) {
    return id;
  }
  Value value{};
  perform(node, a.constant, b.constant, c.constant, 0, 0, 0, value);
  return op < Op::distance ? whole(value.whole) : real(value.real);
}

Expression Expression::rooted_at(NodeId root) const {
  std::vector<bool> needed(root + 1);
  needed[root] = true;
  for (NodeId id = root; id > 0; --id) {
    if (!needed[id]) continue;
    for (const NodeId operand : nodes_[id].operands) needed[operand] = true;
  }
  Expression pruned;
  std::vector<NodeId> renamed(root + 1);
  for (const bool constants : {true, false}) {
    for (NodeId id = 1; id <= root; ++id) {
      Node node = nodes_[id];
      if (!needed[id] || (node.op == Op::constant) != constants) continue;
      for (NodeId& operand : node.operands) operand = renamed[operand];
      renamed[id] = pruned.append(node);
    }
  }
  return pruned;
}

Value Expression::run(std::int64_t dx, std::int64_t dy, double distance) const {
  std::array<Value, 256> few;
  if (nodes_.size() <= few.size()) return run_nodes(nodes_, few.data(), dx, dy, distance);
  std::vector<Value> many(nodes_.size());
  return run_nodes(nodes_, many.data(), dx, dy, distance);
}

}  // namespace leaper::formula
