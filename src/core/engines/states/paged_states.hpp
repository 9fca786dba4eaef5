#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "leaper/detail/state_table.hpp"
#include "rules/rule.hpp"

template <>
struct std::hash<leaper::rules::State> {
  std::size_t operator()(const leaper::rules::State& state) const noexcept {
    const auto bits = [](auto part) { return static_cast<std::uint64_t>(part); };
    const std::uint64_t place = bits(state.at.x) | bits(state.at.y) << 20 | bits(state.at.z) << 40;
    const std::uint64_t rest = state.spent | bits(state.gliding) << 32 |
                               bits(state.in_portal) << 55 | bits(state.heading) << 56;
    const std::uint64_t mixed = leaper::detail::hash_of(std::array{place, rest, state.held});
    return static_cast<std::size_t>(mixed ^ mixed >> 32);
  }
};

namespace leaper::states {

/// Numbers states, and keeps a value for each. Those that differ only in their square of a small
/// tile share a page, so the hash table is small and a node's neighbours lie beside it.
template <class Value>
class PagedStates {
 public:
  /// Tiles are 2^shift squares a side.
  explicit PagedStates(int shift) : shift_(shift), mask_((1 << shift) - 1) {}

  std::uint32_t number_of(rules::State state) {
    const auto within =
        static_cast<std::uint32_t>((state.at.y & mask_) << shift_ | (state.at.x & mask_));
    state.at.x &= ~mask_;
    state.at.y &= ~mask_;
    const std::uint32_t first = pages_.number_of(state) << 2 * shift_;
    if (first / block_size == blocks_.size()) blocks_.push_back(std::make_unique<Block>());
    return first | within;
  }
  rules::State state_of(std::uint32_t number) const {
    rules::State state = pages_[number >> 2 * shift_];
    state.at.x |= static_cast<int>(number) & mask_;
    state.at.y |= static_cast<int>(number >> shift_) & mask_;
    return state;
  }
  /// The reference lasts as long as the table.
  Value& operator[](std::uint32_t number) {
    return (*blocks_[number / block_size])[number % block_size];
  }

  /// Every number is less than this.
  std::size_t size() const { return pages_.size() << 2 * shift_; }
  std::int64_t peak_bytes() const {
    return pages_.peak_bytes() + static_cast<std::int64_t>(size() * sizeof(Value));
  }

 private:
  static constexpr std::size_t block_size = 1024;
  using Block = std::array<Value, block_size>;

  int shift_;
  int mask_;
  detail::StateTable<rules::State> pages_;
  std::vector<std::unique_ptr<Block>> blocks_;
};

}  // namespace leaper::states
