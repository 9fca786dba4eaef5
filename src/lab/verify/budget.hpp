#pragma once

#include <tsl/robin_map.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "leaper/error.hpp"
#include "leaper/grid.hpp"
#include "leaper/options.hpp"

namespace leaper::checker {

/// The memory and the work that the searches of one check may use. Going past either throws.
class Budget {
 public:
  /// This leaves room within 2 GiB for the rest of the program.
  static constexpr std::size_t usual_bytes = std::size_t{1800} << 20;

  /// A plain map never runs out of states, as its search settles each square once.
  Budget(const Grid& grid, Poll poll, std::size_t bytes = usual_bytes)
      : poll_(std::move(poll)),
        bytes_left_(bytes),
        states_left_(12'000'000 + 32 * grid.width() * grid.height()) {}

  void count_state() {
    if (--states_left_ < 0) give_up("more states than its limit");
    if (poll_ && states_left_ % 4096 == 0) poll_();
  }
  /// Counts squares that are looked at. They have no limit, as they take no memory.
  void count_work(std::int64_t squares = 1) {
    work_since_poll_ += squares;
    if (work_since_poll_ < 65'536) return;
    work_since_poll_ = 0;
    if (poll_) poll_();
  }
  void take_bytes(std::size_t bytes) {
    if (bytes > bytes_left_) give_up("more than 2 GiB");
    bytes_left_ -= bytes;
  }
  void return_bytes(std::size_t bytes) { bytes_left_ += bytes; }

 private:
  [[noreturn]] static void give_up(const std::string& need) {
    throw Error(
        "the search for a cheaper route needs " + need + "; give a smaller map, or fewer rules", {},
        std::make_error_code(std::errc::not_enough_memory));
  }

  Poll poll_;
  std::size_t bytes_left_;
  std::int64_t states_left_;
  std::int64_t work_since_poll_ = 0;
};

/// Charges a container's memory to a budget, before the memory is taken.
template <class T>
struct BudgetAllocator {
  using value_type = T;

  explicit BudgetAllocator(Budget& charged) : budget(&charged) {}
  template <class Other>
  BudgetAllocator(const BudgetAllocator<Other>& other)
      : budget(other.budget) {}  // NOLINT(*explicit*)

  T* allocate(std::size_t count) {
    budget->take_bytes(count * sizeof(T));
    return std::allocator<T>().allocate(count);
  }
  void deallocate(T* memory, std::size_t count) {
    budget->return_bytes(count * sizeof(T));
    std::allocator<T>().deallocate(memory, count);
  }
  bool operator==(const BudgetAllocator&) const = default;

  Budget* budget;
};

template <class T>
using BudgetVector = std::vector<T, BudgetAllocator<T>>;

template <class Key, class Value, class Hash>
using BudgetTable =
    tsl::robin_map<Key, Value, Hash, std::equal_to<>, BudgetAllocator<std::pair<Key, Value>>>;

}  // namespace leaper::checker
