#pragma once

#include <cstdint>

#include "leaper/options.hpp"
#include "pieces/budget.hpp"

namespace leaper::counting {

/// Charges work to a budget, and polls now and then.
class BudgetTracker {
 public:
  /// `spent` nodes have been expanded already.
  BudgetTracker(pieces::Budget budget, std::int64_t spent, const Poll& poll)
      : budget_(budget), poll_(poll), spent_(spent) {}

  std::int64_t spent() const { return spent_; }
  bool could_afford(std::int64_t nodes) const { return budget_.grant(spent_ + nodes - 1, 0) > 0; }

  /// Returns false if the budget has no room for this many nodes. bytes() gives the memory in use.
  bool spend(std::int64_t nodes, auto bytes) {
    if (spent_ + nodes > granted_) [[unlikely]] {
      if (poll_) poll_();
      const std::int64_t all_but_one = spent_ + nodes - 1;
      granted_ = all_but_one + budget_.grant(all_but_one, bytes());
      if (granted_ == all_but_one) return false;
    }
    spent_ += nodes;
    return true;
  }

 private:
  pieces::Budget budget_;
  const Poll& poll_;
  std::int64_t spent_;
  std::int64_t granted_ = 0;
};

}  // namespace leaper::counting
