#pragma once

// Not part of the API: it may change in any release.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <tuple>
#include <utility>
#include <vector>

#include "leaper/error.hpp"

namespace leaper::detail {

/// Hashes a value with std::hash, or a pair, tuple, array or vector by combining its parts' hashes.
template <class T>
std::uint64_t hash_of(const T& value) {
  std::uint64_t hash = 0;
  const auto add = [&hash](const auto& part) {
    hash = (hash ^ hash >> 29 ^ hash_of(part)) * 0x9E37'79B9'7F4A'7C15;
  };
  if constexpr (requires { std::hash<T>{}(value); }) {
    hash = std::hash<T>{}(value);
  } else if constexpr (requires { std::begin(value); }) {
    for (const auto& part : value) add(part);
  } else {
    static_assert(
        requires { sizeof(std::tuple_size<T>); }, "a state needs a std::hash, or to be a tuple");
    std::apply([&](const auto&... parts) { (add(parts), ...); }, value);
  }
  return hash;
}

/// Numbers states from 0 as they are first seen, so that a search can keep its records in a vector.
template <class State>
class StateTable {
 public:
  std::size_t size() const { return states_.size(); }
  /// The reference lasts until the next new state.
  const State& operator[](std::uint32_t number) const { return states_[number].value; }

  std::uint32_t number_of(const State& state) {
    // States that differ in the last two bits, as neighbours often do, share a cache line.
    const std::uint64_t plain = hash_of(state);
    const std::uint64_t mixed = (plain >> 2) * 0xD6E8'FEB8'6659'FD93;
    const auto hash = static_cast<std::uint32_t>(
        ((mixed ^ mixed >> 32) * 0x9E37'79B9'7F4A'7C15 >> 32) ^ (plain & 3));
    std::size_t place = hash & mask_;
    for (; slots_[place].number != vacant; place = (place + 1) & mask_) {
      const Slot slot = slots_[place];
      if (slot.hash == hash && (*this)[slot.number] == state) return slot.number;
    }
    const auto number = static_cast<std::uint32_t>(size());
    states_.push_back({state});
    slots_[place] = {hash, number};
    if (size() > mask_ / (is_small() ? 4 : 2)) grow();
    return number;
  }

  /// The most memory that the table takes up to and during its next growth. Memory that the states
  /// point to is not counted.
  std::int64_t peak_bytes() const {
    return static_cast<std::int64_t>(size() * (3 * sizeof(State) + 6 * sizeof(Slot)));
  }

 private:
  static constexpr std::uint32_t vacant = UINT32_MAX;

  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = vacant;
  };
  /// The wrapper avoids std::vector<bool>, which cannot give references to its elements.
  struct Kept {
    State value;
  };

  /// While the table fits the cache, empty slots cost less than collisions and growing do.
  bool is_small() const { return slots_.size() < (1 << 16); }

  void grow() {
    if (mask_ >= vacant) throw Error("a search can hold no more than 2^31 states");
    const std::vector<Slot> old =
        std::exchange(slots_, std::vector<Slot>((is_small() ? 4 : 2) * slots_.size()));
    mask_ = slots_.size() - 1;
    for (const Slot slot : old) {
      if (slot.number == vacant) continue;
      std::size_t place = slot.hash & mask_;
      while (slots_[place].number != vacant) place = (place + 1) & mask_;
      slots_[place] = slot;
    }
  }

  std::size_t mask_ = 255;
  std::vector<Slot> slots_{mask_ + 1};
  std::vector<Kept> states_;
};

}  // namespace leaper::detail
