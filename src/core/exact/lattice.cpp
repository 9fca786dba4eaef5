#include "exact/lattice.hpp"

#include <numeric>

namespace leaper::inline exact {

Lattice::Lattice(const Moves& moves) {
  for (const auto [minor, major] : moves.leaps()) {
    spacing_ = std::gcd(spacing_, std::gcd(minor, major));
  }
  unit_bit_ = spacing_ & -spacing_;
  const auto is_odd = [this](int multiple) { return (multiple & unit_bit_) != 0; };
  for (const auto [minor, major] : moves.leaps()) {
    if (is_odd(minor + major)) colour_bound_ = false;
  }
  for (const auto [minor, major] : moves.leaps()) {
    if (!is_odd(colour_bound_ ? major : minor + major)) alternates_ = false;
  }
}

}  // namespace leaper::inline exact
